import ctypes
import gc
import itertools
import os
import platform

import pytest

from stormgate.content import numerals
from stormgate.modes.defense import match
from tests.defense.scenario import remembered_board

# OpenAL has no such driver, so a game in a real window stays off the speakers of whoever runs the tests.
os.environ["ALSOFT_DRIVERS"] = "none"
# Nor may their desktop's settings, its voice or their language reach a test, or a game that one starts.
os.environ["STORMGATE_NO_DESKTOP"] = "1"
os.environ["LANG"] = "C.UTF-8"
for _name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
    os.environ.pop(_name, None)
# Some containers set it, and then every game that a test starts compiles all of its source.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# At Python's usual 700, a twelfth of the time goes on searching for garbage.
gc.set_threshold(20_000)
# glibc would hand each picture's memory back to the system, and fault it in again for the next.
if platform.libc_ver()[0] == "glibc":
    _M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
    ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, 256 << 20)
    ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 32 << 20)

_homes = itertools.count()


@pytest.fixture(autouse=True)
def _private_home(monkeypatch, request, tmp_path_factory):
    """No test may touch the settings of whoever runs it. Most never look, and a `tmp_path` is dear."""
    if "tmp_path" in request.fixturenames:
        home = request.getfixturevalue("tmp_path") / "home"
    else:
        home = tmp_path_factory.getbasetemp() / "homes" / str(next(_homes))
    monkeypatch.setenv("STORMGATE_HOME", str(home))


@pytest.fixture(autouse=True)
def _quick_boards(monkeypatch):
    """Each map of Defense is drawn once. `test_board.py` shows that a seed always gives the same."""
    monkeypatch.setattr(match, "make_board", remembered_board)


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


def pytest_collection_finish():
    """The tests and all that they have imported last to the end."""
    gc.freeze()
