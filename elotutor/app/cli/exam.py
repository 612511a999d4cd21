"""`elotutor exam`."""

import sys
from argparse import ArgumentParser, Namespace

from elotutor.app.cli.output import add_output, output_folder
from elotutor.app.files import write_whole
from elotutor.language import _, listing
from elotutor.tutor.exams.exam import make_exam, typed_topics
from elotutor.tutor.exams.papers import FILES, exam_files
from elotutor.tutor.kinds import RULES


def describe(parser: ArgumentParser) -> None:
    add_output(parser)
    add = parser.add_argument
    add("--variants", metavar="N", default="1", help=_("how many different papers"))
    add("--seed", metavar="S", default="", help=_("the same seed gives the same papers"))
    add(
        "--topics",
        metavar=_("LESSONS"),
        default="",
        help=_("lesson numbers, such as 2,5-8, or all"),
    )
    add("--rules", metavar=_("NAME"), default=RULES[0], help=listing(RULES))
    add("--title", metavar=_("TEXT"), default="", help=_("the heading of each paper"))
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    folder = output_folder(options, FILES)
    lessons = typed_topics(options.topics)
    exam = make_exam(options.variants, options.seed, options.rules, lessons, _show_progress)
    for name, content in exam_files(exam, options.title).items():
        write_whole(folder / name, content.encode(errors="replace"))
        print(folder / name)
    print(_("The seed is {seed}. Keep it from the candidates, like the key.", seed=exam.seed))


def _show_progress(done: int, wanted: int) -> None:
    if wanted >= 10 and (done % 10 == 0 or done == wanted):
        line = _("Paper {done} of {wanted}", done=done, wanted=wanted)
        print(line, end="\r" if sys.stderr.isatty() and done < wanted else "\n", file=sys.stderr)
