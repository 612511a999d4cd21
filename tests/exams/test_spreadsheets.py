"""An exam's tables open in columns in a spreadsheet of their language, and are read in any."""

import csv
import json
import re
from decimal import Decimal

import pytest

from elotutor.app.cli import main
from elotutor.exams.answer_table import read_scripts, scripts_csv
from elotutor.exams.handing_back import handing_back_files
from elotutor.exams.result_tables import results_csv
from elotutor.exams.results import Script, mark_script
from elotutor.language import speaking
from tests.exams.saturday import EXAM, RIGHT

LANGUAGES = [("en", ",", "."), ("es", ";", ","), ("it", ";", ",")]
SCRIPT = Script("Núñez; Ana, hija", 1, RIGHT, {1: Decimal("0.5")})


def rows(text, separator):
    return [*csv.DictReader(text.removeprefix("\ufeff").splitlines(), delimiter=separator)]


@pytest.mark.parametrize(("language", "separator", "mark"), LANGUAGES)
def test_a_new_exam_has_columns_and_its_key_earns_full_marks(
    tmp_path, capsys, language, separator, mark
):
    main(["exam", "--topics", "all", "--seed", "1", "--out", str(tmp_path), "--lang", language])
    (blank,) = rows((tmp_path / "answers.csv").read_text("utf-8"), separator)
    (key,) = rows((tmp_path / "key.csv").read_text("utf-8"), separator)
    assert (blank["paper"], [*blank]) == ("1", [*key])
    assert {*re.findall(r"\d([.,])\d", " ".join(key.values()))} == {mark}
    capsys.readouterr()
    main(["mark", str(tmp_path), str(tmp_path / "key.csv"), "--json", "--lang", "en"])
    (marked,) = json.loads(capsys.readouterr().out)["candidates"]
    assert marked["earned"] == marked["out_of"]


@pytest.mark.parametrize(("language", "separator", "mark"), LANGUAGES)
def test_the_desks_table_and_the_results_have_columns(language, separator, mark):
    with speaking(language):
        table, results = scripts_csv(EXAM, [SCRIPT]), [mark_script(EXAM, SCRIPT)]
        saved, printed = handing_back_files(EXAM, results), results_csv(EXAM, results)
    for text in (table, saved["results.csv"]):
        row = rows(text, separator)[0]
        assert (row["candidate"], row["1.marks"]) == (SCRIPT.candidate, f"0{mark}5")
    assert rows(printed, ",")[0]["1.marks"] == "0.5"
    assert read_scripts(EXAM, table.encode()) == [SCRIPT]


def test_a_spanish_table_with_commas_keeps_them_and_gains_a_row(tmp_path):
    exam = ["exam", "--topics", "2", "--seed", "1", "--out", str(tmp_path), "--lang", "es"]
    main(exam)
    (tmp_path / "answers.csv").write_text("candidate,paper\nAna,1\n")
    assert main([*exam, "--variants", "2", "--force"]) == 0
    table = rows((tmp_path / "answers.csv").read_text("utf-8"), ",")
    assert [(row["candidate"], row["paper"]) for row in table] == [("Ana", "1"), ("", "2")]
