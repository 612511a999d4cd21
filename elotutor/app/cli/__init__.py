"""The `elotutor` command. Each module here adds one of its uses."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence
from io import TextIOWrapper

from elotutor.app.cli import check, exam, kit, launch, mark, report, site, standings, write
from elotutor.app.cli.speech import system_language, translate_argparse
from elotutor.language import InputError, _, languages, set_language


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "elotutor", description=_("Open the course in JupyterLab."), allow_abbrev=False
    )
    launch.describe(parser)
    commands = parser.add_subparsers(title=_("other uses"), metavar="")
    uses = [
        ("report", report, _("Work out every figure of a tournament.")),
        ("standings", standings, _("Rank a tournament by its tie-breaks, and share its prizes.")),
        ("exam", exam, _("Write exam papers, their key and a question bank.")),
        ("mark", mark, _("Mark an exam, and write what is handed back.")),
        ("kit", kit, _("Write slides, a summary and timetables for a seminar.")),
        ("site", site, _("Build the course as a static web site.")),
        ("write", write, _("Write a course of your own, in JupyterLab.")),
        ("check", check, _("Check the lessons, rules and recipes of your own course.")),
    ]
    for name, module, purpose in uses:
        command = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        module.describe(command)
    for one in (parser, *commands.choices.values()):
        one.add_argument("--lang", choices=languages(), default=SUPPRESS, help=_("the language"))
    return parser


def _language(arguments: Sequence[str] | None) -> str:
    """Read before everything else, since the help is translated too."""
    first = ArgumentParser("elotutor", add_help=False, allow_abbrev=False)
    first.add_argument("--lang", default=system_language())
    return str(first.parse_known_args(arguments)[0].lang)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # Windows would redirect in a code page without ½.
            stream.reconfigure(encoding="utf-8", errors="replace")
    translate_argparse()
    try:
        set_language(system_language())
        set_language(_language(arguments))
        options = _parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        facts = {"path": error.filename or "", "reason": error.strerror or error}
        print(_("{path} cannot be used: {reason}", **facts), file=sys.stderr)
        return 1
    return 0
