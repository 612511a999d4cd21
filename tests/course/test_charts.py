from base64 import b64decode
from dataclasses import replace
from xml.etree import ElementTree

from elotutor.course.widgets.charts import Chart, Mark, Plot

# The axes run from 66 to 422 across and from 240 to 16 up, so their middle is (244, 128).
ENDS = ((0, "low"), (10, "high"))
PLOT = Plot("a < b", "up & down", ENDS, ENDS, ((0, 0), (5, 5), (10, 10)))


def drawn(plot, *marks):
    return ElementTree.fromstring(b64decode(Chart(plot, marks, "alt").image().split(",")[1]))


def line_of(plot):
    return drawn(plot).find(".//*[@class='elo-line']").get("d")


def test_a_line_joins_its_points_and_stairs_keep_their_level_until_the_next():
    assert line_of(PLOT) == "M66 240L244.0 128.0L422 16"
    assert line_of(replace(PLOT, stairs=True)) == "M66 240H244.0V128.0H422V16"


def test_a_mark_sits_on_the_line_and_one_beyond_the_axes_at_their_edge():
    dots = drawn(PLOT, Mark(5, 5), Mark(99, -3)).findall(".//{*}circle")
    assert [(float(dot.get("cx")), float(dot.get("cy"))) for dot in dots] == [
        (244, 128),
        (422, 240),
    ]


def test_labels_stay_text():
    words = [text.text for text in drawn(PLOT, Mark(5, 5, "<b>")).findall(".//{*}text")]
    assert words == ["low", "high", "low", "high", "a < b", "up & down", "<b>"]
