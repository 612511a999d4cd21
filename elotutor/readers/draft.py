"""From the lines that a reader found to a Tournament: do they agree, and what system is this?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from elotutor.core.clock import Clock
from elotutor.core.games import ALL_PLAY_ALL, DRAW, LOSS, WIN, Kind, System, as_title
from elotutor.core.time_control.arithmetic import is_other_chess
from elotutor.core.tournament import Pairing, Player, Tournament, agree, last_paired
from elotutor.language import InputError, Phrase, _, phrase, points
from elotutor.readers.faults import Findings, refuse_if_large, some

ABSENT = Pairing(None, Kind.ZERO_BYE, LOSS)


@dataclass
class Draft(Findings):
    players: dict[int, Player] = field(default_factory=dict)
    lines: dict[int, int] = field(default_factory=dict)
    stated: dict[int, Decimal | None] = field(default_factory=dict)  # Each player's points.
    unreadable: set[int] = field(default_factory=set)  # Players whose line has a fault.
    odd_titles: set[str] = field(default_factory=set)

    def add(self, line: int, player: Player, stated: Decimal | None = None) -> None:
        number = player.number
        if number in self.players:
            cause = phrase(
                "Number {number} is used on line {other} too.",
                number=number,
                other=self.lines[number],
            )
            self.fault(line, cause)
        else:
            self.players[number], self.lines[number], self.stated[number] = player, line, stated

    def reject(self, line: int, number: int | None, cause: object) -> None:
        self.fault(line, cause)
        self.unreadable.add(number or 0)

    def title(self, code: str) -> str | None:
        code = code.strip(" -–").upper()
        if title := as_title(code):
            return title
        self.odd_titles |= {code} - {""}
        return None

    def check_rounds(self) -> None:
        """Every game must stand in the same round of both players' lines."""
        cards = {number: player.pairings for number, player in self.players.items()}
        missing: set[int] = set()
        for number, card in cards.items():
            for index, own in enumerate(card):
                if (opponent := own.opponent) is None:
                    continue
                theirs = cards.get(opponent, ())
                other = theirs[index] if index < len(theirs) else ABSENT
                if other.opponent == number != opponent:
                    if number < opponent and not agree(own, other):
                        self.disagree(number, opponent, own, other)
                elif opponent in cards:
                    self._one_sided(number, opponent, index + 1)
                elif opponent not in self.unreadable and opponent not in missing:
                    missing.add(opponent)
                    cause = phrase(
                        "Round {round} is against no. {opponent}, who has no line. Is the file "
                        "cut short?",
                        round=index + 1,
                        opponent=opponent,
                    )
                    self.fault(self.lines[number], cause)

    def _one_sided(self, number: int, opponent: int, round_number: int) -> None:
        cause = phrase(
            "Round {round} is against no. {opponent}, but line {other} has no such game. One of "
            "the two is wrong, or cut short.",
            round=round_number,
            opponent=opponent,
            other=self.lines[opponent],
        )
        self.fault(self.lines[number], cause)

    def disagree(self, number: int, opponent: int, own: Pairing, other: Pairing) -> None:
        """An arbiter can award 0–0 or ½–0. Believe that only where both totals bear it out."""
        facts = {"one": number, "two": opponent, "result": f"{_mark(own)} : {_mark(other)}"}
        penalty = own.kind is other.kind and (own.kind is not Kind.PLAYED or own[2] + other[2] < 1)
        if penalty and self._adds_up(number) and self._adds_up(opponent):
            unusual = phrase("No. {one} against no. {two} is taken as written: {result}.", **facts)
            self.warn(self.lines[number], unusual)
        else:
            cause = phrase(
                "The result of no. {one} against no. {two} contradicts line {other}: {result}.",
                other=self.lines[opponent],
                **facts,
            )
            self.fault(self.lines[number], cause)

    def _adds_up(self, number: int) -> bool:
        return self.stated[number] == sum([p.score for p in self.players[number].pairings], LOSS)

    def tournament(self, system: System | None = None, rounds: int = 0, **facts: Any) -> Tournament:
        """`system` is what the file declares. Complete pairings overrule it."""
        self.refuse_if_faulty()
        if not self.players:
            raise InputError(_("The file has no players."))
        players = [self.players[number] for number in sorted(self.players)]
        if not facts.get("single_card"):
            players = _evened(players)
        rounds = max(rounds, *(len(player.pairings) for player in players))
        refuse_if_large(players=len(players), rounds=rounds)
        system = _system(players, system, rounds, facts.get("time_control"))
        facts["other_scoring"] = facts.get("other_scoring") or self._totals_show_other_scoring()
        return Tournament(tuple(players), system, rounds=rounds, warnings=self.notes(), **facts)

    def _totals_show_other_scoring(self) -> bool:
        """Every total gives a draw 1 and a win 2, or every one gives a win 3."""

        def fits(number: int, win: int) -> bool:
            scores = [pairing.score for pairing in self.players[number].pairings]
            return self.stated[number] == win * scores.count(WIN) + scores.count(DRAW)

        every = (all(fits(number, win) for number in self.players) for win in (2, 3))
        return any(self.stated.values()) and any(every)

    def notes(self) -> tuple[Phrase, ...]:
        notes = list(self.warnings)
        stated = (number for number, total in self.stated.items() if total is not None)
        if off := [self.lines[number] for number in stated if not self._adds_up(number)]:
            differ = phrase(
                "The points differ from the results, which are what is used. Lines: {lines}",
                lines=some(off),
            )
            notes.append(differ)
        if self.odd_titles:
            codes = some(sorted(self.odd_titles))
            notes.append(phrase("Not FIDE titles, so taken as untitled: {codes}", codes=codes))
        return tuple(notes)


def _mark(pairing: Pairing) -> str:
    if pairing.kind is Kind.FORFEIT:
        return "+" if pairing.score else "−"
    return "?" if pairing.kind is Kind.PENDING else points(pairing.score)


def _evened(players: Sequence[Player]) -> list[Player]:
    """A blank is an absence in a round that was paired, and nothing at all in a later one."""
    paired, evened = last_paired(players), []
    for player in players:
        card = player.pairings + (ABSENT,) * (paired - len(player.pairings))
        while len(card) > paired and card[-1] == ABSENT:
            card = card[:-1]
        evened.append(player if card is player.pairings else replace(player, pairings=card))
    return evened


def _system(
    players: Sequence[Player], declared: System | None, rounds: int, clock: Clock | None
) -> System:
    """Play-offs at a faster rate are no part of the system."""
    if declared in (System.TEAM, System.TEAM_ROUND_ROBIN, System.KNOCKOUT):
        return declared
    if len(players) > 2 * rounds + 2:
        return System.SWISS
    met = Counter(
        (p.number, one.opponent)
        for p in players
        for one in p.pairings
        if one.opponent and not (one.facts and is_other_chess(one.facts.time_control, clock))
    )
    field_size, times = len({number for number, _opponent in met}), set(met.values())
    if field_size == 2 == len(players):
        return System.MATCH
    if field_size > 2 and len(met) == field_size * (field_size - 1) and times in ({1}, {2}):
        return ALL_PLAY_ALL[max(times) - 1]
    # Unfinished: trust the declared type if the planned rounds are those of a round robin.
    for cycles, system in enumerate(ALL_PLAY_ALL, 1):
        fits = rounds in (cycles * (len(players) - 1), cycles * len(players))
        if declared in ALL_PLAY_ALL and fits and max(times, default=0) <= cycles:
            return system
    return System.SWISS
