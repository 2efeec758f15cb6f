"""Hits, tier 3 impacts and kills: their effects and their numbers."""

from collections import defaultdict

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense import events
from stormgate.modes.defense.geometry import GATE
from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.screens.defense.field.look import DefenseLook, HitLook
from stormgate.screens.defense.field.roster import Roster
from stormgate.screens.defense.session import Session

# In field pixels.
_ABOVE_BAR, _SCATTER, _BESIDE_CORPSE = 5, 9, 14
# A radius counts to the middle of a creature, and a blast should be seen to cover all of it.
_BODY = 11
# Of those that give way, in one frame. More could not be read.
_MOST_NUMBERS = 3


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
        self._bar_heights = np.array([look.enemy(kind).bar_height for kind in self._world.kinds])
        self._hits: dict[str, list[events.EnemiesHit]] = defaultdict(list)
        self._landed: dict[str, list[tuple[Floats, ...]]] = defaultdict(list)
        self._spread: dict[str, list[tuple[Floats, ...]]] = defaultdict(list)
        self._kills: list[events.EnemyKilled] = []

        subscribe = session.match.bus.subscribe
        subscribe(events.EnemiesHit, lambda hits: self._hits[hits.cause].append(hits))
        subscribe(events.ShotsLanded, lambda e: self._landed[e.impact].append((e.x, e.y)))
        subscribe(events.ShotsSpread, lambda e: self._spread[e.impact].append((e.from_x, e.from_y, e.x, e.y)))
        subscribe(events.EnemyKilled, self._kills.append)

    def draw(self) -> None:
        self._show_kills()
        for cause, batches in self._hits.items():
            if look := self._look.hits.get(cause):
                self._show_hits(look, batches)
        for name, impact in self._look.impacts.items():
            if impact.landed and name in self._landed:
                widest = max((flare.size for flare in impact.landed.flares), default=1.0)
                reach = self._world.spec.impacts[name].radius + _BODY
                scale = reach / widest if impact.fills_radius else 1.0
                x, y = np.concatenate(self._landed[name], axis=1)
                self._effects.play(impact.landed, x, y, scale=scale)
            if impact.spread and name in self._spread:
                from_x, from_y, x, y = np.concatenate(self._spread[name], axis=1)
                self._effects.play(impact.spread, x, y, (from_x, from_y))
        for gathered in (self._hits, self._landed, self._spread, self._kills):
            gathered.clear()

    def _show_kills(self) -> None:
        for kind in {kill.type for kill in self._kills}:
            x, y = np.array([(kill.x, kill.y) for kill in self._kills if kill.type == kind]).T
            self._effects.play(self._look.effects[self._look.enemy(kind).death], x, y)
        for kill in self._kills[:_MOST_NUMBERS]:
            words = self._session.text("float.gain", value=self._session.kit.whole(kill.reward))
            self._floating.add(words, kill.x, kill.y - _BESIDE_CORPSE, self._look.numbers["reward"])

    def _show_hits(self, look: HitLook, batches: list[events.EnemiesHit]) -> None:
        source, enemy, damage = (
            np.concatenate(column)
            for column in zip(*((b.source, b.enemy, b.damage) for b in batches), strict=True)
        )
        places = self._locate(enemy)
        found = ~np.isnan(places[0])
        (x, y, bar_height), source, damage = places[:, found], source[found], damage[found]
        if look.effect:
            self._effects.play(look.effect, x, y, GATE)
        else:
            styles = self._roster.columns.style[self._roster.rows_of(source)]
            for style in set(styles.tolist()):
                self._effects.play(self._elements[style].hit, x[styles == style], y[styles == style])
        highest = self._session.layout.ceiling - look.number.rise
        for hit in np.argsort(-damage)[: _MOST_NUMBERS if look.number.gives_way else None]:
            self._floating.add(
                self._session.text("float.loss", value=self._session.kit.whole(damage[hit])),
                x[hit] + self._effects.random.uniform(-_SCATTER, _SCATTER),
                min(y[hit] + bar_height[hit] + _ABOVE_BAR, highest),
                look.number,
            )

    def _locate(self, enemy: Ints) -> Floats:
        """Rows of x, y and bar height. The dead are where they fell; one that reached the Gate is NaN."""
        world, places = self._world, np.full((3, len(enemy)), np.nan)
        rows, alive = world.enemies.rows(enemy)
        if alive.any():
            places[:, alive] = (
                *world.enemy_points(rows[alive]),
                self._bar_heights[world.enemies.kind[rows[alive]]],
            )
        for kill in self._kills:
            places[:, enemy == kill.enemy] = [[kill.x], [kill.y], [self._look.enemy(kill.type).bar_height]]
        return places
