"""`elotutor` by itself."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from elotutor.app.cli.course_option import add_course, chosen_course
from elotutor.app.launcher import open_course
from elotutor.language import _, current_language
from elotutor.language.inputs import whole


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--dir", type=Path, metavar=_("FOLDER"), help=_("where your copy of the course is kept"))
    add_course(parser)
    add("--no-course", action="store_true", help=_("do without a lecturer's lessons from now on"))
    add("--fresh", action="store_true", help=_("take fresh lessons, and rename those you edited"))
    add("--no-browser", action="store_true", help=_("only print the address"))
    add("--port", metavar="N", help=_("the port to listen on"))
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    port = None if options.port is None else whole(options.port, "--port", 1, 65535)
    open_course(
        options.dir,
        current_language(),
        fresh=options.fresh,
        browser=not options.no_browser,
        port=port,
        course=chosen_course(options) if "course" in options or options.no_course else None,
    )
