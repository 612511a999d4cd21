"""The direct encounter of one tied group."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import repeat

from elotutor.language import _, listing, points, show
from elotutor.rules.ranking import (
    DIRECT_ENCOUNTER,
    Encounters,
    Group,
    alone_on_top,
    by_encounter,
    encounters,
    first_encounter,
    scores_among,
)
from elotutor.sheet import Explained, Sheet, Step, Steps, Table
from elotutor.subjects.common.wording import yes_or_no
from elotutor.subjects.tiebreaks.wording import (
    edition_text,
    figure_text,
    player_text,
    tiebreak_name,
)

_MOST_IN_A_GRID = 12
_write = partial(figure_text, DIRECT_ENCOUNTER)


def _leader(win: Decimal, missing: list[int], *made: Fraction) -> str | None:
    place = alone_on_top([*map(Encounters, made, missing, repeat(win))])
    return None if place is None else str(place + 1)


@dataclass(frozen=True)
class Encounter(Explained):
    group: Group

    def steps(self) -> Iterator[Step]:
        table, names = encounters(self.group), [player_text(card.own) for card in self.group]
        each = [f"among.{number}" for number in range(1, len(names) + 1)]
        for step, name, one in zip(each, names, table, strict=True):
            asked = _("{name}, against the others", name=name)
            yield Step(step, given=one.points, write=_write, prompt=asked)
        missing = [one.missing for one in table]
        yield Step("missing", given=missing)
        label = _("All have met on the board")
        yield Step("all_met", label, given=not any(missing), write=yes_or_no, article="6.2")
        options = {str(n): name for n, name in enumerate(names, 1)} | {"None": _("Nobody")}
        yield Step(
            "first",
            _("Alone in first place"),
            rule=partial(_leader, table[0].win),
            uses=["missing", *each],
            working=_("However the missing games might end.") if any(missing) else "",
            write=lambda first: options[str(first)],
            article="6.3" if any(missing) else "6.2",
            options=options,
        )

    def grids(self) -> Iterator[Table]:
        """The group's games, and then those of each smaller group that is still tied."""
        group, parts = self.group, first_encounter(self.group)
        shown = group if len(group) <= _MOST_IN_A_GRID else []
        rows = []
        for card, against, one in zip(group, scores_among(group), encounters(group), strict=True):
            cells = [
                "·" if other is card else " ".join(map(points, against[other.own.number])) or "–"
                for other in shown
            ]
            totals = _write(one.points), _write(one.at_best)
            rows.append([f"{card.own.number}. {card.own.name}", *cells, *totals])
        headings = [_("Player"), *(show(card.own.number) for card in shown)]
        yield Table([*headings, _("Points"), _("At best")], rows, words=(0,))
        for part in parts:
            if 1 < len(part) < len(group):
                yield from Encounter(part).grids()

    def set_out(self, steps: Steps) -> Sheet:
        parts = by_encounter(self.group)
        order = " › ".join(listing(player_text(card.own) for card in part) for part in parts)
        verdict = f"{tiebreak_name(DIRECT_ENCOUNTER)}: " + (
            order if len(parts) > 1 else _("it parts nobody")
        )
        grids = [*self.grids()]
        notes = [_("The rule is applied again to those still tied, among themselves.")]
        rules = edition_text(self.group[0].rules)
        return Sheet(verdict, rules, steps.lines(), grids, notes=notes[: len(grids) - 1])
