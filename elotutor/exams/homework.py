"""A homework code: what an exam asks, in a few letters that can be written on a board.

Its letters are a version, one whole number in base 31, and a check letter. The number holds the
fields that `_fields` lists, each in a base of its own.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby

from elotutor.exams import rules_code
from elotutor.exams.exam import Exam, make_exam
from elotutor.exams.lesson_question import LESSON
from elotutor.exams.open_question import OPEN
from elotutor.exams.recipe import Recipe, recipe_from, recipe_text
from elotutor.language import InputError, _, listing, plural, points
from elotutor.subjects.common.rule_names import RULE_SETS
from elotutor.subjects.kinds import RECIPE_KINDS, topics

VERSION = 3  # Of the draw. Questions of earlier versions come from `elotutor.migrations`.
MOST_NAME_LETTERS = 80
LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXY"
_LOOKALIKES = str.maketrans("OILZU", "0112V")
_MOST_LETTERS = 800

EDITIONS = {rules.number: name for name, rules in RULE_SETS.items() if rules.number is not None}
KINDS = dict(sorted((drill.number, name) for name, drill in RECIPE_KINDS.items()))
_EDITION_BASE, _KIND_BASE, _LESSONS = 8, 32, 99
_OWN_RULES = 7  # In place of an edition's number: a federation's rules follow.
_USUAL_PASS, _PASS_BASE, _COUNT_BASE, _HALVES_BASE = 80, 101, 41, 101
# The tag tells two exams of one recipe apart. It is a part of the code that every paper bears,
# so it says no more of the seed than a paper does.
_TAG_BASE = 1024
_SWITCH = 0  # In place of a kind: those that follow are unguided, or are so no longer.
_UNGUIDED_TOPICS = "16"  # Among the topics, of which the practice room can never be one.


@dataclass(frozen=True)
class Homework:
    code: str
    rules: str
    lessons: Sequence[str] = ()
    recipe: Recipe | None = None
    unguided: bool = False  # Its topics. A recipe says so itself.

    @property
    def version(self) -> int:
        return LETTERS.index(self.code[0])

    def seed_for(self, learner: str) -> str:
        return f"{self.code}/{identity(learner)}"

    def paper_for(self, learner: str) -> Exam:
        """An exam of one paper, which is this learner's own."""
        is_todays = self.version == VERSION or (self.version == 2 and not self.lessons)
        assert is_todays, "migrations.homework_paper takes every version"
        return make_exam(
            1,
            self.seed_for(learner),
            self.rules,
            self.lessons,
            recipe=self.recipe,
            unguided=self.unguided,
        )


def learners_name(typed: str) -> str:
    name = " ".join("".join(c for c in typed if c.isprintable() or c.isspace()).split())
    if not any(map(str.isalnum, name)):
        raise InputError(_("Type your full name. Your questions are drawn from it."))
    if len(name) > MOST_NAME_LETTERS:
        raise InputError(_("A name may have at most {n} characters.", n=MOST_NAME_LETTERS))
    return name


def identity(learner: str) -> str:
    """
    >>> identity("Núñez,  JOSÉ")
    'jose nunez'
    """
    spelt_out = unicodedata.normalize("NFKD", learner).casefold()
    plain = re.sub("[\u0300-\u036f]", "", spelt_out)
    return " ".join(sorted(re.sub(r"[,.'’-]", " ", plain).split()))


def homework_code(exam: Exam) -> str:
    return exam.homework or code_for(exam, version=VERSION)


def code_for(exam: Exam, *, version: int) -> str:
    """Empty if all the questions are the lecturer's own, since those cannot travel in a code."""
    if all(kind.own for kind in exam.kinds):
        return ""
    number = 0
    for value, base in reversed([*_fields(exam)]):
        number = number * base + value
    letters = ""
    while number:
        number, digit = divmod(number, len(LETTERS))
        letters += LETTERS[digit]
    body = LETTERS[version] + letters
    return _in_fours(body + check_letter(body))


def homework_notes(exam: Exam) -> list[str]:
    """What the lecturer is told: the code, and what it leaves out."""
    code = homework_code(exam)
    given = _("The homework code is {code}. Learners type it in lesson 16.", code=code)
    own = _(
        "A homework code cannot hold your own cards and questions, so homework leaves them out."
    )
    lent = _("A homework code cannot hold the questions of lessons, so homework leaves them out.")
    in_words = _("An open question is answered on paper, so homework leaves it out.")
    causes = {LESSON: f"{lent} {_which_are_lent(exam)}", OPEN: in_words}
    left_out = (causes.get(kind.name, own) for kind in exam.kinds if kind.own)
    return [given] * bool(code) + [*dict.fromkeys(left_out)]


def _which_are_lent(exam: Exam) -> str:
    places = [place for place, kind in enumerate(exam.kinds) if kind.name == LESSON]
    return plural(
        "That is question {numbers} ({topics}), with {lost} of the {marks} marks.",
        "Those are questions {numbers} ({topics}), with {lost} of the {marks} marks.",
        len(places),
        numbers=listing(place + 1 for place in places),
        topics=listing(dict.fromkeys(map(exam.topic, places))),
        lost=points(sum(exam.papers[0][place].marks or Decimal(0) for place in places)),
        marks=points(exam.marks),
    )


def _fields(exam: Exam) -> Iterator[tuple[int, int]]:
    """Each value, with its base."""
    yield int(exam.code, 16) % _TAG_BASE, _TAG_BASE
    if exam.rules.own:
        yield _OWN_RULES, _EDITION_BASE
        yield from rules_code.fields(exam.rules.name, exam.rules.own)
    else:
        yield {name: n for n, name in EDITIONS.items()}[exam.rules.name], _EDITION_BASE
    yield exam.recipe is not None, 2
    if exam.recipe is None:
        lessons = [*exam.lessons, *[_UNGUIDED_TOPICS] * exam.unguided]
        yield sum(2 ** (int(lesson) - 1) for lesson in lessons), 2**_LESSONS
        return
    yield from _unless_usual(exam.pass_percent, _USUAL_PASS, _PASS_BASE)
    generated = [(kind.name, kind.marks, kind.unguided) for kind in exam.kinds if not kind.own]
    was_unguided = False
    for (name, marks, unguided), run in groupby(generated):
        if unguided != was_unguided:
            yield _SWITCH, _KIND_BASE
        was_unguided = unguided
        is_usual = marks in (None, RECIPE_KINDS[name].marks)
        yield from _counting_on(RECIPE_KINDS[name].number, _KIND_BASE)
        yield from _unless_usual(len([*run]), 1, _COUNT_BASE)
        yield from _unless_usual(0 if is_usual else int(2 * (marks or 0)), 0, _HALVES_BASE)


def _unless_usual(value: int, usual: int, base: int) -> list[tuple[int, int]]:
    return [(0, 2)] if value == usual else [(1, 2), (value, base)]


def _counting_on(value: int, base: int) -> list[tuple[int, int]]:
    """The highest digit says that another follows, to be added to it."""
    full, rest = divmod(value - 1, base - 2)
    return [(base - 1, base)] * full + [(rest + 1, base)]


@dataclass
class _Reader:
    left: int

    def take(self, base: int) -> int:
        self.left, value = divmod(self.left, base)
        return value

    def counting_on(self, base: int) -> int:
        digit = self.take(base)
        return digit if digit < base - 1 else base - 2 + self.counting_on(base)

    def unless_usual(self, usual: int, base: int) -> int:
        return self.take(base) if self.take(2) else usual


def read_code(typed: str) -> Homework:
    """Case, spaces and dashes do not matter, nor does O for 0 or I for 1."""
    code = re.sub(r"[\W_]", "", typed).upper().translate(_LOOKALIKES)
    if not code:
        raise InputError(_("Type the code that your lecturer gave out."))
    mistyped = InputError(_("That is not a homework code. Compare it with your lecturer's again."))
    is_legible = 3 <= len(code) <= _MOST_LETTERS and set(code) <= set(LETTERS)
    if not is_legible or code[-1] != check_letter(code[:-1]):
        raise mistyped
    version, *digits = map(LETTERS.index, code[:-1])
    if version > VERSION:
        raise InputError(_("This code is mistyped, or needs a newer elotutor."))
    number = sum(digit * len(LETTERS) ** place for place, digit in enumerate(digits))
    if not version:
        raise mistyped
    try:
        return _homework(_in_fours(code), _Reader(number))
    except (LookupError, ValueError, ArithmeticError):
        raise mistyped from None


def _homework(code: str, fields: _Reader) -> Homework:
    fields.take(_TAG_BASE)
    edition = fields.take(_EDITION_BASE)
    rules = rules_code.rules_key(fields.take) if edition == _OWN_RULES else EDITIONS[edition]
    if not fields.take(2):
        lessons = [f"{lesson:02}" for lesson in range(1, _LESSONS + 1) if fields.take(2)]
        chosen = [lesson for lesson in lessons if lesson != _UNGUIDED_TOPICS]
        if unknown := set(chosen) - topics().keys():
            raise LookupError(unknown)
        return Homework(code, rules, chosen, unguided=chosen != lessons)
    text = recipe_text({}, pass_percent=fields.unless_usual(_USUAL_PASS, _PASS_BASE))
    unguided = False
    while fields.left:
        if (number := fields.counting_on(_KIND_BASE)) == _SWITCH:
            unguided = not unguided
            number = fields.counting_on(_KIND_BASE)
        kind = KINDS[number]
        count, halves = fields.unless_usual(1, _COUNT_BASE), fields.unless_usual(0, _HALVES_BASE)
        text += f'\n[[question]]\nkind = "{kind}"\ncount = {count}\n'
        text += f"marks = {Decimal(halves) / 2}\n" if halves else ""
        text += "unguided = true\n" if unguided else ""
    return Homework(code, rules, recipe=recipe_from(text))


def check_letter(body: str) -> str:
    """31 is prime, so any one wrong letter shows, and so do any two neighbours swapped.

    >>> check_letter("12")  # 2 letters + 3 * 1 + 9 * 2 = 23
    'Q'
    """
    total = sum(3**place * LETTERS.index(letter) for place, letter in enumerate(body, 1))
    return LETTERS[(len(body) + total) % len(LETTERS)]


def _in_fours(letters: str) -> str:
    return "-".join(re.findall(".{1,4}", letters))
