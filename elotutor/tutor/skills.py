"""A skill is one rule. Every cell of a worksheet, and every mistake, belongs to one."""

from dataclasses import dataclass

from elotutor.language import Phrase, phrase


@dataclass(frozen=True)
class Skill:
    name: str
    lesson: str
    paragraph: str  # The id of the notebook cell that teaches it, the same in every language.
    label: Phrase
    rule: Phrase


def _skill(name: str, place: str, label: Phrase, rule: Phrase) -> Skill:
    lesson, paragraph = place.split()
    return Skill(name, lesson, paragraph, label, rule)


AVERAGE = _skill(
    "average",
    "01 c03",
    phrase("Opponents' average"),
    phrase("Add up the opponents' ratings, divide by the games, and round. A half goes up."),
)
SHARE = _skill(
    "share",
    "02 c09",
    phrase("Rounding p"),
    phrase("Divide the score by the games, and round to two decimals. A half goes up."),
)
DP_TABLE = _skill(
    "table-8.1.1",
    "02 c02",
    phrase("Reading table 8.1.1"),
    phrase("Find p in table 8.1.1, read dp with its sign, and add it to the average."),
)
SCORE_NEEDED = _skill(
    "score-needed",
    "03 c03",
    phrase("Score needed"),
    phrase("The score needed is the lowest whose performance reaches the target."),
)
NORM_TABLE = _skill(
    "norm-table",
    "04 c08",
    phrase("Norm tables"),
    phrase("A norm needs its performance, its lowest average, and 35% of the points."),
)
CAP = _skill(
    "cap",
    "05 c09",
    phrase("The cap on differences"),
    phrase("Take the opponent's rating from the player's. A large difference may be capped."),
)
PD_TABLE = _skill(
    "table-8.1.2",
    "05 c02",
    phrase("Reading table 8.1.2"),
    phrase(
        "Find the difference in table 8.1.2. H is for the higher-rated player, L for the lower."
    ),
)
EXPECTED = _skill(
    "expected-score",
    "05 c04",
    phrase("Expected score"),
    phrase("Today, add up the PD of every game that counts. The oldest rules use the average."),
)
WHICH_K = _skill(
    "which-k",
    "06 c04",
    phrase("Which K"),
    phrase("K goes by the highest rating ever, then the age, then the games so far."),
)
K_LIMIT = _skill(
    "k-limit",
    "06 c07",
    phrase("The limit on K"),
    phrase("K times the games of the period may not exceed 700."),
)
CHANGE = _skill(
    "change",
    "06 c02",
    phrase("Rating change"),
    phrase("The change is K × (W − We). Add it, once rounded, to the rating."),
)
ROUNDING = _skill(
    "rounding-once",
    "06 c07",
    phrase("Rounding the change"),
    phrase("Keep the decimals to the end, and round the period's total once."),
)
WHICH_GAMES = _skill(
    "which-games",
    "07 c02",
    phrase("Which games count"),
    phrase("A game counts if it was played on the board, against a rated opponent."),
)
WHICH_LIST = _skill(
    "which-list",
    "07 c05",
    phrase("Which list applies"),
    phrase("An event uses the list and the rules in force on its first day."),
)
TWO_DRAWS = _skill(
    "two-draws",
    "08 c02",
    phrase("The two added draws"),
    phrase("Today a first rating adds two draws against 1800 to the games that count."),
)
FIRST_LIMITS = _skill(
    "first-limits",
    "08 c04",
    phrase("When a first rating is earned"),
    phrase("A first rating needs enough games in the time window, and lies within set limits."),
)
PROVISIONAL = _skill(
    "provisional",
    "08 c05",
    phrase("Provisional rating"),
    phrase(
        "Today dp is added to the average. Before March 2024, a score over 50% gave a fixed bonus "
        "for each half point instead."
    ),
)
ROUND_ROBIN = _skill(
    "round-robin",
    "09 c02",
    phrase("Round robin"),
    phrase(
        "Today a round robin is rated game by game. The old method tests for a forfeit, removes "
        "low scorers, and counts rated players."
    ),
)
MINUTES = _skill(
    "minutes",
    "10 c02",
    phrase("Minutes for 60 moves"),
    phrase("Reckon on 60 moves, so that each second of increment adds a minute."),
)
WHICH_RATE = _skill(
    "rated-or-not",
    "10 c05",
    phrase("Which rates of play are rated"),
    phrase("The minutes choose the list. Standard chess needs more for higher ratings."),
)
COEFFICIENT = _skill(
    "coefficient",
    "10 c03",
    phrase("The coefficient c"),
    phrase("On the Argentine lists, the minutes give a coefficient c that multiplies the change."),
)
NORM_GAMES_COUNTED = _skill(
    "norm-games",
    "11 c02",
    phrase("The games of a norm"),
    phrase("A norm is judged on games played on the board, unrated opponents included."),
)
OPPONENTS_TITLES = _skill(
    "opponents-titles",
    "11 c02",
    phrase("Title holders and masters"),
    phrase("Half the opponents hold a title above CM. A third, and at least 3, are masters."),
)
OPPONENTS_FEDERATIONS = _skill(
    "federations",
    "11 c02",
    phrase("The opponents' federations"),
    phrase("Two other federations; at most 3/5 from the player's own, and 2/3 from any one."),
)
FLOOR = _skill(
    "floor",
    "11 c04",
    phrase("The floor of a norm"),
    phrase("Only the single lowest opponent is raised to the floor. An unrated one counts 1400."),
)
IGNORING = _skill(
    "ignoring",
    "12 c05",
    phrase("Games that may be ignored"),
    phrase(
        "Any win may be ignored. So may all that follows a norm, unless the pairings were fixed."
    ),
)
CREDITS = _skill(
    "credits",
    "13 c03",
    phrase("Games credited"),
    phrase("A norm is credited with its games, and one more for each whole spare point."),
)
APPLICATION = _skill(
    "application",
    "13 c02",
    phrase("What a title needs"),
    phrase("A title needs 27 games in norms, the rating once, and the right kinds of event."),
)
BUCHHOLZ = _skill(
    "buchholz",
    "18 c03",
    phrase("Buchholz"),
    phrase(
        "Add up the opponents' scores. Rounds that an opponent missed at the end count as draws, "
        "and an unplayed round of the player's own counts as a game against a dummy."
    ),
)
DUMMY = _skill(
    "dummy",
    "18 c03",
    phrase("The dummy opponent"),
    phrase(
        "The dummy has the player's own score, but at most the paired opponent's after a forfeit, "
        "and half of the rounds after a bye."
    ),
)
CUT = _skill(
    "cut",
    "18 c03",
    phrase("Which round is cut"),
    phrase("Cut a requested bye or a forfeit loss first. With neither, cut the lowest."),
)
SONNEBORN_BERGER = _skill(
    "sonneborn-berger",
    "18 c02",
    phrase("Sonneborn-Berger"),
    phrase(
        "Add the whole score of each opponent beaten, and half that of each one held to a draw."
    ),
)
DIRECT_ENCOUNTER = _skill(
    "direct-encounter",
    "18 c02",
    phrase("Direct encounter"),
    phrase(
        "Count the games on the board among the tied players. If some have not met, a player goes "
        "first only when nobody could catch up."
    ),
)
PRIZES = _skill(
    "prizes",
    "19 c02",
    phrase("Sharing prizes"),
    phrase(
        "All the tied players share the prizes of the places that they cover. By the Hort system "
        "each keeps half of the own prize, and only the other halves are pooled."
    ),
)
NOTICE = _skill(
    "notice",
    "20 c02",
    phrase("Registering an event"),
    phrase("Notice is 3 days, or 30 for norms, a player over 2700 or a woman over 2500."),
)
REPORTING = _skill(
    "reporting",
    "20 c03",
    phrase("Lists and the report"),
    phrase(
        "An event uses the list of its first day. A list closes 3 days before its date, and the "
        "third after the event is the last that will take the report."
    ),
)

SKILLS = {value.name: value for value in list(globals().values()) if isinstance(value, Skill)}
# Not among them: nothing is known of the rule behind a lecturer's own question.
OWN_QUESTION = Skill("own", "", "", phrase("The lecturer's question"), phrase("Ask your lecturer."))

# These have no use for FIDE's rating tables.
WITHOUT_TABLES = {
    BUCHHOLZ,
    DUMMY,
    CUT,
    SONNEBORN_BERGER,
    DIRECT_ENCOUNTER,
    PRIZES,
    NOTICE,
    REPORTING,
}
