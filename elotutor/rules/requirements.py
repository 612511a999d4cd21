"""What each title asks for: FIDE's Title Regulations (B.01) of 2024, and the FSI's Maestro."""

from dataclasses import dataclass, replace
from fractions import Fraction

from elotutor.language import Phrase, phrase

TITLE_REGULATIONS = phrase("FIDE Title Regulations (B.01) of 2024")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class NormRules:
    title: str
    source: Phrase = TITLE_REGULATIONS
    performance: int  # 1.4.8
    lowest_average: int  # 1.4.8a
    floor: int  # 1.4.6b
    masters: tuple[str, ...]  # 1.4.5b-e
    title_rating: int  # 1.5.3
    title_games: int = 27
    lowest_share: Fraction = Fraction(35, 100)
    title_holders: tuple[str, ...] = ("GM", "IM", "FM", "WGM", "WIM", "WFM")  # 1.4.5a
    unrated: int = 1400
    most_raised: int = 1  # So many opponents may be raised to the floor (1.4.6).
    table_games: range = range(7, 20)
    international: bool = True  # Only FIDE's titles have an opponent mix and may ignore wins.
    only_a_table: bool = False  # Of a title from a rules file, only the target is known.
    for_women: bool = False
    needs_single_round_days: bool = False  # 1.1.3a

    def __repr__(self) -> str:
        return self.title


GM = NormRules(
    title="GM",
    performance=2600,
    lowest_average=2380,
    floor=2200,
    masters=("GM",),
    title_rating=2500,
    needs_single_round_days=True,
)
IM = NormRules(
    title="IM",
    performance=2450,
    lowest_average=2230,
    floor=2050,
    masters=("GM", "IM"),
    title_rating=2400,
)
WGM = NormRules(
    title="WGM",
    performance=2400,
    lowest_average=2180,
    floor=2000,
    masters=("GM", "IM", "WGM"),
    title_rating=2300,
    for_women=True,
    needs_single_round_days=True,
)
WIM = NormRules(
    title="WIM",
    performance=2250,
    lowest_average=2030,
    floor=1850,
    masters=("GM", "IM", "WGM", "WIM"),
    title_rating=2200,
    for_women=True,
)
FSI_MAESTRO = replace(
    WIM,
    title="FSI Maestro",
    source=phrase("FSI Regolamento Tecnico Federale of 1 February 2025"),
    masters=(),
    title_games=24,
    unrated=1399,
    table_games=range(7, 12),
    international=False,
    for_women=False,
)

FIDE_NORMS = (GM, IM, WGM, WIM)
NORMS = {rules.title: rules for rules in (*FIDE_NORMS, FSI_MAESTRO)}
BY_RATING_ALONE = {"FM": 2300, "CM": 2200, "WFM": 2100, "WCM": 2000}  # 1.3
GAMES_FOR_RATING_TITLE = 30

FIDE_FLAG = "FID"  # Such an opponent is a game, but enters no federation's tally.
NO_FEDERATION = "NON"  # The code for an opponent who belongs to no FIDE federation.
COMPETITIONS = ("team-championship", "world-cup")

# 1.4.3a to d. The first two are only for players of the federation that registers the event.
NATIONAL_EXEMPTIONS = ("national-championship", "national-team-championship")
EXEMPTIONS = (*NATIONAL_EXEMPTIONS, "zonal", "international-swiss")
