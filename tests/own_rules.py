"""An invented club's rules file, and any number of odd ones."""

from hypothesis import assume
from hypothesis import strategies as st

from elotutor.language import InputError
from elotutor.subjects.common.rule_names import rules_in

CLUB = """format = 1
name = "Club list"
based_on = "fide-2025"
floor = 1000
k_established = 30

[coefficients]   # From so many minutes, c.
120 = 1
60 = 0.8
"""


def rules_file(folder, text=CLUB, name="club.toml"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return folder / name


def club(*lines, based_on="fide-2025"):
    return "\n".join(['name = "Club list"', f'based_on = "{based_on}"', *lines, ""])


def _or_off(figures):
    return figures | st.just("false")


_FIGURES = {
    "floor": _or_off(st.integers(100, 2200)),
    "months_between_lists": st.sampled_from([1, 2, 3, 4, 6, 12]),
    "minutes": st.integers(3, 240) | st.just("{0 = 17, 1650 = 44, 2111 = 133}"),
    "first_period_moves": _or_off(st.integers(1, 60)),
    "hours_a_day": _or_off(st.integers(1, 24)),
    "rounds_a_day": _or_off(st.integers(1, 5)),
    "coefficients": st.sampled_from(
        ["{3 = 0.33}", "{3 = 2, 61 = 0.75}", "{60 = 0.5, 200 = 1.25}", "false"]
    ),
    "cap": st.integers(50, 3500),
    "k_new": st.integers(1, 100),
    "k_established": st.integers(1, 100),
    "k_top": st.integers(1, 100),
    "established_games": st.integers(1, 200),
    "top_rating": st.integers(1500, 3000),
    "k_junior": _or_off(st.integers(1, 100)),
    "junior_below": st.integers(100, 3000),
    "k_times_games": _or_off(st.integers(100, 2000)),
    "first_games": st.integers(1, 30),
    "window_months": st.integers(1, 120),
    "event_games": st.integers(1, 9),
    "event_score": st.sampled_from([0, 0.5, 1.5, 3]),
    "bonus": _or_off(st.sampled_from([0.5, 12.5, 100])),
    "added_draws": _or_off(st.integers(1, 10)),
    "added_draws_against": st.integers(100, 3000),
    "first_at_most": _or_off(st.integers(100, 3000)),
}
_EDITIONS = "fide fide-2022 fide-2014 fide-2003 classic ra rapid blitz"


@st.composite
def odd_rules(draw):
    """Every figure that does not contradict those before it is kept."""
    based_on, lines = draw(st.sampled_from(_EDITIONS.split())), []
    for key in draw(st.lists(st.sampled_from([*_FIGURES]), min_size=1, max_size=10, unique=True)):
        line = f"{key} = {draw(_FIGURES[key])}"
        try:
            rules_in(club(*lines, line, based_on=based_on))
        except InputError:
            continue
        lines.append(line)
    assume(lines)
    return rules_in(club(*lines, based_on=based_on))
