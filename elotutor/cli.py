"""The `elotutor` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from elotutor.inputs import whole
from elotutor.language import InputError, _, languages, set_language
from elotutor.launcher import open_course


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "elotutor", description=_("Open the course in JupyterLab."), allow_abbrev=False
    )
    parser.add_argument("--lang", choices=languages(), default="en", help=_("the language"))
    parser.add_argument(
        "--dir", type=Path, metavar="FOLDER", help=_("where your copy of the course is kept")
    )
    parser.add_argument(
        "--fresh", action="store_true", help=_("take fresh lessons, and rename those you edited")
    )
    parser.add_argument("--no-browser", action="store_true", help=_("only print the address"))
    parser.add_argument("--port", metavar="N", help=_("the port to listen on"))
    parser.set_defaults(run=_open)
    return parser


def _open(options: argparse.Namespace) -> None:
    port = None if options.port is None else whole(options.port, "--port", 1, 65535)
    browser = not options.no_browser
    open_course(options.dir, options.lang, fresh=options.fresh, browser=browser, port=port)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    set_language(options.lang)
    try:
        options.run(options)
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    return 0
