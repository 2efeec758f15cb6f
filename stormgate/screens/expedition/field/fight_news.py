"""Answers the fight's single events with effects and floating words."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from stormgate.content.spec import Point
from stormgate.modes.expedition import events as run_events
from stormgate.modes.expedition.fight import events
from stormgate.render.effects import Effects
from stormgate.screens.expedition.field.fight_look import FightLook, MonsterLook
from stormgate.screens.expedition.field.fight_numbers import FightNumbers
from stormgate.screens.expedition.session import Session

# In field pixels. A bolt or a beam that answers an event falls from the sky.
_ABOVE_GATE, _SKY = 44, 300
_BELOW_CORPSE = -17  # in a number's units
_SECONDS_BETWEEN_GATE_NUMBERS = 0.6
# In one frame. More could not be read.
_MOST_REWARDS = 2
# The share of a boss's dying after which little is left of it.
_BURNT_AWAY = 0.72


class _Cue(NamedTuple):
    effect: str
    radius: float = 0.0  # which its widest flare fills
    tint: tuple[float, float, float] | None = None


class FightNews:
    """Gathers a frame's events and plays them together, so that ten ticks cost little more than one."""

    def __init__(self, session: Session, look: FightLook, effects: Effects, numbers: FightNumbers) -> None:
        self._session, self._run, self._look = session, session.run, look
        self._effects, self._numbers = effects, numbers
        self._monsters = {kind: look.monster(self._run.spec, kind) for kind in self._run.world.kinds}
        self._cues: dict[_Cue, list[Point]] = defaultdict(list)
        self._later: list[tuple[float, _Cue, Point]] = []
        self._kills: list[events.EnemyKilled] = []
        self._lost = self._held = 0
        self._gate_number_at = 0.0

        subscribe, news, height = session.match.bus.subscribe, look.news, look.shots.height
        subscribe(events.EnemySpawned, self._on_spawn)
        subscribe(events.EnemyKilled, self._on_kill)
        subscribe(events.ShieldBroken, lambda e: self._cue(news.shield_broken, e.x, e.y + height))
        subscribe(events.EnemyRevealed, lambda e: self._cue(news.revealed, e.x, e.y + height))
        subscribe(events.EnemyHeld, self._on_hold)
        subscribe(events.EnemyBurst, self._on_burst)
        subscribe(events.BossStomped, lambda e: self._cue(news.stomp, e.x, e.y, e.radius))
        subscribe(events.MinionsReleased, self._on_minions)
        subscribe(run_events.GateDamaged, self._on_gate_damaged)
        subscribe(run_events.GateDestroyed, lambda _: self._cue(news.gate_fall, *self._gate))

    def forget(self) -> None:
        for gathered in (self._cues, self._later, self._kills):
            gathered.clear()
        self._lost = self._held = 0

    def draw(self) -> None:
        now, styles = self._session.now, self._look.numbers
        while self._later and self._later[0][0] <= now:
            _, cue, point = self._later.pop(0)
            self._cues[cue].append(point)
        for (name, radius, tint), points in self._cues.items():
            effect, (x, y) = self._look.effects[name], zip(*points, strict=True)
            sky = (x, np.add(y, _SKY)) if effect.bolt or effect.beam else None
            self._effects.play(effect, x, y, sky, effect.filling(radius) if radius else 1.0, tint=tint)
        for kill in [kill for kill in self._kills if kill.reward][:_MOST_REWARDS]:
            self._numbers.add("xp", kill.reward, kill.x, kill.y, styles.xp, _BELOW_CORPSE)
        self._cues.clear()
        self._kills.clear()
        self._tell_of_gate()

    def _tell_of_gate(self) -> None:
        """In turn, or the numbers would pile on one another."""
        now, styles = self._session.now, self._look.numbers
        if (self._lost or self._held) and now >= self._gate_number_at:
            (x, y), self._gate_number_at = self._gate, now + _SECONDS_BETWEEN_GATE_NUMBERS
            if self._held:
                self._numbers.add("held", self._held, x, y + _ABOVE_GATE, styles.held)
                self._held = 0
            else:
                self._numbers.add("gate", self._lost, x, y + _ABOVE_GATE, styles.gate)
                self._lost = 0

    @property
    def _gate(self) -> Point:
        return self._run.grid.points[self._run.land.base]

    def _cue(self, effect: str | None, x: float, y: float, radius: float = 0.0) -> None:
        if effect:
            self._cues[_Cue(effect, radius)].append((x, y))

    def _cue_boss(self, look: MonsterLook, first: str, then: str, seconds: float, point: Point) -> None:
        self._cues[_Cue(first, tint=look.sprite.light)].append(point)
        self._later.append((self._session.now + seconds, _Cue(then, tint=look.sprite.light), point))
        self._later.sort(key=lambda due: due[0])

    def _on_spawn(self, event: events.EnemySpawned) -> None:
        look = self._monsters[event.type]
        if look.boss:
            seconds = self._run.world.spec.enemies[event.type].arrival_seconds / self._effects.speed
            self._cue_boss(look, look.arrival, self._look.boss.risen, seconds, (event.x, event.y))
        else:
            self._cue(look.arrival, event.x, event.y)

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        look = self._monsters[kill.type]
        self._kills.append(kill)
        if look.boss:
            seconds = look.dying_seconds * _BURNT_AWAY
            self._cue_boss(look, look.death, self._look.boss.gone, seconds, (kill.x, kill.y + look.lift / 2))
        else:
            self._cue(look.death, kill.x, kill.y + look.lift / 2)
            self._cue(self._look.elite.death if kill.elite else None, kill.x, kill.y + look.lift)

    def _on_hold(self, event: events.EnemyHeld) -> None:
        self._cue(self._look.debuffs.get(event.status, self._look.other_debuff).seized, event.x, event.y)

    def _on_burst(self, event: events.EnemyBurst) -> None:
        look = self._look.debuffs.get(event.status, self._look.other_debuff)
        self._cue(look.burst, event.x, event.y, event.radius)

    def _on_minions(self, event: events.MinionsReleased) -> None:
        world = self._run.world
        if (row := world.enemies.row(event.enemy)) is not None:
            self._cue(
                self._look.news.brood,
                *world.routes.point(world.enemies.route[row], world.enemies.progress[row]),
            )

    def _on_gate_damaged(self, event: run_events.GateDamaged) -> None:
        self._lost += event.damage
        self._held += event.absorbed
        self._cue(self._look.news.gate_hit if event.damage else self._look.news.gate_held, *self._gate)
