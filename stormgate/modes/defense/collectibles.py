"""Energy Orbs, Charge Sparks and Resonance Crystals: rewards on their way to the player."""

import math

import numpy as np

from stormgate.combat.table import Floats
from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE, ticks
from stormgate.content.spec import Point
from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.defense import events, formulas, ledger
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import CollectCrystal
from stormgate.modes.defense.geometry import GATE, distance, distance_to
from stormgate.modes.defense.state import Crystal


class Collectibles:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._spec = battle.spec.currencies
        charge, subscribe = self._spec.charge, battle.bus.subscribe
        subscribe(events.EnemyKilled, self._on_kill)
        subscribe(events.PerfectWave, self._on_perfect_wave)
        subscribe(events.GateDestroyed, lambda _: collect_all(battle))
        subscribe(events.EnemyKilledByZap, lambda event: self._spark(charge.zap_kill, (event.x, event.y)))
        subscribe(events.LinkCreated, lambda event: self._spark(charge.link, (event.x, event.y)))
        subscribe(events.OverloadFired, lambda event: self._spark(charge.overload_hit * event.hits, GATE))

    def step(self) -> None:
        battle, orbs = self._battle, self._battle.orbs
        if len(orbs) and (due := orbs.pays_at <= battle.tick).any():
            for value in orbs.value[due].tolist():
                battle.bus.emit(events.OrbAbsorbed(value))
            orbs.remove(due)
        for crystal in list(battle.state.crystals.values()):
            if battle.tick - crystal.appeared_at >= ticks(self._spec.crystal.collects_after_seconds):
                _collect(battle, CollectCrystal(crystal.id))

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        waves = self._battle.spec.waves
        foe = waves.enemies[kill.type]
        self._drop_orb(kill)
        self._spark(foe.charge * kill.parts, (kill.x, kill.y))
        if foe.resonance_per_level:
            self._crystal(foe.resonance_per_level * kill.parts * formulas.boss_level(waves, kill.wave))

    def _on_perfect_wave(self, event: events.PerfectWave) -> None:
        self._crystal(formulas.perfect_resonance(self._spec, event.wave))

    def _drop_orb(self, kill: events.EnemyKilled) -> None:
        battle, orb = self._battle, self._spec.orb
        way = (int(battle.world.routes.length[kill.line]) - kill.progress) / STEPS_PER_PIXEL
        journey = ticks(orb.pop_seconds) + math.ceil(way * TICK_RATE / orb.speed)
        battle.orbs.append(
            battle.world.new_ids(1),
            value=kill.reward,
            route=kill.line,
            dropped_progress=kill.progress,
            dropped_at=battle.tick,
            pays_at=battle.tick + min(journey, ticks(orb.lifetime_seconds)),
        )
        battle.bus.emit(events.OrbSpawned(kill.reward, kill.x, kill.y))

    def _spark(self, value: int, point: Point) -> None:
        if value:
            self._battle.bus.emit(events.SparkCollected(value, *point))

    def _crystal(self, value: int) -> None:
        battle = self._battle
        if not (value := ledger.earn(battle, value)):
            return
        crystal = Crystal(int(battle.world.new_ids(1)[0]), value, *self._clear_spot(), battle.tick)
        battle.state.crystals[crystal.id] = crystal
        battle.bus.emit(events.CrystalSpawned(crystal.id, value, crystal.x, crystal.y))

    def _clear_spot(self) -> Point:
        """A crystal takes clicks before anything else, so it must not float over what can be clicked."""
        board, spec = self._battle.board, self._spec.crystal
        taken = [board.junctions[index].point for index in self._battle.junctions()]
        taken += [(crystal.x, crystal.y) for crystal in self._battle.state.crystals.values()]

        def room(spot: Point) -> float:
            gaps = [distance(spot, point) for point in taken] + [
                distance_to(line.path, spot) for line in board.lines
            ]
            return min(*gaps, spec.click_radius + self._battle.spec.map.junctions.spacing / 2)

        return max(spec.spots, key=room)


def orb_progress(battle: Battle, tick: float) -> Floats:
    """How far along its line each orb is, in steps."""
    orbs, spec = battle.orbs, battle.spec.currencies.orb
    flowed = np.maximum(tick - orbs.dropped_at - ticks(spec.pop_seconds), 0.0)
    progress = orbs.dropped_progress + flowed * (spec.speed * STEPS_PER_PIXEL / TICK_RATE)
    return np.minimum(progress, battle.world.routes.length[orbs.route], dtype=np.float64)


def collect_all(battle: Battle) -> None:
    """Resonance outlasts the run, so none may be left floating at its end."""
    for crystal in list(battle.state.crystals):
        _collect(battle, CollectCrystal(crystal))


def _check_collect(battle: Battle, command: CollectCrystal) -> Verdict:
    return FREE if command.crystal in battle.state.crystals else refuse("no_crystal")


def _collect(battle: Battle, command: CollectCrystal, _: int = 0) -> None:
    crystal = battle.state.crystals.pop(command.crystal)
    battle.bus.emit(events.ResonanceCollected(crystal.value, crystal.x, crystal.y))


RULES = {CollectCrystal: Rule(_check_collect, _collect)}
