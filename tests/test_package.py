import ast
import inspect
import pkgutil
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import elotutor
from elotutor import Event, rating_change
from tests.support import ROOT


def test_calculating_loads_nothing_heavy():
    code = (
        "import sys, elotutor; print(elotutor.rating_change(2000, [(2000, 1)]));"
        "heavy = {'matplotlib', 'ipywidgets', 'jinja2', 'IPython', 'fsrs'} & set(sys.modules);"
        "sys.exit(', '.join(heavy) or 0)"
    )
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_every_optional_argument_is_keyword_only():
    for name in elotutor.__all__:
        for argument in inspect.signature(getattr(elotutor, name)).parameters.values():
            if argument.default is not argument.empty:
                assert argument.kind is argument.KEYWORD_ONLY, (name, argument.name)


def test_text_from_users_stays_text():
    event = Event([(2000, 1)], name="<script>x</script>{k}")
    html = rating_change(2000, [event, event], k=20)._repr_html_()
    assert "<script>" not in html
    assert "&lt;script&gt;x&lt;/script&gt;{k}" in html


def test_only_the_entry_points_lie_loose_in_the_package():
    assert sorted(path.name for path in ROOT.glob("elotutor/*.py")) == [
        "__init__.py",
        "__main__.py",
    ]


def test_the_table_of_articles_names_functions_that_exist():
    sections = (ROOT / "docs/rules.md").read_text("utf-8").split("\n## ")
    [articles] = [section for section in sections if section.startswith("Check the code")]
    rows = re.findall(r"^\| .*`", articles, re.M)
    names = [name for name in re.findall(r"`([\w.]+)`", " ".join(rows)) if name[-3:] != ".py"]
    assert len(names) > 40
    assert all(pkgutil.resolve_name(f"elotutor.rules.{name}") for name in names)


def test_the_reading_order_names_every_file_of_the_rules():
    modules = [module.name for module in pkgutil.iter_modules(elotutor.rules.__path__)]
    listed = re.findall(r"^    (\w+(?:, \w+)*)", elotutor.rules.__doc__, re.M)
    assert sorted(", ".join(listed).split(", ")) == modules


def test_no_import_runs_in_a_circle():
    """Those inside functions count too. import-linter holds the order of the layers."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in ROOT.glob("elotutor/**/*.py")
    }

    def imported(path):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                inner = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from (name if name in paths else node.module for name in inner)

    graph = {name: paths.keys() & imported(path) for name, path in paths.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(paths) > 100
