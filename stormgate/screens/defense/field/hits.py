"""Hits, tier 3 impacts and kills: their effects and their numbers."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Floats
from stormgate.content.spec import Point
from stormgate.modes.defense import events
from stormgate.modes.defense.geometry import GATE
from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.render.specs import EffectSpec, NumberSpec
from stormgate.screens.defense.field.look import DefenseLook, HitLook
from stormgate.screens.defense.field.roster import Roster
from stormgate.screens.defense.session import Session

# In field pixels.
_ABOVE_BAR, _SCATTER, _BESIDE_CORPSE = 5, 9, 14
# A radius counts to the middle of a creature, and a blast should be seen to cover all of it.
BODY = 11
# In one frame. More could not be read.
_MOST_REWARDS, _MOST_NUMBERS = 2, 8


class _Hit(NamedTuple):
    damage: float
    source: int
    x: float
    y: float
    kind: str


class HitView:
    """Gathers a frame's events and plays them together, so that ten ticks cost little more than one."""

    def __init__(
        self, session: Session, look: DefenseLook, effects: Effects, text: FloatingText, roster: Roster
    ) -> None:
        self._session = session
        self._world = session.battle.world
        self._look = look
        self._effects = effects
        self._floating = text
        self._roster = roster
        self._elements = list(look.elements.values())
        self._hits: dict[str, list[events.EnemiesHit]] = defaultdict(list)
        self._landed: dict[str, list[tuple[Floats, ...]]] = defaultdict(list)
        self._spread: dict[str, list[tuple[Floats, ...]]] = defaultdict(list)
        self._kills: list[events.EnemyKilled] = []

        subscribe = session.match.bus.subscribe
        subscribe(events.EnemiesHit, lambda hits: self._hits[hits.cause].append(hits))
        subscribe(events.ShotsLanded, lambda e: self._landed[e.impact].append((e.x, e.y)))
        subscribe(events.ShotsSpread, lambda e: self._spread[e.impact].append((e.from_x, e.from_y, e.x, e.y)))
        subscribe(events.EnemyKilled, self._kills.append)

    def draw(self, shown: Collection[int]) -> None:
        """The hits of the sources in `shown` have had their effect, and get only a number."""
        self._show_kills()
        for cause, look in self._look.hits.items():
            if cause in self._hits:
                self._show_hits(look, self._hits[cause], shown)
        for name, impact in self._look.impacts.items():
            if impact.landed and name in self._landed:
                reach = self._world.spec.impacts[name].radius + BODY
                scale = impact.landed.filling(reach) if impact.fills_radius else 1.0
                x, y = np.concatenate(self._landed[name], axis=1)
                self._effects.play(impact.landed, x, y, scale=scale)
            if impact.spread and name in self._spread:
                from_x, from_y, x, y = np.concatenate(self._spread[name], axis=1)
                self._effects.play(impact.spread, x, y, (from_x, from_y))
        for gathered in (self._hits, self._landed, self._spread, self._kills):
            gathered.clear()

    def _show_kills(self) -> None:
        forms = [self._look.form(kill.type, kill.size) for kill in self._kills]
        for kind in dict.fromkeys(forms):
            own = (kill for kill, form in zip(self._kills, forms, strict=True) if form == kind)
            x, y = np.array([(kill.x, kill.y) for kill in own]).T
            self._effects.play(self._look.effects[self._look.enemy(kind).death], x, y)
        for kill in self._kills[:_MOST_REWARDS]:
            words = self._session.text("float.gain", value=self._session.kit.whole(kill.reward))
            self._floating.add(words, kill.x, kill.y - _BESIDE_CORPSE, self._look.numbers["reward"])

    def _show_hits(self, look: HitLook, batches: list[events.EnemiesHit], shown: Collection[int]) -> None:
        hits = self._locate(batches)
        if not hits:
            return
        bare = [hit for hit in hits if hit.source not in shown] if shown else hits
        if look.effect:
            self._play(look.effect, bare, GATE)
        else:
            by_style = defaultdict(list)
            for hit in bare:
                by_style[self._roster.style_of(hit.source)].append(hit)
            for style, own in by_style.items():
                self._play(self._elements[style].hit, own)
        if self._floating.has_room(look.number):
            for hit in sorted(hits, reverse=True)[: 1 if look.number.gives_way else _MOST_NUMBERS]:
                self._show_damage(hit, look.number)

    def _play(self, effect: EffectSpec, hits: list[_Hit], origin: Point | None = None) -> None:
        self._effects.play(effect, [hit.x for hit in hits], [hit.y for hit in hits], origin)

    def _show_damage(self, hit: _Hit, look: NumberSpec) -> None:
        session = self._session
        self._floating.add(
            session.text("float.loss", value=session.kit.whole(hit.damage)),
            hit.x + self._effects.random.uniform(-_SCATTER, _SCATTER),
            min(
                hit.y + self._look.enemy(hit.kind).bar_height + _ABOVE_BAR, session.layout.ceiling - look.rise
            ),
            look,
        )

    def _locate(self, batches: list[events.EnemiesHit]) -> list[_Hit]:
        """The dead are where they fell, and one that reached the Gate is left out."""
        seen, kinds, hits = self._session.sightings, self._world.kinds, []
        fallen = {kill.enemy: (kill.x, kill.y, self._look.form(kill.type, kill.size)) for kill in self._kills}
        for batch in batches:
            columns = batch.damage, batch.source, batch.enemy, seen.id.searchsorted(batch.enemy)
            for damage, source, enemy, row in zip(*(column.tolist() for column in columns), strict=True):
                if enemy in fallen:
                    hits.append(_Hit(damage, source, *fallen[enemy]))
                elif row < len(seen.id) and seen.id.item(row) == enemy:
                    kind, size = kinds[seen.kind.item(row)], seen.parts.item(row) - 1
                    form = self._look.form(kind, size) if size else kind
                    hits.append(_Hit(damage, source, seen.x.item(row), seen.y.item(row), form))
        return hits
