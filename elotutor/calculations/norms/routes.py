"""Which games of a card may count for a norm, and the ways in which their number can suffice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from elotutor.calculations.counting import NOT_PLAYED, LeftOut
from elotutor.calculations.norms.conditions import NORM_GAMES, Condition, Entry, three_way
from elotutor.games import ALL_PLAY_ALL, LOSS, UNKNOWN_TITLE, WIN, Card, Event, Game, Kind, as_event
from elotutor.language import Phrase, phrase

NO_FEDERATION = "NON"  # The code for an opponent who belongs to no FIDE federation.
COMPETITIONS = ("team-championship", "world-cup")

_OUTSIDE_FIDE = phrase("The opponent belongs to no FIDE federation (1.4.2a).")
_SCORED_ZERO = phrase(
    "The opponent is unrated, and scored zero against the rated players (1.4.2b)."
)
_KIND_OF_BYE = phrase("whether the bye came from the pairing or was asked for")


@dataclass(frozen=True)
class Route:
    entries: Sequence[Entry]
    least_games: int
    note: Phrase | None = None
    credit: int = 0  # The games credited, if that is more than those counted.
    conditions: Sequence[Condition] = ()
    with_missing_game: bool = False  # 1.4.1c, which one application may use only once.


def norm_card(games: Card) -> Event:
    """Bare ratings say nothing of titles, which is not the same as having met no title holder."""
    event = as_event(games)
    if any(game.title or game.federation for game in event.games):
        return event
    return replace(event, games=tuple(replace(game, title=UNKNOWN_TITLE) for game in event.games))


def why_not_eligible(game: Game, event: Event) -> Phrase | None:
    if game.federation == NO_FEDERATION:
        return _OUTSIDE_FIDE
    if event.system in ALL_PLAY_ALL and not game.rating and game.scored_against_rated is False:
        return _SCORED_ZERO
    return None


def sort_card(event: Event) -> tuple[list[Entry], list[LeftOut]]:
    """Only games decided on the board count (1.4.2)."""
    entries, left_out = [], []
    for number, game in enumerate(event.games, 1):
        if reason := NOT_PLAYED.get(game.kind) or why_not_eligible(game, event):
            left_out.append(LeftOut(number, game, reason))
        else:
            entries.append(Entry(number, game))
    return entries, left_out


def _won_by_forfeit(game: Game) -> bool:
    return game.kind is Kind.FORFEIT and game.score == WIN


def fide_routes(event: Event, entries: Sequence[Entry], competition: str | None) -> Iterator[Route]:
    """The ordinary route comes last but one, after 1.4.1c, which credits more where both apply."""
    # The free round of an odd round robin is no bye from the pairing, however a file marks it.
    kinds = set() if event.system in ALL_PLAY_ALL else {game.kind for game in event.games}
    if event.rounds == NORM_GAMES and len(entries) == NORM_GAMES - 1:
        surely = Kind.PAIRING_BYE in kinds or any(map(_won_by_forfeit, event.games))
        met = three_way(surely, Kind.BYE in kinds)
        if met is not False:
            note = phrase("Eight games are judged and nine credited, once per title (1.4.1c).")
            missing = Condition("missing-game", None, None, met, (_KIND_OF_BYE,))
            yield Route(entries, len(entries), note, NORM_GAMES, [missing], with_missing_game=True)

    ordinary = ordinary_route(event, entries, competition)
    yield ordinary

    last = event.games[-1] if event.games and len(event.games) == event.rounds else None
    needed_it = len(entries) == ordinary.least_games - 1
    if last and needed_it and _won_by_forfeit(last) and not why_not_eligible(last, event):
        lost = Entry(event.rounds, replace(last, kind=Kind.PLAYED, score=LOSS))
        note = phrase("The last-round forfeit is counted as a loss to that opponent (1.4.2c).")
        yield replace(ordinary, entries=[*entries, lost], note=note)


def ordinary_route(event: Event, entries: Sequence[Entry], competition: str | None) -> Route:
    if competition == "team-championship" and 7 <= event.rounds <= NORM_GAMES:
        return Route(entries, 7, phrase("Seven games suffice in this team championship (1.4.1b)."))
    if competition == "world-cup":
        note = phrase("Eight games suffice in a World Cup, and are credited as nine (1.4.1b).")
        return Route(entries, 8, note, credit=NORM_GAMES)
    return Route(entries, NORM_GAMES)


def fsi_routes(event: Event, entries: Sequence[Entry], most_games: int) -> Iterator[Route]:
    """The whole event first, then each earlier finish that still has nine rounds (4.4.3)."""
    for rounds in range(event.rounds, min(event.rounds, NORM_GAMES) - 1, -1):
        card, counted = event.games[:rounds], [e for e in entries if e.round <= rounds]
        kinds = [game.kind for game in card]
        byes = rounds - kinds.count(Kind.PLAYED) - sum(map(_won_by_forfeit, card))
        pairing = byes == 1 and Kind.PAIRING_BYE in kinds
        met = three_way(not byes or pairing, byes == 1 and Kind.BYE in kinds)
        conditions = [Condition("missing-game", None, None, met, (_KIND_OF_BYE,))]
        if len(counted) > most_games:
            ruling = phrase("the FSI's ruling, as its table stops at {n} games", n=most_games)
            conditions.append(Condition("table", most_games, len(counted), None, (ruling,)))
        yield Route(counted, 8 if rounds >= NORM_GAMES else 7, conditions=conditions)
