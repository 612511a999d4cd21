"""The lessons, by number. A lesson has the same file name in every language."""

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
}


def notebook_name(number: str) -> str:
    return f"{number}-{LESSONS[number]}.ipynb"
