"""`elotutor standings`."""

import sys
from argparse import ArgumentParser, Namespace

from elotutor.app.cli.output import add_output_file, output_form, put_out
from elotutor.desk.readers import read
from elotutor.desk.standings.codes import CODES
from elotutor.desk.standings.counting import POINT_SOURCES
from elotutor.desk.standings.exports import PrizeGiving
from elotutor.desk.standings.standings import standings
from elotutor.language import _, listing
from elotutor.rules.games import ALL_PLAY_ALL, System
from elotutor.rules.prizes import POOLED
from elotutor.rules.tiebreak_cards import TIEBREAK_EDITIONS
from elotutor.sheet import sheet_text


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar=_("FILE"), help=_("TRF, PGN or a crosstable"))
    add("more", metavar=_("STARTING_RANK"), nargs="*", default=[], help=_("if ratings are missing"))
    codes = _("names or codes in their order, with commas between: {codes}", codes=listing(CODES))
    add("--tiebreaks", metavar=_("LIST"), required=True, help=codes)
    add("--unrated", metavar="N", help=_("the rating that the event gives to unrated players"))
    add("--prizes", metavar=_("LIST"), default="", help=_("the prizes, such as 500,300,200"))
    add("--prize-system", metavar=_("NAME"), default="equal", help=listing(POOLED))
    add("--minimum", metavar="N", help=_("the smallest share that is paid"))
    example = _('category prizes, such as "women: 100 50; under 18: 80 trophy"')
    add("--categories", metavar=_("LIST"), default="", help=example)
    add("--several-prizes", action="store_true", help=_("a player may take more than one prize"))
    who = _("show this player's tie-breaks; with two players, why one is ahead")
    add("--player", metavar=_("WHO"), action="append", default=[], help=who)
    add("--rules", metavar=_("NAME"), help=listing(TIEBREAK_EDITIONS))
    add("--start", metavar=_("DATE"), help=_("the first day, such as 2026-03-07"))
    add("--system", metavar=_("NAME"), help=listing([System.SWISS, *ALL_PLAY_ALL]))
    which = _("which points count, where totals and results differ")
    add("--points", metavar="|".join(POINT_SOURCES), help=which)
    add("--encoding", metavar=_("NAME"), help=_("the files' code page, such as cp1250 or cp1251"))
    add_output_file(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    form = output_form(options)
    names = ("unrated", "rules", "start", "system", "points")
    facts = {name: getattr(options, name) for name in names}
    event = read(options.file, *options.more, encoding=options.encoding)
    result = standings(event, options.tiebreaks, **facts)
    prizes = result.share_prizes(
        options.prizes,
        system=options.prize_system,
        minimum=options.minimum,
        categories=options.categories,
        one_each=not options.several_prizes,
    )
    giving = PrizeGiving(result, prizes, chosen=[*map(result.player, options.player)])
    put_out(options, form, giving.written(form))
    if form == "csv":  # It has no place for the rules used and the warnings.
        sheets = [result.setting_sheet(), *prizes.sheets()]
        print(*map(sheet_text, sheets), sep="\n\n", file=sys.stderr)
