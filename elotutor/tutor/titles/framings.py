"""Other ways of putting the question of lesson 13. They suit a woman as well as a man."""

from elotutor.core.rules.requirements import NormRules
from elotutor.core.wording import title_name
from elotutor.language import _


def application(title: NormRules, rating: int, peak: int) -> list[str]:
    facts = {"title": title_name(title.title), "rating": rating, "peak": peak}
    return [
        _(
            "You are asked at the desk: “I am rated {rating}, and my highest rating is {peak}. I "
            "made these norms for {title} in 2025, all at one round a day. What do I still lack "
            "for the title?”",
            **facts,
        ),
        _(
            "Your federation is checking an application for {title}. Rating: {rating}. Highest "
            "rating: {peak}. The norms were all made in 2025, at one round a day. Report what is "
            "lacking, if anything.",
            **facts,
        ),
    ]
