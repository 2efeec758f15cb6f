"""The towers' shots in flight. The rules fly them along the ground, and here they are given their height."""

import numpy as np

from stormgate.modes.expedition.state import Tower
from stormgate.render import instances
from stormgate.render.batch import Body
from stormgate.render.instances import ALPHA, ANGLE, SEED, SIZE, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.expedition.field.fight_look import FightLook
from stormgate.screens.expedition.session import Session

_UNSEEN = -1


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
        self._known: dict[tuple[int, str, int], Rows] = {}
        self._flying = False

    def draw(self, speed: float) -> None:
        shots, standing = self._run.world.shots, self._run.land.towers
        if not (len(shots) or self._flying):
            return
        self._flying = bool(len(shots))
        templates = [self._template(place, standing.get(place)) for place in shots.tower.tolist()]
        bodies, lights, shadows, flights = np.array(templates).reshape(-1, 4, instances.WIDTH).swapaxes(0, 1)
        tower_x, tower_y, muzzle, lob, batches = flights[:, :5].T
        blend, height = self._session.clock.blend, self._look.shots.height
        x = shots.previous_x + (shots.x - shots.previous_x) * blend
        y = shots.previous_y + (shots.y - shots.previous_y) * blend
        across, up = shots.aim_x - x, shots.aim_y - y
        flown, left = np.hypot(x - tower_x, y - tower_y), np.hypot(across, up) + 1e-6
        way = flown + left
        done = flown / way
        bodies[:, 0] = lights[:, 0] = shadows[:, 0] = x
        lights[:, 1] = shadows[:, 1] = y
        bodies[:, 1] = y + muzzle + (height - muzzle + 4 * lob * left) * done
        climb = (height - muzzle) / way + 4 * lob * (1 - 2 * done)
        bodies[:, ANGLE] = np.arctan2(up + climb * left, across)
        bodies[:, STATE + 3], bodies[:, SEED] = flown, shots.id % 61
        if speed > 1:
            bodies[:, SIZE] *= speed**-self._stage.spec.glare.fast_forward_shrink
            lights[:, ALPHA] /= speed
        flying = set(batches.tolist())
        for number, batch in enumerate(self._batches):
            if number in flying:
                batch.show(bodies[batches == number])
            elif len(batch.rows):
                batch.show(instances.NOTHING)
        self._shadows.show(shadows[lob > 0])
        self._lamps.show(lights[lights[:, SIZE] > 0])

    def _template(self, place: int, tower: Tower | None) -> Rows:
        """Rows for its shot, lamp and shadow, and one for the flight: its start, heights and batch."""
        key = (place, tower.kind, tower.level) if tower else (place, "", 0)
        if (rows := self._known.get(key)) is None:
            rows = self._known[key] = np.zeros((4, instances.WIDTH), np.float32)
            rows[3, 4] = _UNSEEN
            if tower and (shot := (look := self._towers[tower.kind]).shot):
                # By the root, so that the second level shows.
                risen = ((tower.level - 1) / max(self._run.spec.deck.highest_level - 1, 1)) ** 0.5
                scale = 1 + self._look.shots.growth * risen
                rows[0] = sprites(shot, 0, 0, scale=scale, state=look.accent.light if look.accent else ())
                if shot.lamp:
                    rows[1] = lamps(shot.lamp, 0, 0)
                rows[2] = sprites(self._look.shots.shadow, 0, 0, scale=shot.size * scale)
                rows[3, :5] = (
                    *self._run.grid.points[place],
                    look.muzzle,
                    look.lob,
                    self._assets.index(shot.asset),
                )
        return rows
