"""The seminar kit: slides, notes, a summary and timetables, from the notebooks and rule sets."""

from collections.abc import Sequence
from typing import NamedTuple

from elotutor.app.kit.choosing import usual_lessons
from elotutor.app.kit.slides import slide_pages
from elotutor.app.kit.summary import summary_page
from elotutor.app.kit.timetables import Times, timetables
from elotutor.course.start.listing import listed
from elotutor.language import current_language
from elotutor.rules.editions import RuleSet
from elotutor.sheet import render
from elotutor.tutor.course_folder import Course

FILES = ("slides.html", "notes.html", "summary.html", "timetables.html")


class Kit(NamedTuple):
    files: dict[str, str]  # Each file's text, by its name.
    remarks: list[str]  # On a timetable for the lecturer's own hours.


def make_kit(course: Course, *, lessons: Sequence[str], times: Times, rules: RuleSet) -> Kit:
    """The summary has the usual lessons too, since the exam asks about those read at home."""
    notebooks = course.notebooks(current_language())
    taught = {key: notebooks[key] for key in lessons}
    wanted = {*usual_lessons(notebooks), *lessons}
    summed_up = {key: path for key, path in notebooks.items() if key in wanted}
    plans = timetables({key: listed(key, path) for key, path in taught.items()}, times)
    files = {
        **slide_pages(taught),
        "summary.html": summary_page(summed_up, rules),
        "timetables.html": render("app/kit/timetables.html", timetables=plans),
    }
    return Kit(files, plans[0].remarks if times.days else [])
