"""The Ley Lines, their rifts and their junctions."""

import numpy as np

from stormgate.modes.defense.conduits import check_new_conduit
from stormgate.render import instances
from stormgate.render.instances import Rows
from stormgate.render.scene import RIBBON, Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.clearings import line_samples
from stormgate.screens.defense.field.look import LandLook
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.targets import Kind

_LAMP_GAP = 30


class LandView:
    def __init__(self, scene: Scene, session: Session, look: LandLook) -> None:
        self._session = session
        self._battle = battle = session.battle
        self._look = look
        paths = [line.path for line in battle.board.lines]
        scene.carving(look.plaza.shader).show(sprites(look.plaza, 0, 0))
        channels = [instances.ribbon(path, look.channel.size, look.channel.light) for path in paths]
        scene.carving(look.channel.shader, RIBBON).show(instances.joined(channels))

        random = np.random.default_rng(session.match.setup.seed)
        self._fissure_rows = [self._grow_fissures(np.array(path), random) for path in paths]
        self._fissures = scene.batch("ley_lines", look.fissure.shader, RIBBON)
        self._lines = scene.batch("ley_lines", look.ley_line.shader, RIBBON)
        self._rifts = scene.batch("ley_lines", look.rift.shader)
        self._junctions = scene.batch("junctions", look.junction.shader)
        self._line_lamps, self._junction_lamps = scene.lights(), scene.lights()
        self._awake = [float(battle.line_is_open(line)) for line in range(len(paths))]
        self._lines_drawn: object = None
        self._junctions_drawn: object = None

    def draw(self, seconds: float) -> None:
        battle, aim = self._battle, self._session.aim
        opened = [battle.line_is_open(line) for line in range(len(self._awake))]
        self._awake = [
            min(awake + seconds / self._look.waking_seconds, now)
            for awake, now in zip(self._awake, opened, strict=True)
        ]
        if (lines := (self._awake, battle.fighting)) != self._lines_drawn:
            self._lines_drawn = lines
            self._draw_lines()
        taken = {conduit.junction for conduit in battle.state.conduits.values()}
        pointed = aim.target.id if aim and aim.target and aim.target.kind is Kind.JUNCTION else -1
        affordable = check_new_conduit(battle).allowed
        if (junctions := (opened, taken, pointed, affordable)) != self._junctions_drawn:
            self._junctions_drawn = junctions
            self._draw_junctions(*junctions)

    def _draw_lines(self) -> None:
        battle, look = self._battle, self._look
        ribbons, fissures, rifts, lights = [], [], [], []
        for index, (line, awake) in enumerate(zip(battle.board.lines, self._awake, strict=True)):
            strength = look.dormant_strength + (1 - look.dormant_strength) * awake
            ribbons.append(instances.ribbon(line.path, look.ley_line.size, look.ley_line.light, strength))
            fissures.append(self._fissure_rows[index])
            fissures[-1][:, instances.ALPHA] = strength
            rifts.append(
                sprites(
                    look.rift, *line.path[0], state=(awake, awake * (not battle.fighting)), seed=index * 7
                )
            )
            lights.append(lamps(look.ley_line.lamp, *line_samples(battle, index, _LAMP_GAP), strength))
            lights.append(lamps(look.rift.lamp, *line.path[0], strength))
        self._lines.show(instances.joined(ribbons))
        self._fissures.show(instances.joined(fissures))
        self._rifts.show(instances.joined(rifts))
        self._line_lamps.show(instances.joined(lights))

    def _draw_junctions(self, opened: list[bool], taken: set[int], pointed: int, affordable: bool) -> None:
        junctions, look = self._battle.board.junctions, self._look.junction
        free = np.array([index for index in range(len(junctions)) if index not in taken], np.int64)
        x, y = np.array([junction.point for junction in junctions])[free].T
        lit = np.array([opened[junction.line] for junction in junctions])[free]
        self._junctions.show(sprites(look, x, y, state=(lit, affordable, free == pointed), seed=free * -0.13))
        self._junction_lamps.show(lamps(look.lamp, x[lit], y[lit]))

    def _grow_fissures(self, path: np.ndarray, random: np.random.Generator) -> Rows:
        """Each carries on past a corner of the line, as a fork of lightning would."""
        look, fissures = self._look.fissure, []
        for before, corner, after in zip(path, path[1:-2], path[2:], strict=False):
            outward = 2 * corner - before - after
            turns = (
                np.arctan2(outward[1], outward[0]) + random.uniform(-0.5, 0.5) + random.uniform(-0.8, 0.8, 6)
            )
            strides = random.uniform(4, 11, 6)
            points = np.vstack([corner, np.stack([np.cos(turns), np.sin(turns)], axis=1) * strides[:, None]])
            rows = instances.ribbon(points.cumsum(axis=0), look.size, look.light)
            rows[:, instances.SEED] = strides.sum()
            fissures.append(rows)
        return instances.joined(fissures)
