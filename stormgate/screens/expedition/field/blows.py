"""Shots as they leave and land, and the hits that they deal: their effects and their numbers."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from stormgate.modes.expedition.fight import events
from stormgate.render.effects import Effects
from stormgate.screens.expedition.field.fight_look import FightLook, TowerLook
from stormgate.screens.expedition.field.fight_numbers import ABOVE_BAR, FightNumbers
from stormgate.screens.expedition.field.monsters import MonsterView
from stormgate.screens.expedition.session import Session

_SCATTER = 7  # field pixels
# A radius counts to the middle of a monster, and a blast should be seen to cover it.
_BODY = 6
# In one frame. More could not be told apart.
_MOST_IMPACTS, _MOST_CRITS = 6, 2
# From this speed up, towers fire too often for a flash at the muzzle to tell anything.
_HURRIED = 3
# Armour is seen to turn a blow when it stops this share of what gets through.
_TELLING = 0.2


class _Hit(NamedTuple):
    critical: bool
    damage: float
    absorbed: float
    blocked: float
    tower: int
    x: float
    y: float
    top: float  # its health bar


class BlowView:
    """Gathers a frame's events and plays them together, so that ten ticks cost little more than one."""

    def __init__(
        self,
        session: Session,
        look: FightLook,
        effects: Effects,
        numbers: FightNumbers,
        monsters: MonsterView,
    ) -> None:
        self._run, self._stage, self._look = session.run, session.services.stage, look
        self._effects, self._numbers, self._monsters = effects, numbers, monsters
        self._towers = {kind: look.tower(self._run.spec, kind) for kind in self._run.spec.towers.towers}
        self._fired: list[events.TowersFired] = []
        self._landed: list[events.ShotsLanded] = []
        self._spread: list[events.ShotsSpread] = []
        self._hits: list[events.EnemiesHit] = []
        self._fallen: dict[int, events.EnemyKilled] = {}
        subscribe = session.match.bus.subscribe
        subscribe(events.TowersFired, self._fired.append)
        subscribe(events.ShotsLanded, self._landed.append)
        subscribe(events.ShotsSpread, self._spread.append)
        subscribe(events.EnemiesHit, self._on_hits)
        subscribe(events.EnemyKilled, lambda kill: self._fallen.__setitem__(kill.enemy, kill))

    def _on_hits(self, hits: events.EnemiesHit) -> None:
        # Burns and poison land again and again, and would leave a monster white under a heap of numbers.
        if hits.cause not in self._run.world.spec.statuses:
            self._hits.append(hits)

    def forget(self) -> None:
        for gathered in (self._fired, self._landed, self._spread, self._hits, self._fallen):
            gathered.clear()

    def draw(self) -> None:
        if self._fired and self._effects.speed < _HURRIED and not self._stage.calm:
            self._show_muzzles()
        if self._landed:
            self._show_impacts()
        if self._spread:
            ends = [(one.from_x, one.from_y, one.x, one.y) for one in self._spread]
            from_x, from_y, x, y = np.concatenate(ends, axis=1)
            height = self._look.shots.height
            self._effects.play(
                self._look.effects[self._look.news.chain], x, y + height, (from_x, from_y + height)
            )
        if self._hits:
            self._show_hits()
        self.forget()

    def _tower(self, place: int) -> TowerLook | None:
        tower = self._run.land.towers.get(place)
        return self._towers[tower.kind] if tower else None

    def _show_muzzles(self) -> None:
        effect = self._look.effects[self._look.news.muzzle]
        for place in [place for fired in self._fired for place in fired.tower.tolist()][:_MOST_IMPACTS]:
            if (look := self._tower(place)) and look.shot:
                x, y = self._run.grid.points[place]
                self._effects.play(effect, x, y + look.muzzle, tint=look.shot.light)

    def _show_impacts(self) -> None:
        points = defaultdict(list)
        for landing in self._landed:
            for radius, *rest in zip(
                *(one.tolist() for one in (landing.radius, landing.x, landing.y, landing.tower)), strict=True
            ):
                points[landing.impact, radius].append((*rest[:2], *self._run.grid.points[rest[2]]))
        # Where some must be left out, the widest stay.
        for kind, radius in sorted(points, key=lambda key: -key[1])[:_MOST_IMPACTS]:
            look = self._towers[kind]
            x, y, from_x, from_y = np.array(points[kind, radius]).T
            scale, height = (
                (look.impact.filling(radius + _BODY), 0) if radius else (1.0, self._look.shots.height)
            )
            self._effects.play(look.impact, x, y + height, (from_x, from_y + look.muzzle), scale)

    def _show_hits(self) -> None:
        look, hits = self._look, self._locate()
        self._play(look.news.critical, [hit for hit in hits if hit.critical])
        self._play(look.news.deflected, [hit for hit in hits if _deflected(hit) and not hit.critical])
        for place in {hit.tower for hit in hits}:
            if (tower := self._tower(place)) and tower.touch:
                x, y = np.array([(hit.x, hit.y) for hit in hits if hit.tower == place]).T
                self._effects.play(tower.touch, x, y, self._run.grid.points[place])
        hits.sort(reverse=True)
        for hit in hits[:_MOST_CRITS]:
            if hit.critical or self._numbers.has_room(look.numbers.hit):
                self._show_damage(hit)

    def _play(self, effect: str, hits: list[_Hit]) -> None:
        if hits:
            x, y = [hit.x for hit in hits], [hit.y + self._look.shots.height for hit in hits]
            self._effects.play(self._look.effects[effect], x, y)

    def _show_damage(self, hit: _Hit) -> None:
        styles = self._look.numbers
        if hit.critical:
            wording, style = "critical", styles.critical
        elif hit.absorbed:
            wording, style = "absorbed", styles.absorbed
        else:
            wording, style = "hit", styles.blocked if _deflected(hit) else styles.hit
        x = hit.x + self._effects.random.uniform(-_SCATTER, _SCATTER)
        self._numbers.add(wording, hit.damage, x, hit.top, style, ABOVE_BAR)

    def _locate(self) -> list[_Hit]:
        """The dead are where they fell, and one that reached the Gate is left out. The living flinch."""
        seen, looks, kinds = self._monsters.seen, self._monsters.looks, self._run.world.kinds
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
                    _Hit(critical, damage, absorbed, blocked, tower, x, y, y + looks[kind].bar_height)
                )
        self._monsters.strike(np.array(hurt, np.int64), np.array(shielded, np.int64))
        return hits


def _deflected(hit: _Hit) -> bool:
    return hit.blocked > _TELLING * hit.damage
