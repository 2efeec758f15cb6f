"""The hits that enemies take: who flinches, the sparks of a crit or of armour, and the numbers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from stormgate.combat.gear import GearedWorld
from stormgate.match.blows import EnemiesHit
from stormgate.render.effects import Effects
from stormgate.render.stamps import Stamps
from stormgate.screens.fights.look import GearedLook
from stormgate.screens.fights.numbers import ABOVE_BAR, FightNumbers
from stormgate.screens.sightings import Sightings

_SCATTER = 7  # field pixels
# In one frame. More could not be told apart.
_MOST_NUMBERS = 2
# Armour is seen to turn a blow when it stops this share of what gets through.
_TELLING = 0.2


class Hit(NamedTuple):
    critical: bool
    damage: float
    absorbed: float
    blocked: float
    tower: int
    x: float
    y: float
    top: float  # its health bar

    @property
    def deflected(self) -> bool:
        return self.blocked > _TELLING * self.damage


class Kill(Protocol):
    @property
    def enemy(self) -> int: ...
    @property
    def type(self) -> str: ...
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


class Targets(Protocol):
    """The enemies as they are drawn."""

    seen: Sightings
    # By kind, from its point to its health bar.
    bar_heights: Sequence[float]
    # When each last flinched, and when its bubble last lit up in place of that.
    struck: Stamps
    shielded: Stamps


class HitView:
    """Gathers a frame's hits and shows them together. The mode subscribes `on_hits` and `on_kill`."""

    def __init__(
        self, world: GearedWorld, look: GearedLook, effects: Effects, numbers: FightNumbers, targets: Targets
    ) -> None:
        self._world, self._look, self._effects = world, look, effects
        self._numbers, self._targets = numbers, targets
        self._hits: list[EnemiesHit] = []
        self._fallen: dict[int, Kill] = {}

    def on_hits(self, hits: EnemiesHit) -> None:
        # Burns and poison land again and again, and would leave an enemy white under a heap of numbers.
        if hits.cause not in self._world.spec.statuses:
            self._hits.append(hits)

    def on_kill(self, kill: Kill) -> None:
        self._fallen[kill.enemy] = kill

    def forget(self) -> None:
        self._hits.clear()
        self._fallen.clear()

    def draw(self, height: float = 0.0) -> list[Hit]:
        """`height` is from an enemy's point to where a shot strikes it."""
        look, hits = self._look, self._locate() if self._hits else []
        self.forget()
        if hits:
            self._play(look.news.critical, [hit for hit in hits if hit.critical], height)
            self._play(
                look.news.deflected, [hit for hit in hits if hit.deflected and not hit.critical], height
            )
        for hit in sorted(hits, reverse=True)[:_MOST_NUMBERS]:
            if hit.critical or self._numbers.has_room(look.numbers.hit):
                self._show_damage(hit)
        return hits

    def _play(self, effect: str, hits: list[Hit], height: float) -> None:
        if hits:
            self._effects.play(
                self._look.effects[effect], [hit.x for hit in hits], [hit.y + height for hit in hits]
            )

    def _show_damage(self, hit: Hit) -> None:
        styles = self._look.numbers
        if hit.critical:
            key, style = "fight.critical", styles.critical
        elif hit.absorbed:
            key, style = "fight.absorbed", styles.absorbed
        else:
            key, style = "fight.hit", styles.blocked if hit.deflected else styles.hit
        x = hit.x + self._effects.random.uniform(-_SCATTER, _SCATTER)
        self._numbers.add(key, hit.damage, x, hit.top, style, ABOVE_BAR)

    def _locate(self) -> list[Hit]:
        """The dead are where they fell, and one that reached the Gate is left out. The living flinch."""
        targets, seen, kinds = self._targets, self._targets.seen, self._world.kinds
        rows = {enemy: row for row, enemy in enumerate(seen.id.tolist())}
        hits, hurt, shielded = [], list[int](), list[int]()
        for batch in self._hits:
            columns = batch.enemy, batch.critical, batch.damage, batch.absorbed, batch.blocked, batch.source
            for enemy, critical, damage, absorbed, blocked, tower in zip(
                *(one.tolist() for one in columns), strict=True
            ):
                if kill := self._fallen.get(enemy):
                    x, y, kind = kill.x, kill.y, kinds.index(kill.type)
                elif (row := rows.get(enemy)) is not None:
                    x, y, kind = seen.x.item(row), seen.y.item(row), seen.kind.item(row)
                    (shielded if absorbed >= damage else hurt).append(enemy)
                else:
                    continue
                hits.append(
                    Hit(critical, damage, absorbed, blocked, tower, x, y, y + targets.bar_heights[kind])
                )
        for stamps, ids in ((targets.struck, hurt), (targets.shielded, shielded)):
            if ids:
                stamps.flash(np.array(ids, np.int64), self._look.struck_seconds)
        return hits
