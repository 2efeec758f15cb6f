"""What a tick's report comes to: its events, XP, broods, and the Gate's wounds."""

import math

from stormgate.combat.report import Departure
from stormgate.combat.siege.report import SiegeReport, Strike
from stormgate.combat.tables import NOBODY
from stormgate.combat.units import TICK_RATE, steps, ticks
from stormgate.match.blows import announce_blows
from stormgate.modes.bastion import events, grid, plans
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Breach, Phase

# In cells above the board: where the last boss is thrown back to.
_THROWN_BACK = 3


def spawn(run: Run, kind: str, column: int, progress: int = 0) -> None:
    world, wave = run.world, run.state.wave
    enemy = int(world.spawn(kind, column, plans.health(run, wave, kind), progress)[0])
    world.enemies.might[-1] = run.spec.waves.might.at(wave)
    if gusts := run.spec.foe(kind).gusts:
        run.state.fight.gust_at = world.tick + ticks(gusts.every_seconds)
    run.bus.emit(events.EnemySpawned(enemy, kind, column, plans.is_boss(run, kind)))


def settle(run: Run, report: SiegeReport) -> None:
    state, blows, emit = run.state, report.blows, run.bus.emit
    announce_blows(run.bus, blows, lambda id_: state.pieces[id_].type)
    for beam in report.beams:
        emit(events.BeamFired(state.pieces[beam.tower].type, *beam))
    for hits in blows.hits:
        for id_, taken in zip(hits.source.tolist(), hits.taken.tolist(), strict=True):
            if id_ != NOBODY:
                state.fight.damage[id_] = state.fight.damage.get(id_, 0.0) + taken
    for dead in blows.killed:
        state.fight.kills += 1
        state.fight.xp += run.spec.waves.xp.at(state.wave) * run.spec.foe(dead.kind).xp
        if boss := plans.is_boss(run, dead.kind):
            run.record("bosses", state.records.get("bosses", 0) + 1)
        emit(events.EnemyKilled(dead.enemy, dead.kind, boss, dead.x, dead.y))
    for brood in blows.broods:
        for number, progress in enumerate(brood.progresses):
            # To the left and to the right by turns.
            aside = (number // 2 + 1) * (1 if number % 2 else -1)
            spawn(run, brood.kind, min(max(brood.route + aside, 0), run.spec.board.columns - 1), progress)
    _settle_attacks(run, report)
    for leak in blows.leaked:
        _let_through(run, leak)


def _let_through(run: Run, leak: Departure) -> None:
    """Its wounds lessen its toll. The last boss always costs something, or his wave might never end."""
    state, enemies = run.state, run.world.enemies
    final = any(each.final and each.boss == leak.kind for each in run.scenario.encounters)
    toll = max(math.ceil(run.spec.foe(leak.kind).toll * leak.health), int(final))
    _breach(run, Breach(state.wave, leak.kind, leak.route, toll))
    if final and state.phase is Phase.FIGHT:
        spawn(run, leak.kind, leak.route, steps(max(run.spec.board.sky_rows - _THROWN_BACK, 0) * CELL))
        enemies.hp[-1] *= leak.health
        enemies.shield[-1] = enemies.hovers_for[-1] = 0


def _settle_attacks(run: Run, report: SiegeReport) -> None:
    fight, emit, now = run.state.fight, run.bus.emit, run.world.tick
    for barrage in report.barrages:
        emit(events.BarrageAimed(barrage.enemy, barrage.kind, (barrage.lands_at - now) / TICK_RATE))
    for strike in report.strikes:
        emit(
            events.BarrageLanded(strike.kind, strike.tower is not None or strike.through, strike.x, strike.y)
        )
        if strike.through:
            column, toll = (
                grid.cell_under(run.spec.board, strike.x, 0)[0],
                run.spec.foe(strike.kind).barrage_toll,
            )
            _breach(run, Breach(run.state.wave, strike.kind, column, toll, barrage=True))
    if report.strikes and fight.evaded:
        _settle_dodge(run, report.strikes)
    for hits in report.blows.tower_hits:
        emit(events.PiecesHit(hits.cause, hits.target, hits.source, hits.taken))
    for id_ in report.darkened:
        emit(events.PieceDarkened(id_))


def _settle_dodge(run: Run, strikes: list[Strike]) -> None:
    """A wide barrage has some empty cell even when it hits the piece that fled."""
    fight, now = run.state.fight, run.world.tick
    spared = {piece for tick, piece in fight.evaded if tick == now} - {each.tower for each in strikes}
    fight.evaded = [each for each in fight.evaded if each[0] > now]
    if spared and (
        missed := next((each for each in strikes if each.tower is None and not each.through), None)
    ):
        fight.dodges += 1
        run.record("dodges", run.state.records.get("dodges", 0) + 1)
        run.bus.emit(events.Dodged(missed.x, missed.y))


def _breach(run: Run, breach: Breach) -> None:
    state = run.state
    if state.phase is Phase.DEFEAT or not breach.damage:
        return
    state.breaches.append(breach)
    state.health = max(state.health - breach.damage, 0)
    run.bus.emit(events.GateDamaged(breach.damage, state.health, breach.kind, breach.column))
    if not state.health:
        state.phase = Phase.DEFEAT
        run.bus.emit(events.GateDestroyed(state.wave))
