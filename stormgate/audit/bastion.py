"""Bastion, as the audit finds it. `BastionSpec.load` has the checks without which a run could not go on."""

from collections.abc import Iterator
from functools import partial

from stormgate.audit.examiner import Examiner, keys_in, play_to_first_wave
from stormgate.audit.names import places_of, unnamed
from stormgate.audit.rules import MOST_MINIONS, combat_mistakes, minions
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.spec_files import Flaw, Keys, located
from stormgate.modes.bastion.balance.targets import load_targets
from stormgate.modes.bastion.consistency import last_wave
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.specs import BastionSpec, Goal

# Each kind of thing that has a name in the text, and where the rules list them.
_NAMED_THINGS = {
    "shape": ("bastion/pieces", "shapes"),
    "type": ("bastion/pieces", "types"),
    "synergy": ("bastion/pieces", "synergies"),
    "trait": ("bastion/pieces", "traits"),
    "boon": ("bastion/progress", "boons"),
    "perk": ("bastion/progress", "perks"),
    "enemy": ("bastion/combat", "enemies"),
    "status": ("bastion/combat", "statuses"),
    "scenario": ("bastion/scenarios", ""),
}
_RULES = {f"bastion/{name}": kind for name, kind in BastionSpec.__annotations__.items()}
_COMBAT = "bastion/combat"
_LARGEST_WAVE = 5000


def unnamed_things(library: Library) -> Iterator[Mistake]:
    return unnamed(library, "bastion", places_of(library, _NAMED_THINGS))


def crowd_mistakes(library: Library) -> list[Mistake]:
    return located(library, "bastion", _crowds(BastionSpec.load(library)))


def futile_entries(library: Library) -> list[Mistake]:
    """They do no harm, but not what they were written for either."""
    spec = BastionSpec.load(library)
    return located(library, "bastion", [*_absent_enemies(spec), *_hopeless_goals(spec)])


def _crowds(spec: BastionSpec) -> Iterator[Flaw]:
    """As if a whole wave were of one kind."""
    waves = spec.waves
    numbers = min(waves.count.at(max(map(last_wave, spec.scenarios.values()))), waves.most)
    for kind, foe in waves.foes.items():
        brood = minions(spec.combat, kind)
        crowd = (numbers / foe.size + waves.flurries * foe.pack) * (1 + brood)
        # Too large a brood is a mistake of its own.
        if foe.weight and crowd > _LARGEST_WAVE and brood <= MOST_MINIONS:
            message = f"a wave of them could hold {crowd:,.0f} enemies, past the limit of {_LARGEST_WAVE:,}"
            yield Flaw("waves", ("foes", kind), f"{message}; raise its `size`, or lower `most`")


def _absent_enemies(spec: BastionSpec) -> Iterator[Flaw]:
    falling = {kind for kind, foe in spec.waves.foes.items() if foe.weight}
    for name, scenario in spec.scenarios.items():
        for kind in scenario.weights:
            if scenario.weights[kind] and kind not in falling:
                yield Flaw(
                    "scenarios", (name, "weights", kind), "it has no `weight` in waves.yaml to multiply"
                )
        passing = {encounter.boss for encounter in scenario.encounters if not encounter.final}
        for number, encounter in enumerate(scenario.encounters):
            keys, boss = (name, "encounters", number), encounter.boss
            if encounter.final and not boss:
                yield Flaw("scenarios", keys, "`final` says what a boss does, so it needs a `boss`")
            elif boss in falling and scenario.weights.get(boss, 1):
                message = f"'{boss}' has a `weight` in waves.yaml, and each that fell would count as a boss"
                yield Flaw("scenarios", keys, message)
            elif encounter.final and boss in passing:
                yield Flaw(
                    "scenarios", keys, f"'{boss}' cannot be `final` in one encounter and not in another"
                )


def _hopeless_goals(spec: BastionSpec) -> Iterator[Flaw]:
    board, scenarios, progress = spec.board, spec.scenarios.values(), spec.progress
    bests = {
        "best_wave": max(map(last_wave, scenarios)),
        "wins": len(scenarios),
        "encounters": max(len(scenario.encounters) for scenario in scenarios),
        "bosses": max(sum(bool(each.boss) for each in scenario.encounters) for scenario in scenarios),
        "synergies": len(spec.pieces.synergies),
        "rows": board.rows,
    }
    goals: dict[Keys, Goal] = {("unlocks", name): goal for name, goal in progress.unlocks.items()}
    goals |= {("perks", name, "needs"): perk.needs for name, perk in progress.perks.items()}
    for keys, goal in goals.items():
        if goal.least > (best := bests.get(goal.record, goal.least)):
            yield Flaw(
                "progress", keys, f"it could never be earned: `{goal.record}` goes no higher than {best}"
            )


EXAMINER = Examiner(
    BASTION,
    rules=_RULES,
    readers=(BastionSpec.load, load_targets),
    checks=(partial(combat_mistakes, file=_COMBAT, shape=_RULES[_COMBAT]), crowd_mistakes),
    thorough_checks=(unnamed_things, futile_entries),
    things=partial(keys_in, places=_NAMED_THINGS.values()),
    call_wave=partial(play_to_first_wave, BASTION, "novice"),
)
