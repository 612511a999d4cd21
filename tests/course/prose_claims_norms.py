"""As `prose_claims`, for the lessons from 11 on."""

from dataclasses import replace

from elotutor import Event, Game, check_norm, first_rating, last_round, norm_table, read, report
from elotutor.core.rules.requirements import BY_RATING_ALONE, FSI_MAESTRO, GM, IM, NORMS
from elotutor.core.tables import expectancy
from elotutor.course.norms.card_grid import event_of
from elotutor.course.norms.lesson_11 import CARD as NORM_CARD
from elotutor.course.norms.lesson_12 import EIGHT_ROUNDS
from elotutor.course.rating_change.lesson_14 import CARD as EDITIONS_CARD
from elotutor.course.report.intake import SAMPLES
from elotutor.language import points
from elotutor.tutor.exams.exam import make_exam
from tests.course.prose_claims import change, lowest, we
from tests.support import against

# FIDE Arbiters' Manual, May 2025, pages 308 and 309.
THIRTEEN = """GM GER 2383 1, GM ENG 2508 ½, - GER 2573 0, - AUT 2180 1, GM RUS 2598 1,
    GM GER 2568 0, - GER 2070 1, IM GER 2483 1, - RUS 2497 1, - GER 2561 ½, FM GER 2440 1,
    IM GER 2479 ½, GM GER 2492 ½"""


def made(check):
    return {condition.name: condition.made for condition in check.conditions}


def lesson_11():
    def gm(place=0, rules=GM, **changes):
        games = list(event_of(NORM_CARD).games)
        games[place] = replace(games[place], **changes)
        return check_norm(rules, games, federation="AUS")

    check, coach = gm(), gm(rules=replace(GM, floor=0))
    yield f"an average of {coach.average}, looked in the table, and told him that he needed 6½"
    yield f"he needed {points(coach.score_needed)}."
    yield "{title-holders} title holders, and {masters} of them".format(**made(check))
    yield "{federations} others, {own-federation} opponent from home".format(**made(check))
    yield f"from {sum(coach.judged.ratings)} to {sum(check.judged.ratings)}"
    yield f"An unrated opponent counts {GM.unrated}"
    edge = lowest(lambda rating: gm(3, rating=rating).verdict == "yes")
    average = gm(3, rating=edge).average
    yield f"1. {edge}. The average is then just high enough to round to {average}"
    yield "2. Nothing." if gm(7, rating=None).average == check.average else "a change"
    eight = gm(1, kind="forfeit", score=1)
    yield f"norm, with a performance of {eight.performance if eight.verdict == 'yes' else None}"


def lesson_12():
    played = event_of(EIGHT_ROUNDS).games

    def needs(title, rating):
        last = Game(rating, None, title="IM", federation="ESP")
        return last_round(title, [*played, last], federation="TUR")

    yield "| Rating | " + " | ".join(str(game.rating) for game in played) + " | 2426 |"
    yield f"{IM.performance} − {needs('IM', 2426).outcomes['draw'].judged.performance.dp} ="
    counts = made(needs("IM", 2426).best_case)
    yield "{title-holders} title holders, of whom {masters} are".format(**counts)
    yield "{federations} others, and at most {one-federation} opponents".format(**counts)
    before = last_round("IM", played, federation="TUR").opponents
    draw = before["draw"][0]
    yield f"which means {sum(draw.check.judged.ratings)}"
    yield f"add up to {sum(draw.check.judged.ratings[:8])} after the floor"
    yield f"anyone rated {draw.rating} or more"
    yield f"An average of {draw.check.average - 0.5}"
    yield f"1. {before['loss'][0].rating}."
    low = needs("IM", 1400)
    win = low.best_case
    yield f"2. A {low.result}. The 1400 is now the one raised to {IM.floor}"
    yield f"The average is {win.average}, and the performance {win.performance}"
    yield {("loss", None): "For WGM, any result"}[
        needs("WGM", 2426).result, needs("GM", 2426).result
    ]
    whole, less = (
        check_norm("GM", event_of(THIRTEEN), federation="HUN", ignore=out) for out in ([], [7])
    )
    yield f"exactly {whole.performance}. But {made(whole)['one-federation']} opponents are German"
    yield f"the average is {less.average} and the performance {less.performance}"


def lesson_13():
    ratings = (NORMS[title].title_rating for title in ("GM", "IM", "WGM", "WIM"))
    yield "{} for GM, {} for IM, {} for WGM and {} for WIM".format(*ratings)
    yield "| {FM} | {CM} | {WFM} | {WCM} |".format(**BY_RATING_ALONE)
    yield f"the floor of {FSI_MAESTRO.floor}"
    yield f"a rating of {FSI_MAESTRO.title_rating}, {FSI_MAESTRO.title_games} games"
    six = norm_table("IM", 9).bands[2].lowest
    games = [Game(*game, title="GM") for game in against(six, 9, 7.5)]
    yield f"made 7½ is credited with {check_norm('IM', games, exemption='zonal').credited} games"


def lesson_14():
    card = EDITIONS_CARD
    yield f"capped, and expects {expectancy(400)}"
    yield f"= {we(2350, card)}, and 20 × (5½ − 5.92) = {change(2350, card)}"
    yield f"The change is {change(2350, Event(card, start='2014-06-30'), None)}"
    new, old = (first_rating(against(1600, 5, 3), rules=r).rating for r in ("fide", "fide-2022"))
    yield f"first rating is {new}. If the tool says {old}"
    new, old = (change(2700, [(2100, 1)], 10, rules=r)[1:] for r in ("fide-2025", "fide-2024"))
    yield f"gains {new}. If the tool says {old}"
    yield f"2. {lowest(lambda own: we(own, card) != we(own, card, 'fide-2024'))}."


def lesson_15():
    event = read(SAMPLES / "open.trf")
    scacco = report(event).player("Scacco")
    opponents = [game.rating for game in scacco.basis.card.games[:8]]
    yield f"Scacco, rated {scacco.rating}, is gaining {scacco.change:.0f} points"
    yield "| Opponent | {} |".format(" | ".join(map(str, opponents)))
    yield "| PD | {} |".format(" | ".join(str(we(2399, [(one, 0)])) for one in opponents))
    yield f"1. +{report(event, k={16: 10}).player(16).change}."
    draw = [
        *scacco.basis.card.games[:8],
        replace(scacco.basis.card.games[8], score=0.5, kind="played"),
    ]
    yield f"A draw gives a performance of {check_norm('IM', draw, federation='ESP').performance}"
    eva = report(event).player("Columna").basis
    needs = {need.result: need.rules.title for need in eva.desk.prospects(eva.player, eva.card)}
    yield f"her {needs['loss']} norm, and a win makes a {needs['win']} norm"
    marco = report(read(SAMPLES / "round-robin.trf")).player("Clavada")
    yield f"{marco.first_rating}, against a performance of {marco.performance}"


def lesson_16():
    exam = make_exam(1)
    yield f"{points(exam.pass_marks)} out of {points(exam.marks)}"


def lesson_17():
    yield "the five calculations" if len(make_exam(1).kinds) == 5 else "another number"


STORY = {
    "11": "",
    "12": "2070 2480",
    "13": "2022",
    "14": "2026 2001 2700 2100 1600",
    "15": "2412 1800",
    "16": "",
    "17": "1850 1900 1780",
}
