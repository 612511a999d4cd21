"""`elotutor report`."""

import sys
from argparse import ArgumentParser, Namespace

from elotutor.app.cli.output import add_output_file, output_form, put_out
from elotutor.desk.readers import read
from elotutor.desk.report import exports
from elotutor.desk.report.entrants import NO_EXEMPTION
from elotutor.desk.report.result import report, typed_k
from elotutor.language import _, listing
from elotutor.rules.games import System
from elotutor.rules.requirements import COMPETITIONS, EXEMPTIONS
from elotutor.sheet import sheet_text


def _facts() -> dict[str, tuple[str, str]]:
    """The arguments of `report` that an option of the same name hands on."""
    return {
        "rules": (_("NAME"), _("the rules, such as fide-2024 or classic, or a rules file")),
        "start": (_("DATE"), _("the first day, such as 2026-03-07")),
        "time_control": (_("RATE"), _("the rate of play, such as 90+30")),
        "system": (_("NAME"), listing(System)),
        "rounds": ("N", _("the number of rounds scheduled")),
        "host": ("FED", _("the federation that holds the event")),
        "exemption": (_("NAME"), listing([*EXEMPTIONS, NO_EXEMPTION])),
        "competition": (_("NAME"), listing(COMPETITIONS)),
        "rating": ("N", _("for one card: the player's own rating")),
        "federation": ("FED", _("for one card: the player's own federation")),
    }


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar=_("FILE"), help=_("TRF, PGN, a crosstable or one player's card"))
    add("more", metavar=_("STARTING_RANK"), nargs="*", default=[], help=_("if ratings are missing"))
    repeatable = {
        "--player": (_("WHO"), _("show this player's sheets, by number or name")),
        "--k": ("N", _("K for everyone, or for one player as in 15=10")),
    }
    for flag, (placeholder, purpose) in repeatable.items():
        add(flag, metavar=placeholder, action="append", default=[], help=purpose)
    for name, (placeholder, purpose) in _facts().items():
        add(f"--{name.replace('_', '-')}", metavar=placeholder, help=purpose)
    add("--encoding", metavar=_("NAME"), help=_("the files' code page, such as cp1250 or cp1251"))
    add("--approved", action="store_true", help=_("FIDE approved the event's faster rate of play"))
    add_output_file(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    form = output_form(options)
    facts = {name: getattr(options, name) for name in [*_facts(), "approved"]}
    event = read(options.file, *options.more, encoding=options.encoding)
    result = report(event, k=typed_k(options.k), **facts)
    chosen = [*map(result.player, options.player)]
    put_out(options, form, exports.FORMS[form](result, chosen))
    if form == "csv":  # It has no place for the rules used and the warnings.
        print(sheet_text(result.setting_sheet()), *result.watch.bounds(), sep="\n", file=sys.stderr)
