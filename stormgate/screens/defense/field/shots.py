"""The Conduits' shots in flight."""

import numpy as np

from stormgate.render import instances
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.roster import Roster
from stormgate.screens.defense.session import Session


class ShotView:
    def __init__(self, scene: Scene, session: Session, look: DefenseLook, roster: Roster) -> None:
        self._session = session
        self._look = look.conduit
        self._roster = roster
        self._batches = [(one.shot, scene.body("links", one.shot)) for one in look.elements.values()]
        self._lamps = scene.lights()

    def draw(self) -> None:
        shots, look = self._session.battle.world.shots, self._look
        if not len(shots) and not len(self._lamps.rows):
            for _, batch in self._batches:
                batch.show(instances.NOTHING)
            return
        dx, dy = shots.x - shots.previous_x, shots.y - shots.previous_y
        blend = self._session.clock.blend
        x, y, angle = shots.previous_x + dx * blend, shots.previous_y + dy * blend, np.arctan2(dy, dx)
        firers = self._roster.of(shots.tower)
        # By the root, so that the very first level shows.
        scale = (1 + look.upgraded_shot * np.sqrt(firers.levels[0])) * look.legend.scale**firers.legendary
        glow = 1 + look.upgraded_glow * np.sqrt(firers.levels.mean(axis=0))
        lights = []
        for index, (shot, batch) in enumerate(self._batches):
            own = (firers.style == index).nonzero()[0]
            if not len(own):
                batch.show(instances.NOTHING)
                continue
            seed = shots.id[own] % 61
            batch.show(
                sprites(shot, x[own], y[own], scale=scale[own], angle=angle[own], alpha=glow[own], seed=seed)
            )
            lights.append(lamps(shot.lamp, x[own], y[own], glow[own]))
        self._lamps.show(instances.joined(lights))
