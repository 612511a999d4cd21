"""Whether a verdict would change if players under the FIDE flag counted under their own.

FIDE is reported, at second hand, to count Russian and Belarusian players so.
"""

from collections.abc import Iterator
from dataclasses import replace

from elotutor.core.games import Event
from elotutor.core.norms.arithmetic.decision import Decision, decide
from elotutor.core.norms.arithmetic.foreign_field import ForeignField
from elotutor.core.norms.arithmetic.judging import Applicant, identity
from elotutor.core.rules.requirements import FIDE_FLAG

RUSSIA, BELARUS = "RUS", "BLR"


def turns_on_fide_flag(check: Decision) -> bool:
    if not check.who.rules.international:
        return False
    return any(
        decide(event, who).verdict != check.verdict
        for event in _cards(check)
        for who in _applicants(check.who)
        if (event, who) != (check.event, check.who)
    )


def _applicants(who: Applicant) -> list[Applicant]:
    if isinstance(who.exemption, ForeignField) and who.exemption.turns_on_fide_flag:
        who = replace(who, exemption=replace(who.exemption, met=True))
    if who.federation == FIDE_FLAG:
        return [replace(who, federation=code) for code in (RUSSIA, BELARUS)]
    return [who]


def _cards(check: Decision) -> Iterator[Event]:
    """The card with each number of its FID opponents as Russians, and the rest as Belarusians."""
    card = check.event.games
    opponent_at = {
        place: identity(game) if check.who.double else place
        for place, game in enumerate(card)
        if game.federation == FIDE_FLAG
    }
    opponents = list(dict.fromkeys(opponent_at.values()))
    for russians in range(len(opponents) + 1):
        games = list(card)
        for place, opponent in opponent_at.items():
            code = RUSSIA if opponent in opponents[:russians] else BELARUS
            games[place] = replace(card[place], federation=code)
        yield replace(check.event, games=tuple(games))
