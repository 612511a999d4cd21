"""Where a command writes, and in what form."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from elotutor.desk.report.exports import for_excel
from elotutor.language import InputError, _, listing
from elotutor.tutor.files import undo_interrupted, write_whole

_FORMS = "json", "csv", "html"


def add_output(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, metavar=_("FOLDER"), required=True, help=_("where the files go"))
    add("--force", action="store_true", help=_("overwrite what is already there"))


def add_forms(parser: ArgumentParser) -> None:
    forms = parser.add_mutually_exclusive_group()
    for form in _FORMS:
        purpose = _("print {form} instead of text", form=form.upper())
        forms.add_argument(f"--{form}", dest="form", action="store_const", const=form, help=purpose)
    parser.set_defaults(form="txt")


def add_output_file(parser: ArgumentParser) -> None:
    """PowerShell garbles what is redirected to a file."""
    add_forms(parser)
    add = parser.add_argument
    purpose = _("write to this file, in the form that its name ends in")
    add("--out", type=Path, metavar=_("FILE"), help=purpose)
    add("--force", action="store_true", help=_("overwrite what is already there"))


def output_form(options: Namespace) -> str:
    """A flag names it, or else the file's ending. A file that is in the way is refused now."""
    if not options.out:
        return str(options.form)
    path: Path = options.out.expanduser()
    endings = [f".{form}" for form in ("txt", *_FORMS)]
    if path.is_dir() or (options.form == "txt" and path.suffix.lower() not in endings):
        message = _(
            "--out needs a file whose name ends in one of {endings}", endings=listing(endings)
        )
        raise InputError(message)
    if path.exists() and not options.force:
        message = _(
            "{file} is already there. Choose another name, or add --force to overwrite.", file=path
        )
        raise InputError(message)
    return path.suffix[1:].lower() if options.form == "txt" else str(options.form)


def put_out(options: Namespace, form: str, text: str) -> None:
    if not options.out:
        print(text, end="")
        return
    content = for_excel(text) if form == "csv" else text
    write_whole(options.out.expanduser(), content.encode(errors="replace"))
    print(options.out)


def output_folder(options: Namespace, names: Iterable[str]) -> Path:
    folder: Path = options.out.expanduser()
    undo_interrupted(folder)
    present = [name for name in names if (folder / name).exists()]
    if present and not options.force:
        message = _(
            "{folder} already holds {names}. Choose another folder, or add --force to overwrite.",
            folder=folder,
            names=listing(present),
        )
        raise InputError(message)
    return folder
