"""The front page, and the lessons as plain pages. They show prose and saved outputs, no code."""

import json
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from elotutor.app.own_lessons import companions
from elotutor.app.site.blocks import blocks_of
from elotutor.app.site.lite import live_address
from elotutor.app.site.published import published_lesson
from elotutor.course.start.listing import listed
from elotutor.language import _, current_language, languages, speaking
from elotutor.sheet import render
from elotutor.tutor.course_folder import Course
from elotutor.tutor.files import write_whole


class Entry(NamedTuple):
    title: str
    page: str
    live: str


def write_pages(folder: Path, course: Course) -> None:
    columns, names = [], {}
    for language in languages():
        with speaking(language):
            lessons = course.notebooks(language).items()
            entries = [_write_lesson(folder, course, key, path) for key, path in lessons]
            columns.append(Markup(render("app/site/site_contents.html", entries=entries)))
            # Translators: the name of your own language, such as Español.
            names[language] = _("English")
    front = render("app/site/site_front.html", columns=columns, names=names)
    write_whole(folder / "index.html", front.encode())
    for name, content in companions(course).items():
        write_whole(folder / "read" / name, content)


def _write_lesson(folder: Path, course: Course, key: str, path: Path) -> Entry:
    language, own = current_language(), path in course.own_notebooks()
    page = f"read/{language}/{path.stem}.html"
    entry = Entry(listed(key, path).title, quote(page), live_address(language, path.name))
    cells = json.loads(published_lesson(course, path))["cells"]
    blocks = [block for cell in cells for block in blocks_of(cell, own=own)]
    html = render("app/site/site_lesson.html", entry=entry, blocks=blocks)
    write_whole(folder / page, html.encode())
    return entry
