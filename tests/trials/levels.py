"""Small Trials, written for one test each, and ways to play them."""

import re
from pathlib import Path

import yaml

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.modes.defense.mode import DEFENSE

PAGE = (Path(__file__).parents[2] / "docs" / "trials.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
FILE = "data/trials/small.yaml"

# A straight line of 176 px, which a Spawn walks in under five seconds. A Conduit kills one with a shot.
SMALL = {
    "map": {
        "lines": {"west": {"points": [[-200, 0], [0, 0]]}},
        "junctions": {"a": [-150, 40], "b": [-150, -40], "c": [-90, 40], "d": [-90, -40]},
    },
    "purse": {"energy": 300, "charge": 100},
    "tools": ["conduits", "upgrades", "links", "zap"],
    "gate_hp": 12,
    "break_seconds": 1,
    "waves": [[{"kind": "spawn", "count": 2, "hp": 10}], [{"kind": "spawn", "count": 1}]],
    "stars": ["win", "leaks <= 0", "conduits <= 1"],
    "solution": {"before 1": ["build a"]},
}


class Workshop:
    def __init__(self, pack):
        self._pack = pack

    def library(self, files=None, **changes):
        """With `SMALL` as the Trial "small". Keys of `map` are changed one by one, and others whole."""
        trial = SMALL | changes | {"map": SMALL["map"] | changes.get("map", {})}
        return Library([self._pack({FILE: yaml.safe_dump(trial, sort_keys=False)} | (files or {}))])

    def match(self, **changes):
        return start(self.library(**changes))


def start(library, trial="small", seed=1, **setup):
    return DEFENSE.start(library, Setup(DEFENSE.name, seed, trial=trial, **setup), EventBus())


def play(match, bot="solution", until=lambda: False):
    while not (match.outcome or until()):
        assert match.tick < 30 * 60 * 10
        play_tick(match, DEFENSE.bots[bot])
    return match


def heard(match):
    """A list that fills with its events."""
    events = []
    match.bus.observe(events.append)
    return events
