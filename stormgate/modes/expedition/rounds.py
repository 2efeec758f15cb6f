"""The order of a round: the Player phase, the Monster phase, and the cleared wave."""

from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.expedition import deck, economy, elements, events, experience, forge, purse, rewards
from stormgate.modes.expedition.commands import EndTurn, NextRound, Retire
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight import waves
from stormgate.modes.expedition.quests import BOSS
from stormgate.modes.expedition.run import Rule, Run
from stormgate.modes.expedition.state import LIVES, Choice, Omens, Option, Phase, Topic


def begin_round(run: Run) -> None:
    state = run.state
    state.phase, state.round = Phase.PLAYER, state.round + 1
    run.bus.emit(events.RoundStarted(state.round))
    if state.round == 1:
        state.deck.draw = run.chance["deck"].shuffled(state.deck.draw)
    else:
        economy.collect(run)
    for building in run.land.buildings.values():
        building.stock = None
    forge.advance(run)
    deck.deal(run)
    if state.round % run.spec.progress.boss_every == 0 and not state.boss:
        options = (
            Option(element, card=elements.next_card(run, element)) for element in run.spec.map.elements
        )
        state.choices.append(Choice(Topic.BOSS, "", tuple(options)))


def clear_wave(run: Run) -> None:
    state = run.state
    waves.end(run)
    leaks = state.fight.tally.leaks if state.fight.tally else 0
    state.phase, state.fortification = Phase.CLEARED, max(state.fortification - 1, 0)
    state.tally.flawless_waves += not leaks
    if BOSS in state.rewards_owed and state.tally.bosses == 1:
        # Before the rest, which a player who ends here has no use for.
        state.rewards_owed.insert(0, rewards.VICTORY)
    run.bus.emit(fight_events.WaveComplete(state.round, leaks))


def retire(run: Run) -> None:
    run.state.phase, run.state.choices = Phase.RETIRED, []
    run.bus.emit(events.Retired(run.state.wave))


def on_kill(run: Run, kill: fight_events.EnemyKilled) -> None:
    state = run.state
    state.tally.kills += 1
    experience.gain(run, kill.reward, "kill")
    # A boss who falls on the tick that the Gate does wins nothing.
    if kill.boss and not _gate_falls(run):
        state.tally.bosses += 1
        state.rewards_owed.insert(0, BOSS)
        if state.tally.bosses == 1:
            run.bus.emit(events.QuestCompleted(BOSS))


def on_leak(run: Run, leak: fight_events.EnemyReachedGate) -> None:
    state = run.state
    if not state.lives:
        return
    absorbed = min(state.fortification, leak.damage)
    damage = min(leak.damage - absorbed, state.lives)
    state.fortification -= absorbed
    state.tally.leaks += 1
    purse.change(run, LIVES, -damage, "leak")
    run.bus.emit(events.GateDamaged(damage, absorbed, state.lives))
    if not state.lives:
        state.phase, state.choices = Phase.DEFEAT, []
        waves.end(run)
        run.bus.emit(events.GateDestroyed(state.round))


def _gate_falls(run: Run) -> bool:
    coming = sum(leak.damage for leak in run.bus.waiting(fight_events.EnemyReachedGate))
    return not run.state.lives or coming >= run.state.lives + run.state.fortification


def _check_end_turn(run: Run, _: EndTurn) -> Verdict:
    if run.state.phase is Phase.PLAYER:
        return FREE
    return refuse("wave_running" if run.state.phase is Phase.MONSTER else "between_rounds")


def _end_turn(run: Run, _: EndTurn) -> None:
    """The omens go into this wave. Any that come while it is fought are for the next."""
    waves.begin(run)
    run.state.phase, run.state.omens = Phase.MONSTER, Omens()


def _check_next_round(run: Run, _: NextRound) -> Verdict:
    if run.state.phase is Phase.CLEARED:
        return FREE
    return refuse("wave_running" if run.state.phase is Phase.MONSTER else "turn_not_ended")


def _check_retire(run: Run, _: Retire) -> Verdict:
    if not run.state.tally.bosses:
        return refuse("boss_unbeaten")
    return refuse("wave_running") if run.state.phase is Phase.MONSTER else FREE


RULES = {
    EndTurn: Rule(_check_end_turn, _end_turn),
    NextRound: Rule(_check_next_round, lambda run, _: begin_round(run)),
    Retire: Rule(_check_retire, lambda run, _: retire(run)),
}
