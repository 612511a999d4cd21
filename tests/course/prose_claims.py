"""Words that each lesson must contain, with every figure in them worked out by the module."""

from decimal import Decimal

from elotutor import (
    Event,
    expected_score,
    first_rating,
    k_factor,
    norm_table,
    performance,
    rating_change,
    round_robin,
    score_needed,
    time_control,
)
from elotutor.core.rules import rule_set
from elotutor.core.rules.requirements import FIDE_NORMS
from elotutor.core.tables import dp_for, expectancy, gaps_expecting, percent_reaching
from elotutor.course.rating_change.lesson_06 import OPPONENTS
from elotutor.course.round_robin.lesson_09 import CROSSTABLE
from elotutor.course.shared import THEN, TODAY
from elotutor.language import points, show, signed
from tests.support import against


def rp(score, games, average):
    return performance(score, games, average).rating


def change(rating, games, k=20, **options):
    return signed(rating_change(rating, games, k=k, **options).change)


def we(rating, opponents, rules=TODAY):
    return expected_score(rating, opponents, rules=rules).score


def lowest(test, start=1400):
    return next(n for n in range(start, 3000) if test(n))


def lesson_00():
    yield "{0}. The row runs from {0} to {1}.".format(*gaps_expecting(75))


def lesson_01():
    def half(own, average):
        return change(own, against(average, 9, 4.5))

    still = [a for a in range(1800, 2000) if half(1900, a) == "0.00"]
    yield f"performed at {rp(4.5, 9, 1500)}, {rp(4.5, 9, 1900)} and {rp(4.5, 9, 2400)}"
    yield f"{half(1900, 1500)} against 1500, and {half(1900, 2400)} against 2400"
    yield f"{half(1700, 1900)} for the first player and {half(2100, 1900)} for the second"
    yield f"From {still[0]} to {still[-1]}."


def lesson_02():
    two, five = performance(2, 9, 1500), performance(5, 8, 2000)
    yield f"Well below: {rp(7, 9, 1500)}."
    yield f"p would be {two.p} and dp would be {show(two.dp)}"
    yield f"220 = {two.rating}."
    yield f"off at 0.77. You read {dp_for(77)} in place of {dp_for(78)}"
    yield f"0.625 becomes {five.p}, never 0.62"
    yield f"1978.5 becomes {performance(1, 2, 1978.5).average}"
    yield f"it prints {dp_for(100)}, with {show(dp_for(0))} for a zero"
    yield f"against 1500 gives {rp(9, 9, 1500)}, and a single win"
    yield f"{rp(5, 9, 1) - rp(4.5, 9, 1)} points, then {rp(8.5, 9, 1) - rp(8, 9, 1)}."
    yield f"2. {lowest(lambda a: rp(7, 9, a) >= 1900)}, because"
    yield f"The row of {five.p}, with dp = {five.dp}."


def lesson_03():
    def wim(average):
        return score_needed(2250, average, 9)

    easy = [a for a in range(2030, 2085) if wim(a).by_expectancy.score < wim(a).score]
    yield f"a performance of {rp(7, 9, 1500)}"
    yield f"which is {dp_for(percent_reaching(400))}."
    yield "the row {}–{}, which gives 0.92".format(*gaps_expecting(92))
    for score in (8, "8½"):
        r = performance(score, 9, 1500)
        yield f"| {score} | {r.p} | {r.dp} | 1500 + {r.dp} = {r.rating} |"
    yield f"is 220, which gives {wim(2030).by_hand.p}, and 0.78 × 9 = {wim(2030).estimate}."
    yield f"is {2250 - 2083}, for which table 8.1.2 gives {wim(2083).by_expectancy.p}"
    yield f"a dp of {performance(6.5, 9, 2083).dp}, and 2083 + 166 = {rp(6.5, 9, 2083)}"
    yield f"1. {lowest(lambda a: rp(6, 9, a) >= 1900)}, because 1775 + {dp_for(67)}"
    yield f"2. From {lowest(lambda a: wim(a).by_hand.score == wim(a).score, 2030)}."
    yield f"3. From {easy[0]} to {easy[-1]}."


def lesson_04():
    table, gm = norm_table("WIM", 9), norm_table("GM", 9)
    for band in table.bands[:3]:
        yield f"| {points(band.score)} | {band.p} | {band.dp} | 2250 − {band.dp} = {band.lowest} |"
    for average in (2030, 2083, 2293, 2329):
        r = score_needed(2250, average, 9)
        gap = show(2250 - average)
        yield f"| {average} | {gap} | {r.by_hand.p} × 9 = {r.estimate} | {points(r.score)} |"
    yield "measure {}, {}, {}, {}, {}, {} and {}.".format(*(b.width for b in table.bands))
    yield from (f"| {t.title} | {t.performance} | {t.lowest_average} |" for t in FIDE_NORMS)
    yield f"1. {lowest(lambda a: table.at(a).score == 5)}."
    yield f"2. {points(gm.at(2474).score)}, then {points(gm.at(2475).score)}."
    yield f"3. {points(norm_table('FSI', 7).at(2250).score)}, which is"


def lesson_05():
    three = [1500, 1950, 2100]
    yield f"You get {we(2000, three)} and your colleague gets {we(2000, three, THEN)}."
    yield f"gave up in {rule_set('fide-2007').start.year}"
    yield f"| 1500 | 500, counted as {TODAY.cap.points} | H | {we(2000, [1500])} |"
    yield f"within {THEN.cap.points} of the player. The 1500 counts as {2000 - THEN.cap.points}."
    yield f"difference of {2813 - 2400} and expects {we(2813, [2400])}"
    yield f"keeps the cap and expects {we(2400, [2813])}"
    yield f"105 it leads to 0.{percent_reaching(105)}, where"
    yield f"table 8.1.2 still says {expectancy(105)}"
    yield f"1. At {lowest(lambda r: we(2000, [r]) != we(2000, [1500]))}."
    yield f"both give {we(2000, [1900] * 3)}"
    yield f"from {we(2649, three)} to {we(2650, three)}"


def lesson_06():
    def card(score):
        scores = [s for _r, s in against(1, 9, score)]
        return list(zip(OPPONENTS, scores, strict=True))

    def junior(games):
        return k_factor(1900, born=2011, on="2026-06-01", period_games=games).k

    yield f"She lost {1900 - rating_change(1900, card(7), k=20).new_rating}."
    yield f"performance was {1900 - rp(7, 9, 1500)} points below"
    yield f"expected {we(1900, OPPONENTS, THEN)}, and her change was 15 × (7 − 8.01) = "
    yield f"= {change(1900, card(7), 15, rules=THEN)}."
    yield f"never reached {TODAY.junior_below}"
    yield f"published rating of {TODAY.top_rating.words}"
    yield f"not used K 15 since {rule_set('fide-2014').start.year}"
    yield f"may not exceed {TODAY.k_times_games}"
    yield f"and K is {junior(19)} for that period"
    yield f"+3.40 each make 6.80, which is {TODAY.rounding.apply(Decimal('6.8'))} points"
    yield f"−2.50 becomes {show(TODAY.rounding.apply(Decimal('-2.5')))}"
    yield f"falls below {TODAY.floor}"
    yield f"1. {points(Decimal(lowest(lambda h: '+' in change(1900, card(h / 2)), 0)) / 2)}, the"
    yield f"It doubles, to {change(1900, card(7), 40)}"
    yield f"At {lowest(lambda n: junior(n) < 40, 9)} games, where K becomes {junior(18)}."


def lesson_07():
    rated = [(2010, 0), (1905, 0.5), (1720, 1)]
    yield f"= {change(1850, rated)}, so the new rating is"
    yield f"1. {change(1850, [*rated, (1790, 1)])}."
    yield f"adds {change(1850, [(1400, 1)])[1:]}, which makes {change(1850, [*rated, (1400, 1)])}"


def lesson_08():
    def story(second, third="2025-06-01", rules=THEN):
        cards = [against(1750, 4, 1.5), against(1600, second, 2), against(1700, 5, 3.5)]
        days = ["2024-03-01", "2024-10-01", third]
        return first_rating(
            [Event(c, start=d) for c, d in zip(cards, days, strict=True)], rules=rules
        )

    boy = against(1600, 5, 3)
    yield f"results page, {rp(3, 5, 1600)},"
    yield f"Higher: {first_rating(boy).rating}."
    yield f"provisional figure of {first_rating(boy, rules=THEN).provisional}."
    yield f"at most {TODAY.first_at_most}. It is published only if it is {TODAY.floor} or more"
    yield f"a performance of {rp(5, 5, 1600)}, and a provisional rating of "
    yield f"of {first_rating(against(1600, 5, 5), rules=THEN).provisional}."
    yield f"Down, from {story(2).rating} to {story(3).rating}."
    assert (story(2, "2025-09-01").rating, story(2, "2025-10-01").rating) == (1697, None)
    yield f"After event 2, at {story(2, rules=TODAY).rating}."


def lesson_09():
    def with_result(one, other, results):
        rows = [[name, rating, row.split()] for name, rating, row in CROSSTABLE]
        rows[one][2][other], rows[other][2][one] = results
        return round_robin([(n, r, " ".join(row)) for n, r, row in rows], rules=THEN)

    result = round_robin(CROSSTABLE, rules=THEN)
    dps = [line.dp for line in result.lines if line.change]
    yield "| dp | {} | {} | | {} | | {} | {} | | | {} |".format(*map(show, dps))
    yield f"{sum(dps)} / 6 = {result.dpa}"
    yield f"5 × {THEN.bonus} = 2410.5, or {result.player('C').strength}."
    yield f"count as {2600 - THEN.cap.points}, which adds"
    yield f"100 + 100 + {2250 - result.player('I').strength}"
    yield f"lifts A's Rc to {result.player('A').new_rc}"
    yield f"It becomes {with_result(0, 9, '+-').player('C').provisional}, from six games"
    yield f"Ra becomes {with_result(8, 9, '01').ra}."


def lesson_10():
    def kind(rate, **options):
        return time_control(rate, **options).kind

    yield f"only with {THEN.minutes[0]} minutes each"
    yield from (f"| {m} to {2 * m - 1} | {time_control(m, rules='ra').c} |" for m in (30, 60))
    yield f"= {change(1900, [(1900, 1)], 15, rules='ra', time_control='20+10')}."
    yield f"| 2400 or more | {TODAY.minutes[2400]} |\n| 1800 to 2399 | {TODAY.minutes[1800]} |"
    yield f"3+2 is {kind('3+2')}. 10+0 is {kind('10+0')}, but 6+5 makes 11 and is {kind('6+5')}"
    yield f"The cap of {rule_set('rapid').cap.points} holds"
    yield "the difference is {gap} or more and either player is above {above}".format(
        **dict(rule_set("rapid").mismatch.rule.slots)
    )
    yield f"2. {lowest(lambda s: kind(f'60+{s}', rating=1800), 0)} seconds"
    yield f"3. {lowest(lambda m: kind(f'{m}+5') == 'rapid', 1) - 1} minutes."


# Figures that a story takes as given, and dates.
STORY = {
    "00": "2010 2019 6.5 0.75 2025",
    "01": "1700 2100",
    "02": "1900 400 100",
    "03": "6.86 6.70 2030 2084",
    "04": "2187 2064 2474 2475",
    "05": "2649 2813 2400",
    "06": "1500 2390",
    "07": "1790 1400 2026",
    "08": "2025",
    "09": "2005 2022 2003",
    "10": "1600 2026 2650 2024",
}
