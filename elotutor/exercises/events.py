"""Questions on a whole event: its rate of play, and how a round robin is rated."""

from elotutor.calculations.change import RatingChange
from elotutor.calculations.round_robin import round_robin
from elotutor.calculations.time_control import TimeControl, pace_of, time_control
from elotutor.clock import Clock, as_clock
from elotutor.exercises import mistakes
from elotutor.exercises.cards import Crosstable, crosstable_table, rules_sentence
from elotutor.exercises.question import Ask, Question
from elotutor.games import System
from elotutor.language import _, show, signed
from elotutor.rules import PACES, rule_set
from elotutor.rules.model import RuleSet
from elotutor.workings.round_robin import status_text
from elotutor.workings.time_control import pace_text


def round_robin_question(rows: Crosstable, rules: RuleSet) -> Question:
    text = _(
        "How is this round robin rated, and what is its average Ra? Answer “none” for Ra if it "
        "has no part to play. A forfeit is marked + and −."
    )
    options = {str(way): status_text(way) for way in (System.ROUND_ROBIN, System.SWISS, None)}
    return Question(
        f"{text} {rules_sentence(rules)}",
        _(
            "Look for a forfeit, then for an unrated player under 1 point, then count the rated "
            "players. Ra = Rar − dpa × n/(n + 1)."
        ),
        round_robin,
        {"crosstable": rows, "rules": rules},
        [Ask(_("Method"), lambda r: str(r.rated_as), options=options), Ask("Ra", lambda r: r.ra)],
        [mistakes.FORFEIT_OVERLOOKED, mistakes.NOBODY_REMOVED, mistakes.QUOTA_FORGOTTEN],
        [crosstable_table(rows)],
    )


def _line_change(crosstable: Crosstable, name: str, k: int, rules: RuleSet) -> RatingChange | None:
    return round_robin(crosstable, k=k, rules=rules).player(name).change


def round_robin_change_question(rows: Crosstable, name: str, k: int, rules: RuleSet) -> Question:
    text = _(
        "Player {name} of this round robin has K {k}. A dash is no rating. Find the change.",
        name=name,
        k=k,
    )
    return Question(
        f"{text} {rules_sentence(rules)}",
        _("Today a round robin is rated like a Swiss: game by game, against rated opponents only."),
        _line_change,
        {"crosstable": rows, "name": name, "k": k, "rules": rules},
        [
            Ask(_("Games that count"), lambda r: r.games),
            Ask(_("Expected score"), lambda r: r.expected),
            Ask(_("Change, before rounding"), lambda r: r.change, signed),
        ],
        [mistakes.OLD_ROUND_ROBIN, mistakes.OTHER_EXPECTATION, mistakes.COLUMNS_SWAPPED],
        [crosstable_table(rows)],
    )


def _judge_clock(rate: Clock, rating: int, rules: RuleSet) -> TimeControl:
    """FIDE has three lists, and the minutes choose among them."""
    pace = pace_of(rate) if rules.start else rules.pace
    chosen = rules if pace == rules.pace else rule_set(None, pace=pace)
    return time_control(rate, rating=rating, rules=chosen)


def clock_question(rate: str, ratings: tuple[int, int], rules: RuleSet) -> Question:
    clock = as_clock(rate)
    text = [
        _(
            "Players rated {one} and {other} have {base} minutes each, plus {seconds} seconds a "
            "move. How many minutes does that count as?",
            one=ratings[0],
            other=ratings[1],
            base=show(clock.base),
            seconds=clock.increment,
        )
    ]
    if rules.coefficients:
        text.append(_("What is c? Answer “none” if the game is not rated."))
        last = Ask("c", lambda r: r.c)
    else:
        text.append(_("On which list is the game rated, if any?"))
        paces = PACES if rules.start else PACES[:1]
        options = {str(pace): pace_text(pace) for pace in (*paces, None)}
        last = Ask(_("List"), lambda r: str(r.kind), options=options)
    return Question(
        " ".join([*text, rules_sentence(rules)]),
        _("Reckon on 60 moves, so that each second of increment adds a minute."),
        _judge_clock,
        {"rate": clock, "rating": max(ratings), "rules": rules},
        [Ask(_("Minutes for 60 moves"), lambda r: r.clock.minutes), last],
        [
            mistakes.INCREMENT_FORGOTTEN,
            mistakes.FORTY_MOVES,
            *([mistakes.RATINGS_OVERLOOKED] if rules.start else []),
        ],
    )
