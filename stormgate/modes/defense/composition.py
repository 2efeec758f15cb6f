"""Who comes in a wave, on which line and when. Nothing is random, so the preview is exact."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from stormgate.combat.units import ticks
from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Arrival


class Coming(NamedTuple):
    wave: int  # for an Overflow, the last one done
    overflow: bool
    counts: dict[str, int]
    hp: dict[str, int]


def coming_wave(battle: Battle) -> Coming:
    """What would come if the break ended now."""
    if battle.overflow_is_next:
        counts = {kind: count for kind, count in battle.spec.waves.overflow.enemies.items() if count}
        return Coming(battle.state.wave, True, counts, wave_hp(battle, battle.overflow_wave))
    wave = battle.state.wave + 1
    return Coming(wave, False, wave_counts(battle, wave), wave_hp(battle, wave))


def wave_counts(battle: Battle, wave: int) -> dict[str, int]:
    """The kinds that the wave would hold at the present Corruption."""
    if battle.script:
        return dict(Counter(arrival.kind for arrival in plan_wave(battle, wave)))
    waves, cap = battle.spec.waves, battle.spec.currencies.corruption.cap
    counts = {
        kind: formulas.enemy_count(waves, kind, wave, battle.state.corruption, cap) for kind in waves.enemies
    }
    return {kind: count for kind, count in counts.items() if count}


def wave_hp(battle: Battle, wave: int) -> dict[str, int]:
    if battle.script:
        return dict(battle.script[min(wave, len(battle.script)) - 1].hp)
    spec, state = battle.spec, battle.state
    bonus = formulas.corruption_hp_bonus(spec.currencies.corruption, state.corruption)
    factor = formulas.hp_factor(battle.difficulty, spec.prestige, wave, state.legacy.prestiges)
    return {kind: formulas.enemy_hp(spec.waves, kind, wave, bonus, factor) for kind in spec.waves.enemies}


def plan_wave(battle: Battle, wave: int) -> list[Arrival]:
    if battle.script:
        return list(battle.script[wave - 1].arrivals) if wave <= len(battle.script) else []
    waves = battle.spec.waves
    packs = _packs(battle, wave_counts(battle, wave), formulas.pack_size(waves, wave))
    return _schedule(
        battle, packs, wave, waves.timing.spread_seconds[min(wave, len(waves.timing.spread_seconds)) - 1]
    )


def plan(battle: Battle, coming: Coming) -> list[Arrival]:
    if not coming.overflow:
        return plan_wave(battle, coming.wave)
    overflow = battle.spec.waves.overflow
    packs = _packs(battle, coming.counts, overflow.pack_size)
    return _schedule(battle, packs, max(coming.wave, 1), overflow.spread_seconds)


def _schedule(battle: Battle, packs: list[list[str]], wave: int, spread_seconds: float) -> list[Arrival]:
    if not packs:
        return []
    lines = battle.board.awake_lines(wave)
    # A line that has just woken leads. Otherwise the lead moves on, so none always gets the odd pack.
    woken = [place for place, line in enumerate(lines) if battle.board.lines[line].wakes_on_wave == wave]
    lead = woken[0] if woken else wave - 1
    last_start = max(ticks(spread_seconds) - _gap(battle, packs[-1]) * (len(packs[-1]) - 1), 0)
    arrivals = []
    for index, pack in enumerate(packs):
        start = last_start * index // max(len(packs) - 1, 1)
        line, gap = lines[(lead + index) % len(lines)], _gap(battle, pack)
        arrivals += [Arrival(start + gap * place, kind, line) for place, kind in enumerate(pack)]
    return sorted(arrivals, key=lambda arrival: arrival.tick)


def _gap(battle: Battle, pack: list[str]) -> int:
    column = battle.spec.waves.enemies[pack[0]].column
    return ticks(column.gap_seconds if column else battle.spec.waves.timing.spawn_gap_seconds)


def _packs(battle: Battle, counts: dict[str, int], size: int) -> list[list[str]]:
    """The rank and file, mixed evenly, with the columns spread among them; then each boss alone."""
    foes = battle.spec.waves.enemies
    mixed = sorted(
        (Fraction(2 * index + 1, 2 * count), kind)
        for kind, count in counts.items()
        if not (foes[kind].boss or foes[kind].column)
        for index in range(count)
    )
    packs = [[kind for _, kind in mixed[start : start + size]] for start in range(0, len(mixed), size)]
    columns = [
        [kind] * min(column.size, count - start)
        for kind, count in counts.items()
        if (column := foes[kind].column) and not foes[kind].boss
        for start in range(0, count, column.size)
    ]
    plain = len(packs)
    for index, members in enumerate(columns):
        packs.insert(plain * (index + 1) // (len(columns) + 1) + index, members)
    return packs + [[kind] for kind, count in counts.items() if foes[kind].boss for _ in range(count)]
