"""Menus of rules. A choice's value is the rules' `key`, so that it outlasts a federation's file."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import traitlets

from elotutor.course.widgets.controls import Upload, choice, styled
from elotutor.course.widgets.live import Guard, errors_to
from elotutor.language import InputError, _
from elotutor.rules.editions import RuleSet, is_old
from elotutor.sheet import notice
from elotutor.subjects.common.rule_names import course_rules, rule_set, rules_in
from elotutor.subjects.common.rules_file import decoded, naming

_FROM_A_FILE = "file"


def rules_words(rules: RuleSet) -> str:
    if rules.own:
        return _("Own rules ({name})", name=rules.name)
    described = {
        "classic": _("FIDE, about 2005 (classic)"),
        "ra": _("Argentina, about 2005 (ra)"),
        "ran": _("An Argentine club, about 2005 (ran)"),
    }
    if is_old(rules):
        return described.get(rules.name) or _("Old rules ({name})", name=rules.name)
    return _("Today ({name})", name=rules.name)


def in_menu_order(names: Iterable[Path | str]) -> dict[str, str]:
    """The words for each, with today's rules first."""
    return {rules.key: rules_words(rules) for rules in sorted(map(rule_set, names), key=is_old)}


def rules_choice(*names: Path | str) -> Any:
    """The rule sets of these names or files, with today's listed first. The first named is set."""
    first = [rule_set(name).key for name in names[:1]]
    return choice(_("Rules"), in_menu_order(names), *first)


class RulesMenu(widgets.HBox):  # type: ignore[misc]
    """The usual choices, the course's files, an uploaded file, and stored rules of a federation."""

    value = traitlets.Unicode()

    def __init__(self, usual: Mapping[str, str], value: str) -> None:
        self._words, self._guard = dict(usual), Guard()
        self.menu = choice(_("Rules"), usual, value, wide=True)
        self.upload, self.reply = Upload(_("Upload a rules file"), accept=".toml"), widgets.HTML()
        super().__init__([self.menu])
        styled(self, "elo-row")
        for rules in course_rules():
            self._add(rules)
        self.value = value
        self._show_value()
        self.observe(self._show_value, "value")
        self.menu.observe(self._guard.unless_held(self._chosen), "value")
        self.upload.observe(self._receive, "value")

    @property
    def options(self) -> list[tuple[str, str]]:
        return [(words, key) for key, words in self._words.items()]

    def _add(self, rules: RuleSet) -> None:
        """A file that has changed since its rules were stored gives two of one name."""
        words = rules_words(rules)
        namesakes = sum(other.startswith(words) for other in self._words.values())
        self._words.setdefault(rules.key, f"{words} · {namesakes + 1}" if namesakes else words)

    @traitlets.validate("value")
    def _offer(self, proposal: Any) -> Any:
        if proposal.value not in self._words:
            try:
                rules = rules_in(proposal.value)
            except InputError as error:
                raise traitlets.TraitError(error) from None
            self._add(rules)
            return rules.key
        return proposal.value

    def _show_value(self, _change: object = None) -> None:
        with self._guard:
            self.menu.options = [*self.options, (_("From a file…"), _FROM_A_FILE)]
            self.menu.value = self.value
        self.reply.value = ""
        self.children = [self.menu]

    def _chosen(self) -> None:
        if self.menu.value != _FROM_A_FILE:
            self.value = self.menu.value
            return
        self._show_value()  # The menu goes on naming the rules that are in use.
        self.children = [self.menu, self.upload, self.reply]

    def _receive(self, change: Any) -> None:
        for file in change.new:
            with errors_to(self._refuse), naming(file.name):
                self.value = rules_in(decoded(bytes(file.content))).key
                self._show_value()
        self.upload.value = ()

    def _refuse(self, message: str) -> None:
        self.reply.value = notice(message, "wrong")
