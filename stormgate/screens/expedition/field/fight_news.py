"""Answers the fight's single events with effects and floating words."""

from stormgate.content.spec import Point
from stormgate.modes.expedition import events as run_events
from stormgate.modes.expedition.fight import events
from stormgate.render.effects import Effects
from stormgate.screens.expedition.field.fight_look import FightLook, MonsterLook
from stormgate.screens.expedition.session import Session
from stormgate.screens.fights.cues import Cues
from stormgate.screens.fights.numbers import FightNumbers

_ABOVE_GATE = 44  # field pixels
_BELOW_CORPSE = -17  # in a number's units
_SECONDS_BETWEEN_GATE_NUMBERS = 0.6
# In one frame. More could not be read.
_MOST_REWARDS = 2
# The share of a boss's dying after which little is left of it.
_BURNT_AWAY = 0.72


class FightNews:
    def __init__(self, session: Session, look: FightLook, effects: Effects, numbers: FightNumbers) -> None:
        self._session, self._run, self._look = session, session.run, look
        self._effects, self._numbers = effects, numbers
        self._monsters = {kind: look.monster(self._run.spec, kind) for kind in self._run.world.kinds}
        self._cues = Cues(session.services.stage, effects, look.effects)
        self._cue = self._cues.add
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
        self._cues.forget()
        self._kills.clear()
        self._lost = self._held = 0

    def draw(self) -> None:
        styles = self._look.numbers
        self._cues.play()
        for kill in [kill for kill in self._kills if kill.reward][:_MOST_REWARDS]:
            self._numbers.add("expedition.fight.xp", kill.reward, kill.x, kill.y, styles.xp, _BELOW_CORPSE)
        self._kills.clear()
        self._tell_of_gate()

    def _tell_of_gate(self) -> None:
        """In turn, or the numbers would pile on one another."""
        now, styles = self._session.now, self._look.numbers
        if (self._lost or self._held) and now >= self._gate_number_at:
            (x, y), self._gate_number_at = self._gate, now + _SECONDS_BETWEEN_GATE_NUMBERS
            if self._held:
                self._numbers.add("expedition.fight.held", self._held, x, y + _ABOVE_GATE, styles.held)
                self._held = 0
            else:
                self._numbers.add("expedition.fight.gate", self._lost, x, y + _ABOVE_GATE, styles.gate)
                self._lost = 0

    @property
    def _gate(self) -> Point:
        return self._run.grid.points[self._run.land.base]

    def _cue_boss(self, look: MonsterLook, first: str, then: str, seconds: float, point: Point) -> None:
        self._cue(first, *point, tint=look.sprite.light)
        self._cues.add_after(seconds, then, *point, look.sprite.light)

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
        self._cue(self._look.debuff(event.status).seized, event.x, event.y)

    def _on_burst(self, event: events.EnemyBurst) -> None:
        look = self._look.debuff(event.status)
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
