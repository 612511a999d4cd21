"""`elotutor kit`."""

from argparse import ArgumentParser, Namespace

from elotutor.app.cli.output import add_output, output_folder
from elotutor.app.kit import FILES, kit_files
from elotutor.app.working_copy import shipped_notebooks
from elotutor.language import current_language
from elotutor.tutor.files import write_whole


def describe(parser: ArgumentParser) -> None:
    add_output(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    folder = output_folder(options, FILES)
    for name, content in kit_files(shipped_notebooks() / current_language()).items():
        write_whole(folder / name, content.encode())
        print(folder / name)
