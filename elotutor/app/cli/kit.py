"""`elotutor kit`."""

import sys
from argparse import ArgumentParser, Namespace

from elotutor.app.cli.course_option import add_course, chosen_course
from elotutor.app.cli.output import add_output, output_folder
from elotutor.app.cli.rules_option import chosen_rules
from elotutor.exams.recipe import load_recipe
from elotutor.language import _, current_language
from elotutor.language.inputs import whole
from elotutor.subjects.common.rule_names import rule_set
from elotutor.tutor.course_folder import Course
from elotutor.tutor.files import text_files, write_together

_LONGEST_EXAM = 240


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_output(parser)
    add("--lessons", help=_("those to teach, in order, such as 1-8,22 (default: the exam route)"))
    add("--hours", help=_("of each day, breaks included, such as 6, or 4,4 for two days"))
    add("--start", default="9:00", help=_("the time at which each day starts (default: 9:00)"))
    add("--exam", metavar=_("MINUTES"), help=_("end with an exam of so many minutes"))
    add("--rules", help=_("the summary's rating rules: a name or a rules file"))
    add_course(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    # Their libraries would slow every other command.
    from elotutor.app.checking import sound_lessons
    from elotutor.app.checking.lessons import course_as_run
    from elotutor.app.kit import FILES, choosing, make_kit
    from elotutor.app.kit.timetables import Times

    folder = output_folder(options, FILES)
    course = chosen_course(options)
    keys = course.notebooks(current_language())
    if options.lessons is None:
        lessons = choosing.usual_lessons(keys)
    else:
        lessons = choosing.chosen_lessons(options.lessons, keys)
    times = Times(
        days=() if options.hours is None else choosing.day_lengths(options.hours),
        start=choosing.time_of_day(options.start),
        exam=None if options.exam is None else whole(options.exam, "--exam", 0, _LONGEST_EXAM),
    )
    rules = rule_set(chosen_rules(options, course) or _rules_examined(course))
    with course_as_run(sound_lessons(course)) as fresh:
        kit = make_kit(fresh, lessons=lessons, times=times, rules=rules)
    write_together(folder, text_files(kit.files))
    for remark in kit.remarks:
        print(remark, file=sys.stderr)
    for name in FILES:
        print(folder / name)


def _rules_examined(course: Course) -> str | None:
    """The summary must not contradict the course's own exam."""
    recipe = course.own_recipe()
    return load_recipe(recipe).rules if recipe else None
