"""Where a wave lies in its scenario, and what falls in it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from stormgate.combat.units import ticks
from stormgate.match.chance import Stream
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Fall

_PACK_GAP = ticks(0.35)
# The share of a flurry's time in which nothing falls, so that the player can make ready for the next.
_LULL = 0.25


class Stage(NamedTuple):
    """Both count from 1."""

    encounter: int
    wave: int
    waves: int


def stage(run: Run, wave: int) -> Stage:
    """One past the end is given as the last."""
    lengths = run.state.lengths
    for number, length in enumerate(lengths, 1):
        if wave <= length:
            return Stage(number, wave, length)
        wave -= length
    return Stage(len(lengths), lengths[-1], lengths[-1])


def boss_of(run: Run, wave: int) -> str | None:
    at = stage(run, wave)
    encounter = run.scenario.encounters[at.encounter - 1]
    return encounter.boss if at.wave == max(round(encounter.boss_at * at.waves), 1) else None


def is_boss(run: Run, kind: str) -> bool:
    return any(encounter.boss == kind for encounter in run.scenario.encounters)


def plain_health(run: Run, wave: int) -> float:
    return run.spec.waves.hp.at(wave) * run.scenario.hp


def health(run: Run, wave: int, kind: str) -> int:
    return max(round(plain_health(run, wave) * run.spec.foe(kind).hp), 1)


def plan(run: Run, wave: int) -> list[Fall]:
    """It comes in flurries, each in a band of columns that is not the last one's."""
    spec, columns, stream = run.spec.waves, run.spec.board.columns, run.chance["waves"]
    boss = boss_of(run, wave)
    numbers = min(spec.count.at(wave), spec.most) * (spec.escort if boss else 1) / spec.flurries
    weights = {
        kind: foe.weight * run.scenario.weights.get(kind, 1)
        for kind, foe in spec.foes.items()
        if foe.from_wave <= wave
    }
    kinds = _dealt(stream, weights, [kind for kind in weights if spec.foes[kind].from_wave == wave])
    narrow, wide = spec.spread
    width = min(narrow + (wide - narrow) * wave // sum(run.state.lengths), columns)
    early, late = spec.seconds
    span, left = ticks(early + (late - early) * wave / sum(run.state.lengths)) // spec.flurries, -columns
    falls = [Fall(0, boss, columns // 2 - stream.below(2), 0)] if boss else []
    for flurry in range(spec.flurries):
        lefts = range(columns - width + 1)
        left = stream.choice([each for each in lefts if abs(each - left) >= width / 2] or lefts)
        packs, taken = [], 0.0
        while taken < numbers:
            packs.append(kind := next(kinds))
            taken += spec.foes[kind].size * spec.foes[kind].pack
        band = stream.shuffled(range(left, left + width))
        for number, kind in enumerate(packs):
            start = flurry * span + int(span * (1 - _LULL) * (number + 0.5) / len(packs))
            column = band[number % width]
            falls += [
                Fall(start + each * _PACK_GAP, kind, column, flurry) for each in range(spec.foes[kind].pack)
            ]
    return sorted(falls, key=lambda fall: fall.tick)


def _dealt(stream: Stream, weights: dict[str, int], new: list[str]) -> Iterator[str]:
    """As from a deck, so that luck changes a wave's order more than its weight. New kinds are on top."""
    yield from (kind for kind in new if weights[kind])
    left = dict[str, int]()
    while True:
        left = left if any(left.values()) else dict(weights)
        yield (kind := stream.weighted(left))
        left[kind] -= 1


def telegraph(run: Run, flurry: int | None = None) -> list[Counter[str]]:
    """By column, the kinds that are still to come: in one flurry, or in all."""
    columns = [Counter[str]() for _ in range(run.spec.board.columns)]
    for fall in run.state.falls:
        if flurry in (None, fall.flurry):
            columns[fall.column][fall.kind] += 1
    return columns
