"""The controls for what an event's files cannot tell. A blank one leaves the matter to them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from elotutor.course.widgets.controls import choice, figure_box, text_box, tick
from elotutor.course.widgets.rules_menu import RulesMenu, in_menu_order
from elotutor.desk.readers.fields import clean
from elotutor.desk.report.entrants import NO_EXEMPTION
from elotutor.desk.report.result import Report, report, typed_k
from elotutor.desk.report.setting_steps import competition_text, sex_text
from elotutor.language import _
from elotutor.rules.games import FIDE_TITLES, System
from elotutor.rules.requirements import COMPETITIONS, EXEMPTIONS
from elotutor.subjects.common.rule_names import RULE_SETS
from elotutor.subjects.common.tournament import Tournament
from elotutor.subjects.common.wording import system_text
from elotutor.subjects.norms.card_wording import exemption_text

_LONGEST_NAME = 80
EVENT_NAME = "event_name"  # The one setting that changes no figure.


def event_controls() -> dict[str, Any]:
    as_read = {"": _("As the file suggests")}
    exemptions = {NO_EXEMPTION: _("none")} | {name: exemption_text(name) for name in EXEMPTIONS}
    competitions = {"": _("An ordinary event")} | {c: competition_text(c) for c in COMPETITIONS}
    boxes = {
        "rounds": _("Rounds scheduled"),
        "start": _("Start (year-month-day)"),
        "time_control": _("Rate of play, such as 90+30"),
        "host": _("Host federation"),
        "k": _("K for everyone"),
    }
    return {
        "exemption": choice(_("Exemption"), as_read | exemptions, "", wide=True),
        "competition": choice(_("Competition"), competitions, "", wide=True),
        "rules": RulesMenu(as_read | in_menu_order(RULE_SETS), ""),
        "system": choice(_("System"), as_read | {s.value: system_text(s) for s in System}, ""),
        **{name: text_box(label, typing=False) for name, label in boxes.items()},
        "encoding": choice(_("Alphabet of the files"), _encodings(), "", wide=True),
        "approved": tick(_("Faster rate approved by FIDE")),
    }


def card_controls() -> dict[str, Any]:
    sexes = {"": sex_text(None), "woman": sex_text(True), "man": sex_text(False)}
    return {
        "name": text_box(_("Player's name"), typing=False),
        "rating": figure_box(_("Own rating"), typing=False),
        "federation": text_box(_("Player's federation"), typing=False),
        "sex": choice(_("Sex"), sexes, ""),
        "title": choice(_("Title held"), {"": _("none")} | {t: t for t in FIDE_TITLES}, ""),
    }


def _encodings() -> dict[str, str]:
    central, cyrillic = _("Central European"), _("Cyrillic")
    return {
        "": _("Unicode or Western European"),
        "cp1250": f"{central} (Windows-1250)",
        "iso-8859-2": f"{central} (ISO 8859-2)",
        "cp852": f"{central} (DOS 852)",
        "cp1251": f"{cyrillic} (Windows-1251)",
        "koi8-r": f"{cyrillic} (KOI8-R)",
        "cp866": f"{cyrillic} (DOS 866)",
    }


def given_name(settings: Mapping[str, Any]) -> str:
    return clean(settings.get(EVENT_NAME, ""))[:_LONGEST_NAME]


def without_name(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name != EVENT_NAME}


def report_with(event: Tournament, settings: Mapping[str, Any], k: Mapping[str, str]) -> Report:
    event = replace(event, name=given_name(settings) or event.name)
    names = ["exemption", "competition", "rules", "system", "rounds", "start", "time_control"]
    names += ["host", "approved", *(["rating", "federation"] if event.single_card else [])]
    facts = {name: settings[name] for name in names if name in settings}
    given = dict([*typed_k(settings.get("k", "").split(",")).items(), *k.items()])
    return report(
        _with_own_player(event, settings) if event.single_card else event, k=given, **facts
    )


def _with_own_player(card: Tournament, settings: Mapping[str, Any]) -> Tournament:
    own, *opponents = card.players
    own = replace(
        own,
        name=clean(settings.get("name", own.name))[:_LONGEST_NAME],
        woman={"woman": True, "man": False}.get(settings.get("sex", "")),
        title=settings.get("title"),
    )
    return replace(card, players=(own, *opponents))
