"""The norm tables of the Annex, worked out from the performance that each title needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from operator import sub
from pathlib import Path

from elotutor.language import _, points, show, signed, term
from elotutor.language.inputs import Number, as_average, whole
from elotutor.rules.exact import half_up
from elotutor.rules.norms import average_needed, least_norm_score, norm_score
from elotutor.rules.performance import dp_at, scores_in, share_of_points
from elotutor.rules.requirements import NormRules
from elotutor.sheet import Explained, Sheet, Step, Steps, Table, as_part
from elotutor.subjects.common.rule_names import norm_rules
from elotutor.subjects.common.wording import title_name
from elotutor.subjects.norms.card_wording import norm_article
from elotutor.subjects.performance.result import rp_step, share_steps


@dataclass(frozen=True)
class Band(Explained):
    """The averages at which this score, and no lower one, is enough."""

    rules: NormRules
    games: int
    score: Decimal
    p: Decimal
    dp: int
    lowest: int
    highest: int | None

    @property
    def width(self) -> int | None:
        return None if self.highest is None else self.highest - self.lowest

    @property
    def averages(self) -> str:
        if self.highest is None:
            return _("{lowest} or more", lowest=self.lowest)
        return f"{self.lowest}–{self.highest}"

    def steps(self) -> Iterator[Step]:
        rules, label = self.rules, _("Lowest average")
        working = f"Rp − dp = {rules.performance} {term(-self.dp)} ="
        yield Step("score", given=self.score, write=points)
        yield Step("games", given=self.games)
        yield from share_steps()
        yield Step(
            "begins",
            _("The band begins at"),
            rule=partial(sub, rules.performance),
            uses=["dp"],
            working=working,
        )
        rule, cite = partial(max, rules.lowest_average), norm_article(rules, "1.4.8a")
        printed = label if self.lowest > rules.performance - self.dp else ""
        yield Step("average", printed, rule=rule, uses=["begins"], article=cite, prompt=label)

    def set_out(self, steps: Steps) -> Sheet:
        facts = {"score": points(self.score), "games": self.games, "lowest": steps["average"]}
        verdict = _("{score} out of {games} is enough from an average of {lowest}", **facts)
        return Sheet(verdict, str(self.rules.source), steps.lines())


@dataclass(frozen=True)
class NormScore(Explained):
    """The norm table read at one average. It has no band under the lowest average."""

    table: "NormTable"
    average: int
    band: Band | None

    @property
    def score(self) -> Decimal | None:
        return self.band.score if self.band else None

    def steps(self) -> Iterator[Step]:
        rules, band, games = self.table.rules, self.band, self.table.games
        test, cite = f"{self.average} {'≥' if band else '<'}", norm_article(rules, "1.4.8a")
        yield Step(
            "least", _("Lowest average"), given=rules.lowest_average, working=test, article=cite
        )
        yield Step("average", given=self.average)
        yield Step("games", given=games)
        label, working = (_("Band"), f"{band.averages} →") if band else ("", "")
        rule, uses, asked = partial(norm_score, rules), ["average", "games"], _("Score needed")
        yield Step(
            "score", label, rule=rule, uses=uses, working=working, write=points, prompt=asked
        )
        if band:
            yield from share_steps()
            yield rp_step("performance")

    def set_out(self, steps: Steps) -> Sheet:
        rules, title = self.table.rules, title_name(self.table.rules.title)
        verdict = _("No score is enough for {title} at this average", title=title)
        if self.band:
            facts = {"title": title, "score": points(self.score), "games": self.table.games}
            verdict = _("{title} needs {score} out of {games}", **facts)
        return Sheet(verdict, str(rules.source), steps.lines(), notes=[_only_the_performance()])


@dataclass(frozen=True)
class NormTable(Explained):
    rules: NormRules
    games: int
    bands: tuple[Band, ...]

    def at(self, average: Number) -> NormScore:
        ra = half_up(as_average(average))
        return NormScore(self, ra, next((b for b in self.bands[::-1] if b.lowest <= ra), None))

    def steps(self) -> Iterator[Step]:
        for number, band in enumerate(self.bands, 1):
            yield from as_part(f"band{number}.", f"{points(band.score)} · ", band.steps())

    def set_out(self, steps: Steps) -> Sheet:
        rules, target = self.rules, self.rules.performance
        rows = [
            [
                points(b.score),
                show(b.p),
                signed(b.dp),
                show(target - b.dp),
                b.averages,
                show(b.width),
            ]
            for b in self.bands
        ]
        headings = [_("Score"), "p", "dp", f"{target} − dp", _("Opponents' average"), _("Width")]
        facts = {"title": title_name(rules.title), "games": self.games, "target": target}
        verdict = _("{title} in {games} games: a performance of {target}", **facts)
        limits = _(
            "No band begins under the lowest average, {lowest}, and no score under 35% will do.",
            lowest=rules.lowest_average,
        )
        notes = [limits, _only_the_performance()]
        return Sheet(verdict, str(rules.source), tables=[Table(headings, rows)], notes=notes)


def _only_the_performance() -> str:
    return _("The table tests the performance only. A norm has further conditions.")


def norm_table(title: NormRules | Path | str, games: Number) -> NormTable:
    """Each score's band begins at the target minus its dp, and never under the lowest average.

    >>> band = norm_table("WIM", games=9).bands[0]
    >>> band.score, band.lowest, band.highest
    (Decimal('7'), 2030, 2083)
    """
    rules = norm_rules(title)
    count = whole(games, _("Games"), rules.table_games[0], rules.table_games[-1])
    bands: list[Band] = []
    highest = None
    for score in scores_in(count):
        if score >= least_norm_score(rules, count):
            p = share_of_points(score, count)
            lowest = average_needed(rules, dp_at(p))
            bands.insert(0, Band(rules, count, score, p, dp_at(p), lowest, highest))
            highest = lowest - 1
            if lowest == rules.lowest_average:
                break
    return NormTable(rules, count, tuple(bands))
