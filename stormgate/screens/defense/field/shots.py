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
        self._lamps = scene.lamps()
        self._tabulate()

    def draw(self) -> None:
        shots = self._session.battle.world.shots
        if not len(shots) and not len(self._lamps.rows):
            return
        if self._tabulated is not self._roster.columns:
            self._tabulate()
        firers = self._roster.rows_of(shots.tower)
        both = self._templates.take(firers, axis=1)
        dx, dy, blend = shots.x - shots.previous_x, shots.y - shots.previous_y, self._session.clock.blend
        both[:, :, 0], both[:, :, 1] = shots.previous_x + dx * blend, shots.previous_y + dy * blend
        bodies, lights = both
        bodies[:, instances.ANGLE], bodies[:, instances.SEED] = np.arctan2(dy, dx), shots.id % 61
        styles = self._roster.columns.style[firers]
        flying = set(styles.tolist())
        for style, (_, batch) in enumerate(self._batches):
            batch.show(bodies[styles == style] if style in flying else instances.NOTHING)
        self._lamps.show(lights)

    def _tabulate(self) -> None:
        """Each Conduit's shot and its lamp, but for their place."""
        self._tabulated = firers = self._roster.columns
        look = self._look
        # By the root, so that the very first level shows.
        scale = (1 + look.upgraded_shot * np.sqrt(firers.levels[0])) * look.legend.scale**firers.legendary
        glow = 1 + look.upgraded_glow * np.sqrt(firers.levels.mean(axis=0))
        self._templates = np.zeros((2, len(firers.id), instances.WIDTH), np.float32)
        for style, (shot, _) in enumerate(self._batches):
            own = firers.style == style
            self._templates[0, own] = sprites(shot, firers.x, 0, scale=scale, alpha=glow)[own]
            if shot.lamp:
                self._templates[1, own] = lamps(shot.lamp, firers.x, 0, glow)[own]
