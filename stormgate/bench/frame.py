"""The frame case: the real Defense screen, full of enemies and sparks. Nothing is built or hit."""

import math
from typing import cast

import numpy as np

from stormgate.app import StormGateApp
from stormgate.bench.plain_frame import PlainFrame
from stormgate.bench.timing import Measurement, time_calls
from stormgate.combat.tables import NEVER
from stormgate.combat.units import TICK_RATE
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.state import Phase
from stormgate.render.display import Display
from stormgate.render.particles import SPARKS_PER_ROW
from stormgate.render.specs import SparksSpec
from stormgate.screens.defense.screen import DefenseScreen
from stormgate.storage.settings import Settings, SettingsFile

# So that every frame holds a tick.
_FRAME_SECONDS = 1 / TICK_RATE
_SPARK_SECONDS = 1.0
# Long enough for the first sparks to die, so that their number holds steady.
_WARM_UP = round(1.2 * _SPARK_SECONDS / _FRAME_SECONDS)
_FRAMES, _BASELINE_FRAMES = 200, 40
# One in this many is of each of the other kinds.
_RARITY = 25


def crowded_match(library: Library, enemies: int) -> DefenseMatch:
    """They start on the first third of each line and go slowly, so that none arrives and leaves."""
    match = DefenseMatch(library, Setup(DEFENSE.name, 1), EventBus())
    world, random = match.battle.world, np.random.default_rng(1)
    common, *others = world.kinds
    # Of a kind that merges there is one on each line, or the crowd would shrink.
    rare = {
        kind: len(world.routes) if world.spec.enemies[kind].merged else enemies // _RARITY for kind in others
    }
    counts = {common: enemies - sum(rare.values())} | rare
    match.battle.state.phase = Phase.ACTIVE
    for kind, count in counts.items():
        route = np.arange(count) % len(world.routes)
        progress = random.integers(world.routes.length[route] // 3)
        world.spawn(kind, route, match.battle.spec.waves.enemies[kind].hp, progress)
    world.enemies.stride /= 4
    world.enemies.blinks_at[:] = NEVER
    return match


class RealFrame:
    def __init__(self, app: StormGateApp, match: DefenseMatch, particles: int, frame: float) -> None:
        self._app = app
        self.screen = cast(DefenseScreen, app.shell.show_match(match))
        self.screen.guide.enabled = False
        color = app.services.interface.kit.theme.colors.energy
        self._sparks = SparksSpec(color, count=SPARKS_PER_ROW, spread=50, seconds=_SPARK_SECONDS)
        self._bursts = math.ceil(particles / SPARKS_PER_ROW * frame / _SPARK_SECONDS)

    def step(self) -> None:
        self.add_sparks()
        self._app.task_mgr.step()

    def add_sparks(self) -> None:
        seen, effects = self.screen.session.sightings, self.screen.field.effects
        rows = effects.random.integers(len(seen.id), size=self._bursts)
        effects.sparks.burst(self._sparks, seen.x[rows], seen.y[rows])


def measure_frame(library: Library, enemies: int, particles: int) -> Measurement:
    """Both sides run the game's tick and HDR pipeline. Only the game's also draws land and interface."""
    settings = SettingsFile(None, Settings(how_to_play_seen=True))
    app = StormGateApp(library, Text(library), settings, Display(offscreen=True))
    app.fix_frame_time(_FRAME_SECONDS)
    real = RealFrame(app, crowded_match(library, enemies), particles, _FRAME_SECONDS)
    time_calls(real.step, _WARM_UP)
    samples = time_calls(real.step, _FRAMES)
    app.clear_screen()

    plain = PlainFrame(app, crowded_match(library, enemies), particles, _SPARK_SECONDS, _FRAME_SECONDS)
    time_calls(plain.step, _WARM_UP)
    measurement = Measurement.of(samples, time_calls(plain.step, _BASELINE_FRAMES))
    return measurement._replace(driver=app.win.get_gsg().get_driver_renderer())
