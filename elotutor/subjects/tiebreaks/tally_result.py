"""Koya and the wins as they are done by hand: pick the rounds that count, and add up."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import partial

from elotutor.language import _, listing, points
from elotutor.rules import tiebreaks as values
from elotutor.sheet import Step, Steps, Table
from elotutor.subjects.tiebreaks.result import TiebreakValue
from elotutor.subjects.tiebreaks.wording import tiebreak_name

TALLIES = ("KS", "WIN", "WON")


def _rounds_text(rounds: Collection[int]) -> str:
    return listing(rounds) or "–"


def _if_counted(number: int, worth: Decimal | int, rounds: Collection[int]) -> Decimal | int | None:
    return worth if number in rounds else None


class Tally(TiebreakValue):
    def steps(self) -> Iterator[Step]:
        card, article = self.card, self.tiebreak.article
        is_koya, label = self.tiebreak.base == "KS", _("Rounds that count")
        if is_koya:
            highest = points(card.scoring.win * card.most_games)
            yield Step(
                "limit",
                _("Score that an opponent needs"),
                given=values.koya_limit(card),
                working=f"{highest} / 2 =",
                write=points,
                article=article,
            )
            yield Step("counted", label, rule=self._reaching, uses=["limit"], write=_rounds_text)
        else:
            won = tuple(n for n, share in enumerate(self.tiebreak.shares(card), 1) if share)
            yield Step("counted", label, given=won, write=_rounds_text, article=article)
        each = [f"share.{number}" for number in range(1, len(card.rounds) + 1)]
        for number, (name, one) in enumerate(zip(each, card.rounds, strict=True), 1):
            rule = partial(_if_counted, number, one.points if is_koya else 1)
            yield Step(name, rule=rule, uses=["counted"])
        total = self.sum_step("value", tiebreak_name(self.tiebreak.code), each)
        yield total if is_koya else total.by_rule(len, "counted", working=self._ones)

    def _ones(self, rounds: Collection[int]) -> str:
        return self._addition(*[1] * len(rounds))

    def _reaching(self, limit: Decimal) -> tuple[int, ...]:
        shares = values.points_against(self.card, limit)
        return tuple(number for number, share in enumerate(shares, 1) if share is not None)

    def tables(self, steps: Steps, caption: str) -> list[Table]:
        return [self.rounds_table(steps, caption)]
