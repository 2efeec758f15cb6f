"""Counts what a Trial's conditions measure."""

from collections.abc import Callable

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense import circuits, events, tally
from stormgate.modes.defense.state import CHARGE, ENERGY, Phase
from stormgate.modes.defense.trials.battle import TrialBattle
from stormgate.modes.defense.trials.conditions import SOURCES, WIN

# Besides measures, the score holds two ticks, and each attuned Link that has struck.
BEGAN_AT, WAVE_BEGAN_AT, _STRUCK = "began_at", "wave_began_at", "struck."
_NETWORK: dict[str, Callable[[TrialBattle], int]] = {
    "conduits": lambda battle: len(battle.state.conduits),
    "links": lambda battle: len(battle.world.links),
    "circuits": lambda battle: len(circuits.all_circuits(battle)),
}


def measure(battle: TrialBattle, name: str) -> int:
    state, score = battle.state, battle.state.score
    source, _, what = name.rpartition("_")
    if source in SOURCES and what == "kills":
        return state.tally.kills_by_source.get(source, 0)
    if source in SOURCES and what == "damage":
        damage = tally.damage_by_source(battle)
        return 100 * damage[source] // max(sum(damage.values()), 1)
    if name in _NETWORK and not (battle.fighting or state.phase in (Phase.VICTORY, Phase.DEFEAT)):
        # What stands in a break will count, unless it is taken back in time.
        return max(score.get(name, 0), _NETWORK[name](battle))
    return {
        WIN: int(state.waves_done == battle.last_wave),
        "gate_hp": state.gate_hp,
        "leaks": state.tally.leaks,
        "seconds": -((score.get(BEGAN_AT, 0) - battle.tick) // TICK_RATE) if state.wave else 0,
        "energy_left": state.balances[ENERGY],
        "charge_left": state.balances[CHARGE],
        "attunements": sum(key.startswith(_STRUCK) for key in score),
    }.get(name, score.get(name, 0))


class Scorer:
    def __init__(self, battle: TrialBattle) -> None:
        self._battle = battle
        self._state = battle.state
        subscribe = battle.bus.subscribe
        subscribe(events.WaveStarted, self._on_wave)
        subscribe(events.ConduitPlaced, lambda _: self._survey())
        subscribe(events.LinkCreated, lambda _: self._survey())
        subscribe(events.CurrencyChanged, self._on_currency)
        subscribe(events.ZapFired, lambda _: self._add("zaps"))
        subscribe(events.OverloadFired, lambda _: self._add("overloads"))
        subscribe(events.OverloadFired, lambda event: self._peak("overload_hits", event.hits))
        subscribe(events.HammerPounded, lambda event: self._peak("pound_hits", event.hits))
        subscribe(events.EnemiesMerged, lambda _: self._add("merges"))
        subscribe(events.EnemiesMerged, lambda event: self._peak("stone_size", event.size))
        subscribe(events.LinksTriggered, lambda event: self._peak(_STRUCK + event.effect, 1))

    def _on_wave(self, event: events.WaveStarted) -> None:
        self._state.score[WAVE_BEGAN_AT] = self._battle.tick
        if event.wave == 1:
            self._state.score[BEGAN_AT] = self._battle.tick
        self._survey()

    def _survey(self) -> None:
        """Only what stands in a wave counts, so trying things out in a break costs no star."""
        if self._battle.fighting:
            for name, count in _NETWORK.items():
                self._peak(name, count(self._battle))

    def _on_currency(self, event: events.CurrencyChanged) -> None:
        # An Undo takes a purchase off the bill. A sale does not, so neither does undoing one add to it.
        undone = event.cause == events.PurchaseUndone.name
        if event.currency == ENERGY and undone == (event.change > 0):
            self._add("energy_spent", -event.change)

    def _add(self, name: str, amount: int = 1) -> None:
        self._state.score[name] = self._state.score.get(name, 0) + amount

    def _peak(self, name: str, value: int) -> None:
        self._state.score[name] = max(self._state.score.get(name, 0), value)
