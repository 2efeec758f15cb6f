"""A Trial's waves, from its groups to who arrives when."""

from collections.abc import Sequence

from stormgate.combat.units import ticks
from stormgate.modes.defense.battle import ScriptedWave
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.state import Arrival
from stormgate.modes.defense.trials.faults import Faults, Place
from stormgate.modes.defense.trials.specs import GroupSpec, TrialSpec

MOST_WAVES, LARGEST_WAVE, LONGEST_WAVE_SECONDS = 30, 400, 300


def write_script(spec: TrialSpec, rules: DefenseSpec, faults: Faults) -> tuple[ScriptedWave, ...]:
    if not 1 <= len(spec.waves) <= MOST_WAVES:
        faults.add(("waves",), f"a Trial has 1 to {MOST_WAVES} waves, not {len(spec.waves)}")
        return ()
    # A kind keeps the health that it was last given.
    hp = {kind: max(int(foe.hp), 1) for kind, foe in rules.waves.enemies.items()}
    script = []
    for index, groups in enumerate(spec.waves):
        hp = hp | _stated_hp(groups, ("waves", index), faults)
        script.append(ScriptedWave(_arrivals(spec, index, faults), hp))
    return tuple(script)


def _stated_hp(groups: Sequence[GroupSpec], place: Place, faults: Faults) -> dict[str, int]:
    stated: dict[str, int] = {}
    for index, group in enumerate(groups):
        if group.hp and stated.setdefault(group.kind, group.hp) != group.hp:
            faults.add(
                (*place, index, "hp"),
                f"every '{group.kind}' of a wave has the health that its preview shows,"
                f" and a group above gives {stated[group.kind]}",
            )
    return stated


def _arrivals(spec: TrialSpec, wave: int, faults: Faults) -> tuple[Arrival, ...]:
    groups, lines = spec.waves[wave], list(spec.map.lines)
    if not 1 <= (size := sum(group.count for group in groups)) <= LARGEST_WAVE:
        faults.add(("waves", wave), f"a wave has 1 to {LARGEST_WAVE} enemies, not {size:,}")
        return ()
    awake = [name for name, line in spec.map.lines.items() if line.wakes <= wave + 1]
    arrivals = []
    for index, group in enumerate(groups):
        place, taken = ("waves", wave, index), awake if group.line is None else [group.line]
        if group.line is not None and group.line not in awake:
            faults.add(
                (*place, "line"), f"'{group.line}' sleeps until wave {spec.map.lines[group.line].wakes}"
            )
        elif (last := group.at + group.every * (group.count - 1)) > LONGEST_WAVE_SECONDS:
            faults.add(
                place, f"its last enemy comes after {last:g} s, past the limit of {LONGEST_WAVE_SECONDS}"
            )
        elif taken:
            arrivals += [
                Arrival(
                    ticks(group.at + group.every * each), group.kind, lines.index(taken[each % len(taken)])
                )
                for each in range(group.count)
            ]
    return tuple(sorted(arrivals, key=lambda arrival: arrival.tick))
