"""What a release promises, as plain data. To record a release: python -m tests.release.record NAME

A record proves that nothing moved. It says nothing about whether a figure is right.
"""

import inspect
import json
import re
import sys
import tarfile
from contextlib import redirect_stdout, suppress
from hashlib import sha256
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import elotutor
from elotutor.app.cli import main
from elotutor.app.working_copy import refresh
from elotutor.course import Lesson
from elotutor.course.report.files import SAMPLES
from elotutor.language import languages
from elotutor.tutor.exams.exam import make_exam, typed_topics
from elotutor.tutor.kinds import RULES

HERE = Path(__file__).parent
SEEDS = 50


def printed(*arguments):
    with redirect_stdout(StringIO()) as out, suppress(SystemExit):
        main([*arguments, "--lang", "en"])
    return out.getvalue()


def signatures():
    methods = {f"Lesson.{n}": one for n, one in vars(Lesson).items() if not n.startswith("_")}
    public = {name: getattr(elotutor, name) for name in elotutor.__all__} | {"Lesson": Lesson}
    return {
        name: [
            [one.name, one.kind.name, "required" if one.default is one.empty else str(one.default)]
            for one in inspect.signature(function).parameters.values()
        ]
        for name, function in (public | methods).items()
    }


def flags(command):
    return sorted(set(re.findall(r"--[a-z-]+", printed(*command.split(), "--help"))))


def report_fields():
    sample = str(SAMPLES / "open.trf")
    whole = json.loads(printed("report", sample, "--json"))
    headings = printed("report", sample, "--csv").splitlines()[0].split(",")
    return {"json": [*whole], "player": [*whole["players"][0]], "csv": headings}


def _figures(question):
    """Its cards and figures, however it is worded."""
    cells = [cell for table in question.tables for row in table.rows for cell in row]
    facts = r"\d+½?|½|\b[A-Z]{2,3}\b"
    return sorted(re.findall(facts, question.text)), [re.findall(facts, cell) for cell in cells]


def question_digests(rules):
    """For each kind: a digest of what is asked, and one of the last answer."""
    exams = [make_exam(1, str(seed), rules, typed_topics("all")) for seed in range(SEEDS)]

    def digest(parts):
        return sha256(repr(parts).encode()).hexdigest()[:16]

    return {
        drill.name: {
            "figures": digest([_figures(exam.papers[0][place]) for exam in exams]),
            "answers": digest([str(exam.papers[0][place].answers[-1]) for exam in exams]),
        }
        for place, drill in enumerate(exams[0].kinds)
    }


def record(folder):
    folder.mkdir(exist_ok=True)
    commands = ["", *re.findall(r"^    (\w+)  ", printed("--help"), re.MULTILINE)]
    promises = {
        "signatures": signatures(),
        "flags": {command: flags(command) for command in commands},
        "report": report_fields(),
        "questions": {rules: question_digests(rules) for rules in RULES},
    }
    (folder / "promises.json").write_text(json.dumps(promises, indent=1) + "\n")
    with TemporaryDirectory() as copy, tarfile.open(folder / "copy.tar.xz", "w:xz") as archive:
        for language in languages():
            refresh(Path(copy), language)
        archive.add(copy, "copy")


if __name__ == "__main__":
    record(HERE / sys.argv[1])
