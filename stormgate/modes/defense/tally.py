"""Counts what the Conduit panel and the run's summary show."""

from stormgate.combat.arcs import ARC, CROSSING
from stormgate.combat.pounds import POUND
from stormgate.combat.report import SHOT, Hits
from stormgate.combat.tables import NOBODY
from stormgate.modes.defense import events
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import ENERGY, RESONANCE, Chapter, Record

SOURCES = ("conduit", "link", "zap", "overload")
_REFUNDS = (events.ConduitSold.name, events.PurchaseUndone.name)


def source_of(battle: Battle, cause: str) -> str:
    """One of `SOURCES`, or else the cause itself."""
    combat = battle.spec.combat
    if cause in (SHOT, POUND) or cause in combat.impacts:
        return "conduit"
    status = combat.statuses.get(cause)
    by_link = cause in (ARC, CROSSING) or cause in combat.links or (status and (status.burn or status.burst))
    return "link" if by_link else cause


def damage_by_source(battle: Battle) -> dict[str, int]:
    totals = dict.fromkeys(SOURCES, 0.0)
    for cause, amount in sorted(battle.world.damage_dealt.items()):
        source = source_of(battle, cause)
        totals[source] = totals.get(source, 0.0) + amount
    return {source: round(amount) for source, amount in totals.items()}


def credit(battle: Battle, hits: Hits) -> None:
    """To the Conduits or Links that dealt them. Overkill does not count."""
    records = battle.state.records
    for source, taken in zip(hits.source.tolist(), hits.taken.tolist(), strict=True):
        if source != NOBODY:
            (records.get(source) or records.setdefault(source, Record())).damage += taken
    for source in hits.killers:
        if source != NOBODY:
            records[source].kills += 1
    if hits.killers:
        kills, dealer = battle.state.tally.kills_by_source, source_of(battle, hits.cause)
        kills[dealer] = kills.get(dealer, 0) + len(hits.killers)


def forget_removed(battle: Battle) -> None:
    """Only when a wave starts: until then a sale can be undone."""
    standing = {*battle.state.conduits, *battle.world.links.id.tolist()}
    battle.state.records = {key: record for key, record in battle.state.records.items() if key in standing}


class Tallyman:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._state = battle.state
        subscribe = battle.bus.subscribe
        subscribe(events.EnemyKilled, self._on_kill)
        subscribe(events.GateDamaged, self._on_leak)
        subscribe(events.PerfectWave, self._on_perfect_wave)
        subscribe(events.CurrencyChanged, self._on_currency)
        subscribe(events.PerfectWave, lambda _: self._end_chapter(overflow=False))
        subscribe(events.WaveCompleteDamaged, lambda _: self._end_chapter(overflow=False))
        subscribe(events.OverflowSurvived, lambda _: self._end_chapter(overflow=True))
        subscribe(events.GateDestroyed, lambda _: self._end_chapter(self._state.in_overflow))
        subscribe(events.Prestiged, self._on_prestige)

    def _on_kill(self, kill: events.EnemyKilled) -> None:
        tally = self._state.tally
        tally.kills += 1
        tally.kills_by_kind[kill.type] = tally.kills_by_kind.get(kill.type, 0) + 1

    def _on_leak(self, _: events.GateDamaged) -> None:
        self._state.tally.leaks += 1

    def _on_perfect_wave(self, _: events.PerfectWave) -> None:
        self._state.tally.perfect_waves += 1

    def _on_currency(self, event: events.CurrencyChanged) -> None:
        if event.change < 0 or event.cause in _REFUNDS:
            return
        if event.currency == ENERGY:
            self._state.tally.energy_earned += event.change
        elif event.currency == RESONANCE:
            self._state.tally.resonance_earned += event.change

    def _on_prestige(self, _: events.Prestiged) -> None:
        state = self._state
        # A fallen Gate has ended its chapter already.
        if state.gate_hp and (state.in_overflow or state.wave > state.waves_done):
            self._end_chapter(state.in_overflow)

    def _end_chapter(self, overflow: bool) -> None:
        battle, state = self._battle, self._state
        state.chapters.append(
            Chapter(
                state.wave, overflow, battle.tick, state.gate_hp, state.corruption, damage_by_source(battle)
            )
        )
