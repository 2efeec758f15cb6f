"""The Ley Lines and their rifts."""

import numpy as np

from stormgate.content.spec import Point
from stormgate.modes.defense import composition, events
from stormgate.modes.defense.state import Phase
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.effects import Effects
from stormgate.render.instances import Rows
from stormgate.render.scene import RIBBON, Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.clearings import along, length_of, samples
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.session import Session

_LAMP_GAP, _SPRAY_GAP = 30, 16
_MOST_SWEEPS = 3


class LineView:
    """A branch is drawn only up to where it joins: the rest of its route is its trunk's."""

    def __init__(self, scene: Scene, session: Session, look: DefenseLook, effects: Effects) -> None:
        self._session = session
        self._battle = battle = session.battle
        self._look = land = look.land
        self._dire_rift = look.overflow.rift_scale
        self._repertoire = look.effects
        self._effects = effects
        self._stage = scene.stage
        self._paths = [line.own_path for line in battle.board.lines]
        self._lengths = [length_of(path) for path in self._paths]
        scene.carving(land.plaza.shader).show(sprites(land.plaza, 0, 0))
        self._channels = scene.carving(land.channel.shader, RIBBON)

        random = np.random.default_rng(session.match.setup.seed)
        self._fissure_rows = [self._grow_fissures(np.array(path), random) for path in self._paths]
        self._fissures = scene.batch("ley_lines", land.fissure.shader, RIBBON)
        self._lines = scene.batch("ley_lines", land.ley_line.shader, RIBBON)
        self._tears = scene.batch("ley_lines", land.tear.shader, RIBBON)
        corners = sum(len(path) for path in self._paths)
        self._sweeps = scene.pool(scene.batch("ley_lines", land.sweep, RIBBON), _MOST_SWEEPS * corners)
        self._rifts = scene.body("ley_lines", land.rift, Role.WAKEFUL)
        self._lamps = scene.lamps()

        lines = range(len(self._paths))
        # From 0 to 1 as the crack runs from the rift to the join, and on to 2 as it cools.
        self._torn = [2.0 * battle.line_is_shown(line) for line in lines]
        self._awake = [float(battle.line_is_open(line)) for line in lines]
        self._coming: set[int] = set()
        self._planned: object = None
        self._carved: object = None
        self._drawn: object = None

        subscribe = session.match.bus.subscribe
        subscribe(events.WaveComplete, lambda _: self._sweep("wave"))
        subscribe(events.Purified, lambda _: self._sweep("purified"))
        subscribe(events.OverflowSurvived, lambda _: self._sweep("purified"))
        subscribe(events.Prestiged, lambda _: self._sweep("prestige"))

    def has_torn(self, line: int) -> bool:
        return self._torn[line] >= 1

    def draw(self, seconds: float, dread: float) -> None:
        battle, look = self._battle, self._look
        for line, (torn, awake) in enumerate(zip(self._torn, self._awake, strict=True)):
            self._torn[line] = min(torn + seconds / look.tearing_seconds, 2.0 * battle.line_is_shown(line))
            self._awake[line] = min(awake + seconds / look.waking_seconds, battle.line_is_open(line))
            if torn < min(self._torn[line], 1) and not self._stage.calm:
                self._spray(line, torn, self._torn[line])
        self._carve()
        self._plan()
        imminent = battle.state.phase is Phase.COUNTDOWN
        now = *self._torn, *self._awake, self._coming, imminent, dread, self._stage.quality
        if now != self._drawn:
            self._drawn = now
            self._draw_lines(imminent, dread)

    def _plan(self) -> None:
        battle = self._battle
        if (outlook := battle.fighting or (battle.state.wave, battle.state.corruption)) != self._planned:
            self._planned = outlook
            arrivals = [] if battle.fighting else composition.plan(battle, composition.coming_wave(battle))
            self._coming = {arrival.line for arrival in arrivals}

    def _carve(self) -> None:
        """Baking the ground is slow, so a branch gets its bed all at once."""
        if (paths := [path for line, path in enumerate(self._paths) if self.has_torn(line)]) != self._carved:
            self._carved, look = paths, self._look.channel
            self._channels.show(
                instances.joined([instances.ribbon(path, look.size, look.light) for path in paths])
            )
            self._stage.ground.bake()

    def _spray(self, line: int, before: float, after: float) -> None:
        path, length = self._paths[line], self._lengths[line]
        marks = np.arange(0, length, _SPRAY_GAP, dtype=np.float64)
        passed = marks[(marks >= before * length) & (marks < after * length)]
        self._effects.play(self._repertoire["tearing"], *along(path, passed))
        if after >= 1:
            self._effects.play(self._repertoire["line_joined"], *path[-1])

    def _sweep(self, name: str) -> None:
        """Routes are equally long, so one front runs out from the Gate and divides at each join."""
        look = self._look.sweeps[name]
        for line, path in enumerate(self._paths):
            if self.has_torn(line) and not self._stage.calm:
                rows = instances.ribbon(path, look.size, look.light)
                rows[:, instances.SEED] = self._battle.spec.map.lines.length
                self._sweeps.add(rows, self._session.now, look.seconds)

    def _draw_lines(self, imminent: bool, dread: float) -> None:
        look = self._look
        ribbons, tears, fissures, rifts, lights = [], [], [], [], []
        for line, (torn, awake) in enumerate(zip(self._torn, self._awake, strict=True)):
            if not torn:
                continue
            path, heat = self._torn_part(line), min(2 - torn, 1)
            spots = samples(path, _LAMP_GAP)
            strength = look.dormant_strength + (1 - look.dormant_strength) * awake
            ribbons.append(instances.ribbon(path, look.ley_line.size, look.ley_line.light, strength))
            if heat:
                tears.append(instances.ribbon(path, look.tear.size, look.tear.light, heat))
                lights.append(lamps(look.tear.lamp, *spots, heat))
            if self.has_torn(line) and self._stage.budget.hairlines:
                fissures.append(self._fissure_rows[line])
                fissures[-1][:, instances.ALPHA] = strength
            gape, warning = max(awake, heat), (line in self._coming) * (1 + imminent)
            opened = min(torn * 6, 1) * (1 + (self._dire_rift - 1) * dread * awake)
            rifts.append(sprites(look.rift, *path[0], scale=opened, state=(gape, warning), seed=line * 7))
            lights.append(lamps(look.ley_line.lamp, *spots, strength))
            lights.append(lamps(look.rift.lamp, *path[0], max(strength, heat) * opened**2))
        self._lines.show(instances.joined(ribbons))
        self._tears.show(instances.joined(tears))
        self._fissures.show(instances.joined(fissures))
        self._rifts.show(instances.joined(rifts))
        self._lamps.show(instances.joined(lights))

    def _torn_part(self, line: int) -> tuple[Point, ...]:
        path = self._paths[line]
        if self.has_torn(line):
            return path
        reach = max(self._torn[line] * self._lengths[line], 1.0)
        passed = int((np.hypot(*np.diff(path, axis=0).T).cumsum() < reach - 0.5).sum())
        x, y = along(path, np.array([reach]))
        return *path[: passed + 1], (x[0], y[0])

    def _grow_fissures(self, path: np.ndarray, random: np.random.Generator) -> Rows:
        """Each carries on past a corner of the line, as a fork of lightning would."""
        look, fissures = self._look.fissure, []
        for before, corner, after in zip(path, path[1:-2], path[2:], strict=False):
            outward = 2 * corner - before - after
            turns = (
                np.arctan2(outward[1], outward[0]) + random.uniform(-0.5, 0.5) + random.uniform(-0.8, 0.8, 4)
            )
            strides = random.uniform(6, 15, 4)
            points = np.vstack([corner, np.stack([np.cos(turns), np.sin(turns)], axis=1) * strides[:, None]])
            rows = instances.ribbon(points.cumsum(axis=0), look.size, look.light)
            rows[:, instances.SEED] = strides.sum()
            fissures.append(rows)
        return instances.joined(fissures)
