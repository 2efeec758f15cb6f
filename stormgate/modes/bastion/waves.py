"""Calling a wave, its ticks, and what it pays."""

from stormgate.combat.damage import repair_towers
from stormgate.combat.siege import tick
from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.bastion import (
    aftermath,
    boons,
    building,
    events,
    gusts,
    market,
    moving,
    plans,
    powers,
    purse,
    stats,
)
from stormgate.modes.bastion.commands import CallWave, Drop
from stormgate.modes.bastion.run import Rule, Run
from stormgate.modes.bastion.state import Fight, Phase, WaveRecord


def open_break(run: Run) -> None:
    run.state.phase, run.state.fight = Phase.BUILD, Fight()
    run.state.falls = plans.plan(run, run.state.wave + 1)
    market.open_break(run)


def pay(run: Run, wave: int, flawless: bool) -> int:
    """With what the pieces earn."""
    progress, earned = run.spec.progress, 0.0
    for id_ in run.spots:
        earned += stats.standing(run, id_).gold
    return round(
        (progress.pay.at(wave) * (1 + progress.flawless * flawless) + earned) * (1 + run.favour("pay"))
    )


def step(run: Run) -> None:
    state, fight = run.state, run.state.fight
    while state.falls and state.falls[0].tick <= fight.ticks:
        fall = state.falls.pop(0)
        aftermath.spawn(run, fall.kind, fall.column)
    fight.ticks += 1
    aftermath.settle(run, tick.step(run.world))
    if state.phase is Phase.FIGHT:
        moving.step(run)
        gusts.step(run)
        powers.step(run)
    if state.phase is Phase.DEFEAT:
        _write_down(run, 0, 0)
    elif not (state.falls or len(run.world.enemies) or len(run.world.threats)):
        _finish(run)


def _write_down(run: Run, gold: int, xp: int) -> None:
    state, fight = run.state, run.state.fight
    figures = fight.kills, state.health, gold, xp, fight.dodges, fight.ticks
    state.history.append(WaveRecord(state.wave, *figures, dict(fight.damage)))


def _finish(run: Run) -> None:
    state, wave = run.state, run.state.wave
    moving.drop(run, Drop())
    run.world.stand_down()
    repair_towers(run.world)
    breaches = sum(breach.wave == wave for breach in state.breaches)
    gold, xp = pay(run, wave, not breaches), round(state.fight.xp * (1 + run.favour("xp")))
    _write_down(run, gold, xp)
    run.record("best_wave", wave)
    run.bus.emit(events.WaveComplete(wave, breaches, gold, xp))
    purse.change(run, gold, "wave")
    at, last = plans.stage(run, wave), wave >= sum(state.lengths)
    if at.wave == at.waves:
        mending = 0 if last else run.spec.progress.mending + round(run.favour("mending"))
        mended = min(mending, max(run.most_health - state.health, 0))
        state.health += mended
        run.record("encounters", at.encounter)
        run.bus.emit(events.EncounterComplete(at.encounter, mended))
    if last:
        state.phase = Phase.VICTORY
        run.bus.emit(events.ScenarioWon(run.scenario_name))
    else:
        boons.gain_xp(run, xp)
        open_break(run)


def _check_call(run: Run, _: CallWave) -> Verdict:
    if not (verdict := building.in_a_break(run)).allowed:
        return verdict
    if run.state.boon_offer:
        return refuse("choose_a_boon")
    return refuse("draft_first") if run.state.draft else FREE


def _call(run: Run, _: CallWave) -> None:
    run.state.phase = Phase.FIGHT
    run.state.wave += 1
    run.bus.emit(events.WaveStarted(run.state.wave))


RULES = {CallWave: Rule(_check_call, _call)}
