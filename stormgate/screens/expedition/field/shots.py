"""The towers' shots in flight. The rules fly them along the ground, and here they are given their height."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from stormgate.render import instances
from stormgate.render.batch import Body
from stormgate.render.instances import ALPHA, PLACEMENT, SEED, SIZE, STATE
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.expedition.field.fight_look import FightLook, TowerLook
from stormgate.screens.expedition.session import Session

_Row = list[float]


class _Kit(NamedTuple):
    """What a tower's shots are drawn with. The rows stand at the origin."""

    look: TowerLook
    batch: int
    body: _Row
    lamp: _Row  # empty, if it has none
    shadow: _Row


class ShotView:
    def __init__(self, scene: Scene, session: Session, look: FightLook) -> None:
        self._session, self._stage, self._run, self._look = session, scene.stage, session.run, look
        self._towers = {kind: look.tower(self._run.spec, kind) for kind in self._run.spec.towers.towers}
        self._shadows = scene.body("junctions", look.shots.shadow)
        # Shots that are drawn from one file share a batch.
        shots = {one.shot.asset: one.shot for one in self._towers.values() if one.shot}
        self._assets = list(shots)
        self._batches: list[Body] = [scene.body("links", shot) for shot in shots.values()]
        self._lamps = scene.lamps()
        self._points = self._run.grid.points
        self._kit = cache(self._make_kit)
        self._flying = False

    def draw(self, speed: float) -> None:
        """They are too few for numpy to pay."""
        shots, standing = self._run.world.shots, self._run.land.towers
        if not (len(shots) or self._flying):
            return
        self._flying = bool(len(shots))
        blend, height = self._session.clock.blend, self._look.shots.height
        hurried = speed**-self._stage.spec.glare.fast_forward_shrink
        bodies: list[list[_Row]] = [[] for _ in self._batches]
        lights: list[_Row] = []
        shadows: list[_Row] = []
        columns = shots.id, shots.tower, shots.previous_x, shots.previous_y, shots.x, shots.y
        for shot, place, last_x, last_y, x, y, aim_x, aim_y in zip(
            *(column.tolist() for column in (*columns, shots.aim_x, shots.aim_y)), strict=True
        ):
            if not (tower := standing.get(place)) or not (kit := self._kit(tower.kind, tower.level)):
                continue
            x, y = last_x + (x - last_x) * blend, last_y + (y - last_y) * blend
            across, up, lob, drop = aim_x - x, aim_y - y, kit.look.lob, height - kit.look.muzzle
            flown, left = math.dist((x, y), self._points[place]), math.hypot(across, up) + 1e-6
            done = flown / (flown + left)
            climb = drop / (flown + left) + 4 * lob * (1 - 2 * done)
            body, raised = kit.body.copy(), y + kit.look.muzzle + (drop + 4 * lob * left) * done
            body[PLACEMENT] = x, raised, body[SIZE] * hurried, math.atan2(up + climb * left, across)
            body[STATE + 3], body[SEED] = flown, shot % 61
            bodies[kit.batch].append(body)
            if kit.lamp:
                lights.append([x, y, *kit.lamp[2:]])
                lights[-1][ALPHA] /= speed
            if lob:
                shadows.append([x, y, *kit.shadow[2:]])
        for batch, rows in zip(
            (*self._batches, self._lamps, self._shadows), (*bodies, lights, shadows), strict=True
        ):
            if rows or len(batch.rows):
                batch.show(np.array(rows, np.float32) if rows else instances.NOTHING)

    def _make_kit(self, kind: str, level: int) -> _Kit | None:
        look = self._towers[kind]
        if not (shot := look.shot):
            return None
        # By the root, so that the second level shows.
        risen = ((level - 1) / max(self._run.spec.deck.highest_level - 1, 1)) ** 0.5
        scale = 1 + self._look.shots.growth * risen
        body = sprites(shot, 0, 0, scale=scale, state=look.accent.light if look.accent else ())
        shadow = sprites(self._look.shots.shadow, 0, 0, scale=shot.size * scale)
        rows = (each.ravel().tolist() for each in (body, lamps(shot.lamp, 0, 0), shadow))
        return _Kit(look, self._assets.index(shot.asset), *rows)
