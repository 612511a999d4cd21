"""One picture of every skill: new, shaky or mastered."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from elotutor.exams.mastery import OLD_SKILLS, Standing
from elotutor.language import _
from elotutor.sheet import render
from elotutor.tutor.contents import notebook_name


def skill_map_html(standings: Mapping[str, Standing], today: date) -> str:
    current = [one for one in standings.values() if one.skill not in OLD_SKILLS]
    current.sort(key=lambda one: one.skill.lesson)
    return render(
        "course/practice/skill_map.html",
        current=current,
        old=[standings[skill.name] for skill in OLD_SKILLS],
        counts=Counter(one.level for one in current),
        words={"mastered": _("● mastered"), "shaky": _("◐ shaky"), "new": _("○ new")},
        today=today,
        notebook_name=notebook_name,
    )
