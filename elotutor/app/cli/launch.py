"""`elotutor` by itself."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from elotutor.app.launcher import open_course
from elotutor.language import _, current_language
from elotutor.language.inputs import whole


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--dir", type=Path, metavar=_("FOLDER"), help=_("where your copy of the course is kept"))
    add("--fresh", action="store_true", help=_("take fresh lessons, and rename those you edited"))
    add("--no-browser", action="store_true", help=_("only print the address"))
    add("--port", metavar="N", help=_("the port to listen on"))
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    port = None if options.port is None else whole(options.port, "--port", 1, 65535)
    browser = not options.no_browser
    open_course(options.dir, current_language(), fresh=options.fresh, browser=browser, port=port)
