"""A federation's rules file: TOML that holds the figures in which they differ from an edition."""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from elotutor.language import InputError, Phrase, _, phrase
from elotutor.language.inputs import option, unknown_option, whole
from elotutor.language.toml_input import read_toml
from elotutor.rules.editions import Adaptation, RuleSet
from elotutor.rules.requirements import NORMS, WIM, NormRules
from elotutor.subjects.common.rule_figures import (
    FIGURES,
    Value,
    contradictions,
    fields_for,
    figure,
    plain_key,
    stated,
)

FORMAT = 1
MOST_KILOBYTES, MOST_NAME_LETTERS = 20, 40
FOLDER = "rules"  # Of a course. It lies beside the folders of its notebooks.
_TITLE_KEYS = ("name", "performance", "lowest_average", "fewest_games", "most_games")
_JOINERS = str.maketrans("", "", "\u200c\u200d")  # Unseen, but some scripts are spelt with them.
_USUAL_LEAD = WIM.performance - WIM.lowest_average  # The same for all of FIDE's titles.


class RulesFile(NamedTuple):
    rules: RuleSet
    title: NormRules | None


def course_files() -> list[Path]:
    """Those of the course whose notebook is running."""
    paths = [*Path(FOLDER).glob("*"), *Path("..", FOLDER).glob("*")]
    return sorted(path for path in paths if path.suffix.lower() == ".toml")


def file_text(path: Path) -> str:
    in_course = ".." / path
    if path.parts[:1] == (FOLDER,) and not path.exists() and in_course.exists():
        path = in_course
    try:
        if (path := path.expanduser()).is_file():
            with path.open("rb") as file:
                return decoded(file.read(MOST_KILOBYTES * 1000 + 1))
    except (OSError, RuntimeError) as error:
        raise InputError(_("This file cannot be opened: {reason}", reason=error)) from None
    raise InputError(_("There is no such rules file."))


def decoded(content: bytes) -> str:
    _refuse_large(len(content))
    try:
        return content.decode("utf-8-sig")
    except UnicodeError:
        raise InputError(_("Save the rules file as plain text, in UTF-8.")) from None


def _refuse_large(size: int) -> None:
    if size > MOST_KILOBYTES * 1000:
        raise InputError(_("A rules file has at most {n} kB.", n=MOST_KILOBYTES))


@contextmanager
def naming(file: object) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


def read_rules(text: str, editions: Mapping[str, RuleSet]) -> RulesFile:
    _refuse_large(len(text))
    written = read_toml(text)
    version = next((one for key, one in written.items() if plain_key(key) == "format"), FORMAT)
    if whole(version, "format", 1, 999) > FORMAT:
        raise InputError(_("This file was written for a newer elotutor. Upgrade to use it."))
    given = _known_keys(written, ["format", "name", "based_on", *FIGURES, "title"])
    name = _name(given.get("name"), "name")
    base = editions[option(given.get("based_on", "fide"), editions, "based_on")]
    figures = {key: one.read(given[key], key) for key, one in FIGURES.items() if key in given}
    title = _title(given["title"], name) if "title" in given else None
    return RulesFile(_adapted(name, base, figures), title)


def _known_keys(table: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    given = {}
    for written, value in table.items():
        if (key := plain_key(written)) not in known:
            raise unknown_option(written, known, _("Setting"))
        if key in given:
            raise InputError(_("{key} is given twice.", key=key))
        given[key] = value
    return given


def _name(value: object, key: str) -> str:
    name = " ".join(value.split()) if isinstance(value, str) else ""
    is_text = name.translate(_JOINERS).isprintable()
    if not is_text or not 0 < len(name) <= MOST_NAME_LETTERS:
        message = _(
            "{what}: give a name of at most {n} characters, in quotation marks.",
            what=key,
            n=MOST_NAME_LETTERS,
        )
        raise InputError(message)
    return name


def _adapted(name: str, base: RuleSet, figures: Mapping[str, Value]) -> RuleSet:
    changed: dict[str, Value] = {}
    fields: dict[str, Any] = {}
    for key, value in figures.items():
        new = fields_for(key, value, base)
        if any(getattr(base, field) != one for field, one in new.items()):
            changed[key] = value
            fields |= new
    if "minutes" in changed:  # These are FIDE's exceptions to its own minutes.
        fields |= {"approval": None, "blitz_over": 0}
    topics = {topic for key in changed for topic in FIGURES[key].topics.split()}
    if base.start:  # Its doubt is about the dates between which it applied.
        topics.add("edition")
    in_words = tuple(one for key, value in changed.items() for one in stated(key, value))
    rules = base.amended(
        name,
        base.source,
        start=None,
        articles={topic: one for topic, one in base.articles.items() if topic not in topics},
        doubts={topic: one for topic, one in base.doubts.items() if topic not in topics},
        own=Adaptation(base, changed, in_words, rules_text(name, base.name, changed)),
        **fields,
    )
    if contradiction := next(contradictions(rules, changed), None):
        raise InputError(contradiction)
    return rules


def rules_text(name: str, based_on: str, figures: Mapping[str, Value]) -> str:
    """A rules file in the one spelling that is stored."""
    lines = [
        f"format = {FORMAT}",
        f"name = {json.dumps(name, ensure_ascii=False)}",
        f'based_on = "{based_on}"',
        *(f"{key} = {_written(value)}" for key, value in figures.items()),
    ]
    return "\n".join(lines) + "\n"


def _written(value: Value) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{start} = {one}" for start, one in value.items()) + "}"
    return "false" if value is None else str(value)


def _title(table: object, rules_name: str) -> NormRules:
    if not isinstance(table, dict):
        raise InputError(_("Write [title] on a line, with its name and performance under it."))
    with naming("[title]"):
        given = _known_keys(table, _TITLE_KEYS)
        name = _name(given.get("name"), "name")
        if name.upper() in map(str.upper, NORMS):
            raise name_is_taken(name)
        target = figure(1000, 3000)(given.get("performance", ""), "performance")
        average = given.get("lowest_average", target - _USUAL_LEAD)
        fewest = whole(given.get("fewest_games", WIM.table_games[0]), "fewest_games", 1, 30)
        most = given.get("most_games", max(fewest, WIM.table_games[-1]))
        return replace(
            WIM,
            title=name,
            source=_titles_source(rules_name),
            performance=target,
            lowest_average=figure(100, target)(average, "lowest_average"),
            table_games=range(fewest, whole(most, "most_games", fewest, 30) + 1),
            international=False,
            only_a_table=True,
        )


def _titles_source(name: str) -> Phrase:
    return phrase("{name}: a federation's own title, with FIDE's method for the table", name=name)


def name_is_taken(name: str) -> InputError:
    return InputError(
        _("name: “{name}” already stands for other rules. Choose another.", name=name)
    )
