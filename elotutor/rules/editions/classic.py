"""The rules in IA Mario Zilli's “Conceptos de cálculo de rating”.

The article describes FIDE's rules of about 2004 to 2006. The formulae that it leaves out come from
FIDE's 2003 text and its worked example, and for provisional ratings from a later text.
"""

from decimal import Decimal
from fractions import Fraction

from elotutor.language import phrase
from elotutor.rules.editions.methods import HALVES_UP, above, capped_at
from elotutor.rules.editions.model import Quota, RuleSet

CLASSIC = RuleSet(
    name="classic",
    number=1,
    source=phrase("FIDE's rules of about 2004–06, as Mario Zilli describes them"),
    articles={"expected": "10.61–10.64", "change": "10.61–10.64"},
    doubts={
        "rounding": phrase("An exact half is rounded upward; no source in hand confirms it."),
        "mean": phrase("The events are weighted by their games; no source in hand confirms it."),
        "listing": phrase(
            "The player is federated. Only then does the federation (in Argentina, FADA) report "
            "the rating to FIDE, and it is wise to ask for that at once."
        ),
    },
    months_between_lists=3,
    floor=None,
    minutes={0: 120},
    against_average=True,
    cap=capped_at(350),
    rounding=HALVES_UP,
    k_new=25,
    k_established=15,
    k_top=10,
    established_games=30,
    top_rating=above(2400),
    top_needs_games=True,
    first_games=9,
    window_months=21,
    event_games=3,
    event_score=Decimal(1),
    games_test_every_event=True,
    score_test_every_event=True,
    pooled=False,
    bonus=Decimal("12.5"),
    round_robin=Quota(share=Fraction(33, 100), rated=4),
)
