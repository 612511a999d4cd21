"""The files by which an exam is marked later: exam.json, answers.csv and key.csv."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from elotutor.exams.asking import case_of, refused_as
from elotutor.exams.exam import MOST_VARIANTS, Exam, Paper, Progress, key_of
from elotutor.exams.heading import stored_heading
from elotutor.exams.homework import homework_code
from elotutor.exams.lent import lesson_question
from elotutor.exams.recipe import MOST_QUESTIONS, Item, Named, Recipe
from elotutor.exams.spreadsheets import local_csv, local_figure
from elotutor.language import InputError, _, speaking
from elotutor.language.inputs import whole
from elotutor.subjects.common.rule_names import stored_rules
from elotutor.subjects.kinds import RECIPE_KINDS, drill_rules
from elotutor.tutor.facts import Facts, stored_facts
from elotutor.tutor.plain_data import from_plain
from elotutor.tutor.worksheets.choosing import NO_CHOICE
from elotutor.tutor.worksheets.worksheet import Worksheet

FORMAT = 2
EXAM, ANSWERS, KEY_TABLE = "exam.json", "answers.csv", "key.csv"


def printed_key(sheets: Sequence[Worksheet]) -> dict[str, str]:
    """A paper's key in no language, so that it can be compared in any."""
    with speaking("en"):
        key = key_of(sheets)
    return {heading: text.replace("−", "-").replace("–", "-") for heading, text in key.items()}


def exam_json(exam: Exam) -> str:
    return "".join(exam_json_parts(exam, map(printed_key, exam.sheets)))


def exam_json_parts(exam: Exam, keys: Iterable[Mapping[str, str]]) -> Iterator[str]:
    """With a line for each question, and one for each paper's `printed_key`."""
    heading = {
        "format": FORMAT,
        "code": exam.code,
        "homework": homework_code(exam),
        "seed": exam.seed,
        "rules": exam.rules.key,
        "topics": [*exam.lessons],
        "recipe": exam.recipe and exam.recipe.text,
        "title": exam.title,
        **exam.heading.stored(),
        "minutes": exam.minutes,
        "pass": exam.pass_percent,
    }
    yield json.dumps(heading, indent=1).removesuffix("\n}") + ',\n "papers": ['
    for place, paper in enumerate(exam.papers):
        questions = ",\n   ".join(json.dumps(facts.stored()) for facts in paper)
        yield f"{',' * bool(place)}\n  [{questions}]"
    yield '\n ],\n "key": ['
    for place, key in enumerate(keys):
        yield f"{',' * bool(place)}\n  {json.dumps(key)}"
    yield "\n ]\n}\n"


def damaged_exam() -> InputError:
    message = _(
        "{name} is damaged. Use a copy of it. Its seed gives the same papers only in the elotutor "
        "that made it.",
        name=EXAM,
    )
    return InputError(message)


def read_exam_file(source: Path | bytes) -> dict[str, Any]:
    """In any format up to today's. Its questions become facts as they are read, to save room."""
    if isinstance(source, Path):
        path = source / EXAM if source.is_dir() else source
        if not path.is_file():
            message = _(
                "There is no {name} in {folder}. Name the exam's folder.", name=EXAM, folder=source
            )
            raise InputError(message)
        source = path.read_bytes()
    with refused_as(damaged_exam()):
        stored: dict[str, Any] = json.loads(source, object_hook=_compact)
        if stored["format"] <= FORMAT:
            return stored
    raise InputError(_("{name} was made by a newer elotutor. Upgrade to mark it.", name=EXAM))


def _compact(stored: dict[str, Any]) -> Facts | dict[str, Any]:
    with suppress(LookupError, ValueError):
        return stored_facts(stored)
    return stored


def exam_from(stored: Mapping[str, Any], on_progress: Progress) -> tuple[Exam, list[str]]:
    """Nothing is drawn. There is a sentence for each corrected figure of the printed key."""
    with refused_as(damaged_exam()):
        exam = replace(_exam(stored), heading=stored_heading(stored))
        notes: list[str] = []
        for number, (sheets, printed) in enumerate(zip(exam.sheets, stored["key"], strict=True), 1):
            notes += corrections(number, printed_key(sheets), printed)
            on_progress(number, len(exam.papers))
        return exam, notes


def _exam(stored: Mapping[str, Any]) -> Exam:
    papers: list[Paper] = [*map(tuple, stored["papers"])]
    whole(len(papers), "papers", 1, MOST_VARIANTS)
    whole(len(papers[0]), "questions", 1, MOST_QUESTIONS)
    plans = {tuple((facts.kind, facts.marks) for facts in paper) for paper in papers}
    if len(plans) > 1 or not all(facts.marks for facts in papers[0]):
        raise ValueError("every paper has the same kinds of question, and marks for them")
    names = "code", "homework", "seed", "rules", "title"
    code, homework, seed, rules, title = (from_plain(str, stored[name]) for name in names)
    kinds, recipe = [*map(_item, papers[0])], None
    if stored["recipe"]:
        minutes = stored["minutes"] and whole(stored["minutes"], "minutes", 1, 1440)
        text, percent = from_plain(str, stored["recipe"]), whole(stored["pass"], "pass", 1, 100)
        recipe = Recipe(text, kinds, title=title, minutes=minutes, pass_percent=percent)
    lessons = [str(lesson) for lesson in stored["topics"]]
    edition = drill_rules(stored_rules(rules).key)
    return Exam(code, seed, edition, kinds, papers, lessons, recipe, title, homework)


def _item(facts: Facts) -> Item:
    if question := lesson_question(facts):
        return Item(facts.kind, question.lesson, facts.marks, Named(question.name), facts.unguided)
    lesson = RECIPE_KINDS[facts.kind].lesson if facts.kind in RECIPE_KINDS else ""
    return Item(
        facts.kind, lesson, facts.marks, case_of(facts) if facts.own else None, facts.unguided
    )


def corrections(paper: int, key: Mapping[str, str], printed: Mapping[str, object]) -> Iterator[str]:
    for heading, figure in key.items():
        if printed.get(heading, figure) != figure:
            yield _(
                "Paper {paper}, {heading}: the printed key has {old}. It is corrected to {new}.",
                paper=paper,
                heading=heading,
                old=printed[heading],
                new=figure,
            )


def table_lines(headings: Sequence[str], papers: Iterable[Mapping[str, str]]) -> Iterator[str]:
    """Plain figures, which a spreadsheet takes as numbers and not as formulae."""
    yield local_csv([["candidate", "paper", *headings]])
    for number, figures in enumerate(papers, 1):
        cells = [_plain(figures.get(heading, "")) for heading in headings]
        yield local_csv([["", number, *cells]])


def _plain(text: str) -> str:
    if text == NO_CHOICE:
        return "-"
    figure = re.sub(r"^\+|(\d*)½", _as_decimal, text)
    return local_figure(figure) if re.fullmatch(r"-?\d*\.\d+", figure) else figure


def _as_decimal(found: re.Match[str]) -> str:
    return "" if found[0] == "+" else f"{found[1] or 0}.5"
