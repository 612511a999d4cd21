"""The class at a glance: as a sheet, a spreadsheet and JSON."""

import json
from collections.abc import Sequence
from itertools import groupby

from elotutor.course.start.glance import Tile
from elotutor.course.start.listing import Listed
from elotutor.course.teaching.class_standing import Progress, Tally, class_standing
from elotutor.desk.report.exports import csv_cell, csv_text, for_excel
from elotutor.exams.class_records import ClassRecords
from elotutor.exams.spreadsheets import local_csv
from elotutor.language import _, listing, show
from elotutor.sheet import Sheet, Table, page_html, sheet_text

PAGE, SPREADSHEET = FILES = "class.html", "class.csv"
_ACROSS = 12  # The lessons that fit the width of a page.


class ClassGlance:
    def __init__(self, records: ClassRecords, course: Sequence[Listed]) -> None:
        self._records = records
        self._lessons, self._learners, self._tallies = class_standing(records.learners, course)
        self._begun = [
            lesson
            for lesson in self._lessons
            if any(one.tiles[lesson.name].state != "new" for one in self._learners)
        ]

    def files(self) -> dict[str, str]:
        table = local_csv(map(csv_cell, row) for row in self._rows())
        return {PAGE: self.form("html"), SPREADSHEET: for_excel(table)}

    def form(self, name: str) -> str:
        """JSON and CSV are for programs, and so the same in every language."""
        if name == "json":
            return json.dumps(self._facts(), ensure_ascii=False) + "\n"
        if name == "csv":
            return csv_text(self._rows())
        return page_html([self.sheet()]) if name == "html" else sheet_text(self.sheet()) + "\n"

    def sheet(self) -> Sheet:
        weak = sorted((one for one in self._tallies if one.weak), key=lambda one: -one.weak)
        again = [one for one in weak if one.is_to_teach_again]
        others = [one for one in weak if not one.is_to_teach_again]
        untried = [one for one in self._tallies if one.most_lack_it and not one.is_to_teach_again]
        tables = [
            _tally_table(_("Most of the class lacks these: tried, and weak"), again),
            *self._lesson_tables(),
            _untried_table(untried),
            _tally_table(_("Some are weak in these"), others),
        ]
        meaning = _(
            "Weak: a wrong answer came, or may have come, from this, and has not been made good. "
            "Got it right: it was right at the first check, without help. Not tried: no answer "
            "has tested it yet. The spreadsheet has these for each learner."
        )
        return Sheet(
            verdict=_verdict(again),
            source=_(
                "The class at a glance. Learners: {learners}. Files left out: {files}.",
                learners=len(self._learners),
                files=self._records.files_left_out,
            ),
            tables=[table for table in tables if table.rows],
            left_out=self._records.left_out,
            notes=[*self._key_to_lessons(), meaning, *self._records.notes],
        )

    def _lesson_tables(self) -> list[Table]:
        """The lessons that somebody has begun, in as many tables as their width needs."""
        headings = [_("Lessons done"), _("Practice"), _("Last answer")]
        headings += [self._heading(lesson) for lesson in self._begun]
        rows = [self._cells(learner) for learner in self._learners]
        names = [one.learner.name for one in self._learners]
        parts = [slice(start, start + _ACROSS) for start in range(0, len(headings), _ACROSS)]
        return [
            Table(
                headings=[_("Learner"), *headings[part]],
                rows=[[name, *row[part]] for name, row in zip(names, rows, strict=True)],
                caption=_("Who has done what"),
                words=(0,),
            )
            for part in parts
        ]

    def _cells(self, learner: Progress) -> list[str]:
        figures = [learner.lessons_done, learner.practised, learner.last_answer]
        signs = [_sign(learner.tiles[lesson.name]) for lesson in self._begun]
        return [*map(show, figures), *signs]

    def _heading(self, lesson: Listed) -> str:
        """Its number, unless another lesson has the same."""
        namesakes = [one for one in self._lessons if one.number == lesson.number]
        return lesson.number if len(namesakes) == 1 else lesson.name

    def _key_to_lessons(self) -> list[str]:
        key = [
            _(
                "✓ is a lesson done, 2/5 is two of its five questions right, and – is not begun. "
                "Lessons that nobody has begun are not shown. Practice counts the questions "
                "checked in lesson 16."
            )
        ]
        if unknown := [lesson.name for lesson in self._lessons if not lesson.questions]:
            note = _(
                "These lessons are not in this course, so their number of questions is unknown: "
                "{lessons}. Name their folder with --course.",
                lessons=listing(unknown),
            )
            key.append(note)
        return key

    def _rows(self) -> list[list[object]]:
        """Figures only for the lessons, since a spreadsheet would take 2/5 for a date."""
        headings: list[object] = ["learner", "lessons_done", "practice", "last_answer"]
        headings += [f"lesson.{lesson.name}" for lesson in self._lessons]
        headings += [f"skill.{tally.point.name}" for tally in self._tallies]
        rows = [
            [
                *_totals(one).values(),
                *("" if tile.state == "new" else tile.solved for tile in one.tiles.values()),
                *(one.grasps[tally.point.name] for tally in self._tallies),
            ]
            for one in self._learners
        ]
        return [headings, *rows]

    def _facts(self) -> dict[str, object]:
        learners = [_learner_facts(one) for one in self._learners]
        skills = [_skill_facts(tally) for tally in self._tallies]
        return {"learners": learners, "skills": skills, "left_out": self._records.left_out}


def _verdict(again: Sequence[Tally]) -> str:
    if not again:
        return _("No lesson stands out to be taught again")
    titles = dict.fromkeys(tally.point.lesson.title for tally in again)
    return _("Teach again: {lessons}", lessons="; ".join(titles))


def _tally_table(caption: str, tallies: Sequence[Tally]) -> Table:
    headings = [_("Skill"), _("Lesson"), _("Weak"), _("Not tried"), _("Got it right")]
    rows = [
        [one.point.label, one.point.lesson.title, *map(show, (one.weak, one.untried, one.right))]
        for one in tallies
    ]
    return Table(headings, rows, caption, words=(0, 1))


def _untried_table(tallies: Sequence[Tally]) -> Table:
    by_lesson = groupby(tallies, lambda tally: tally.point.lesson.title)
    rows = [[title, listing(one.point.label for one in own)] for title, own in by_lesson]
    caption = _("Most of the class lacks these: mostly not tried yet")
    return Table([_("Lesson"), _("Skill")], rows, caption, words=(0, 1))


def _sign(tile: Tile) -> str:
    if tile.state == "begun":
        return f"{tile.solved}/{len(tile.lesson.questions) or '?'}"
    return "✓" if tile.state == "done" else "–"


def _totals(one: Progress) -> dict[str, object]:
    return {
        "learner": one.learner.name,
        "lessons_done": one.lessons_done,
        "practice": one.practised,
        "last_answer": one.last_answer and one.last_answer.isoformat(),
    }


def _learner_facts(one: Progress) -> dict[str, object]:
    lessons = {
        name: {"state": tile.state, "right": tile.solved} for name, tile in one.tiles.items()
    }
    return _totals(one) | {"files": one.learner.files, "lessons": lessons, "skills": one.grasps}


def _skill_facts(tally: Tally) -> dict[str, object]:
    return {
        "skill": tally.point.name,
        "lesson": tally.point.lesson.name,
        "weak": tally.weak,
        "untried": tally.untried,
        "right": tally.right,
        "teach_again": tally.is_to_teach_again,
    }
