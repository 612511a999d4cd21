"""A candidate's sheet, told by where it departs from its own earlier figures."""

from collections.abc import Mapping

from elotutor.tutor.worksheets import Worksheet


def carried_through(sheet: Worksheet, typed: Mapping[str, str]) -> dict[str, str]:
    """Every cell: as it was typed over, or else as it follows from those that were."""
    worked = sheet.mark(typed, exam=True).worked
    return {cell.name: cell.typed(worked[cell.name]) for cell in sheet.cells} | dict(typed)


def typed_over(sheet: Worksheet, answers: Mapping[str, str]) -> dict[str, str]:
    """The few entries from which `carried_through` gives all these answers back."""
    marked = sheet.mark(answers, exam=True)
    return {
        name: one.typed
        for name, one in marked.cells.items()
        if one.status in ("blank", "unread")
        or not one.cell.agrees(one.cell.read(one.typed), marked.worked[name])
    }
