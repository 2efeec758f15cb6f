"""Content whose waves last a second or two, and a player at a desk to play it."""

import atexit
import copy
import gzip
import hashlib
import json
import tempfile
from functools import cache
from pathlib import Path

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.rewind import rewind_points
from stormgate.match.verify import verify
from stormgate.modes.defense.commands import CallWave, PlaceConduit
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage import replay_format
from stormgate.storage.replays import playback_of
from stormgate.storage.saves import SaveFile
from tests.defense import scenario

# One Conduit kills everything; with none, everything leaks. Waves 2, 4, ... have a Titan, and after every
# third wave comes an Overflow. A perfect wave w pays w Resonance, a Titan 2 for each level, Overcharge 1.
BRISK = scenario.UNLOCKED | {
    "combat": {
        "enemies": {
            kind: {"speed": 900, "arrival_seconds": 0, "desperation": 0}
            for kind in ("spawn", "wraith", "titan")
        }
    },
    "map": {"gate": {"hp": 120}},
    "arsenal": {"conduit": {"damage": 10**5, "range": 2000, "rate": 15, "shot_speed": 9000}},
    "currencies": {
        "energy": {"start": 400},
        "charge": {"start": 90, "kill": 40},
        "resonance": {"waves_per_point": 1},
        "corruption": {"floor": {"per_wave": 34}},
    },
    "waves": {
        "count": {"base": 2, "growth": 1},
        "boss_every": 2,
        "perfect": {"forgiven_leaks": 0},
        "timing": {"spread_seconds": [0.1], "break_seconds": 1, "countdown_seconds": 0.5},
        "overflow": {
            "enemies": {"spawn": 2, "wraith": 0, "titan": 1},
            "spread_seconds": 0.1,
            "least_wave": 1,
        },
    },
}


_PACKS = tempfile.TemporaryDirectory()
atexit.register(_PACKS.cleanup)

TRIAL = {
    "name": "Quick",
    "teaches": "Nothing",
    "advice": "Build.",
    "map": {
        "lines": {"road": {"points": [[400, 0], [0, 0]]}},
        "junctions": {"near": [120, 40], "far": [300, 40]},
    },
    "purse": {"energy": 100},
    "tools": ["conduits"],
    "waves": [[{"kind": "spawn", "count": 2, "hp": 10, "every": 0.1}]] * 2,
    "stars": ["win", "leaks <= 0", "conduits <= 1"],
    "solution": {"before 1": ["build near"]},
}


def write_pack(folder, trials=None, **changes):
    scenario.write_pack(folder, **_merged(BRISK, changes))
    (folder / "data/trials").mkdir()
    for name, trial in ({"quick": {}} | (trials or {})).items():
        (folder / f"data/trials/{name}.yaml").write_text(json.dumps(_merged(TRIAL, trial)))
    return folder


def brisk(**changes):
    """With the Trial `quick`. `trials` changes that one, or adds others like it."""
    return _library(json.dumps(changes))


@cache
def _library(changes):
    # A Trial is looked for each time, so the folder has to stay.
    return Library(
        [scenario.PINNED, write_pack(Path(tempfile.mkdtemp(dir=_PACKS.name)), **json.loads(changes))]
    )


def _merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


class Desk:
    """Does with a `SaveFile` what the screens do."""

    def __init__(self, folder=None, library=None):
        self.folder, self.library = folder, library or brisk()
        self.saves = SaveFile(folder)

    def start(self, seed=1, trial=None):
        grants = self.saves.grants(Setup("defense", seed, trial=trial).account)
        return self.show(DEFENSE.start(self.library, Setup("defense", seed, grants, trial=trial), EventBus()))

    def show(self, match):
        self.match, self.state, self.heard = match, match.battle.state, []
        self.recording = self.saves.record(self.library, match)
        match.bus.observe(self.heard.append)
        return self

    def keep(self):
        self.saves.keep(self.match)
        self.saves.flush()
        return self

    def quit_and_continue(self, library=None):
        self.keep()
        return self.reopen(library)

    def reopen(self, library=None):
        if self.folder:
            self.saves.close()
            self.saves = SaveFile(self.folder)
        self.library = library or self.library
        return self.show(self.saves.resume(self.library, DEFENSE, EventBus(), self.match.slot))

    def do(self, command):
        verdict = self.match.submit(command)
        assert verdict.allowed, verdict.reason
        return self

    def build(self):
        battle = self.match.battle
        return self.do(next(each for each in map(PlaceConduit, battle.junctions()) if self.allows(each)))

    def allows(self, command):
        return self.match.check(command).allowed

    def run(self, ticks):
        for _ in range(ticks):
            self.match.step()
        return self

    def fight(self, waves=1):
        """An Overflow counts as one. Stops at the first tick of the break."""
        for _ in range(waves):
            if not (self.match.battle.fighting or self.match.outcome):
                self.do(CallWave())
            while self.match.battle.fighting:
                self.match.step()
        return self

    def points(self):
        return ["overflow" if point.overflow else point.wave for point in rewind_points(self.recording)]

    def rewind(self, wave):
        point = rewind_points(self.recording)[self.points().index(wave)]
        return self.show(self.saves.rewind(self.recording, point))

    def playback(self):
        return self.keep().saves.replays.open(self.library, self.path)

    def take_over(self, playback, tick):
        return self.show(self.saves.take_over(playback, tick))

    def verify(self):
        """Through the bytes of its file."""
        replay = replay_format.decode(replay_format.encode(self.recording.replay()))
        assert verify(playback_of(self.library, replay)).hash() == self.match.hash()
        return replay

    def of(self, kind):
        return [event for event in self.heard if isinstance(event, kind)]

    @property
    def path(self):
        return self.saves.replays.path_of(self.match.replay)

    @property
    def profile(self):
        return self.keep().saves.grants("defense")

    @property
    def resonance(self):
        return self.profile["resonance"]


@cache
def sample():
    """The file of a run with a leak, a rewind, an Overflow and a defeat."""
    desk = Desk().start().fight().run(5).build().fight(2).rewind(3).run(3).build().fight(2)
    desk.match.submit(scenario.commands.SetPriority(None, "last"))
    for conduit in list(desk.run(4).state.conduits):
        desk.do(scenario.commands.SellConduit(conduit))
    while not desk.fight().match.outcome:
        pass
    return replay_format.encode(desk.recording.replay())


@cache
def _stored(data):
    return json.loads(gzip.decompress(data))


def edited(data, change):
    """The file with its `replay` changed in place, under a checksum that is right."""
    stored = copy.deepcopy(_stored(data))
    change(stored["replay"])
    body = json.dumps(stored["replay"], sort_keys=True, separators=(",", ":"))
    stored["checksum"] = hashlib.sha256(body.encode()).hexdigest()[:32]
    return gzip.compress(json.dumps(stored).encode(), 1)
