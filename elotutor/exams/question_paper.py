"""What candidates get: questions, boxes and tables. Nothing here may show an answer."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import starmap
from typing import NamedTuple

from elotutor.exams.exam import Exam
from elotutor.exams.spool import Spool
from elotutor.language import _, points, show
from elotutor.rules.requirements import NormRules
from elotutor.sheet import Table, render, render_pieces, table_html
from elotutor.subjects.common.printed_tables import dp_table, expectancy_table, requirements_table
from elotutor.subjects.first_rating.result import FirstRating
from elotutor.subjects.last_round.result import LastRound
from elotutor.subjects.norm_tables.mistakes import NORM_TABLE
from elotutor.subjects.norm_tables.result import NormTable, norm_table
from elotutor.subjects.norms.result import NormCheck
from elotutor.tutor.form import Role
from elotutor.tutor.printing import blocks
from elotutor.tutor.routes import PAIRING
from elotutor.tutor.worksheets import Worksheet
from elotutor.tutor.worksheets.unguided import deciding


class Box(NamedTuple):
    label: str
    choices: Sequence[str] = ()
    in_words: bool = False


class QuestionPapers:
    def __init__(self, exam: Exam, title: str, spool: Spool) -> None:
        self._exam = exam
        self._title = title
        self._spool = spool
        self._tables = [*map(table_html, [dp_table(), expectancy_table(), requirements_table()])]
        self._norm_table = cache(lambda rules, rounds: table_html(_lowest_averages(rules, rounds)))

    def add(self, number: int, sheets: Sequence[Worksheet]) -> None:
        tables = [*self._tables, *starmap(self._norm_table, _norm_tables(sheets).items())]
        paper = render(
            "exams/templates/paper.html",
            exam=self._exam,
            title=self._title,
            number=number,
            sheets=sheets,
            tables=tables if _needs_tables(sheets) else [],
            blocks=blocks,
            totals=_totals,
            deciding=deciding,
            points=points,
        )
        self._spool.add(self, paper)

    def text(self) -> Iterator[str]:
        papers = self._spool.read(self)
        return render_pieces(
            "exams/templates/papers.html", exam=self._exam, title=self._title, papers=papers
        )


def _needs_tables(sheets: Sequence[Worksheet]) -> bool:
    """Nothing is known of a lecturer's own question, so it may need them."""
    skills = (cell.skill for sheet in sheets for cell in sheet.cells)
    return any(skill.uses_tables and skill.lesson not in PAIRING for skill in skills)


def _totals(sheet: Worksheet) -> list[Box]:
    if sheet.unguided:
        return [*_answer_boxes(sheet)]
    if isinstance(sheet.sum.result, FirstRating):
        return [*map(Box, _first_rating_labels(sheet))]
    return [Box(cell.label, [*cell.options.values()]) for cell in sheet.cells if not cell.round]


def _answer_boxes(sheet: Worksheet) -> Iterator[Box]:
    """A verdict is written out, since its choices may list the reasons that there could be."""
    is_verdict = bool(deciding(sheet.offered))
    for cell in sheet.offered:
        if cell.blank.role is Role.ANSWER:
            in_words = is_verdict and bool(cell.options)
            yield Box(cell.label, [] if in_words else [*cell.options.values()], in_words)


def _first_rating_labels(sheet: Worksheet) -> Iterator[str]:
    """Those of every way to go. Its cells would show which events count, and a score over 50%."""
    rules, events = sheet.sum.result.rules, sheet.sum.result.events
    labels = {topic: str(blank.label) for topic, blank in sheet.form.blanks.items()}
    steps = [labels[topic] for topic in ("games", "score", "average")]
    for topic in "p", "dp":
        steps.append(_("{step}, if needed", step=labels[topic]) if rules.bonus else labels[topic])
    if rules.bonus:
        steps.append(_("{step}, if needed", step=_("Half points over 50%")))
    if rules.pooled or len(events) == 1:
        yield from steps
    else:
        for number in range(1, len(events) + 1):
            event = _("Event {number}", number=number)
            yield from (f"{event} · {step}" for step in [*steps, _("Provisional rating")])
    if not rules.added_draws:
        yield _("Provisional rating")
    if "rating" in sheet.key:
        yield labels["rating"]


def _norm_tables(sheets: Sequence[Worksheet]) -> dict[NormRules, int]:
    """Each title that a card seeks and its rounds, unless a question is to work a table out."""
    cells = [cell for sheet in sheets for cell in sheet.cells]
    if any(cell.skill is NORM_TABLE and cell.step.topic in ("average", "score") for cell in cells):
        return {}
    rounds: dict[NormRules, int] = {}
    for sheet in sheets:
        result = sheet.sum.result
        check = result.best_case if isinstance(result, LastRound) else result
        if isinstance(check, NormCheck):
            rules = check.who.rules
            rounds[rules] = max(len(check.event.games), rounds.get(rules, rules.table_games[0]))
    return rounds


def _lowest_averages(rules: NormRules, rounds: int) -> Table:
    """It has a row for every number of games, since how many count is for the candidate to say."""
    tables = [norm_table(rules, games) for games in rules.table_games if games <= rounds]
    scores = sorted({band.score for table in tables for band in table.bands})
    rows = [[show(one.games), *(_lowest(one, score) for score in scores)] for one in tables]
    caption = _("{title} norm: the lowest average at which each score is enough", title=rules.title)
    return Table([_("Games"), *map(points, scores)], rows, caption, words=(0,))


def _lowest(table: NormTable, score: Decimal) -> str:
    averages = [band.lowest for band in table.bands if band.score <= score <= table.games]
    return show(min(averages)) if averages else "–"
