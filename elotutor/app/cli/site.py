"""`elotutor site`."""

from argparse import ArgumentParser, Namespace

from elotutor.app.checking import refuse_broken
from elotutor.app.cli.course_option import add_course, chosen_course
from elotutor.app.cli.output import add_output, output_folder
from elotutor.app.site import PARTS, build_site
from elotutor.language import _


def describe(parser: ArgumentParser) -> None:
    add_output(parser)
    add_course(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    course = chosen_course(options)
    folder = output_folder(options, PARTS)
    print(_("Building the site. This takes up to a minute."), flush=True)
    refuse_broken(course)
    build_site(folder, course)
    print(_("The site is in {folder}. Copy all of it to a web host.", folder=folder))
