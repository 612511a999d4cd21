"""The tags of a PGN file. The moves are not read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from elotutor.core.clock import Clock, as_clock
from elotutor.core.games import DRAW, LOSS, UNKNOWN_TITLE, WIN, Kind
from elotutor.core.tournament import Pairing, Player, Tournament
from elotutor.language import InputError, Phrase, phrase
from elotutor.readers import fields
from elotutor.readers.dates import event_dates
from elotutor.readers.draft import Draft
from elotutor.readers.faults import refuse_if_large, some

_RECOGNISED = re.compile(r'^\s?\[(?:Event|White|Black) +"', re.MULTILINE | re.IGNORECASE)
_TAG_LINE = re.compile(r"^[ \t\ufeff]*(\[[A-Za-z].*|\[)$", re.MULTILINE)
_TAG = re.compile(r'\[(\w{1,40})\s+"(.{0,500}?)"\s*\]')
_FINISHED = re.compile(r"(?:[01½+-] ?[-/:] ?[01½+-]|1/2|\*)\s*(?:\{[^{}]*\}\s*)?\Z")
_SIDES = ("white", "black")
_RESULTS = {
    "1-0": (Kind.PLAYED, WIN, LOSS),
    "0-1": (Kind.PLAYED, LOSS, WIN),
    "*": (Kind.PENDING, LOSS, LOSS),
    **dict.fromkeys(["1/2-1/2", "½-½", "0.5-0.5", "1/2"], (Kind.PLAYED, DRAW, DRAW)),
    **dict.fromkeys(["+/-", "+--", "+-", "+:-"], (Kind.FORFEIT, WIN, LOSS)),
    **dict.fromkeys(["-/+", "--+", "-+", "-:+"], (Kind.FORFEIT, LOSS, WIN)),
    **dict.fromkeys(["-/-", "---", "--", "-:-", "0-0"], (Kind.FORFEIT, LOSS, LOSS)),
}
_NO_GAME = Pairing(None, Kind.BYE, LOSS)


@dataclass
class _Game:
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    ending: str = ""  # The last of the text after the tags.
    has_moves: bool = False

    def tag(self, name: str) -> str:
        return self.tags.get(name, "")


def is_pgn(text: str) -> bool:
    return bool(_RECOGNISED.search(text, 0, 100_000))


def read_pgn(text: str) -> Tournament:
    draft = Draft()
    games = _sound_games(list(_games(text, draft)), draft)
    players, numbers = _players(games, draft)
    draft.refuse_if_faulty()
    cards, rounds = _cards(games, numbers, draft)
    for line, player in players:
        draft.add(line, replace(player, pairings=cards[player.number]))
    names = Counter(game.tag("event") for game in games if game.tag("event").strip("?"))
    events = [name for name in names if not re.match(r"Round \d", name)]
    draft.warnings += _warnings(games, events)
    start, end = _dates(games, draft)
    name, clock = "".join(events[:1]), _clock(games, draft)
    return draft.tournament(rounds=rounds, name=name, start=start, end=end, time_control=clock)


def _games(text: str, draft: Draft) -> Iterator[_Game]:
    game, line, seen = None, 1, 0
    for found in [*_TAG_LINE.finditer(text), None]:
        between = text[seen : found.start() if found else None]
        line += between.count("\n")
        tags = {name.lower(): value for name, value in _TAG.findall(found[1])} if found else {}
        if game and (between.strip() or not found or tags.keys() & game.tags.keys()):
            game.ending, game.has_moves = between.strip()[-200:], "1." in between
            yield game
            game = None
        if found and not tags and ('"' in found[1] or found.end() == len(text)):
            draft.fault(line, phrase("A tag is not closed. Is the file cut short?"))
        if tags:
            game = game or _Game(line)
            game.tags |= {n: fields.clean(re.sub(r'\\(["\\])', r"\1", v)) for n, v in tags.items()}
        seen = found.end() if found else seen


def _sound_games(games: Sequence[_Game], draft: Draft) -> list[_Game]:
    if len(games) > 1 and _FINISHED.search(games[-2].ending):  # noqa: SIM102
        if not _FINISHED.search(games[-1].ending):
            draft.fault(games[-1].line, phrase("This game has no end. Is the file cut short?"))
    sound: dict[object, _Game] = {}
    for game in games:
        result = game.tags["result"] = game.tag("result").replace(" ", "").replace("–", "-")
        names = [game.tag(side).strip("?") for side in _SIDES]
        key = (game.tag("round") if _round(game) else game.line, *names)
        if "bye" in map(str.lower, names):
            continue
        if not all(names) or result not in _RESULTS:
            needs = phrase("A game needs White, Black and a Result such as 1-0, 1/2-1/2 or *.")
            draft.fault(game.line, needs)
        elif (first := sound.setdefault(key, game)).tag("result") != result:
            differs = phrase("Line {other} has this game with another result.", other=first.line)
            draft.fault(game.line, differs)
        elif first is not game:
            draft.warn(game.line, phrase("This game is repeated, and is counted once."))
    return list(sound.values())


def _round(game: _Game) -> int:
    found = re.match(r"[0-9]{1,9}", game.tag("round"))
    return int(found[0]) if found else 0


def _players(
    games: Sequence[_Game], draft: Draft
) -> tuple[list[tuple[int, Player]], dict[tuple[int, str], int]]:
    """The players, joined on their FIDE ID where they have one, and who sat where in each game."""
    seats = [(place, side, game) for place, game in enumerate(games) for side in _SIDES]
    ids = {g.tag(s): found for _p, s, g in seats if (found := fields.fide_id(g.tag(f"{s}fideid")))}
    appearances = defaultdict(list)
    for place, side, game in seats:
        name = game.tag(side)
        key = fields.fide_id(game.tag(f"{side}fideid")) or ids.get(name) or fields.plain(name)
        appearances[key or name].append((place, side, game))
    refuse_if_large(players=len(appearances))
    no_title = "" if any(game.tag(f"{side}title") for _p, side, game in seats) else UNKNOWN_TITLE
    found_players = [(_player(seen, no_title, draft), seen) for seen in appearances.values()]
    found_players.sort(key=lambda pair: (-(pair[0].rating or 0), pair[0].name))
    players = []
    numbers: dict[tuple[int, str], int] = {}
    for number, (player, seen) in enumerate(found_players, 1):
        players.append((seen[0][2].line, replace(player, number=number)))
        numbers |= {(place, side): number for place, side, _game in seen}
    return players, numbers


def _player(seen: Sequence[tuple[int, str, _Game]], no_title: str, draft: Draft) -> Player:
    def first(*tags: str) -> str:
        return next((text for _p, s, game in seen for t in tags if (text := game.tag(s + t))), "")

    ratings: dict[int, int] = {}  # With the first line of each.
    for _place, side, game in sorted(seen, key=lambda seat: _round(seat[2])):
        try:
            if rating := fields.rating(game.tag(f"{side}elo")):
                ratings.setdefault(rating, game.line)
        except InputError as error:
            draft.fault(game.line, error)
    name, rating = first(""), next(iter(ratings), None)
    if len(ratings) > 1:
        several = phrase("The rating of {name} varies. The first is used.", name=name)
        draft.warn(list(ratings.values())[1], several)
    title, code = draft.title(first("title") or no_title), first("fed", "federation")
    fide_id = fields.fide_id(first("fideid"))
    return Player(0, name, rating, (), title, fields.federation(code), fide_id=fide_id)


def _cards(
    games: Sequence[_Game], numbers: dict[tuple[int, str], int], draft: Draft
) -> tuple[dict[int, tuple[Pairing, ...]], int]:
    played: dict[int, list[tuple[int, Pairing]]] = defaultdict(list)
    for place, game in enumerate(games):
        white, black = (numbers[place, side] for side in _SIDES)
        kind, *scores = _RESULTS[game.tag("result")]
        if kind is Kind.PLAYED and game.tag("termination").lower() in ("forfeit", "unplayed"):
            kind = Kind.NO_MOVES if DRAW in scores else Kind.FORFEIT
        if white == black:
            draft.fault(game.line, phrase("White and Black are the same player."))
        for own, other, score in zip((white, black), (black, white), scores, strict=True):
            played[own].append((_round(game), Pairing(other, kind, score)))
    by_round = {number: dict(card) for number, card in played.items()}
    if all(0 not in card and len(card) == len(played[n]) for n, card in by_round.items()):
        rounds = max(map(_round, games), default=0)
    else:
        draft.warnings.append(phrase("The file does not give the order of the rounds."))
        by_round = {n: {r: p for r, (_, p) in enumerate(card, 1)} for n, card in played.items()}
        rounds = max(map(len, played.values()))
    refuse_if_large(rounds=rounds)
    every = range(1, rounds + 1)
    return {n: tuple(card.get(r, _NO_GAME) for r in every) for n, card in by_round.items()}, rounds


def _warnings(games: Sequence[_Game], events: list[str]) -> Iterator[Phrase]:
    yield phrase("A PGN file shows no byes, and may lack games. Check each card.")
    if len(events) > 1:
        yield phrase("These events are treated as one: {names}", names=some(events, 3))
    if any(game.tag("variant").lower() not in ("", "standard", "chess") for game in games):
        yield phrase("The file has games of a chess variant, which FIDE would not rate.")
    empty = [g.line for g in games if not g.has_moves and g.tag("result") in ("1-0", "0-1")]
    if empty and any(game.has_moves for game in games):
        yield phrase(
            "Games without moves are counted unless marked as forfeits. Lines: {lines}",
            lines=some(empty),
        )


def _dates(games: Sequence[_Game], draft: Draft) -> tuple[date | None, date | None]:
    written = {game.tag(tag) for game in games for tag in ("eventdate", "date", "utcdate")}
    days = sorted(text for text in written if text and "?" not in text) or [""]
    return event_dates(days[0], days[-1], draft.warnings)


def _clock(games: Sequence[_Game], draft: Draft) -> Clock | None:
    rates = [rate for rate, _n in Counter(g.tag("timecontrol") for g in games).most_common()]
    rates = [rate for rate in rates if rate.strip("?-")]
    if len(rates) > 1:
        draft.warnings.append(phrase("The rates of play differ. The commonest is used for all."))
    for rate in rates[:1]:
        with suppress(InputError):
            # The standard is seconds, but “90+30” is common too, and no event has 90 seconds.
            return as_clock(rate, in_seconds=bool(re.search(r"1[3-9]\d|[2-9]\d\d|\d{4}", rate)))
        draft.warnings.append(phrase("The rate of play “{text}” could not be read.", text=rate))
    return None
