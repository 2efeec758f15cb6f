"""dev.py: when it installs, what it runs and what it says. The programs it starts are stand-ins."""

import ast
import runpy
import shutil
import sys
from importlib import util
from pathlib import Path

import pytest

from tests.project.installed import ROOT

SOURCE = ROOT / "dev.py"


def load(folder):
    spec = util.spec_from_file_location("dev", folder / "dev.py")
    module = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class Checkout:
    """A copy of dev.py that notes the `python -m` commands it would run."""

    def __init__(self, folder):
        self.dev = load(folder)
        self.dev.run = self._run
        self.dev.has_pip = Path(self.dev.PYTHON).exists
        self.dev.loads = lambda library: True
        self.statuses = {}
        self.ran = []

    def __call__(self, *words):
        self.ran.clear()
        return self.dev.main(list(words))

    @property
    def installed(self):
        return [words[-1] for words, _ in self.ran if words[0] == "pip"]

    def _run(self, command, folder=None):
        words = command[command.index("-m") + 1 :]
        self.ran.append((words, folder))
        if words[0] == "venv":
            Path(self.dev.PYTHON).parent.mkdir(parents=True, exist_ok=True)
            Path(self.dev.PYTHON).touch()
        return self.statuses.get(words[0], 0)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path.resolve() / "clone"
    folder.mkdir()
    for name in ("dev.py", "requirements.txt", "setup.cfg"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def checkout(folder):
    return Checkout(folder)


def test_the_tools_are_installed_only_when_needed_and_nothing_twice(checkout):
    for task, installed in [("play", ["."]), ("play", []), ("test", [".[dev]"]), ("lint", []), ("play", [])]:
        assert checkout(task) == 0
        assert checkout.installed == installed


@pytest.mark.parametrize("name", ["requirements.txt", "setup.cfg"])
def test_changed_dependencies_are_installed(checkout, folder, name):
    checkout("test")
    (folder / name).write_text("changed", encoding="utf-8")
    checkout("test")
    assert checkout.installed == [".[dev]"]


def test_a_moved_checkout_is_installed_again(checkout, folder):
    checkout("play")
    moved = Checkout(folder.rename(folder.with_name("moved")))
    moved("play")
    assert moved.installed == ["."]


def test_an_environment_that_lost_its_python_is_made_again(checkout):
    checkout("play")
    Path(checkout.dev.PYTHON).unlink()
    checkout("play")
    assert [words[0] for words, _ in checkout.ran] == ["venv", "pip", "stormgate"]


def test_a_failed_install_says_so_and_is_not_trusted(checkout):
    checkout("play")
    checkout.statuses["pip"] = 1
    with pytest.raises(SystemExit, match="The install did not finish"):
        checkout("test")
    checkout.statuses.clear()
    checkout("play")
    assert checkout.installed == ["."]


def test_the_game_runs_in_the_working_folder_and_the_tests_in_the_checkout(checkout, folder):
    checkout.statuses = {"stormgate": 2, "pytest": 5}
    assert checkout("play", "--pack", "my pack") == 2
    assert checkout.ran[-1] == (["stormgate", "--pack", "my pack"], None)
    assert checkout("test", "-k", "a or b") == 5
    assert checkout.ran[-1] == (["pytest", "-k", "a or b"], folder)


def test_the_whole_suite_runs_on_several_cores(checkout):
    checkout("test")
    assert "--numprocesses=auto" in checkout.ran[-1][0]


@pytest.mark.parametrize("failing", ["ruff", "mypy"])
def test_lint_runs_every_linter_and_fails_if_one_does(checkout, failing):
    checkout.statuses[failing] = 1
    assert checkout("lint") == 1
    assert [" ".join(words) for words, _ in checkout.ran[-3:]] == [
        "ruff check",
        "ruff format --check",
        "mypy",
    ]


def test_the_status_of_a_real_process_is_passed_on(folder):
    assert load(folder).run([sys.executable, "-c", "raise SystemExit(3)"]) == 3


@pytest.mark.parametrize("words", [[], ["paly"], ["lint", "--fix"]])
def test_bad_usage_shows_the_commands_and_installs_nothing(checkout, capsys, words):
    assert checkout(*words) == 2
    assert "usage: python dev.py play" in capsys.readouterr().err
    assert not checkout.ran


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_that_cannot_make_an_environment_is_told_the_package(checkout, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(SystemExit, match=rf"lacks the {module} module.*install python3\.\d+-venv"):
        checkout("play")


@pytest.mark.parametrize(("task", "library"), [("play", "libGL.so.1"), ("test", "libEGL_mesa.so.0")])
def test_a_missing_graphics_library_is_named_with_its_packages(checkout, monkeypatch, capsys, task, library):
    monkeypatch.setattr(sys, "platform", "linux")
    checkout.statuses = {"stormgate": 1, "pytest": 1}
    checkout(task)
    assert "Missing" not in capsys.readouterr().err
    checkout.dev.loads = lambda name: name != library
    assert checkout(task) == 1
    message = capsys.readouterr().err
    assert all(word in message for word in (library, "apt-get install", "dnf install", "pacman -S"))


def test_an_old_python_is_told_which_one_it_needs(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 13))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer, and this is Python 3\.10"):
            runpy.run_path(str(SOURCE))


def test_an_old_python_can_parse_its_way_to_that_message():
    for node in ast.walk(ast.parse(SOURCE.read_bytes(), feature_version=(3, 7))):
        assert not isinstance(node, ast.JoinedStr | ast.Starred), f"line {node.lineno}"
        assert not any(getattr(node, field, None) for field in ("annotation", "returns", "cause"))
