"""The pools that Links leave on the ground. They spread and cool by the match's clock."""

import numpy as np
from numpy.typing import NDArray

from stormgate.combat.table import Floats
from stormgate.combat.units import TICK_RATE
from stormgate.render import instances
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.field.network_look import NetworkLook
from stormgate.screens.defense.session import Session

# The last of its cooling, over which it fades away.
_FADING = 0.3


class PoolView:
    def __init__(self, scene: Scene, session: Session, look: NetworkLook) -> None:
        self._session = session
        self._stage = scene.stage
        self._look = look
        self._batches = [
            (effect, pool, scene.body("ley_lines", pool))
            for effect, name in enumerate(session.battle.world.effect_names)
            if name in look.links and (pool := look.links[name].pool)
        ]
        self._lamps = scene.lamps()
        self._empty = True

    def draw(self) -> None:
        world, clock = self._session.battle.world, self._session.clock
        pools = world.pools
        if self._empty and not len(pools):
            return
        self._empty = not len(pools)
        tick = world.tick + clock.blend
        spread = self._share(tick - pools.born + 1, self._look.pool_spreading_seconds)
        heat = self._share(pools.until - tick, self._look.pool_cooling_seconds)
        state = 1 if self._stage.calm else spread * (2 - spread), heat
        alpha, lights = np.minimum(heat / _FADING, 1.0), []
        for effect, look, batch in self._batches:
            own = pools.effect == effect
            rows = sprites(
                look, pools.x, pools.y, scale=pools.radius, alpha=alpha, state=state, seed=pools.id % 61
            )
            batch.show(rows[own])
            lights.append(lamps(look.lamp, pools.x[own], pools.y[own], (heat * spread)[own]))
        self._lamps.show(instances.joined(lights))

    def _share(self, ticks: NDArray[np.floating], seconds: float) -> Floats:
        share: Floats = np.minimum(np.maximum(ticks / (seconds * TICK_RATE), 0.0), 1.0)
        return share
