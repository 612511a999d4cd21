"""What a notebook builds its lesson from. docs/writing.md shows each in use."""

from elotutor.course.comparison import compare_norms
from elotutor.course.lesson import Lesson
from elotutor.course.own_question import Part
from elotutor.course.report.files import SAMPLES
from elotutor.course.widgets.cards import (
    card,
    card_control,
    crosstable_control,
    exemption_choice,
    grid,
    title_choice,
)
from elotutor.course.widgets.charts import Axis, Chart
from elotutor.course.widgets.controls import choice, score_slider, slider, text_box, tick
from elotutor.course.widgets.events import card_scoring, events_control
from elotutor.course.widgets.panel import brief
from elotutor.course.widgets.rules_menu import rules_choice
from elotutor.language import InputError, month_and_year, points, show, signed
from elotutor.rules.editions import EDITIONS
from elotutor.rules.performance import scores_in
from elotutor.rules.tables import dp_for, expectancy
from elotutor.sheet import Sheet, Table
from elotutor.subjects import ask
from elotutor.subjects.common.editions_in_words import changes_table
from elotutor.subjects.common.printed_tables import dp_excerpt
from elotutor.subjects.common.tournament import from_crosstable
from elotutor.subjects.performance.result import four_performances
from elotutor.subjects.prizes.amounts import typed_figures, typed_prizes
from elotutor.subjects.small_events import swiss, tiebreak
from elotutor.subjects.tiebreaks.coded import coded_crosstable
from elotutor.subjects.tiebreaks.wording import tiebreak_name
from elotutor.subjects.time_control.result import rate_of_play

__all__ = [
    "EDITIONS",
    "SAMPLES",
    "Axis",
    "Chart",
    "InputError",
    "Lesson",
    "Part",
    "Sheet",
    "Table",
    "ask",
    "brief",
    "card",
    "card_control",
    "card_scoring",
    "changes_table",
    "choice",
    "coded_crosstable",
    "compare_norms",
    "crosstable_control",
    "dp_excerpt",
    "dp_for",
    "events_control",
    "exemption_choice",
    "expectancy",
    "four_performances",
    "from_crosstable",
    "grid",
    "month_and_year",
    "points",
    "rate_of_play",
    "rules_choice",
    "score_slider",
    "scores_in",
    "show",
    "signed",
    "slider",
    "swiss",
    "text_box",
    "tick",
    "tiebreak",
    "tiebreak_name",
    "title_choice",
    "typed_figures",
    "typed_prizes",
]
