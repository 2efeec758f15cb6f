"""Answers the match's single events with effects and floating words."""

from collections import deque

from numpy.typing import ArrayLike

from stormgate.content.spec import Point
from stormgate.modes.defense import events
from stormgate.modes.defense.geometry import GATE
from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.screens.defense.describe import mastered_element
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.session import Session

# In field pixels.
_ABOVE_GATE, _SCATTER = 80, 9
_SECONDS_BETWEEN_GATE_NUMBERS = 0.6
_MOST_WAITING = 3


class Feedback:
    def __init__(self, session: Session, look: DefenseLook, effects: Effects, text: FloatingText) -> None:
        self._session = session
        self._battle = session.battle
        self._look = look
        self._effects = effects
        self._floating = text
        self._energy_in = self._gate_damage = 0
        self._gate_news: deque[tuple[str, str, float]] = deque(maxlen=_MOST_WAITING)
        self._gate_number_at = 0.0
        self._watch_waves()
        self._watch_building()
        self._watch_currencies()

    def _watch_waves(self) -> None:
        subscribe, lines = self._session.match.bus.subscribe, self._battle.board.lines
        subscribe(events.EnemySpawned, lambda e: self._play(self._look.enemy(e.type).arrival, e.x, e.y))
        subscribe(events.EnemyBlinked, lambda e: self._play("blink", e.x, e.y, (e.from_x, e.from_y)))
        subscribe(events.MinionsReleased, self._on_minions)
        subscribe(events.GateDamaged, self._on_gate_damaged)
        subscribe(events.GateDestroyed, lambda _: self._play("gate_fall", *GATE))
        subscribe(events.LineRevealed, lambda event: self._play("line_revealed", *lines[event.line].path[0]))
        subscribe(events.LineOpened, lambda event: self._play("line_opened", *lines[event.line].path[0]))
        subscribe(events.OverloadFired, self._on_overload)
        subscribe(events.ConduitsRallied, lambda _: self._play("rallied", *self._conduits))
        subscribe(events.OverflowStarted, self._on_overflow)
        subscribe(events.OverflowSurvived, lambda _: self._play("overflow_survived", *GATE))
        subscribe(events.Prestiged, self._on_prestige)

    def _watch_building(self) -> None:
        subscribe = self._session.match.bus.subscribe
        subscribe(events.ConduitPlaced, lambda event: self._play("built", event.x, event.y, GATE))
        subscribe(events.ConduitMoved, lambda event: self._play("built", event.x, event.y, GATE))
        subscribe(events.UpgradePurchased, self._on_upgrade)
        subscribe(events.ConduitSold, self._on_sale)
        subscribe(events.LinkBroken, lambda e: self._play("unlinked", e.x, e.y, (e.from_x, e.from_y)))
        subscribe(events.ConduitAttuned, lambda event: self._burst(event.element, (event.x, event.y)))
        subscribe(events.ElementBought, lambda event: self._burst_gate(event.element))
        subscribe(events.AdvancedChosen, self._on_advanced)
        subscribe(events.PerkBought, self._on_perk)
        subscribe(events.PurchaseUndone, lambda _: self._gate_news.clear())

    def _watch_currencies(self) -> None:
        subscribe = self._session.match.bus.subscribe
        subscribe(events.OrbAbsorbed, self._on_orb)
        subscribe(events.SparkCollected, self._on_spark)
        subscribe(events.CrystalSpawned, lambda event: self._play("crystal", event.x, event.y))
        subscribe(events.ResonanceCollected, self._on_resonance)
        subscribe(events.Purified, self._on_purify)
        subscribe(events.EnergyPurged, lambda e: self._convert("purged", "charge", "charge", e.charge))
        subscribe(
            events.Overcharged, lambda e: self._convert("overcharged", "resonance", "resonance", e.resonance)
        )

    def update(self) -> None:
        """What happens at the Gate is told in turn, or the numbers would pile on one another."""
        if self._session.now < self._gate_number_at:
            return
        if self._gate_damage:
            self._float("gate", "gate", self._gate_damage, 0, _ABOVE_GATE)
            self._gate_damage = 0
        elif self._gate_news:
            self._float(*self._gate_news.popleft(), 0, _ABOVE_GATE)
        elif self._energy_in:
            self._float("energy", "gain", self._energy_in, 0, _ABOVE_GATE)
            self._energy_in = 0
        else:
            return
        self._gate_number_at = self._session.now + _SECONDS_BETWEEN_GATE_NUMBERS

    @property
    def _conduits(self) -> tuple[ArrayLike, ArrayLike]:
        return self._battle.world.towers.x, self._battle.world.towers.y

    def _play(
        self, name: str, x: ArrayLike, y: ArrayLike, origin: Point | None = None, scale: float = 1.0
    ) -> None:
        self._effects.play(self._look.effects[name], x, y, origin, scale)

    def _burst(self, element: str | None, point: Point, scale: float = 1.0) -> None:
        self._effects.play(self._look.element(element).burst, *point, scale=scale)

    def _burst_gate(self, element: str) -> None:
        self._burst(element, GATE, self._look.gate.burst_scale)

    def _float(self, style: str, wording: str, value: float, x: float, y: float) -> None:
        words = self._session.text(f"float.{wording}", value=self._session.kit.whole(value))
        self._floating.add(words, x, y, self._look.numbers[style])

    def _convert(self, effect: str, style: str, wording: str, value: float) -> None:
        self._play(effect, *GATE)
        self._gate_news.append((style, wording, value))

    def _on_minions(self, event: events.MinionsReleased) -> None:
        world = self._battle.world
        if (row := world.enemies.row(event.enemy)) is not None:
            self._play("minions", *world.routes.point(world.enemies.route[row], world.enemies.progress[row]))

    def _on_gate_damaged(self, event: events.GateDamaged) -> None:
        self._gate_damage += event.damage
        self._play("gate_hit", *GATE)

    def _on_overflow(self, _: events.OverflowStarted) -> None:
        board = self._battle.board
        rifts = [board.lines[line].path[0] for line in board.awake_lines(max(self._battle.state.wave, 1))]
        self._play("overflow", [x for x, _ in rifts], [y for _, y in rifts])

    def _on_prestige(self, event: events.Prestiged) -> None:
        self._play("surge", *GATE)
        self._burst_gate(event.element)

    def _on_upgrade(self, event: events.UpgradePurchased) -> None:
        self._play("upgraded", *self._battle.point_of(self._battle.state.conduits[event.conduit]))

    def _on_sale(self, event: events.ConduitSold) -> None:
        self._play("sold", event.x, event.y)
        self._float("energy", "gain", event.refund, event.x, event.y)

    def _on_advanced(self, event: events.AdvancedChosen) -> None:
        self._play("advanced", *self._conduits, GATE)
        if (impact := self._look.impacts.get(event.upgrade)) and impact.landed:
            self._effects.play(impact.landed, *self._conduits)

    def _on_perk(self, event: events.PerkBought) -> None:
        element = mastered_element(self._battle.spec, event.perk)
        if element is None:
            self._play("perk", *GATE)
            return
        self._burst_gate(element)
        for conduit in self._battle.state.conduits.values():
            if conduit.element == element:
                self._burst(element, self._battle.point_of(conduit))

    def _on_overload(self, _: events.OverloadFired) -> None:
        scale = self._look.effects["overload"].filling(self._battle.spec.arsenal.overload.radius)
        self._play("overload", *GATE, scale=scale)

    def _on_purify(self, event: events.Purified) -> None:
        if event.repaired:
            self._convert("purified", "repair", "repaired", event.repaired)
        else:
            self._convert("purified", "repair", "cleansed", event.cleansed)

    def _on_orb(self, event: events.OrbAbsorbed) -> None:
        self._energy_in += event.value
        self._play("absorbed", *GATE)

    def _on_spark(self, event: events.SparkCollected) -> None:
        self._play("spark", event.x, event.y)
        # Without the spark's own shape, only its colour would tell it from Energy.
        wording = "charge" if self._session.services.stage.calm else "gain"
        self._float("spark", wording, event.value, event.x + 2 * _SCATTER, event.y - _SCATTER)

    def _on_resonance(self, event: events.ResonanceCollected) -> None:
        self._play("resonance", event.x, event.y)
        self._float("resonance", "resonance", event.value, event.x, event.y)
