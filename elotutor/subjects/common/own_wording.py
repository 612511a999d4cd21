"""Mistakes and help under a federation's rules, where FIDE's figures and history would mislead."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from elotutor.language import Phrase, phrase
from elotutor.rules.editions import RuleSet
from elotutor.subjects.common.cards import old_rules_warning
from elotutor.tutor import Mistake, Sum, other
from elotutor.tutor.form import Form
from elotutor.tutor.skills import Skill

# Each is the use of an older or newer edition's method, which says nothing about a federation's.
_OF_OTHER_YEARS = {
    "cap-once",
    "edge-misplaced",
    "newcomer-k-25",
    "old-first-rating",
    "old-round-robin",
    "other-expectation",
}
# In place of the figures of other years, these take those of the edition that was changed.
_FROM_THE_EDITION = {
    "other-cap": ["cap"],
    "other-lists": ["months_between_lists"],
    "outdated-k": [
        *("k_new", "k_established", "k_top", "k_junior"),
        *("established_games", "top_rating", "junior", "junior_below"),
    ],
}


def _causes(rules: RuleSet) -> dict[str, Phrase]:
    """By the name of the mistake, for those whose usual words hold one of FIDE's figures."""
    unchanged = phrase(
        "That is the figure under {edition}. The rules “{name}” have their own.",
        edition=rules.edition.name,
        name=rules.name,
    )
    limit, hours = rules.k_times_games, rules.hours_a_day
    return dict.fromkeys(_FROM_THE_EDITION, unchanged) | {
        "junior-forgotten": phrase(
            "The player's age was overlooked. A junior who has never reached {rating} has K {k}.",
            rating=rules.junior_below,
            k=rules.k_junior,
        ),
        "newcomer-forgotten": phrase(
            "The games so far were overlooked. A player with fewer than {n} has K {k}.",
            n=rules.established_games,
            k=rules.k_new,
        ),
        "limit-forgotten": phrase("K was not limited. {rule}", rule=_k_limit(rules)),
        "k-rounded-up": phrase(
            "K was rounded up. Drop the fraction, or K times the games is still over {n}.", n=limit
        ),
        "draws-forgotten": phrase("The added draws were left out. {rule}", rule=_draws(rules)),
        "ceiling-forgotten": phrase(
            "The upper limit was forgotten. A first rating is at most {rating}.",
            rating=rules.first_at_most,
        ),
        "nobody-removed": phrase(
            "An unrated player with a score under {score} was kept. Remove them, with all their "
            "games.",
            score=rules.event_score,
        ),
        "ratings-overlooked": phrase("The ratings were overlooked: higher ones need more minutes."),
        "first-period-overlooked": phrase(
            "The first period was overlooked. It must have at least {n} moves.",
            n=rules.first_period_moves,
        ),
        "one-clock": phrase(
            "Only one clock was counted. The hours of a day are those of both players."
        ),
        "day-overlooked": phrase(
            "The length of the day was overlooked. It may have at most {n} hours of play.", n=hours
        ),
    }


def _k_limit(rules: RuleSet) -> Phrase:
    if not rules.k_times_games:
        return phrase("These rules do not limit K.")
    return phrase("K times the games of the period may not exceed {n}.", n=rules.k_times_games)


def _draws(rules: RuleSet) -> Phrase:
    return phrase(
        "For a first rating, add {n} imaginary draws against opponents rated {rating}.",
        n=rules.added_draws,
        rating=rules.added_draws_against,
    )


def _provisional(rules: RuleSet) -> Phrase:
    if not rules.bonus:
        return phrase(
            "A first rating is the opponents' average plus dp, even with a score over 50%."
        )
    return phrase(
        "Above 50%, a first rating is the opponents' average plus {bonus} for each extra half "
        "point.",
        bonus=rules.bonus,
    )


def _own_skill(skill: Skill, rules: RuleSet) -> Skill:
    rule = {
        "k-limit": _k_limit(rules),
        "two-draws": _draws(rules),
        "provisional": _provisional(rules),
        "coefficient": phrase("The minutes give a coefficient c that multiplies the change."),
    }.get(skill.name)
    return replace(skill, rule=rule) if rule else skill


def _own_mistake(mistake: Mistake, rules: RuleSet, causes: Mapping[str, Phrase]) -> Mistake:
    if fields := _FROM_THE_EDITION.get(mistake.name):
        figures = {field: getattr(rules.edition, field) for field in fields}
        mistake = mistake.made_by(other(RuleSet, lambda own: replace(own, **figures)))
    says = causes.get(mistake.name, mistake.says)
    return replace(mistake, says=says, skill=_own_skill(mistake.skill, rules))


def mistakes_under(rules: RuleSet, mistakes: Iterable[Mistake]) -> list[Mistake]:
    if not rules.own:
        return [*mistakes]
    causes = _causes(rules)
    return [_own_mistake(one, rules, causes) for one in mistakes if one.name not in _OF_OTHER_YEARS]


def sum_under(rules: RuleSet, whole: Sum) -> Sum:
    """With the warning that old rules need, or in the terms of a federation's own."""
    if not rules.own:
        return replace(whole, warning=old_rules_warning(rules))

    def form(result: Any) -> Form:
        usual = whole.form(result)
        blanks = {
            topic: replace(blank, skill=_own_skill(blank.skill, rules))
            for topic, blank in usual.blanks.items()
        }
        return replace(usual, blanks=blanks)

    return replace(whole, mistakes=mistakes_under(rules, whole.mistakes), form=form)
