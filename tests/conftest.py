import pytest
from hypothesis import HealthCheck, settings

from elotutor.language import set_language

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    set_language("en")
    yield
    set_language("en")


@pytest.fixture
def errors_in_callbacks_are_raised(monkeypatch):
    monkeypatch.setattr("ipywidgets.widgets.widget.get_ipython", lambda: None)
