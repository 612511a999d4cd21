"""A homework code of version 1 gives the questions of the first draw, and its files hold none.

In one of version 2, a topic stands for the kinds of question that it had then.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from elotutor.exams import hand_ins
from elotutor.exams.exam import Exam, Progress, no_progress
from elotutor.exams.homework import Homework
from elotutor.exams.recipe import recipe_from, recipe_text
from elotutor.migrations.first_draw import first_draw, former_kinds


def homework_paper(homework: Homework, learner: str) -> Exam:
    if homework.version == 2 and homework.lessons:
        text = recipe_text(dict.fromkeys(former_kinds(homework.lessons), (1, None)))
        homework = replace(homework, lessons=(), recipe=recipe_from(text))
    if homework.version > 1:
        return homework.paper_for(learner)
    seed = homework.seed_for(learner)
    return first_draw(1, seed, homework.rules, homework.lessons, homework.recipe)


def take_in(
    exam: Exam, files: Sequence[Path], on_progress: Progress = no_progress
) -> hand_ins.TakenIn:
    return hand_ins.take_in(exam, files, on_progress, paper_for=homework_paper)
