"""Short recorded Expeditions that between them meet most of the rules."""

from itertools import cycle

from stormgate.match.recording import Recording
from stormgate.match.rewind import rewind, rewind_points
from stormgate.modes.expedition.commands import NextRound
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.specs import ExpeditionSpec
from tests.expedition import scenario
from tests.expedition.monkey import LAVISH, Monkey


def rambled(seed=2, moves=400, library=LAVISH):
    """Random plays, visits, choices and undos."""
    monkey = Monkey(seed, library)
    recording = Recording(library, EXPEDITION, monkey.match)
    monkey.play(moves, save_every=moves)
    return recording


def ramble():
    """With a rewind at its end, and one more wave."""
    recording = rambled()
    recording = rewind(recording, rewind_points(recording)[-1])
    scenario.dismiss(recording.match)
    scenario.fight_wave(recording.match)
    return recording


def before_the_boss(library=scenario.LIBRARY, towers=("arrow",) * 12, level=10, bosses=1, boon=5000):
    """The round before his is cleared. Those towers line the road, stronger by `boon` percent."""
    match = scenario.staged(library, road=5, sight=7)
    run = match.run
    run.state.boons["damage"] = boon
    sides = [(q - (r > 0) * r, r) for r in (1, -1, 2, -2) for q in range(1, 7)]
    for kind, place in zip(towers, sides, strict=False):
        scenario.put(match, kind, scenario.at(match, *place), level=level)
    run.state.round = run.spec.progress.boss_every * bosses - 1
    scenario.pass_wave(match)
    return match


def face_the_boss(match):
    scenario.dismiss(match)
    scenario.do(match, NextRound())
    scenario.dismiss(match)
    scenario.fight_wave(match)
    return match


def siege():
    """Every tower, on every terrain, against the second boss and an escort that outlasts them."""
    library = scenario.LIBRARY
    spec = ExpeditionSpec.load(library)
    match = before_the_boss(library, spec.towers.towers, level=2, bosses=2, boon=1)
    match.run.state.lives = 500
    match.run.land.terrain |= dict(zip(match.run.land.towers, cycle(spec.land.terrains)))
    match.settle_land()
    recording = Recording(library, EXPEDITION, match)
    face_the_boss(match)
    return recording
