"""`elotutor mark`."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from elotutor.app.cli.course_option import add_course, chosen_course
from elotutor.app.cli.output import add_forms, output_folder
from elotutor.exams import handing_back
from elotutor.exams.answer_table import read_scripts
from elotutor.exams.class_records import gather, is_record, record_files
from elotutor.exams.exam import Exam
from elotutor.exams.hand_ins import files_in, homework_files, is_homework, scripts_of
from elotutor.exams.results import Result, Script, mark_script
from elotutor.exams.stored import ANSWERS, EXAM
from elotutor.language import InputError, _
from elotutor.migrations import load_exam, take_in
from elotutor.tutor.files import text_files, write_together

_FORMS = {
    "json": handing_back.results_json,
    "csv": handing_back.results_csv,
    "html": handing_back.results_html,
    "txt": handing_back.results_text,
}
_BAR = 20


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    purpose = _("the folder that holds exam.json, or a folder of learners' saved records")
    add("exam", type=Path, metavar=_("FOLDER"), help=purpose)
    purpose = _("tables of answers, or homework files and folders, instead of its answers.csv")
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
    if any(map(is_homework, options.answers)):
        exam, scripts = _homework(exam, options.answers)
        corrections = []  # They concern the printed papers.
    else:
        scripts = read_scripts(exam, *(options.answers or [folder / ANSWERS]))
    results: list[Result] = []
    for script in scripts:
        results.append(mark_script(exam, script))
        _show_progress(_("Marking"), len(results), len(scripts))
    notes = corrections if results else [_("No candidate or answer is filled in yet.")]
    if options.form == "csv":  # It has no place for them.
        notes += handing_back.unread_notes(results)
    for note in notes:
        print(note, file=sys.stderr)
    if out and results:
        _write(out, handing_back.handing_back_files(exam, results))
    print(_FORMS[options.form](exam, results), end="")


def _homework(exam: Exam, paths: list[Path]) -> tuple[Exam, list[Script]]:
    for path in paths:
        if not is_homework(path):
            message = _("{file} is not homework. Mark tables in a run of their own.", file=path)
            raise InputError(message)
    files, others = homework_files(paths)
    for other in others:
        print(_("{file} is left out: homework ends in .json.", file=other), file=sys.stderr)
    exam, hand_ins = take_in(exam, files, partial(_show_progress, _("Homework")))
    for note in filter(None, (one.note for one in hand_ins)):
        print(note, file=sys.stderr)
    return exam, scripts_of(hand_ins)


def _show_progress(label: str, done: int, wanted: int) -> None:
    """A terminal's bar grows in place. A log gets only the full one."""
    if wanted >= 10 and (done == wanted or sys.stderr.isatty()):
        bar = ("#" * (_BAR * done // wanted)).ljust(_BAR, "-")
        end = "\n" if done == wanted else "\r"
        print(f"[{bar}] {done}/{wanted} {label}", end=end, file=sys.stderr, flush=True)
