"""Who is in a category, by what the file says."""

from dataclasses import dataclass
from datetime import date

from elotutor.desk.report.entrants import is_woman
from elotutor.language import _, listing
from elotutor.language.inputs import HIGHEST_RATING
from elotutor.rules.rating_change import birthdays
from elotutor.rules.tournament import Player


@dataclass(frozen=True)
class Limits:
    """What a category asks of a player. Every limit includes its own figure."""

    woman: bool | None = None
    born_from: date = date.min
    born_until: date = date.max
    needs_year: bool = False  # It has an age, and the event's year is not known.
    by_age: bool = False  # And not by a year or day of birth that was typed.
    ratings: range | None = None
    unrated: bool = False  # Alone, or as well as the ratings.

    @property
    def by_birth(self) -> bool:
        return self.by_age or (self.born_from, self.born_until) != (date.min, date.max)

    @property
    def ends(self) -> list[str]:
        """The sides on which the days of birth and the ratings are limited."""
        limited = {
            "born_from": self.born_from > date.min,
            "born_until": self.born_until < date.max,
            "rated_from": self.ratings and self.ratings[0] > 1,
            "rated_until": self.ratings and self.ratings[-1] < HIGHEST_RATING,
        }
        return [end for end, is_limited in limited.items() if is_limited]

    def lacking(self, player: Player, *, has_ratings: bool) -> list[str] | None:
        """The facts that would settle whether the player is in. None if the player is out."""
        tests = {
            _("sex"): self._by_sex(player),
            _("date of birth"): self._by_birth(player),
            _("the event's start date"): None if self.needs_year else True,
            _("rating"): self._by_rating(player, has_ratings),
        }
        if False in tests.values():
            return None
        return [fact for fact, passed in tests.items() if passed is None]

    def _by_sex(self, player: Player) -> bool | None:
        if self.woman is None:
            return True
        return None if is_woman(player) is None else is_woman(player) == self.woman

    def _by_birth(self, player: Player) -> bool | None:
        first, last = birthdays(player.born) if player.born else (date.min, date.max)
        if last < self.born_from or first > self.born_until:
            return False
        if self.by_age and not player.born:
            return None
        return True if self.born_from <= first and last <= self.born_until else None

    def _by_rating(self, player: Player, has_ratings: bool) -> bool | None:
        if self.ratings is None and not self.unrated:
            return True
        if not has_ratings:
            return None
        return player.rating in (self.ratings or ()) if player.rating else self.unrated

    def __str__(self) -> str:
        parts = [] if self.woman is None else [_("women") if self.woman else _("men")]
        if self.born_from > date.min:
            parts.append(_("born on {day} or later", day=self.born_from))
        if self.born_until < date.max:
            parts.append(_("born on {day} or earlier", day=self.born_until))
        if self.needs_year:
            parts.append(_("an age, which depends on the event's year"))
        if self.ratings:
            parts.append(_ratings_text(self.ratings))
        if self.unrated:
            parts.append(_("or unrated") if self.ratings else _("unrated"))
        return listing(parts) or _("everyone")


def _ratings_text(ratings: range) -> str:
    lowest, highest = ratings[0], ratings[-1]
    if highest == HIGHEST_RATING:
        return _("rated {lowest} or more", lowest=lowest)
    if lowest == 1:
        return _("rated {highest} or less", highest=highest)
    return _("rated from {lowest} to {highest}", lowest=lowest, highest=highest)
