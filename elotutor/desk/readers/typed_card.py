"""A card without headings, such as “2350 ½ IM ESP” on each line, with the facts in any order."""

import re
from dataclasses import dataclass, field

from elotutor.desk.readers import card_dashes, card_words
from elotutor.desk.readers.card_dashes import Habit, is_dash
from elotutor.desk.readers.card_words import BYE_MARKS, COLOUR, FORFEIT, NOBODY, RESULT_MARKS
from elotutor.desk.readers.faults import Findings, refuse_if_large
from elotutor.desk.readers.fields import clean
from elotutor.desk.readers.headings import Listing, Row, as_headings
from elotutor.language import InputError, _, phrase
from elotutor.language.names import federation_code, plain, title_code
from elotutor.subjects.common.round_cells import result_marks

_FACTS = ("round", "name", "rating", "result", "title", "federation")
_LONGEST_LINE, _MOST_LINES, _LONGEST_TERM = 200, 1000, 5
_WORD = re.compile(r"0,50?(?!\d)|[^\s,;|()\"]+")
_SPACED_WORD = re.compile(r"(?:[1-3],\d{3}|[01],0|0,50?)(?!\d|,\d)|[^\s,;|()\"]+")
_RATING = re.compile(r"[1-9]\d{2,3}|[1-3][.,'’]\d{3}")
_UNRATED = re.compile(r"(?i)0+|[-–−]|unr|unrated|nr")
_ROUND = re.compile(
    r"(?i)\s*(?P<word>(?:round|ronda|turno|rd|r)\.? ?)?(?P<number>[1-9]\d?)"
    r"(?:(?P<mark>[.):ªº])(?!\d)|(?=[\s;|]|,(?!\d{3}\b|0\s)))"
)
_EVENT = re.compile(r"(?i)\b(open|abierto|tournament|torneo|cup|co?p+a|c\w+(ship|nato)|festival)\b")


@dataclass
class TypedCard(Listing):
    findings: Findings = field(default_factory=Findings)


def typed_card(text: str) -> list[Listing]:
    """The card, if at least half of the lines look like games."""
    everything = enumerate(text.split("\n", _MOST_LINES), 1)
    lines = [(n, line.strip()) for n, line in everything if line.strip(' \t,;|"')]
    lines = [(n, line) for n, line in lines if not _is_headings(line)]
    card = TypedCard([*_FACTS], {fact: place for place, fact in enumerate(_FACTS)}, (), ())
    while lines and _is_title(lines[0][1]):
        number, line = lines.pop(0)
        card.caption = card.caption or clean(line[:_LONGEST_LINE]).strip(",; ")
        card.findings.warn(number, phrase("This is taken as a title, and not as a game."))
    if not lines or 2 * sum(_may_be_game(line) for _n, line in lines) < len(lines):
        return []
    refuse_if_large(rounds=len(lines) if len(lines) > _MOST_LINES else 0)
    numbered = _is_numbered([line for _n, line in lines])
    countries = _has_countries([line for _n, line in lines])
    dashes = card_dashes.habit([_words(line) for _n, line in lines if is_game(line)])
    for number, line in lines:
        try:
            facts = _facts(line, numbered, countries, dashes)
        except InputError as error:
            card.findings.fault(number, error)
            continue
        if doubtful := facts.get("doubtful"):
            taken = phrase("“{text}” is taken as the opponent's name.", text=doubtful)
            card.findings.warn(number, taken)
        card.rows.append(Row(number, [facts.get(fact, "") for fact in _FACTS]))
    return [card]


def hides_results(table: Listing) -> bool:
    """Whether a list of players is really a card, whose results have a heading not known here."""
    known = {*table.columns.values(), *table.number_columns}
    rows = [row for row in table.rows if table.is_player(row)]
    return not (table.is_crosstable or table.is_ranked) and any(
        2 * sum(_is_score(table.cell(row, place) or "-") for row in rows) > len(rows)
        for place in range(len(table.words))
        if place not in known
    )


def is_game(line: str) -> bool:
    words = _words(line)
    return any(map(_RATING.fullmatch, words)) and any(map(_is_score, words))


def _words(line: str) -> list[str]:
    """A comma may be part of a number only where something else separates the words."""
    line = line[:_LONGEST_LINE]
    pattern = _SPACED_WORD if re.search(r"\d[\s;|]|[\s;|]\d", line) else _WORD
    return [word for word in map(clean, pattern.findall(line)) if word]


def _is_result(word: str) -> bool:
    return result_marks(word) in RESULT_MARKS


def _is_score(word: str) -> bool:
    """A result that cannot be punctuation or somebody's initial."""
    return _is_result(word) and not is_dash(word) and word.lower() not in BYE_MARKS


def _may_be_game(line: str) -> bool:
    return any(_RATING.fullmatch(word) or _is_result(word) for word in _words(line))


def _is_headings(line: str) -> bool:
    return not re.search(r"[\d½]", line) and bool(as_headings(_words(line)))


def _is_title(line: str) -> bool:
    if _EVENT.search(line[:_LONGEST_LINE]):
        return not any(map(_is_score, _words(line)))
    return not _may_be_game(line) and not re.search(r"\d{3}", line) and plain(line) not in NOBODY


def _is_numbered(lines: list[str]) -> bool:
    """A 1 at the start of a line may be a round or a win. The other lines tell which."""
    for line in lines:
        if found := _ROUND.match(line):
            only_line = len(lines) == 1 and any(map(_is_result, _words(line[found.end() :])))
            if found["word"] or found["mark"] or found["number"] != "1" or only_line:
                return True
    return False


def _has_countries(lines: list[str]) -> bool:
    """“Jordan” may be a name. It is a country if every game names one."""
    games = [_join_terms(_words(line)) for line in lines if is_game(line)]
    return len(games) > 1 and all(any(map(federation_code, words)) for words in games)


def _facts(line: str, numbered: bool, countries: bool, dashes: Habit) -> dict[str, str]:
    if len(line) > _LONGEST_LINE:
        raise _unreadable(line)
    facts, words = {}, _words(line)
    if words and card_words.is_summary(words[0]):
        scores = [word.split("/")[0] for word in words[1:] if not _RATING.fullmatch(word)]
        return {"name": words[0], "result": "".join(scores[:1])}
    if forfeit := FORFEIT.search(line):
        raise card_words.not_a_result(forfeit[0])
    if numbered and (found := _ROUND.match(line)):
        if re.match(r"[1-3] \d{3}\b", line):  # Round 2 against 180, or 2180?
            raise _unreadable(line)
        facts["round"], words = found["number"], _words(line[found.end() :])
    words = _join_terms(words)
    rating = _rating_place(words, line)
    result = _result_place(words, rating, line)
    facts |= {"rating": "" if rating is None else words[rating], "result": words[result]}
    first = result if rating is None else min(rating, result)
    before = words[:first]
    after = [word for place, word in enumerate(words) if place > first]
    if rating is not None:
        del after[max(rating, result) - first - 1]
    doubtful = is_dash(words[result]) and not card_dashes.is_surely_forfeit(before, after, dashes)
    if doubtful or (words[result].upper() == "F" and _RATING.fullmatch(facts["rating"])):
        card_dashes.ask_if_forfeit(clean(line))
    if result + 1 < len(words) and is_dash(words[result + 1]) and result + 1 != rating:
        facts["title"] = "-"
    return _with_opponent(facts, before, after, countries)


def _join_terms(words: list[str]) -> list[str]:
    """“Gran Maestro” and “Costa Rica” become one word each, and so does “Player 7”."""
    joined: list[str] = []
    while words:
        size = next((n for n in range(_LONGEST_TERM, 1, -1) if _is_term(words[:n])), 1)
        if len(words) > 3 and _is_numbered_name(*words[:4]):
            size = 2
        joined.append(" ".join(words[:size]))
        words = words[size:]
    return joined


def _is_term(words: list[str]) -> bool:
    term = " ".join(words)
    ends_are_words = plain(words[0]) and plain(words[-1])
    known = title_code(term) or federation_code(term) or plain(term) in NOBODY
    return bool(ends_are_words and known) and len(plain(term)) > 3  # “w GM” is not WGM.


def _is_numbered_name(name: str, number: str, rating: str, result: str) -> bool:
    figures = re.fullmatch(r"[1-9]\d? \d{4}", f"{number} {rating}")
    return bool(figures) and name.isalpha() and _is_result(result) and _is_score(result)


def _rating_place(words: list[str], line: str) -> int | None:
    places = [place for place, word in enumerate(words) if _RATING.fullmatch(word)]
    if len(places) > 1:
        message = _(
            "There are several ratings here: {ratings}. Write one game on each line, with only "
            "the opponent's rating.",
            ratings=", ".join(words[place] for place in places),
        )
        raise InputError(message)
    if places:
        return places[0]
    for place, word in enumerate(words):
        results = any(map(_is_result, words[place + 1 :]))
        if _UNRATED.fullmatch(word) and (results or word.isalpha()):
            return place
    if any(word.lower() in (*BYE_MARKS, "?") or plain(word) in NOBODY for word in words):
        return None
    raise InputError(_("“{text}” has no rating. For an unrated opponent, write 0.", text=line[:40]))


def _result_place(words: list[str], rating: int | None, line: str) -> int:
    places = [place for place, word in enumerate(words) if place != rating and _is_result(word)]
    scores = [place for place in places if _is_score(words[place])]
    if len(scores) > 1:
        results = ", ".join(words[place] for place in scores)
        raise InputError(_("There are several results here: {results}.", results=results))
    if scores:
        return scores[0]
    byes = [place for place in places if not is_dash(words[place])]
    if rating is None or not _RATING.fullmatch(words[rating]):
        places = byes or places
    following = [place for place in places if place > (-1 if rating is None else rating)]
    odd = [word for word in words[(rating or 0) + 1 :] if re.search(r"[\d½]", word)]
    if odd:
        raise card_words.not_a_result(odd[0])
    if following or places == [0] != byes:
        return (following or places)[0]
    raise InputError(_("“{text}” has no result. Write 1, ½ or 0.", text=line[:40]))


def _with_opponent(
    facts: dict[str, str], before: list[str], after: list[str], countries: bool
) -> dict[str, str]:
    """Before the figures, “Mi” and “Jordan” may be names. After them, they are not."""
    trailing = [word for word in after if not _take(facts, word)]
    leading = [word for word in before if not _is_code(word) or not _take(facts, word)]
    places = [] if "federation" in facts else [*filter(federation_code, leading)]
    if places and countries:
        facts["federation"] = places.pop()
        leading.remove(facts["federation"])
    named = [word for word in leading if not COLOUR.fullmatch(word)]
    figures = [word for word in named if re.fullmatch(r"[\d½.,/+=-]+", word)]
    marks = [word for word in trailing if re.search(r"[\d½]", word) or _is_result(word)]
    codes = [word for word in trailing if title_code(word) or federation_code(word)]
    if stray := figures + marks + codes + (trailing if named else []):
        raise _unreadable(stray[0])
    name = " ".join(leading if named else trailing)
    return facts | {"name": name, "doubtful": " ".join(places + trailing)}


def _is_code(word: str) -> bool:
    return not word.istitle() or " " in word or plain(word) == "grandmaster"


def _take(facts: dict[str, str], word: str) -> bool:
    """Note what the word says, if it is a title, a federation, a colour or a dash."""
    if title_code(word) and facts.get("title", "-") == "-":
        facts["title"] = word
    elif federation_code(word) and "federation" not in facts:
        facts["federation"] = word
    else:
        return is_dash(word) or bool(COLOUR.fullmatch(word))
    return True


def _unreadable(text: str) -> InputError:
    return InputError(_("“{text}” is not understood here.", text=clean(text[:40])))
