"""One player's tie-break, round by round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from operator import add
from typing import Any

from elotutor.language import _, listing, plural, points, show, term
from elotutor.rules import tiebreaks as values
from elotutor.rules.performance import average_of, perform
from elotutor.rules.tiebreak_cards import Card, Round, is_voluntary
from elotutor.rules.tiebreaks import Tiebreak, Value
from elotutor.sheet import Explained, Sheet, Step, Steps, Table
from elotutor.subjects.tiebreaks.wording import (
    edition_text,
    figure_text,
    outcome_text,
    player_text,
    tiebreak_name,
    tiebreak_rule,
)

_BY_SCORES = ("BH", "FB", "SB")


def _total(*shares: Any) -> Any:
    return sum(share for share in shares if share is not None)


@dataclass(frozen=True)
class TiebreakValue(Explained):
    card: Card
    tiebreak: Tiebreak

    @property
    def value(self) -> Value:
        return self.tiebreak.value(self.card)

    @cached_property
    def _basis(self) -> Card:
        return self.tiebreak.basis(self.card)

    def _write(self, figure: Any) -> str:
        return figure_text(self.tiebreak.code, figure)

    def steps(self) -> Iterator[Step]:
        card, tiebreak, write = self._basis, self.tiebreak, self._write
        if not (shares := tiebreak.shares(card)):
            name = tiebreak_name(tiebreak.code)
            yield Step("value", name, given=self.value, write=write, article=tiebreak.article)
            return
        each = [f"share.{number}" for number in range(1, len(shares) + 1)]
        yield from self._share_steps(each, shares)
        label, article = tiebreak_name(tiebreak.code), tiebreak.article
        if tiebreak.finish is values.added and not tiebreak.low_cuts:
            yield self.sum_step("value", label, each)
            return
        yield self.sum_step("total", _("Added up"), each)
        gone = tiebreak.cut(card, shares)
        count = sum(share is not None for share in shares) - len(gone)
        if tiebreak.low_cuts:
            yield Step(
                "cut",
                _("Cut"),
                rule=self._amount_cut,
                uses=each,
                dashes=["share"],
                working=self._which_cut,
                write=write,
                article="14" if tiebreak.lowest is values.lowest_share else "14, 16.5",
            )

        def finish(total: Any, cut: Any = 0) -> Value:
            return tiebreak.finish(total - cut, count, card)

        uses, working = ["total", *["cut"] * bool(tiebreak.low_cuts)], partial(self._last, count)
        yield Step(
            "value", label, rule=finish, uses=uses, working=working, write=write, article=article
        )

    def sum_step(self, name: str, label: str, shares: Sequence[str]) -> Step:
        return Step(
            name,
            label,
            rule=_total,
            uses=shares,
            dashes=["share"],
            working=self._addition,
            write=self._write,
            article=self.tiebreak.article,
        )

    def _addition(self, *shares: Any) -> str:
        terms = [self._write(share) for share in shares if share is not None]
        return " + ".join(terms) + " =" if terms else ""

    def _share_steps(self, names: Sequence[str], shares: values.Shares) -> Iterator[Step]:
        """A running score goes on from the one before it."""
        is_running = self.tiebreak.shares is values.running_scores
        prompt = _("Score so far") if is_running else _("Counts")
        for place, (name, share) in enumerate(zip(names, shares, strict=True)):
            step = Step(name, given=share, write=self._write, prompt=prompt)
            if is_running and place:
                step = step.by_rule(partial(add, self.card.rounds[place].points), names[place - 1])
            yield step

    def _amount_cut(self, *shares: Any) -> Any:
        if self.tiebreak.base == "SB":  # It cuts by the opponent's score, which a round may lack.
            both = zip(shares, values.opponents_scores(self._basis), strict=True)
            shares = tuple(None if theirs is None else share for share, theirs in both)
        return sum(shares[place] for place in self.tiebreak.cut(self._basis, shares))

    def _which_cut(self, *shares: Any) -> str:
        rounds = [place + 1 for place in self.tiebreak.cut(self._basis, shares)]
        return plural("Round {rounds}:", "Rounds {rounds}:", len(rounds), rounds=listing(rounds))

    def _last(self, count: int, total: Any, cut: Any = None) -> str:
        finish, score = self.tiebreak.finish, values.score_in_games(self.card)
        left = self._write(total) + ("" if cut is None else f" − {self._write(cut)}")
        if finish is values.added:
            return f"{left} ="
        if not count:
            return _("No game is left to count.")
        if finish is values.perfect:
            return f"{points(score)} / {count}: {tiebreak_rule('PTP')}"
        if finish is values.by_the_table:
            ra, p, dp, _rating = perform(score, count, average_of(total, count))
            share = f"{points(score)} / {count} → {show(p)}"
            return f"{total} / {count} → {ra}; {share}; {ra} {term(dp)} ="
        return (left if cut is None else f"({left})") + f" / {count} →"

    def _remark(self, one: Round) -> str:
        """Where a round's figure comes from, if it is not the opponent's plain score."""
        card = self._basis
        if self.tiebreak.base not in _BY_SCORES or card.all_play_all:
            return ""
        if one.opponent and card.is_game(one):
            if one.opponent.adjusted == one.opponent.points:
                return ""
            text = _("Made {score}; the rounds missed at the end count as draws (16.3)")
            return text.format(score=points(one.opponent.points))
        if card.dummy(one) == card.own.points:
            return _("A dummy with the player's own score (16.4)")
        if one.opponent:
            return _("A dummy, limited to the paired opponent's score (16.4)")
        limit = points(card.dummy(one))
        if card.scoring.is_usual:
            return _("A dummy, limited to {score}, half of the rounds (16.4)", score=limit)
        return _("A dummy, limited to {score}, a draw for each round (16.4)", score=limit)

    def rounds_table(self, steps: Steps, caption: str = "") -> Table:
        card, base = self._basis, self.tiebreak.base
        shares = [steps[f"share.{number}"] for number in range(1, len(card.rounds) + 1)]
        gone, rows = self.tiebreak.cut(card, shares), []
        for place, (one, theirs) in enumerate(
            zip(card.rounds, values.opponents_scores(card), strict=True)
        ):
            counts, remarks = self._write(shares[place]), [self._remark(one)]
            if base == "SB" and theirs is not None:
                counts = f"{points(theirs)} × {points(one.points)} = {counts}"
            if base in ("BPG", "BWG"):
                remarks.append({"w": _("White"), "b": _("Black")}.get(one.colour, ""))
            if place in gone:
                first = base in _BY_SCORES and is_voluntary(one) and not card.all_play_all
                remarks.append(
                    _("Cut first: a requested bye or a forfeit loss") if first else _("Cut")
                )
            facts = [show(place + 1), player_text(one.opponent), outcome_text(one), counts]
            rows.append([*facts, ". ".join(filter(None, remarks))])
        headings = [_("Round"), _("Opponent"), _("Result"), _("Counts"), ""]
        return Table(headings, rows, caption, frozenset((n, 3) for n in gone), words=(1, 4))

    def tables(self, steps: Steps, caption: str) -> list[Table]:
        """A player's own number or rating has no rounds to show."""
        if self.tiebreak.shares is values.no_shares:
            return []
        if self.tiebreak.base == "KS":
            limit = _("The limit is {score}.", score=points(values.koya_limit(self.card)))
            caption = f"{caption} · {limit}"
        return [self.rounds_table(steps, caption)]

    def set_out(self, steps: Steps) -> Sheet:
        code, name = self.tiebreak.code, self.card.own.name
        verdict = f"{tiebreak_name(code)}: {self._write(steps['value'])}"
        return Sheet(
            f"{name} · {verdict}" if name else verdict,
            edition_text(self.card.rules),
            steps.lines(),
            self.tables(steps, tiebreak_rule(code)),
        )
