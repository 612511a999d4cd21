"""The norm tables of the Annex, worked out from the performance that each title needs."""

from dataclasses import dataclass
from decimal import Decimal

from elotutor.calculations.performance import lowest_score, scores_in
from elotutor.exact import half_up, hundredths, percentage, up_to_half_point
from elotutor.inputs import Number, as_average, whole
from elotutor.language import _
from elotutor.rules.titles import NormRules, norm_rules
from elotutor.tables import dp_for
from elotutor.working import Explained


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


@dataclass(frozen=True)
class NormScore(Explained):
    """The norm table read at one average. It has no band under the lowest average."""

    table: "NormTable"
    average: int
    band: Band | None

    @property
    def score(self) -> Decimal | None:
        return self.band.score if self.band else None


@dataclass(frozen=True)
class NormTable(Explained):
    rules: NormRules
    games: int
    bands: tuple[Band, ...]

    def at(self, average: Number) -> NormScore:
        ra = half_up(as_average(average))
        return NormScore(self, ra, next((b for b in self.bands[::-1] if b.lowest <= ra), None))


def norm_table(title: NormRules | str, games: Number) -> NormTable:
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
            percent = percentage(score, count)
            dp = dp_for(percent)
            lowest = max(rules.performance - dp, rules.lowest_average)
            bands.insert(0, Band(rules, count, score, hundredths(percent), dp, lowest, highest))
            highest = lowest - 1
            if lowest == rules.lowest_average:
                break
    return NormTable(rules, count, tuple(bands))


def least_norm_score(rules: NormRules, games: int) -> Decimal:
    """The 35% is tested before p is rounded, so 4½ out of 13 is too little."""
    return up_to_half_point(rules.lowest_share * games)


def norm_score(rules: NormRules, average: int, games: int) -> Decimal | None:
    """The score that a norm needs, or None under the lowest average, which no score makes up."""
    score = lowest_score(rules.performance - average, games)
    if score is None or average < rules.lowest_average:
        return None
    return max(score, least_norm_score(rules, games))
