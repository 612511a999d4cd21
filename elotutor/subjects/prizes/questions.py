"""The questions on prizes, and their worksheets."""

from elotutor.language import InputError, _, listing, points, show
from elotutor.sheet import Table
from elotutor.subjects.prizes import mistakes as m
from elotutor.subjects.prizes.amounts import money
from elotutor.subjects.prizes.category_result import CategoryPrizes, category_rules
from elotutor.subjects.prizes.mistakes import CATEGORIES, MINIMUM, PRIZES
from elotutor.subjects.prizes.result import PrizeShares, minimum_rule, system_name
from elotutor.tutor import Sum, Worksheet
from elotutor.tutor.form import Blank, Form, Unit
from elotutor.tutor.slips import in_a_sum


def _form(result: PrizeShares) -> Form:
    amount = Blank(PRIZES, unit=Unit.MONEY, slips=in_a_sum)
    blanks = dict.fromkeys(["fund", "amount", "alone"], amount)
    blanks["players"] = Blank(MINIMUM if result.minimum else PRIZES, unit=Unit.COUNT)
    return Form(blanks | ({"pool": amount, "share": amount} if result.system == "hort" else {}))


def prizes_worksheet(result: PrizeShares) -> Worksheet:
    if result.system == "tiebreak" or all(step.topic != "share" for step in result.steps()):
        raise InputError(_("No prize is shared here, so there is no sum to work out."))
    own = [m.WHOLE_FUND_POOLED, m.OWN_HALF_FORGOTTEN] if result.system == "hort" else []
    mistakes = [m.LAST_LEFT_OUT, *(own or [m.HORT_FOR_EQUAL])]
    if result.minimum:
        mistakes += [m.MINIMUM_FORGOTTEN, m.EXACT_MINIMUM_REFUSED, m.POOL_NOT_SHARED_AGAIN]
    whole = Sum(result, lambda seen: seen(result), mistakes, form=_form)
    last = result.points[len(result.prizes) - 1]
    shown = [score for score in result.points[: result.places] if score >= last]
    shown += result.points[len(shown) : result.places][:1]
    prizes = [*map(money, result.prizes), *["–"] * (len(shown) - len(result.prizes))]
    rows = [[_("Points"), *map(points, shown)], [_("Prize"), *prizes]]
    table = Table([_("Place"), *map(show, range(1, len(shown) + 1))], rows, words=(0,))
    text = _(
        "The players stand in tie-break order. What does each of them receive? Method: {system}.",
        system=system_name(result.system),
    )
    hint = _("Count everyone on that score, prize or no prize.")
    if result.minimum:
        text = f"{text} {minimum_rule(result.minimum)}"
        hint = _("Share the pool among all the tied players, and compare that with the minimum.")
    return Worksheet(text, whole, hint=hint, tables=[table])


def _category_form(_result: CategoryPrizes) -> Form:
    amount = Blank(CATEGORIES, unit=Unit.MONEY, slips=in_a_sum)
    player = Blank(CATEGORIES, vouches=False)
    held = Blank(PRIZES, unit=Unit.MONEY, slips=in_a_sum)
    return Form({"held": held, "winner": player, "holder": player, "receives": amount})


def announced_rules(result: CategoryPrizes) -> list[str]:
    main = result.main
    rules = [_("Main prizes: {system}.", system=system_name(main.system))]
    if main.minimum:
        rules.append(minimum_rule(main.minimum))
    if main.places < len(main.points):
        rules.append(_("Only the first {n} places share.", n=main.places))
    return rules + category_rules(result.prizes, one_each=result.one_each)


def _category_tables(result: CategoryPrizes) -> list[Table]:
    prizes = {_("Main list"): [*map(money, result.main.prizes)]}
    for prize in result.announced:
        worth = _("trophy") if prize.amount is None else money(prize.amount)
        prizes.setdefault(prize.category, []).append(worth)
    offered = [[name, " · ".join(amounts)] for name, amounts in prizes.items()]
    players = []
    for place, name in enumerate(result.names):
        own = dict.fromkeys(prize.category for prize in result.announced if place in prize.eligible)
        players.append([name, points(result.main.points[place]), listing(own) or "–"])
    return [
        Table([_("Category"), _("Prizes")], offered, words=(0, 1)),
        Table([_("Player"), _("Points"), _("Category")], players, words=(0, 2)),
    ]


def category_worksheet(result: CategoryPrizes) -> Worksheet:
    mistakes = [m.TWO_PRIZES, m.SMALLER_PRIZE_TAKEN, m.NOBODY_MOVES_UP, m.TROPHY_PASSED_ON]
    mistakes += m.IN_THE_MAIN_LIST
    if result.one_each:
        mistakes += [m.NOBODY_NEW_IS_PAID, m.SHARE_HANDED_DOWN]
    whole = Sum(result, lambda seen: seen(result), mistakes, form=_category_form)
    task = _("The players stand in tie-break order. Give out the prizes by these announced rules.")
    hint = _("Share the main prizes first. Then take the largest category prize.")
    text = " ".join([task, *announced_rules(result)])
    return Worksheet(text, whole, hint=hint, tables=_category_tables(result))


def asking_who_gets_what(sheet: Worksheet) -> Worksheet:
    topics = ("amount", "alone", "holder", "receives")
    return sheet.asking(*(step.name for step in sheet.sum.steps() if step.topic in topics))
