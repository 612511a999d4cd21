"""Pictures, drawn by matplotlib in one style. It is imported only when one is drawn."""

import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from io import StringIO
from typing import Any

from markupsafe import Markup

from elotutor.course.narrow_pictures import POINTS_AN_INCH, WIDTH, make_narrow
from elotutor.language import InputError, _, show

# An image cannot take the theme's colours. These can be read on white and on black.
INK, BLUE, ORANGE, GREEN = "#767676", "#2b7bd6", "#c25400", "#2a8a55"
_STYLE: Any = {
    "axes.prop_cycle": f"cycler(color={[BLUE, ORANGE, INK, GREEN]})",
    "font.size": 14,
    "axes.titlesize": 14,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": INK,
    "xtick.color": INK,
    "ytick.color": INK,
    "hatch.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.facecolor": "none",
    "figure.facecolor": "none",
    "savefig.facecolor": "none",
    "grid.color": INK,
    "grid.alpha": 0.25,
    "lines.linewidth": 2,
    "legend.frameon": False,
    "text.parse_math": False,
    "svg.fonttype": "none",  # Text stays text, which keeps a picture small.
    "svg.hashsalt": "elotutor",
}
_IMAGE = Markup('<img class="{}" src="{}" alt="{}" width="{}" style="{}">')
_WHITE_SHAPE = re.compile(r"<(path|use) [^>]*fill: #ffffff")


@contextmanager
def figure_of(width: int, height: int, **options: Any) -> Iterator[Any]:
    """The colours C0 to C3 are blue, orange, grey and green."""
    try:
        from matplotlib import rc_context
        from matplotlib.figure import Figure
    except ImportError:
        message = _(
            "This picture needs matplotlib, which is not loaded here. Put “import matplotlib” on "
            "the cell's first line, and run it again."
        )
        raise InputError(message) from None
    with rc_context(_STYLE):
        yield Figure(figsize=(width / POINTS_AN_INCH, height / POINTS_AN_INCH), **options)


def svg_of(figure: Any) -> str:
    """Figures on the axes are written as in the lesson's language."""
    from matplotlib.ticker import ScalarFormatter

    for axes in figure.axes:
        for axis in (axes.xaxis, axes.yaxis):
            if isinstance(axis.get_major_formatter(), ScalarFormatter):
                axis.set_major_formatter(lambda value, _place: tick_text(value))
    saved = StringIO()
    figure.savefig(
        saved, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
    )
    svg = saved.getvalue()
    return svg[svg.index("<svg") :]


def tick_text(value: float) -> str:
    """
    >>> tick_text(0.30000000000000004), tick_text(-400.0), tick_text(-0.0)
    ('0.3', '−400', '0')
    """
    return show(Decimal(f"{round(value, 6) + 0:f}".rstrip("0").rstrip(".")))


def image_html(svg: str, alt: str, width: int, screen: str = "") -> str:
    """As a data address, which shows even in a notebook that is not yet trusted.

    The page's styles choose between one for a "wide" and one for a "narrow" `screen`. A dark theme
    swaps light and dark, which would give White's pieces to Black. So white shapes stay on paper.
    """
    address = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    classes = f"elo-picture elo-on-{screen}" if screen else "elo-picture"
    style = "display:none" if screen == "narrow" else "max-width:100%"
    if _WHITE_SHAPE.search(svg):
        style += ";filter:none;background:white"
    return str(_IMAGE.format(classes, address, alt, width, style))


@contextmanager
def picture(alt: str, *, width: int, height: int, columns: int) -> Iterator[Any]:
    from IPython.display import display

    with figure_of(width, height, layout="constrained") as figure:
        made = figure.subplots(ncols=columns, sharey=True)
        yield made
        html = image_html(svg_of(figure), alt, width, "wide")
        make_narrow(figure, [*made] if columns > 1 else [made], height)
        html += image_html(svg_of(figure), alt, WIDTH, "narrow")
    display({"text/html": html, "text/plain": alt}, raw=True)  # type: ignore[no-untyped-call]
