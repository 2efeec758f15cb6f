"""Feats that earn a toast and a reward."""

from stormgate.modes.defense import events, perks
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.ledger import MILESTONE


class Milestones:
    """Hears events after the tally has counted them."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        state, subscribe = battle.state, battle.bus.subscribe
        subscribe(events.ConduitPlaced, lambda _: self._reach("conduits", len(state.conduits)))
        subscribe(events.EnemyKilled, self._on_kill)
        subscribe(events.WaveComplete, lambda _: self._reach("waves", state.waves_done))
        subscribe(events.PerfectWave, lambda _: self._reach("perfect_waves", state.tally.perfect_waves))
        subscribe(events.LinkCreated, lambda _: self._reach("links", len(battle.world.links)))
        subscribe(events.ElementBought, lambda _: self._reach("elements", len(state.holdings.elements)))
        subscribe(events.OverloadFired, lambda event: self._reach("overload_hits", event.hits))
        subscribe(events.OverflowSurvived, lambda _: self._reach("overflows", state.tally.overflows))

    def begin(self) -> None:
        """A prestige is celebrated in the run that it leads to."""
        self._reach("prestiges", self._battle.state.legacy.prestiges)

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        tally = self._battle.state.tally
        self._reach("kills", tally.kills)
        self._reach("kills", tally.kills_by_kind[kill.type], kill.type)

    def _reach(self, feat: str, count: int, enemy: str | None = None) -> None:
        battle = self._battle
        this_run, ever = battle.state.holdings.milestones, battle.state.legacy.milestones
        for name, spec in battle.spec.progression.milestones.items():
            if spec.feat != feat or spec.enemy != enemy or count < spec.at or name in this_run:
                continue
            first_time = name not in ever
            # What it gives the run is given again if a rewind has taken that away.
            if spec.once and not first_time and MILESTONE + name not in battle.state.ledger:
                continue
            this_run.append(name)
            if first_time:
                ever.append(name)
            rewards = (
                perks.boosted(battle, spec.energy),
                spec.charge,
                0 if battle.state.unpaid else spec.resonance * first_time,
                spec.cleanses,
            )
            battle.bus.emit(events.MilestoneReached(name, first_time, *rewards))
