"""“Why am I behind her?”: the first tie-break that parts two players, round by round."""

from collections.abc import Sequence
from dataclasses import dataclass

from elotutor.language import Phrase, _, points
from elotutor.rules.ranking import DIRECT_ENCOUNTER, PLAY_OFF, Stage
from elotutor.rules.tiebreak_cards import Card
from elotutor.rules.tiebreaks import TIEBREAKS
from elotutor.sheet import Explained, Line, Sheet, Steps, Table
from elotutor.subjects.tiebreaks.encounter_result import Encounter
from elotutor.subjects.tiebreaks.result import TiebreakValue
from elotutor.subjects.tiebreaks.wording import (
    edition_text,
    figure_text,
    player_text,
    tiebreak_name,
    tiebreak_rule,
)


@dataclass(frozen=True)
class Why(Explained):
    ahead: Card
    behind: Card
    stages: Sequence[Stage]
    assumptions: Sequence[Phrase] = ()

    @property
    def tried(self) -> list[Stage]:
        """The tie-breaks that found the two still tied."""
        both = {self.ahead, self.behind}
        return [one for one in self.stages if any(both <= {*group} for group in one.tied)]

    @property
    def deciding(self) -> Stage | None:
        parts = (s for s in self.tried if s.values[self.ahead] != s.values[self.behind])
        return next(parts, None)

    def _line(self, stage: Stage) -> Line:
        code, decides = stage.code, stage is self.deciding
        one, other = (figure_text(code, stage.values[card]) for card in (self.ahead, self.behind))
        working = _("{one} against {other}.", one=one, other=other)
        if code not in TIEBREAKS and decides:
            working = _("Among the tied, place {one} against place {other}.", one=one, other=other)
        elif code not in TIEBREAKS:
            working = _("It does not part them.")
        article = TIEBREAKS[code].article if code in TIEBREAKS else "3" if code == PLAY_OFF else "6"
        outcome = player_text(self.ahead.own) if decides else _("level")
        return Line(code, tiebreak_name(code), working, outcome, article)

    def _tables(self, stage: Stage) -> list[Table]:
        if stage.code == PLAY_OFF:
            return []
        if stage.code == DIRECT_ENCOUNTER:
            return [*Encounter(next(group for group in stage.tied if self.ahead in group)).grids()]
        sums = [TiebreakValue(card, TIEBREAKS[stage.code]) for card in (self.ahead, self.behind)]
        tables = (one.tables(Steps(one.steps()), one.sheet().verdict) for one in sums)
        return [table for own in tables for table in own]

    def set_out(self, steps: Steps) -> Sheet:
        ahead, behind, stage = self.ahead.own, self.behind.own, self.deciding
        names = {"one": player_text(ahead), "other": player_text(behind)}
        made = _("{one} against {other}.", one=points(ahead.total), other=points(behind.total))
        level = ahead.total == behind.total
        first = Line("points", _("Points"), made, _("level") if level else names["one"])
        if stage or not level:
            reason = tiebreak_name(stage.code) if stage else _("Points")
            verdict = _("{one} is ahead of {other}: {reason}", reason=reason, **names)
            notes = [tiebreak_rule(stage.code)] if stage else []
        else:
            verdict = _("No tie-break parts {one} and {other}", **names)
            notes = [_("At the end of the list, lots are drawn (4.2).")]
        return Sheet(
            verdict,
            edition_text(self.ahead.rules),
            [first, *map(self._line, self.tried)],
            self._tables(stage) if stage else [],
            notes=notes,
            assumptions=[text for text in map(str, self.assumptions) if text not in notes],
        )
