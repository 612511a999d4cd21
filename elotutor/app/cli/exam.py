"""`elotutor exam`."""

import gc
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from elotutor.app.checking import refuse_broken
from elotutor.app.cli.course_option import add_course, chosen_course
from elotutor.app.cli.output import add_output, output_folder
from elotutor.app.cli.rules_option import chosen_rules
from elotutor.course.setting import LessonQuestions
from elotutor.exams.exam import MOST_VARIANTS, Exam, make_exam, more_papers, typed_topics
from elotutor.exams.heading import MOST_LOGO_KB, read_logo, typed_heading
from elotutor.exams.homework import homework_notes
from elotutor.exams.latecomers import holds_answers, refuse_another_exam, table_of_answers
from elotutor.exams.lent import Lender, retold
from elotutor.exams.papers import FILES, exam_texts, paper_alone
from elotutor.exams.recipe import Recipe, load_recipe
from elotutor.exams.stored import ANSWERS, read_exam_file
from elotutor.language import InputError, _, listing
from elotutor.language.inputs import whole
from elotutor.migrations import load_exam, recipe_today
from elotutor.subjects.kinds import RULES
from elotutor.tutor.course_folder import Course
from elotutor.tutor.files import undo_interrupted, write_together

# The options that say what an exam is.
_SETTINGS = "seed", "topics", "recipe", "rules", "title", "federation", "date", "logo", "unguided"


def describe(parser: ArgumentParser) -> None:
    add_output(parser)
    add_course(parser)
    add = parser.add_argument
    add("--variants", metavar="N", default="1", help=_("how many different papers"))
    add("--seed", metavar="S", default="", help=_("the same seed gives the same papers"))
    add(
        "--topics",
        metavar=_("LESSONS"),
        default="",
        help=_("lesson numbers, such as 2,5-8, or all"),
    )
    add("--recipe", metavar=_("NAME"), help=_("fide, or a file that says what to ask"))
    add("--rules", metavar=_("NAME"), help=_("{names}, or a rules file", names=listing(RULES)))
    add("--title", metavar=_("TEXT"), default="", help=_("the heading of each paper"))
    add("--federation", metavar=_("TEXT"), default="", help=_("who sets the exam"))
    add("--date", metavar=_("DATE"), default="", help=_("the day of the exam, such as 2026-03-07"))
    logo = _("a PNG or JPEG picture of at most {n} KB", n=MOST_LOGO_KB)
    add("--logo", type=Path, metavar=_("FILE"), help=logo)
    unguided = _("give room to work and a box for the answer, but no box for each step")
    add("--unguided", action="store_true", help=unguided)
    latecomer = _("add one paper to the exam in that folder, also as a file of its own")
    add("--latecomer", action="store_true", help=latecomer)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    gc.set_threshold(50_000)  # At Python's 700, a tenth of the time goes on looking for garbage.
    if options.latecomer:
        _add_latecomer(options)
    else:
        _set_exam(options)


def _add_latecomer(options: Namespace) -> None:
    if options.variants != "1" or any(getattr(options, name, None) for name in _SETTINGS):
        raise InputError(_("A latecomer sits the exam as it was set. Leave out its other options."))
    folder = options.out.expanduser()
    undo_interrupted(folder)
    course = chosen_course(options)
    refuse_broken(course)
    exam = load_exam(folder)[0]
    printed = len(exam.papers)
    exam = more_papers(exam, printed + 1, lender=LessonQuestions(course))
    _write(folder, exam, printed, alone=[printed + 1])


def _set_exam(options: Namespace) -> None:
    if not options.force and holds_answers(options.out.expanduser() / ANSWERS):
        message = _(
            "{folder} already holds an exam with answers. To add papers to it, add --force: the "
            "answers are kept. For another exam, choose another folder.",
            folder=options.out,
        )
        raise InputError(message)
    folder = output_folder(options, FILES)
    logo = read_logo(options.logo) if options.logo else b""
    heading = typed_heading(options.federation, options.date, logo)
    course = chosen_course(options)
    recipe = _recipe(options, course)
    options.rules = chosen_rules(options, course)
    refuse_broken(course)
    exam, printed = _exam_for(folder, options, recipe, LessonQuestions(course))
    _write(folder, replace(exam, heading=heading.over(exam.heading)), printed)


def _write(folder: Path, exam: Exam, printed: int, alone: Sequence[int] = ()) -> None:
    with exam_texts(exam, on_progress=partial(_show_progress, _("Working out the key"))) as texts:
        files = {name: _encoded(pieces) for name, pieces in texts.items()}
        files[ANSWERS] = _answers(folder, "".join(texts[ANSWERS]), printed)
        for number in alone:
            name, text = paper_alone(exam, number)
            files[name] = _encoded(iter([text]))
        write_together(folder, files, outdated=["bank.gift"])
    for name in files:
        print(folder / name)
    if printed:
        print(_("The papers that were there, and their answers, are kept."))
    print(*homework_notes(exam), sep="\n")
    print(_("The seed is {seed}. Keep it from the candidates, like the key.", seed=exam.seed))


def _recipe(options: Namespace, course: Course) -> Recipe | None:
    """A course's own stands in, where nothing else says what to ask."""
    if options.recipe:
        return load_recipe(options.recipe)
    if not options.topics and (own := course.own_recipe()):
        print(_("The recipe is {file}.", file=own))
        return load_recipe(own)
    return None


def _exam_for(
    folder: Path, options: Namespace, recipe: Recipe | None, lender: Lender
) -> tuple[Exam, int]:
    """The exam to write, and how many of its papers the folder has. Those stay as they are."""
    if recipe and recipe.rules and options.rules:
        raise InputError(_("This recipe names its own rules. Leave out --rules."))
    wanted = whole(options.variants, _("Variants"), 1, MOST_VARIANTS)
    was_sat, stored_seed = holds_answers(folder / ANSWERS), _stored_seed(folder)
    seed = options.seed.strip() or (stored_seed if was_sat else "")
    plan = seed, options.rules or RULES[0], typed_topics(options.topics)
    exam = make_exam(
        1, *plan, recipe=recipe, title=options.title, lender=lender, unguided=options.unguided
    )
    printed = 0
    stored = _stored_exam(folder) if exam.seed == stored_seed else None
    if stored and _plan(stored) == _plan(exam):
        papers = stored.papers if was_sat else stored.papers[:wanted]
        exam = replace(stored, papers=papers, title=options.title or stored.title)
        exam = _in_this_language(exam, lender)
        printed = len(papers)
    else:
        refuse_another_exam(folder / ANSWERS)
    return more_papers(exam, wanted, partial(_show_progress, ""), lender=lender), printed


def _in_this_language(exam: Exam, lender: Lender) -> Exam:
    papers, changed = retold(exam.seed, exam.kinds, exam.papers, lender)
    if changed:
        note = _(
            "These lessons have changed since the papers were made: {lessons}. The papers keep "
            "their questions. For the new ones, choose another folder.",
            lessons=listing(changed),
        )
        print(note, file=sys.stderr)
    return replace(exam, papers=papers)


def _stored_seed(folder: Path) -> str:
    with suppress(InputError):
        return str(read_exam_file(folder).get("seed", ""))
    return ""


def _stored_exam(folder: Path) -> Exam | None:
    """A damaged one may be made again."""
    with suppress(InputError):
        return load_exam(folder)[0]
    return None


def _plan(exam: Exam) -> object:
    recipe = exam.recipe and recipe_today(exam.recipe).text
    unguided = {kind.unguided for kind in exam.kinds}
    return exam.rules.key, [*exam.lessons], recipe, unguided


def _encoded(pieces: Iterator[str]) -> Iterator[bytes]:
    return (piece.encode(errors="replace") for piece in pieces)


def _answers(folder: Path, empty: str, printed: int) -> Iterator[bytes]:
    """Read at the last moment, since somebody may be entering answers meanwhile."""
    yield table_of_answers(folder / ANSWERS, empty, printed)


def _show_progress(stage: str, done: int, wanted: int) -> None:
    if wanted >= 10 and (done % 10 == 0 or done == wanted):
        line = _("Paper {done} of {wanted}", done=done, wanted=wanted)
        end = "\r" if sys.stderr.isatty() and done < wanted else "\n"
        print(f"{stage} · {line}" if stage else line, end=end, file=sys.stderr)
