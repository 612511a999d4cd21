"""A mock exam on paper."""

from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.controls import set_visible, styled
from elotutor.exams.borrowed import lesson_of
from elotutor.exams.exam import Exam, Paper
from elotutor.exams.papers import paper_alone
from elotutor.exams.recipe import Item
from elotutor.language import _
from elotutor.sheet import download_link, table_html
from elotutor.subjects.common.printed_tables import dp_table, expectancy_table
from elotutor.subjects.common.rule_names import stored_rules


def paper_link(questions: Paper, seed: str, *, steps: bool) -> str:
    """The questions alone, with the tables, as a lecturer's candidates get them."""
    paper = tuple(facts._replace(unguided=not steps) for facts in questions)
    kinds = [Item(facts.kind, lesson_of(facts), unguided=not steps) for facts in paper]
    rules = stored_rules(paper[0].rules)
    exam = Exam(seed[:4].upper(), seed, rules, kinds, [paper], title=_("Mock exam"))
    return download_link(_("This paper, to print"), *paper_alone(exam, 1))


def tables_on_paper() -> Any:
    """A printed lesson has them once, in place of the pane beside each question."""
    tables = widgets.HTML("".join(map(table_html, [dp_table(), expectancy_table()])))
    set_visible(tables, False)
    return styled(tables, "elo-only-on-paper")
