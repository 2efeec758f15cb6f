"""Small pieces of progress to save, and ways to spoil a file."""

import hashlib
import json
from functools import cache

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage.saves import SaveFile

LIBRARY = Library()
TEXT = Text(LIBRARY)


@cache
def match_at(tick, resonance=0):
    """Shared between tests, so not to be played on."""
    match = DEFENSE.start(LIBRARY, Setup("defense", 7, grants={"resonance": resonance}), EventBus())
    while match.tick < tick:
        play_tick(match, DEFENSE.bots["novice"])
    return match


def sitting(folder, *matches):
    """Opens the game, saves each match in turn and quits."""
    saves = SaveFile(folder)
    for match in matches:
        saves.keep(match)
        saves.flush()
    saves.close()
    return saves


def held(saves):
    """The profile's Resonance and the run's tick."""
    run = saves.run("defense")
    return saves.grants("defense").get("resonance"), run and run.tick


def told(saves):
    """The keys of the problems, each of which must have a whole message."""
    for key, file, cause in saves.problems:
        assert key in TEXT
        assert "{" not in TEXT(key, file=file.name, cause=cause)
    return [problem.key.removeprefix("saves.") for problem in saves.problems]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json*")}


def resealed(data, change):
    """The file with its `save` changed in place, under a checksum that is right."""
    stored = json.loads(data)
    change(stored["save"])
    body = json.dumps(stored["save"], sort_keys=True, separators=(",", ":"))
    return json.dumps(stored | {"checksum": hashlib.sha256(body.encode()).hexdigest()[:32]}).encode()


# By name: what is done to a good file, and the fault that it must be reported as.
SPOILERS = {
    "empty": (lambda good: b"", "empty"),
    "blank": (lambda good: b" \r\n", "empty"),
    "zeroed": (lambda good: bytes(len(good)), "zeroed"),
    "cut": (lambda good: good[: len(good) // 2], "cut"),
    "tail zeroed": (lambda good: good[:150].ljust(len(good), b"\0"), "cut"),
    "hole": (lambda good: good[:150] + bytes(50) + good[200:], "damaged"),
    "digit changed": (lambda good: good.replace(b'"seed":7', b'"seed":8'), "damaged"),
    "twice over": (lambda good: good + good, "damaged"),
    "no version": (lambda good: good.replace(b'"version":1', b'"version":"one"'), "damaged"),
    "no profile": (lambda good: resealed(good, lambda save: save.pop("profile")), "damaged"),
    "debt": (lambda good: resealed(good, lambda save: save["profile"].update(defense={"x": -1})), "damaged"),
    "deep": (lambda good: b'{"format":"stormgate-save","save":' + b"[" * 100_000, "damaged"),
    "settings": (lambda good: b'{"version": 1, "flashes": true}', "foreign"),
    "picture": (lambda good: b"\x89PNG\r\n\x1a\n\xff\xfe" * 9, "foreign"),
    "huge": (lambda good: good + b" " * 32_000_000, "oversized"),
}
