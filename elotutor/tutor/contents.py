"""The lessons, by number. A lesson has the same file name in every language."""

from pathlib import Path

from elotutor.language import _

COURSE_MARK = ".elotutor.json"  # The file that makes a folder a learner's copy.
LESSONS = {
    "00": "start-here",
    "01": "half-the-points",
    "02": "seven-out-of-nine",
    "03": "points-needed",
    "04": "wim-table",
    "05": "expected-score",
    "06": "change-and-k",
    "07": "which-games-count",
    "08": "first-rating",
    "09": "round-robin",
    "10": "time-controls",
    "11": "is-it-a-norm",
    "12": "last-round",
    "13": "norms-to-title",
    "14": "rules-changed",
    "15": "your-tournament",
    "16": "practice",
    "17": "for-teachers",
    "18": "tie-breaks",
    "19": "sharing-prizes",
    "20": "before-and-after",
    "21": "where-the-tables-come-from",
    "22": "who-plays-whom",
    "23": "who-has-white",
    "24": "more-tie-breaks",
}


def shipped_notebooks() -> Path:
    """The notebooks lie inside an installed package, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def notebook_name(number: str) -> str:
    return f"{number}-{LESSONS[number]}.ipynb"


def button_words() -> dict[str, str]:
    """What the line above a lesson says. The extension carries these, as no Python runs then."""
    return {
        "start": _("Start lesson"),
        "starting": _("Starting…"),
        "failed": _(
            "Python could not start, so the panels and questions do not respond. You can still "
            "read the lesson. Check the connection, and try again."
        ),
        "other": _(
            "This lesson has code that is not recognised as the course's own, so it did not start"
            " by itself. Start it if you trust that code, or restore the lesson."
        ),
        "broken": _(
            "Part of this lesson could not run, and is shown as it was saved. A cell may be "
            "missing: “Restore this lesson” brings it back."
        ),
        "uninstalled": _(
            "Python cannot load the course, so the panels and questions do not respond. Close the "
            "course, and install it again. If you open it with start.py, first delete the folder "
            ".venv beside that file. Your answers are kept. Python says:"
        ),
        "faulty": _(
            "Part of this lesson could not run, and is shown as it was saved. If you have changed "
            "its code, “Restore this lesson” undoes that. Python says:"
        ),
        "stray": _(
            "A cell that is not the course's own gave an error. The rest works. “Restore this "
            "lesson” turns that cell into a note."
        ),
        "dying": _(
            "Python keeps stopping. You can still read the lesson, or try to start it again."
        ),
        "stopped": _("This has stopped working. It comes back when the lesson starts again."),
        "offline": _("The connection is lost. If it does not return, open the course again."),
        "unsaved": _("Your changes are not saved yet. This browser keeps them until they are."),
        "lessons": _("Lessons"),
        # Translators: the lesson before this one.
        "previous": _("Previous"),
        "contents": _("Contents"),
        # Translators: the lesson after this one.
        "next": _("Next"),
        "more": _("More controls"),
        "python": _("Show the Python"),
        "add": _("Add a note"),
        "note": _("My note"),
        "write": _("Write here. Your note is kept with the lesson."),
        "remove": _("Remove this note"),
        "restore": _("Restore this lesson"),
        "restoring": _(
            "The lesson goes back to its original form. Your notes and answers stay, and any "
            "other cell that you wrote in becomes a note."
        ),
        "unrestored": _(
            "The course's own copy of this lesson could not be fetched, so nothing was changed. "
            "Check the connection, and that the file's name begins with the lesson's number."
        ),
        "updated": _("This lesson was brought up to date"),
        "aside": _(
            "Your notes and the cells that you added are still here. In case you had changed the "
            "course's own text or code, the old file is kept too. Turn on “Show the Python” to "
            "find it in the list of files:"
        ),
        "displaced": _(
            "The course has a new version of a cell that you had changed. Yours is now a note."
        ),
        "close": _("Close"),
        "cancel": _("Cancel"),
    }
