"""A homework code of version 1 gives the questions of the first draw, and its files hold none."""

from collections.abc import Sequence
from pathlib import Path

from elotutor.exams import hand_ins
from elotutor.exams.exam import Exam, Progress, no_progress
from elotutor.exams.homework import Homework
from elotutor.migrations.first_draw import first_draw


def homework_paper(homework: Homework, learner: str) -> Exam:
    if homework.version > 1:
        return homework.paper_for(learner)
    seed = homework.seed_for(learner)
    return first_draw(1, seed, homework.rules, homework.lessons, homework.recipe)


def take_in(
    exam: Exam, files: Sequence[Path], on_progress: Progress = no_progress
) -> hand_ins.TakenIn:
    return hand_ins.take_in(exam, files, on_progress, paper_for=homework_paper)
