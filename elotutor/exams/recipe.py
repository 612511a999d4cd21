"""A recipe is a short TOML file that says what an exam asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from elotutor.exams.heading import Heading, read_logo, typed_heading
from elotutor.exams.lesson_question import LESSON
from elotutor.exams.open_question import OPEN
from elotutor.exams.own_questions import (
    OWN,
    as_marks,
    known_keys,
    needed,
    open_question,
    own_card,
    own_question,
)
from elotutor.language import InputError, _, listing
from elotutor.language.inputs import option, whole
from elotutor.language.toml_input import read_toml
from elotutor.subjects.common.rule_names import is_file_name, rule_set
from elotutor.subjects.drill import Case
from elotutor.subjects.kinds import RECIPE_KINDS
from elotutor.subjects.rule_questions.drills import RULE_DRILLS

FORMAT = 1
PASS_PERCENT = 80
MOST_QUESTIONS, MOST_LETTERS = 40, 100_000
BUILT_IN = ("fide", "fide-full")


class Named(NamedTuple):
    """A question that is to be taken from its lesson's notebook."""

    question: str


class Item(NamedTuple):
    """One question of every paper. One that has an `own` is not of our drawing."""

    name: str
    lesson: str
    marks: Decimal | None = None  # None leaves it to the kind.
    own: Case | Named | None = None
    unguided: bool = False


@dataclass(frozen=True)
class Recipe:
    text: str
    items: Sequence[Item]
    title: str = ""
    minutes: int | None = None
    pass_percent: int = PASS_PERCENT
    rules: str | None = None
    heading: Heading = field(default_factory=Heading, kw_only=True)
    logo_file: str = field(default="", kw_only=True)  # Named, and not yet read into the heading.


def load_recipe(source: str | Path) -> Recipe:
    """A built-in recipe by its name, or a file. The files that it names are beside it."""
    if (name := str(source).strip().lower()) in BUILT_IN:
        return recipe_from(files(__package__).joinpath(f"{name}.toml").read_text("utf-8"))
    path = Path(source).expanduser()
    try:
        with path.open(encoding="utf-8-sig") as file:
            recipe = recipe_from(file.read(MOST_LETTERS + 1))
    except UnicodeError:
        raise InputError(_("Save the recipe as plain text, in UTF-8.")) from None
    except OSError:
        message = _(
            "There is no recipe “{name}”. Give a file, or one of: {known}.",
            name=source,
            known=listing(BUILT_IN),
        )
        raise InputError(message) from None
    if recipe.logo_file:
        logo = read_logo(path.parent / Path(recipe.logo_file).expanduser())
        recipe = replace(recipe, heading=replace(recipe.heading, logo=logo), logo_file="")
    if recipe.rules and is_file_name(recipe.rules):
        beside = path.absolute().parent / Path(recipe.rules.strip()).expanduser()
        return replace(recipe, rules=rule_set(beside).key)
    return recipe


def recipe_from(text: str) -> Recipe:
    if len(text) > MOST_LETTERS:
        raise InputError(_("A recipe may have at most {n} characters.", n=MOST_LETTERS))
    facts = known_keys(
        read_toml(text), "format title federation date logo minutes pass rules unguided question"
    )
    if whole(facts.get("format", FORMAT), "format", 1, 999) > FORMAT:
        raise InputError(_("This recipe was written for a newer elotutor. Upgrade to use it."))
    tables = facts.get("question")
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError(_("A recipe needs a [[question]] section for each kind of question."))
    unguided = _is_unguided(facts.get("unguided", False))
    numbered = enumerate(tables, 1)
    items = [item for number, table in numbered for item in _items(number, table, unguided)]
    whole(len(items), _("Questions"), 1, MOST_QUESTIONS)
    for name, drill in RULE_DRILLS.items():
        if sum(item.name == name for item in items) > (most := len(drill.aims(rule_set(None)))):
            raise InputError(_("{kind} has only {n} different questions.", kind=name, n=most))
    return Recipe(
        text,
        items,
        str(facts.get("title", "")),
        whole(facts["minutes"], "minutes", 1, 1440) if "minutes" in facts else None,
        whole(str(facts.get("pass", PASS_PERCENT)).rstrip(" %"), "pass", 1, 100),
        str(facts["rules"]) if "rules" in facts else None,
        heading=typed_heading(facts.get("federation", ""), facts.get("date", "")),
        logo_file=str(facts.get("logo", "")).strip(),
    )


def _is_unguided(value: object) -> bool:
    return option(value, ("true", "false"), "unguided") == "true"


def _items(number: int, table: Mapping[str, Any], unguided: bool) -> list[Item]:
    facts = {key.lower(): value for key, value in table.items()}
    try:
        marks = as_marks(facts.pop("marks")) if "marks" in facts else None
        unguided = _is_unguided(facts.pop("unguided", unguided))
        return [item._replace(unguided=unguided) for item in _questions(facts, marks)]
    except InputError as error:
        raise InputError(_("Question {number}.", number=number) + f" {error}") from None


def _questions(facts: dict[str, Any], marks: Decimal | None) -> list[Item]:
    if facts.keys() & {"lesson", "name"}:
        return _lessons_items(facts, marks)
    if "model" in facts:
        return [Item(OPEN, "", marks, open_question(facts))]
    if "kind" not in facts:
        return [Item(OWN, "", marks, own_question(facts))]
    drill = RECIPE_KINDS[option(facts.pop("kind"), RECIPE_KINDS, "kind")]
    if "card" in facts:
        return [Item(drill.name, drill.lesson, marks, own_card(drill.name, facts))]
    count = known_keys(facts, "count card").get("count", 1)
    return [Item(drill.name, drill.lesson, marks)] * whole(count, "count", 1, MOST_QUESTIONS)


def _lessons_items(given: Mapping[str, Any], marks: Decimal | None) -> list[Item]:
    facts = known_keys(given, "lesson name count")
    needed(facts, "lesson name")
    item = Item(LESSON, str(facts["lesson"]).strip(), marks, Named(str(facts["name"]).strip()))
    return [item] * whole(facts.get("count", 1), "count", 1, MOST_QUESTIONS)


def recipe_text(
    counts: Mapping[str, tuple[int, Decimal | int | None]],
    *,
    pass_percent: int = PASS_PERCENT,
    minutes: int | None = None,
    unguided: bool = False,
    more: str = "",
) -> str:
    """The TOML for so many of each kind, at so many marks. `more` is added as it stands."""
    lines = [f"format = {FORMAT}", f"pass = {pass_percent}"]
    lines += [f"minutes = {minutes}"] if minutes else []
    lines += ["unguided = true"] if unguided else []
    for kind, (count, marks) in counts.items():
        if count:
            lines += ["", "[[question]]", f'kind = "{kind}"', f"count = {count}"]
            lines += [f"marks = {marks}"] if marks else []
    return "\n".join([*lines, "", more])
