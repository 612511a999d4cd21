"""`elotutor mark`."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from elotutor.app.cli.course_option import add_course, chosen_course
from elotutor.app.cli.output import add_forms, output_folder
from elotutor.exams import handing_back, result_tables
from elotutor.exams.answer_table import read_scripts
from elotutor.exams.class_records import gather, is_record, record_files
from elotutor.exams.exam import Exam
from elotutor.exams.hand_ins import SUFFIX, files_in, homework_files, is_homework
from elotutor.exams.homework_marks import (
    HOMEWORK,
    HOMEWORK_MARKS,
    mark_homework,
    overridden,
    read_overrides,
)
from elotutor.exams.results import Result, mark_script
from elotutor.exams.stored import ANSWERS, EXAM
from elotutor.language import InputError, _
from elotutor.migrations import load_exam, take_in
from elotutor.tutor.files import text_files, write_together

_FORMS = {
    "json": result_tables.results_json,
    "csv": result_tables.results_csv,
    "html": result_tables.results_html,
    "txt": result_tables.results_text,
}
_BAR = 20


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    purpose = _("the folder that holds exam.json, or a folder of learners' saved records")
    add("exam", type=Path, metavar=_("FOLDER"), help=purpose)
    purpose = _("tables of answers, homework files and folders, instead of those that it holds")
    add("answers", type=Path, metavar=_("ANSWERS"), nargs="*", default=[], help=purpose)
    purpose = _("write the results, the slips and the class's mistakes there")
    add("--out", type=Path, metavar=_("FOLDER"), help=purpose)
    add("--force", action="store_true", help=_("overwrite what is already there"))
    add_forms(parser)
    add_course(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    """Records need no exam, and are welcome after one, unless its answers are given too."""
    first = options.exam.expanduser()
    is_exam = (first / EXAM).is_file() or (first.is_file() and not is_record(first))
    paths = options.answers if is_exam else [first, *options.answers]
    files = files_in(paths)
    tables = [path for path in paths if path.is_file() and not is_record(path)]
    has_answers = is_exam and (tables or any(map(is_homework, files)))
    if any(map(is_record, files)) and not has_answers:
        _show_class(options, paths, files)
    elif not is_exam and not first.is_file():
        message = _(
            "There is no {name} in {folder}, and no learner's record, which ends in .jsonl.",
            name=EXAM,
            folder=first,
        )
        raise InputError(message)
    else:
        _mark(options)


def _show_class(options: Namespace, paths: list[Path], files: list[Path]) -> None:
    # The widgets would slow every other command.
    from elotutor.app.checking import refuse_broken
    from elotutor.course.start.listing import course_lessons
    from elotutor.course.teaching.class_glance import FILES, ClassGlance

    out = options.out and output_folder(options, FILES)
    course = chosen_course(options)
    records = gather(record_files(paths, files))
    if not records.learners:
        raise InputError("\n".join([*records.left_out, _("No record could be read.")]))
    refuse_broken(course)
    glance = ClassGlance(records, course_lessons(course))
    for note in [*records.left_out, *records.notes] if options.form != "txt" else []:
        print(note, file=sys.stderr)
    if out:
        _write(out, glance.files())
    print(glance.form(options.form), end="")


def _write(out: Path, files: dict[str, str]) -> None:
    write_together(out, text_files(files))
    for name in files:
        print(out / name, file=sys.stderr)


def _mark(options: Namespace) -> None:
    out = options.out and output_folder(options, handing_back.FILES)
    stored = options.exam.expanduser()
    folder = stored if stored.is_dir() else stored.parent
    exam, corrections = load_exam(stored, partial(_show_progress, _("Working out the key")))
    paths = options.answers or _answers_in(folder)
    tables = [path for path in paths if not is_homework(path)]
    results = _papers(exam, tables)
    notes = corrections if results else []  # They concern the printed papers.
    if handed_in := [*filter(is_homework, paths)]:
        homework, about_it = _homework(exam, handed_in, folder / HOMEWORK_MARKS)
        results += homework
        notes += about_it
    if not results:
        notes.append(_("No candidate or answer is filled in yet."))
    if options.form == "csv":  # It has no place for them.
        notes += result_tables.unread_notes(results)
    for note in notes:
        print(note, file=sys.stderr)
    if out and results:
        _write(out, handing_back.handing_back_files(exam, results))
    print(_FORMS[options.form](exam, results), end="")


def _answers_in(folder: Path) -> list[Path]:
    """Lesson 17 keeps the homework that is uploaded beside the answers to the papers."""
    has_homework = any((folder / HOMEWORK).glob(f"*{SUFFIX}"))
    return [folder / ANSWERS] + [folder / HOMEWORK] * has_homework


def _papers(exam: Exam, tables: list[Path]) -> list[Result]:
    scripts, results = read_scripts(exam, *tables), []
    for script in scripts:
        results.append(mark_script(exam, script))
        _show_progress(_("Marking"), len(results), len(scripts))
    return results


def _homework(exam: Exam, paths: list[Path], own_marks: Path) -> tuple[list[Result], list[str]]:
    overrides = read_overrides(exam, own_marks) if own_marks.is_file() else []
    files, others = homework_files(paths)
    for other in others:
        print(_("{file} is left out: homework ends in .json.", file=other), file=sys.stderr)
    taken = take_in(exam, files, partial(_show_progress, _("Homework")))
    if taken.faults:  # A program must not take a part of the class for all of it.
        raise InputError("\n".join(taken.left_out()))
    marked = mark_homework(exam, taken, partial(_show_progress, _("Marking")))
    results, unused = overridden(marked, overrides)
    return results, [*taken.notes, *unused]


def _show_progress(label: str, done: int, wanted: int) -> None:
    """A terminal's bar grows in place. A log gets only the full one."""
    if wanted >= 10 and (done == wanted or sys.stderr.isatty()):
        bar = ("#" * (_BAR * done // wanted)).ljust(_BAR, "-")
        end = "\n" if done == wanted else "\r"
        print(f"[{bar}] {done}/{wanted} {label}", end=end, file=sys.stderr, flush=True)
