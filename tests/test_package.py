import inspect
import subprocess
import sys

import elotutor
from elotutor import Event, rating_change


def test_calculating_loads_nothing_heavy():
    code = (
        "import sys, elotutor; print(elotutor.rating_change(2000, [(2000, 1)]));"
        "heavy = {'matplotlib', 'ipywidgets', 'jinja2', 'IPython'} & set(sys.modules);"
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
