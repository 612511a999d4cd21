"""How much help a question of the practice room comes with. It fades as the learner improves."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from elotutor.exams.asking import worksheet_from
from elotutor.exams.borrowed import all_standings, skills_behind
from elotutor.tutor import Worksheet
from elotutor.tutor.facts import Facts
from elotutor.tutor.progress.record import Entry
from elotutor.tutor.worksheets.evidence import evidence_in

Help = Literal["half-filled", "steps", "unguided"]


def help_due(facts: Facts, entries: Sequence[Entry]) -> Help:
    """Half filled until its skills have been right once, and unguided once they are mastered.

    It keeps all its steps where its trap would not show in the boxes that are left.
    """
    sheet, known = worksheet_from(facts._replace(marks=None)), all_standings(entries)
    in_cells = [known[cell.skill.name] for cell in sheet.cells if cell.skill.name in known]
    skills = [*(trap.skill for trap in sheet.traps), *skills_behind(facts)]
    own = [known[skill.name] for skill in skills if skill.name in known] or in_cells
    if all(one.level == "mastered" for one in own) and not any(one.missed for one in in_cells):
        unguided = replace(sheet, unguided=True)
        offered = [cell.name for cell in unguided.offered]
        return "unguided" if own and _traps_show(unguided, offered) else "steps"
    if not sheet.traps or any(one.days_right for one in own):
        return "steps"
    is_first = all(one.level == "new" for one in own) and not _has_solved(facts.kind, entries)
    left = [cell.name for cell in sheet.cells if cell not in sheet.first_half]
    return "half-filled" if is_first or _traps_show(sheet, left, sheet.key) else "steps"


def _has_solved(kind: str, entries: Sequence[Entry]) -> bool:
    return any(entry.solved and entry.question.get("kind") == kind for entry in entries)


def _traps_show(sheet: Worksheet, own: Collection[str], given: Collection[str] = ()) -> bool:
    """Whether the learner's `own` cells, if right, say as much of the traps as all would."""
    key, traps = sheet.key, {trap.name for trap in sheet.traps}
    marked = sheet.mark({name: key[name] for name in {*own, *given}})
    in_full = traps.intersection(evidence_in(sheet.mark(key)).avoided)
    return in_full <= {*evidence_in(marked, new=own).avoided}
