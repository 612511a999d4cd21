"""How to settle who is in a category, with a line that can be pasted."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from elotutor.language import _, listing
from elotutor.rules.tournament import Player

_MOST_NAMED, _MOST_TO_PASTE = 5, 30


class Doubt(NamedTuple):
    category: str
    facts: Iterable[str]  # Those that the file lacks.
    deciding: Sequence[Player]  # A prize hangs on whether they are in.
    doubtful: int  # How many may or may not be in.
    members: Sequence[Player]  # They are known to be in.
    said: Mapping[int, bool]  # Who was put in or out by hand, by starting number.

    def __str__(self) -> str:
        cause = _(
            "“{category}” is unknown for {players}. The file lacks: {facts}.",
            category=self.category,
            players=_names(self.deciding, _MOST_NAMED),
            facts=listing(self.facts),
        )
        return f"{cause} {self._remedy()}"

    def _remedy(self) -> str:
        """The shorter of two lists: those who are in, or those who may be out."""
        if 0 < len(self.members) < self.doubtful:
            return _(
                "These are known to be in it: {players}. If there are no others, write this "
                "before the colon: “{line}”.",
                players=_names(self.members, _MOST_TO_PASTE),
                line=self._line(map(str, sorted(player.number for player in self.members))),
            )
        if self.members or self.doubtful <= _MOST_TO_PASTE:
            signs = {**self.said} | {player.number: False for player in self.deciding}
            return _(
                "To leave them out, write this before the colon: “{line}”. For a player who is "
                "in it, change the minus to a plus.",
                line=self._line(f"{n if signs[n] else -n:+}" for n in sorted(signs)),
            )
        return _(
            "Before the colon, list all its players by starting number, as in “{line}”.",
            line=self._line(["3", "7", "12"]),
        )

    def _line(self, numbers: Iterable[str]) -> str:
        return " ".join([self.category, "=", *numbers])


def _names(players: Sequence[Player], most: int) -> str:
    names = [f"{player.name} ({player.number})" for player in players[:most]]
    return "; ".join(names + [_("and others")] * (len(players) > most))
