"""A static site: a front page, the live course, and every lesson as a page to print."""

from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from elotutor.app.site.lite import build_live
from elotutor.app.site.replacing import put_in_place
from elotutor.language import InputError, _
from elotutor.tutor.course_folder import Course

PARTS = ("index.html", "read", "live")


def build_site(folder: Path, course: Course) -> None:
    """Built aside and then moved in, so that a failure leaves an earlier site whole."""
    if not find_spec("jupyterlite_core") or not find_spec("jupyterlite_pyodide_kernel"):
        message = _(
            'The site needs more packages. In the project\'s folder, run: pip install ".[site]"'
        )
        raise InputError(message)
    from elotutor.app.site.pages import write_pages
    from elotutor.app.site.running import run_ahead

    with TemporaryDirectory() as scratch:
        built = Path(scratch) / "site"
        ready, axes = run_ahead(course, Path(scratch) / "course")
        folder.mkdir(parents=True, exist_ok=True)
        build_live(built / "live", Path(scratch) / "work", ready, axes)
        write_pages(built, ready)
        put_in_place(built, folder)
