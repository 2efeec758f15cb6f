"""Answers the fight's single events with effects and floating words."""

import math

from stormgate.combat.siege.barriers import GNAW
from stormgate.match import blows
from stormgate.modes.bastion import events, grid
from stormgate.render.effects import Effects, Stroke
from stormgate.render.scene import Scene
from stormgate.render.specs import NumberSpec
from stormgate.screens.bastion.dangers import danger_of
from stormgate.screens.bastion.field.fight_foes import FoeView
from stormgate.screens.bastion.field.fight_look import FightLook
from stormgate.screens.bastion.session import Session
from stormgate.screens.fights.cues import Cues
from stormgate.screens.fights.numbers import FightNumbers

# The share of a boss's dying after which little is left of it.
_BURNT_AWAY = 0.72
# In field pixels, from a blow to the foot of its words.
_ABOVE = 22


class FightNews:
    def __init__(
        self,
        scene: Scene,
        session: Session,
        look: FightLook,
        effects: Effects,
        numbers: FightNumbers,
        foes: FoeView,
    ) -> None:
        self._run, self._world, self._look = session.run, session.run.world, look
        self._effects, self._numbers, self._foes = effects, numbers, foes
        self._cues = cues = Cues(scene.clock, effects, look.effects)
        # By key and place, the value and the style of each word that is due.
        self._words: dict[tuple[str, float, float], tuple[float, NumberSpec]] = {}
        self._gnawing: set[int] = set()
        self._gusts: list[events.GustBlew] = []

        subscribe = session.match.bus.subscribe
        subscribe(events.EnemySpawned, self._on_spawn)
        subscribe(events.EnemyKilled, self._on_kill)
        subscribe(blows.ShieldBroken, lambda e: cues.add(look.news.shield_broken, e.x, e.y))
        subscribe(blows.EnemyHeld, lambda e: cues.add(look.debuff(e.status).seized, e.x, e.y))
        subscribe(blows.EnemyBurst, lambda e: cues.add(look.debuff(e.status).burst, e.x, e.y, e.radius))
        subscribe(events.PiecesHit, self._on_pieces_hit)
        subscribe(events.PieceDarkened, self._on_darkened)
        subscribe(events.BarrageLanded, self._on_barrage)
        subscribe(events.Dodged, self._on_dodge)
        subscribe(events.GustBlew, self._gusts.append)
        subscribe(events.GateDamaged, self._on_gate_damaged)

    def forget(self) -> None:
        self._cues.forget()
        for gathered in (self._words, self._gnawing, self._gusts):
            gathered.clear()

    def draw(self) -> None:
        seen, world = self._foes.seen, self._world
        while self._gnawing:
            if (row := world.enemies.row(self._gnawing.pop())) is not None:
                jaws = seen.y.item(row) - world.radii.item(seen.kind.item(row))
                self._cues.add(self._look.news.gnawed, seen.x.item(row), jaws)
        while self._gusts:
            self._blow(self._gusts.pop().columns)
        self._cues.play()
        while self._words:
            (key, x, y), (value, style) = self._words.popitem()
            self._numbers.add(key, value, x, y + _ABOVE, style)

    def _blow(self, columns: int) -> None:
        (half_width, height, _), seen = self._world.arena, self._foes.seen
        downwind = math.copysign(half_width, columns)
        effects, look, middle = self._look.effects, self._look.warnings.gust, height / 2
        self._effects.play(
            effects[look.sweep], downwind, middle, (-downwind, middle), stroke=Stroke(girth=middle)
        )
        self._effects.play(effects[look.blown], seen.x, seen.y, angle=math.pi * (columns < 0))

    def _on_spawn(self, event: events.EnemySpawned) -> None:
        news, world, kind = self._look.news, self._world, self._world.kinds.index(event.type)
        if (row := world.enemies.row(event.enemy)) is None:
            return
        look, (x, y) = self._foes.looks[kind], world.enemy_point(row)
        y, tint = self._foes.shown_height(kind, y), look.sprite.light
        if look.boss:
            self._cues.add(news.boss_arrival, x, y, tint=tint)
            seconds = world.spec.enemies[event.type].arrival_seconds / self._effects.speed
            self._cues.add_after(seconds, news.boss_risen, x, y, tint)
        else:
            self._cues.add(news.arrival, x, y)

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        news, kind = self._look.news, self._world.kinds.index(kill.type)
        look, y = self._foes.looks[kind], self._foes.shown_height(kind, kill.y)
        if look.boss:
            self._cues.add(news.boss_death, kill.x, y, tint=look.sprite.light)
            self._cues.add_after(
                look.dying_seconds * _BURNT_AWAY, news.boss_gone, kill.x, y, look.sprite.light
            )
        else:
            self._cues.add(news.death, kill.x, y)

    def _on_pieces_hit(self, hits: events.PiecesHit) -> None:
        if hits.cause == GNAW:
            self._gnawing.update(hits.enemy.tolist())

    def _on_darkened(self, event: events.PieceDarkened) -> None:
        for cell, owner in self._run.network.owners.items():
            if owner == event.piece:
                self._cues.add(self._look.news.darkened, *grid.point(self._run.spec.board, cell))

    def _on_barrage(self, event: events.BarrageLanded) -> None:
        danger = danger_of(self._world.spec.enemies[event.type].barrage)
        look = self._look.warnings.of(danger)
        if danger != "lance":
            self._cues.add(look.hit if event.hit else look.missed, event.x, event.y)
        elif event.y > 0:
            self._cues.add(look.hit, event.x, event.y + grid.CELL / 2)
            self._words["bastion.fight.blocked", event.x, event.y] = 0, self._look.numbers.praise
        else:
            self._cues.add(look.missed, event.x, event.y)

    def _on_dodge(self, event: events.Dodged) -> None:
        self._cues.add(self._look.news.dodged, event.x, event.y)
        self._words["bastion.fight.dodged", event.x, event.y] = 0, self._look.numbers.praise

    def _on_gate_damaged(self, event: events.GateDamaged) -> None:
        x = grid.point(self._run.spec.board, (event.column, 0))[0]
        self._cues.add(self._look.news.gate_hit, x, 0.0)
        earlier, style = self._words.get(("fight.hit", x, 0.0), (0, self._look.numbers.gate))
        self._words["fight.hit", x, 0.0] = earlier + event.damage, style
