import os

import pytest

from stormgate.content import numerals

# OpenAL has no such driver, so a game in a real window stays off the speakers of whoever runs the tests.
os.environ["ALSOFT_DRIVERS"] = "none"
# Nor may their desktop's settings, its voice or their language reach a test, or a game that one starts.
os.environ["STORMGATE_NO_DESKTOP"] = "1"
os.environ["LANG"] = "C.UTF-8"
for _name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
    os.environ.pop(_name, None)


@pytest.fixture(autouse=True)
def _private_home(monkeypatch, tmp_path):
    """No test may touch the settings of whoever runs it."""
    monkeypatch.setenv("STORMGATE_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def _english_numbers():
    """A `Text` in another language changes how the whole process writes them."""
    yield
    numerals.use(numerals.Numerals())


def pytest_collection_modifyitems(items):
    if os.environ.get("STORMGATE_WINDOW_TESTS") != "1":
        skip = pytest.mark.skip(reason="needs Xvfb and xdotool; set STORMGATE_WINDOW_TESTS=1 to run it")
        for item in items:
            if item.get_closest_marker("window"):
                item.add_marker(skip)
