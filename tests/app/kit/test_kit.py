from dataclasses import replace

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from elotutor.app.cli import main
from elotutor.app.kit import FILES, summary
from elotutor.app.kit.passages import passage
from elotutor.course.start.listing import course_lessons
from elotutor.language import languages, speaking
from elotutor.rules.calendar import EVENT_RULES


def written(folder, *options, language="en"):
    with speaking(language):
        assert main(["kit", "--out", str(folder), "--lang", language, *map(str, options)]) == 0
    return {name: BeautifulSoup((folder / name).read_bytes(), "html.parser") for name in FILES}


@pytest.fixture(scope="module", params=languages())
def kit(request, tmp_path_factory):
    return written(tmp_path_factory.mktemp("kit"), language=request.param)


def minutes(clock):
    return int(clock[:2]) * 60 + int(clock[3:])


def section(kit, number):
    found = kit["summary.html"].select("section")
    return next(one for one in found if one.h2.text.startswith(number)).text


def test_no_file_needs_another(kit):
    for page in kit.values():
        assert not page.select("[src]:not([src^='data:']), link, [href]:not([href^='#'])")


def test_the_timetables_leave_no_gap_and_fit_their_day(kit):
    for table, longest in zip(kit["timetables.html"].select("table"), (270, 480), strict=True):
        now = 9 * 60
        for row in table.select("tbody tr"):
            times, _, length = (cell.text for cell in row.select("td"))
            assert [minutes(clock) for clock in times.split("–")] == [now, now + int(length)]
            now += int(length)
        assert now - 9 * 60 == int(table.select("tfoot th")[-1].text) <= longest


def test_a_seminar_teaches_the_exam_route_or_sets_it_for_home(kit):
    with speaking(kit["timetables.html"].html["lang"]):
        titles = [lesson.title for lesson in course_lessons() if "exam" in lesson.routes]
    for day in kit["timetables.html"].select("section"):
        assert [title for title in titles if day.text.count(title) != 1] == []


def test_the_summary_has_tiebreaks_prizes_deadlines_and_pairing(kit):
    assert "Buchholz" in section(kit, "18")
    assert "Hort" in section(kit, "19")
    assert all(figure in section(kit, "20") for figure in ("3 ", "30 ", "2700", "2500", "7 "))
    assert "Berger" in section(kit, "22")
    assert len(section(kit, "23").split()) > 100
    assert "1.4" in section(kit, "11")  # Its sources, from a later cell.
    assert "slide:" not in str(kit["summary.html"])


def test_the_summary_takes_its_figures_from_the_rules(tmp_path, monkeypatch):
    monkeypatch.setattr(summary, "EVENT_RULES", replace(EVENT_RULES, notice=11))
    rules = tmp_path / "club.toml"
    rules.write_text('format = 1\nname = "<Club>"\nbased_on = "fide-2025"\nk_established = 33')
    kit = written(tmp_path, "--rules", rules, "--lessons", "2")
    assert "Register an event 11 days" in section(kit, "20")
    assert "K is 33 after that" in section(kit, "Ratings: <Club>")


def test_a_courses_own_lesson_is_in_the_summary_and_the_timetable(tmp_path, capsys):
    cells = [
        new_markdown_cell("# 30 · Ours & theirs\n\n*National, 47 minutes.*"),
        new_code_cell('from elotutor.course import Lesson\nlesson = Lesson("30-ours")'),
        new_markdown_cell("## Recap\n\n- Give [notice](x.ipynb).", metadata={"tags": ["summary"]}),
        new_markdown_cell("Not for the handout."),
    ]
    (tmp_path / "course" / "es").mkdir(parents=True)
    nbformat.write(new_notebook(cells=cells), tmp_path / "course" / "es" / "30-ours.ipynb")
    options = ["--lessons", "30,2,11", "--hours", "1.5", "--start", "15.30"]
    kit = written(tmp_path / "kit", "--course", tmp_path / "course", *options)
    assert section(kit, "30").split() == ["30", "·", "Ours", "&", "theirs", "Give", "notice."]
    rows = [row.get_text("|") for row in kit["timetables.html"].select("tbody tr")]
    assert rows[1] == "15:40–16:27|30 · Ours & theirs|47"
    assert [row.split("|")[1][:2] for row in rows[2:]] == ["02"]
    assert "read at home" in capsys.readouterr().err


def test_a_code_cell_gives_the_summary_its_saved_table(tmp_path):
    shown = nbformat.v4.new_output("display_data", {"text/html": "<table>\n</table>"})
    cell = new_code_cell("table", outputs=[shown], metadata={"tags": ["summary"]})
    nbformat.write(new_notebook(cells=[cell]), tmp_path / "one.ipynb")
    assert passage(tmp_path / "one.ipynb") == "<table>\n</table>"


def test_nothing_is_built_from_a_broken_course(tmp_path, capsys):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "30-ours.ipynb").write_text("{")
    assert main(["kit", "--out", str(tmp_path / "kit"), "--course", str(tmp_path)]) == 1
    assert "30-ours" in capsys.readouterr().err
    assert not (tmp_path / "kit").exists()


def test_nothing_is_overwritten_unasked(tmp_path, capsys):
    mine = tmp_path / "summary.html"
    mine.write_text("mine")
    command = ["kit", "--out", str(tmp_path), "--lang", "en"]
    assert main(command) == 1
    assert "already holds summary.html" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert main([*command, "--force"]) == 0
    assert {path.name for path in tmp_path.iterdir()} == set(FILES)


def test_a_course_s_summary_follows_the_rules_of_its_exam(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/ours.toml").write_text('name = "Our list"\nfloor = 1111')
    recipe = 'rules = "rules/ours.toml"\n[[question]]\nkind = "rating-change"'
    (tmp_path / "exam.toml").write_text(recipe)
    command = ["kit", "--out", str(tmp_path / "kit"), "--course", str(tmp_path), "--lessons", "6"]
    assert main(command) == 0
    assert "1111" in (tmp_path / "kit/summary.html").read_text("utf-8")
