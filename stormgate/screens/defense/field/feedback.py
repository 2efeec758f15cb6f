"""Answers the match's events with effects and floating numbers."""

from stormgate.content.spec import Point
from stormgate.modes.defense import events
from stormgate.modes.defense.geometry import GATE
from stormgate.modes.defense.links import link_ends
from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.screens.defense.field.look import DefenseLook, HitLook
from stormgate.screens.defense.session import Session
from stormgate.ui import numbers

# In field pixels.
_ABOVE_GATE, _ABOVE_BAR, _SCATTER = 72, 5, 9
_SECONDS_BETWEEN_GATE_NUMBERS = 0.6


class Feedback:
    def __init__(self, session: Session, look: DefenseLook, effects: Effects, text: FloatingText) -> None:
        self._session = session
        self._battle = session.battle
        self._look = look
        self._effects = effects
        self._floating = text
        # Hits on enemies that are already gone. Their places come with the news of their deaths.
        self._last_blows: dict[int, tuple[HitLook, float]] = {}
        self._energy_in = self._gate_damage = 0
        self._gate_number_at = 0.0

        subscribe = session.match.bus.subscribe
        subscribe(
            events.EnemySpawned, lambda event: self._play(look.enemy(event.type).arrival, event.x, event.y)
        )
        subscribe(events.EnemiesHit, self._on_hits)
        subscribe(events.EnemyKilled, self._on_kill)
        subscribe(events.EnemyBlinked, lambda e: self._play("blink", e.x, e.y, (e.from_x, e.from_y)))
        subscribe(events.MinionsReleased, self._on_minions)
        subscribe(events.GateDamaged, self._on_gate_damaged)
        subscribe(events.GateDestroyed, lambda _: self._play("gate_fall", *GATE))
        subscribe(events.ConduitPlaced, lambda event: self._play("built", event.x, event.y, GATE))
        subscribe(events.ConduitMoved, lambda event: self._play("built", event.x, event.y, GATE))
        subscribe(events.UpgradePurchased, self._on_upgrade)
        subscribe(events.ConduitSold, self._on_sale)
        subscribe(events.LinkCreated, self._on_link)
        subscribe(events.LinkBroken, lambda e: self._play("unlinked", e.x, e.y, (e.from_x, e.from_y)))
        lines = self._battle.board.lines
        subscribe(events.LineRevealed, lambda event: self._play("line_revealed", *lines[event.line].path[0]))
        subscribe(events.LineOpened, lambda event: self._play("line_opened", *lines[event.line].path[0]))
        subscribe(events.OverloadFired, self._on_overload)
        subscribe(events.OrbAbsorbed, self._on_orb)
        subscribe(events.SparkCollected, self._on_spark)
        subscribe(events.CrystalSpawned, lambda event: self._play("crystal", event.x, event.y))
        subscribe(events.ResonanceCollected, self._on_resonance)

    def update(self) -> None:
        self._last_blows.clear()
        # What reaches the Gate close together is added up, or the numbers would pile on one another.
        if (self._energy_in or self._gate_damage) and self._session.now >= self._gate_number_at:
            self._gate_number_at = self._session.now + _SECONDS_BETWEEN_GATE_NUMBERS
            if self._gate_damage:
                self._float("gate", "gate", self._gate_damage, 0, _ABOVE_GATE)
                self._gate_damage = 0
            else:
                self._float("energy", "gain", self._energy_in, 0, _ABOVE_GATE)
                self._energy_in = 0

    def _play(self, name: str, x: float, y: float, origin: Point | None = None, scale: float = 1.0) -> None:
        self._effects.play(self._look.effects[name], x, y, origin, scale)

    def _float(self, style: str, wording: str, value: float, x: float, y: float) -> None:
        self._floating.add(self._worded(wording, value), x, y, self._look.numbers[style])

    def _worded(self, wording: str, value: float) -> str:
        return self._session.text(f"float.{wording}", value=numbers.whole(value))

    def _on_hits(self, hits: events.EnemiesHit) -> None:
        if (look := self._look.hits.get(hits.cause)) is None:
            return
        world = self._battle.world
        rows, alive = world.enemies.rows(hits.enemy)
        for enemy, damage in zip(hits.enemy[~alive].tolist(), hits.damage[~alive].tolist(), strict=True):
            self._last_blows[enemy] = look, damage
        if alive.any():
            kinds, places = world.enemies.kind[rows[alive]], world.enemy_points(rows[alive])
            for kind, damage, x, y in zip(kinds, hits.damage[alive], *places, strict=True):
                self._show_hit(look, damage, world.kinds[kind], x, y)

    def _show_hit(self, look: HitLook, damage: float, kind: str, x: float, y: float) -> None:
        self._effects.play(look.effect, x, y, GATE)
        x += self._effects.random.uniform(-_SCATTER, _SCATTER)
        y = min(
            y + self._look.enemy(kind).bar_height + _ABOVE_BAR,
            self._session.layout.ceiling - look.number.rise,
        )
        self._floating.add(self._worded("loss", damage), x, y, look.number)

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        if blow := self._last_blows.pop(kill.enemy, None):
            self._show_hit(*blow, kill.type, kill.x, kill.y)
        self._play(self._look.enemy(kill.type).death, kill.x, kill.y)

    def _on_minions(self, event: events.MinionsReleased) -> None:
        world = self._battle.world
        if (row := world.enemies.row(event.enemy)) is not None:
            self._play("minions", *world.routes.point(world.enemies.route[row], world.enemies.progress[row]))

    def _on_gate_damaged(self, event: events.GateDamaged) -> None:
        self._gate_damage += event.damage
        self._play("gate_hit", *GATE)

    def _on_upgrade(self, event: events.UpgradePurchased) -> None:
        self._play("upgraded", *self._battle.point_of(self._battle.state.conduits[event.conduit]))

    def _on_sale(self, event: events.ConduitSold) -> None:
        self._play("sold", event.x, event.y)
        self._float("energy", "gain", event.refund, event.x, event.y)

    def _on_link(self, event: events.LinkCreated) -> None:
        start, end = link_ends(self._battle, event.first, event.second)
        self._play("linked", *end, start)

    def _on_overload(self, _: events.OverloadFired) -> None:
        largest = max((flare.size for flare in self._look.effects["overload"].flares), default=1.0)
        self._play("overload", *GATE, scale=self._battle.spec.arsenal.overload.radius / largest)

    def _on_orb(self, event: events.OrbAbsorbed) -> None:
        self._energy_in += event.value
        self._play("absorbed", *GATE)

    def _on_spark(self, event: events.SparkCollected) -> None:
        self._play("spark", event.x, event.y)
        self._float("charge", "gain", event.value, event.x + 2 * _SCATTER, event.y - _SCATTER)

    def _on_resonance(self, event: events.ResonanceCollected) -> None:
        self._play("resonance", event.x, event.y)
        self._float("resonance", "resonance", event.value, event.x, event.y)
