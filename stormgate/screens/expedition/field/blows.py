"""Shots as they leave and land, and the hits that they deal: their effects and their numbers."""

from collections import defaultdict

import numpy as np

from stormgate.modes.expedition.fight import events
from stormgate.render.effects import Effects
from stormgate.screens.expedition.field.fight_look import FightLook, TowerLook
from stormgate.screens.expedition.field.monsters import MonsterView
from stormgate.screens.expedition.session import Session
from stormgate.screens.fights.hits import Hit, HitView
from stormgate.screens.fights.numbers import FightNumbers

# A radius counts to the middle of a monster, and a blast should be seen to cover it.
_BODY = 6
# In one frame. More could not be told apart.
_MOST_IMPACTS = 6
# From this speed up, towers fire too often for a flash at the muzzle to tell anything.
_HURRIED = 3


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
        self._effects = effects
        self._towers = {kind: look.tower(self._run.spec, kind) for kind in self._run.spec.towers.towers}
        self._fired: list[events.TowersFired] = []
        self._landed: list[events.ShotsLanded] = []
        self._spread: list[events.ShotsSpread] = []
        self._hits = HitView(self._run.world, look, effects, numbers, monsters)
        subscribe = session.match.bus.subscribe
        subscribe(events.TowersFired, self._fired.append)
        subscribe(events.ShotsLanded, self._landed.append)
        subscribe(events.ShotsSpread, self._spread.append)
        subscribe(events.EnemiesHit, self._hits.on_hits)
        subscribe(events.EnemyKilled, self._hits.on_kill)

    def forget(self) -> None:
        for gathered in (self._fired, self._landed, self._spread):
            gathered.clear()
        self._hits.forget()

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
        self._show_touches(self._hits.draw(self._look.shots.height))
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

    def _show_touches(self, hits: list[Hit]) -> None:
        for place in {hit.tower for hit in hits}:
            if (tower := self._tower(place)) and tower.touch:
                x, y = np.array([(hit.x, hit.y) for hit in hits if hit.tower == place]).T
                self._effects.play(tower.touch, x, y, self._run.grid.points[place])
