"""The Corruption meter, as it spreads over the land from the rifts."""

import numpy as np

from stormgate.modes.defense.battle import Battle
from stormgate.render import instances
from stormgate.render.scene import Scene
from stormgate.screens.defense.clearings import samples
from stormgate.screens.defense.field.look import CreepLook

_WARD_GAP = 30
# A line has no strength to ward at its rift, and all of it this many field pixels on.
_WARDS_FROM = 130
_WARD_STRENGTH = 0.7


class CreepView:
    def __init__(self, scene: Scene, battle: Battle, look: CreepLook) -> None:
        self._scene = scene
        self._battle = battle
        self._look = look
        self._batch = scene.creep(look.shader)
        self._x, self._y = np.array([line.path[0] for line in battle.board.lines]).T
        self._wards = scene.wards()
        spots = [samples(line.own_path, _WARD_GAP) for line in battle.board.lines]
        self._ward_x, self._ward_y = np.concatenate(spots, axis=1)
        self._ward_lines = np.concatenate([np.full(len(x), line) for line, (x, _) in enumerate(spots)])
        self._ward_along = np.concatenate([np.arange(len(x)) * _WARD_GAP for x, _ in spots])
        self._reaches = self._wanted(float(battle.state.in_overflow))
        self._drawn: object = None

    def draw(self, seconds: float, dread: float) -> None:
        look = self._look
        # Slowly, or a Purify would be a flash.
        spread, retreat = seconds * look.spreading_speed, seconds * look.retreating_speed
        self._reaches = [
            min(max(wanted, reach - retreat), reach + spread)
            for reach, wanted in zip(self._reaches, self._wanted(dread), strict=True)
        ]
        if (self._reaches, dread) != self._drawn:
            self._drawn = self._reaches, dread
            sanctuary = look.sanctuary + (look.overflow_sanctuary - look.sanctuary) * dread
            self._batch.show(instances.rows((self._x, self._y, self._reaches), state=(sanctuary,)))
            self._draw_wards()
            self._scene.show_veins(look.color.linear(look.glow + (look.overflow_glow - look.glow) * dread))

    def _draw_wards(self) -> None:
        """A new branch's come in as its own creep spreads."""
        along = np.minimum(self._ward_along, np.take(self._reaches, self._ward_lines))
        strength = _WARD_STRENGTH * np.minimum(along / _WARDS_FROM, 1.0)
        rows = instances.rows((self._ward_x, self._ward_y, self._look.ward), alpha=strength)
        self._wards.show(rows[strength > 0])

    def _wanted(self, dread: float) -> list[float]:
        battle, look = self._battle, self._look
        share = battle.state.corruption / battle.spec.currencies.corruption.cap
        least, most = look.reach
        reach = least + (most - least) * share + look.overflow_reach * dread
        return [reach * battle.line_is_shown(line) for line in range(len(self._x))]
