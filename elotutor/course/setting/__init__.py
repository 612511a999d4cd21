"""Setting an exam from any recipe, though it names the questions of lessons."""

from elotutor.course.setting.lending import LessonQuestions
from elotutor.exams.exam import Exam, Progress, make_exam, no_progress
from elotutor.exams.recipe import Recipe
from elotutor.language.inputs import Number
from elotutor.tutor.course_folder import Course

__all__ = ["LessonQuestions", "exam_by"]


def exam_by(
    recipe: Recipe | None,
    seed: str = "",
    *,
    variants: Number = 1,
    rules: str = "fide",
    course: Course | None = None,
    title: str = "",
    unguided: bool = False,
    on_progress: Progress = no_progress,
) -> Exam:
    """With no `course`, its lessons are the shipped ones."""
    lender = LessonQuestions(course or Course())
    return make_exam(
        variants,
        seed,
        rules,
        on_progress=on_progress,
        recipe=recipe,
        title=title,
        lender=lender,
        unguided=unguided,
    )
