"""Standings as text, JSON, CSV or a page, with the prizes if there are any."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from elotutor.desk.report.exports import csv_text
from elotutor.desk.standings.prize_list import UNKNOWN, PrizeList
from elotutor.desk.standings.result import Standing, Standings
from elotutor.sheet import Sheet, page_html, sheet_text


@dataclass(frozen=True)
class PrizeGiving:
    """`chosen` players get their own sheets, and two of them the one that says who is ahead."""

    standings: Standings
    prizes: PrizeList
    chosen: Sequence[Standing] = ()

    def sheets(self) -> list[Sheet]:
        if len(self.chosen) == 2:
            own = [self.standings.why(*(line.number for line in self.chosen)).sheet()]
        else:
            own = [line.sheet() for line in self.chosen]
        first = self.standings.setting_sheet() if own else self.standings.sheet()
        return [first, *own, *self.prizes.sheets()]

    def rows(self) -> list[dict[str, Any]]:
        rows = []
        for place, line in enumerate(self.standings.players):
            if not self.chosen or line in self.chosen:
                keys = ("rank", "number", "name", "points", "values")
                row = {key: getattr(line, key) for key in keys}
                if self.prizes.offered:
                    row["prize"] = self.prizes.amounts[place]
                if self.prizes.awards:
                    row["category_prizes"] = self.prizes.won_by(line.number)
                rows.append(row)
        return rows

    def _about_prizes(self) -> dict[str, Any]:
        prizes = self.prizes
        facts: dict[str, Any] = {"prize_system": prizes.main.system} if prizes.offered else {}
        if prizes.main.minimum:
            facts["minimum"] = prizes.main.minimum
        if prizes.awards:
            facts["category_prizes"] = [award._asdict() for award in prizes.awards]
            facts["unawarded"] = prizes.unawarded
        return facts

    def as_text(self) -> str:
        return "\n\n\n".join(map(sheet_text, self.sheets())) + "\n"

    def as_html(self) -> str:
        return page_html(self.sheets())

    def as_json(self) -> str:
        result = self.standings
        whole = {"rules": result.rules, "tiebreaks": result.tiebreaks}
        whole |= self._about_prizes()
        parts = {
            "warnings": result.warnings + self.prizes.warnings,
            "players": self.rows(),
            "withdrawn": [{"number": one.number, "name": one.name} for one in result.withdrawn],
        }
        return json.dumps(whole | parts, default=float, ensure_ascii=False, indent=1) + "\n"

    def as_csv(self) -> str:
        rows = []
        for row in self.rows():
            row |= row.pop("values")
            if self.prizes.offered:
                amount = row.pop("prize")
                row["prize"] = UNKNOWN if amount is None else amount
            if self.prizes.awards:
                row["category_prizes"] = "; ".join(row.pop("category_prizes"))
            rows.append(row)
        return csv_text([[*rows[0]], *([*row.values()] for row in rows)])

    def written(self, form: str) -> str:
        ways = {"html": self.as_html, "csv": self.as_csv, "json": self.as_json}
        return ways.get(form, self.as_text)()
