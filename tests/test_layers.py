"""A package imports only those listed before it, and the rules know nothing of the screen."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

LAYERS = (
    *("content", "combat", "match", "modes", "storage"),
    *("desktop", "render", "audio", "ui", "screens", "audit", "app", "bench", "cli", "__main__"),
    # Last, so that nothing draws it into a packaged build.
    "shipping",
)
PRESENTATION = LAYERS[LAYERS.index("desktop") :]
ENGINE = {"panda3d", "direct", "simplepbr", "gltf"}
MESSENGER = ["direct", "showbase", "Messenger"]


def imports(source, package):
    """Each imported name in full, with its line, wherever in the file the import stands."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((node.lineno, f"{module}.{alias.name}") for alias in node.names)


def objection(importer, imported):
    """Both are dotted names, split. A package's own file ends in `__init__`."""
    # The top `__init__` runs before any layer, so it stands below them all.
    rank = -1 if importer[1] == "__init__" else LAYERS.index(importer[1])
    if imported[0] in ENGINE and importer[1] not in PRESENTATION and imported[:3] != MESSENGER:
        return "only presentation may use the engine"
    if imported[0] != "stormgate" or len(imported) < 2 or imported[1] not in LAYERS:
        return None
    if LAYERS.index(imported[1]) > rank:
        return "that is a later layer"
    in_a_mode = importer[1] == "modes" and importer[2] != "__init__"
    if in_a_mode and imported[1] == "modes" and imported[2:3] != importer[2:3]:
        return "modes never import one another"
    return None


def violations(root):
    found = []
    for path in sorted((root / "stormgate").rglob("*.py")):
        file = path.relative_to(root)
        importer = list(file.with_suffix("").parts)
        if importer[1] not in (*LAYERS, "__init__"):
            found.append(f"{file.as_posix()}: belongs to no layer")
            continue
        for line, name in imports(path.read_text(encoding="utf-8"), ".".join(importer[:-1])):
            if reason := objection(importer, name.split(".")):
                found.append(f"{file.as_posix()}:{line}: imports {name}; {reason}")
    return found


def violations_of(root, file, source):
    path = root / "stormgate" / file
    path.parent.mkdir(parents=True)
    path.write_text(source, encoding="utf-8")
    return violations(root)


def test_the_game_keeps_to_its_layers():
    assert (ROOT / "stormgate" / "combat" / "tick.py").is_file()
    assert violations(ROOT) == []


@pytest.mark.parametrize(
    ("file", "source", "reason"),
    [
        ("combat/a.py", "from stormgate.match.bus import EventBus", "later layer"),
        ("content/a.py", "import stormgate.combat.world as world", "later layer"),
        ("ui/a.py", "from stormgate import screens", "later layer"),
        ("screens/a.py", "def f():\n    from stormgate.app import App", "later layer"),
        ("render/a.py", "if TYPE_CHECKING:\n    from ..ui import theme", "later layer"),
        ("__init__.py", "from . import content", "later layer"),
        ("modes/bastion/a.py", "from stormgate.modes.defense import events", "one another"),
        ("modes/bastion/__init__.py", "from .. import defense", "one another"),
        ("modes/bastion/a.py", "from stormgate.modes import MODES", "one another"),
        ("match/a.py", "from direct.showbase.ShowBase import ShowBase", "engine"),
        ("match/a.py", "from direct.showbase.MessengerGlobal import messenger", "engine"),
        ("storage/a.py", "from panda3d.core import Filename", "engine"),
        ("content/a.py", "import gltf", "engine"),
        ("modes/defense/a.py", "import simplepbr", "engine"),
        ("utils/a.py", "", "no layer"),
    ],
)
def test_the_check_catches_each_kind_of_breach(tmp_path, file, source, reason):
    [found] = violations_of(tmp_path, file, source)
    assert found.startswith(f"stormgate/{file}")
    assert reason in found


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("match/a.py", "from direct.showbase.Messenger import Messenger"),
        ("modes/__init__.py", "from stormgate.modes import bastion, defense"),
        ("modes/defense/bots/a.py", "from ..match import DefenseMatch"),
        ("render/a.py", "import simplepbr\nfrom stormgate.combat import world"),
        ("content/a.py", "from stormgate import __version__"),
    ],
)
def test_the_check_allows_what_the_layers_allow(tmp_path, file, source):
    assert violations_of(tmp_path, file, source) == []


HEADLESS = """
import sys
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.modes import MODES

for mode in MODES.values():
    match = mode.start(Library(), Setup(mode.name, 1), EventBus())
    while match.tick < 600 or not (match.wave or match.tick > 9000):
        play_tick(match, mode.bots["novice"])
    assert match.wave
print(*sys.modules)
"""


def test_a_headless_match_loads_no_showbase_and_no_presentation():
    result = subprocess.run([sys.executable, "-c", HEADLESS], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    loaded = set(result.stdout.split())
    assert "stormgate.modes.defense.match" in loaded
    drawing = {"direct.showbase.ShowBase", "direct.showbase.ShowBaseGlobal", "simplepbr", "gltf"}
    assert loaded & {*drawing, *(f"stormgate.{layer}" for layer in PRESENTATION)} == set()
