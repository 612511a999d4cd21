"""The drills for lesson 19."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from elotutor.language import _, phrase
from elotutor.rules.editions import RuleSet
from elotutor.rules.games import DRAW
from elotutor.subjects.drill import Aim, Drill
from elotutor.subjects.prizes import mistakes as m
from elotutor.subjects.prizes import questions
from elotutor.subjects.prizes.categories import TROPHY, as_categories
from elotutor.subjects.prizes.category_result import CategoryPrizes
from elotutor.subjects.prizes.result import PrizeShares, minimum_rule, system_name
from elotutor.subjects.prizes.sharing import main_shares, with_categories
from elotutor.subjects.subject import Subject
from elotutor.tutor import Dice, Worksheet


class PrizeList(NamedTuple):
    prizes: Sequence[int]
    scores: Sequence[Decimal]
    system: str
    minimum: int = 0

    def question(self, _rules: RuleSet) -> Worksheet:
        name = system_name(self.system)
        others = [
            _(
                "The treasurer asks: “Our rules say ‘{system}’, and this is the final ranking. "
                "How much goes into each envelope?”",
                system=name,
            ),
            _(
                "Final standings, after tie-breaks. {system}. Give every place its money.",
                system=name,
            ),
        ]
        shares = main_shares(self.prizes, self.scores, self.system, minimum=self.minimum)
        rules = [minimum_rule(shares.minimum)] if self.minimum else []
        sheet = questions.asking_who_gets_what(questions.prizes_worksheet(shares))
        return sheet.also_put(others, *rules)


class CategoryList(NamedTuple):
    """There is a prize for veterans, and a prize and a trophy for juniors."""

    prizes: Sequence[int]
    scores: Sequence[Decimal]
    system: str
    veteran_prize: int
    junior_prize: int
    veterans: Sequence[int]  # Their places, from 1.
    juniors: Sequence[int]

    def question(self, _rules: RuleSet) -> Worksheet:
        veteran, junior = _("Veteran"), _("Junior")
        categories = as_categories(
            {junior: [self.junior_prize, TROPHY], veteran: [self.veteran_prize]},
            members={veteran: self.veterans, junior: self.juniors},
        )
        result = with_categories(main_shares(self.prizes, self.scores, self.system), categories)
        others = [
            _("The prize-giving is about to start, and this is the final ranking. Who gets what?"),
            _("Final standings, after tie-breaks. Fill the envelopes, and give the trophy."),
        ]
        sheet = questions.asking_who_gets_what(questions.category_worksheet(result))
        return sheet.also_put(others, *questions.announced_rules(result))


def _prizes(dice: Dice, _rules: RuleSet, aim: Aim) -> PrizeList | None:
    """One tie, which runs past the last prize. It comes out to the cent."""
    above, tied, unit = dice.between(0, 2), dice.between(3, 5), dice.one_of([20, 50, 100])
    count = above + dice.between(2, tied - 1)
    prizes = sorted((unit * n for n in dice.shuffled(range(2, 21))[:count]), reverse=True)
    if any(50 * sum(prizes[above:]) % players for players in (tied, count - above)):
        return None
    score, system = DRAW * dice.between(11, 14), "equal" if m.HORT_FOR_EQUAL in aim else "hort"
    scores = [score + DRAW * n for n in [*range(above, 0, -1), *[0] * tied, -1]]
    return PrizeList(prizes, scores, system)


def _minimum(dice: Dice, _rules: RuleSet, aim: Aim) -> PrizeList | None:
    """A long tie for the last prize, whose pool cannot give everybody the minimum."""
    above, tied = dice.between(1, 2), dice.between(5, 7)
    paid, minimum = dice.between(3, tied - 1), dice.one_of([20, 25, 30, 40, 50])
    share = minimum if m.EXACT_MINIMUM_REFUSED in aim else minimum + dice.between(1, 8)
    pool, system = share * paid, dice.one_of(["equal", "hort"])
    if pool % 10 or pool >= minimum * (paid + 1) or 100 * pool % tied:
        return None
    last = 2 * pool if system == "hort" else pool
    step = 10 * dice.between(8, 40)
    prizes = [last + step * n for n in range(above, -1, -1)]
    score = DRAW * dice.between(10, 13)
    scores = [score + DRAW * n for n in [*range(above, 0, -1), *[0] * tied, -1]]
    return PrizeList(prizes, scores, system, minimum)


def _categories(dice: Dice, _rules: RuleSet, _aim: Aim) -> CategoryList:
    """Seven players with one tie. Prizes in steps of 60 come out to the cent, however shared.

    The prize announced second is always the larger, so that every paper has the same boxes.
    """
    above, tied = dice.between(1, 2), dice.between(3, 4)
    prizes = sorted((60 * n for n in dice.shuffled(range(1, 13))[:4]), reverse=True)
    below = range(-1, above + tied - 8, -1)
    score = DRAW * dice.between(11, 14)
    scores = [score + DRAW * n for n in [*range(above, 0, -1), *[0] * tied, *below]]
    junior_prize, veteran_prize = sorted(dice.shuffled(range(80, 260, 10))[:2])
    high, low = dice.shuffled(range(1, 6)), dice.shuffled([6, 7])
    return CategoryList(
        prizes=prizes,
        scores=scores,
        system=dice.one_of(["equal", "hort"]),
        veteran_prize=veteran_prize,
        junior_prize=junior_prize,
        veterans=[high[0], low[0]],
        juniors=[high[1], low[1]],
    )


_MINIMUM_AIMS: list[Aim] = [
    [m.MINIMUM_FORGOTTEN, m.EXACT_MINIMUM_REFUSED],
    [m.MINIMUM_FORGOTTEN, m.POOL_NOT_SHARED_AGAIN],
]
_CATEGORY_AIMS: list[Aim] = [
    [m.TWO_PRIZES, m.NOBODY_MOVES_UP, m.SMALLER_PRIZE_TAKEN],
    [m.TWO_PRIZES, m.NOBODY_MOVES_UP, m.TROPHY_PASSED_ON],
    [m.TWO_PRIZES, m.SHARE_HANDED_DOWN],
]
_AIMS: list[Aim] = [
    [m.LAST_LEFT_OUT, m.WHOLE_FUND_POOLED, m.OWN_HALF_FORGOTTEN],
    [m.LAST_LEFT_OUT, m.HORT_FOR_EQUAL],
]
SUBJECT = Subject(
    topics={"19": phrase("Sharing prizes")},
    teaching=m,
    worksheets={
        PrizeShares: questions.prizes_worksheet,
        CategoryPrizes: questions.category_worksheet,
    },
    kinds=[
        Drill("prizes", "19", PrizeList, _prizes, lambda _r: _AIMS, number=29, marks=4),
        Drill(
            "category-prizes",
            "19",
            CategoryList,
            _categories,
            lambda _r: _CATEGORY_AIMS,
            number=47,
            marks=5,
        ),
        Drill(
            "minimum-prize", "19", PrizeList, _minimum, lambda _r: _MINIMUM_AIMS, number=48, marks=4
        ),
    ],
    has_old_rules=False,
)
