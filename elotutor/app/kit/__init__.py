"""The seminar kit: slides, notes, a summary and timetables, from the notebooks and rule sets."""

from pathlib import Path

from elotutor.app.kit.lessons import read_lesson
from elotutor.app.kit.slides import slides_of
from elotutor.app.kit.summary import summary_page
from elotutor.app.kit.timetables import half_day, whole_day
from elotutor.sheet import render
from elotutor.tutor.routes import EXAM_ROUTE

FILES = ("slides.html", "notes.html", "summary.html", "timetables.html")


def kit_files(notebooks: Path) -> dict[str, str]:
    """Each file's name and text, from a folder of lessons in the current language."""
    lessons = {number: read_lesson(notebooks, number) for number in EXAM_ROUTE}
    slides = [slide for lesson in lessons.values() for slide in slides_of(lesson)]
    pages = [
        render("app/kit/slides.html", lessons=lessons.values(), slides=slides),
        render("app/kit/notes.html", slides=slides),
        summary_page(lessons),
        render("app/kit/timetables.html", days=[half_day(lessons), whole_day(lessons)]),
    ]
    return dict(zip(FILES, pages, strict=True))
