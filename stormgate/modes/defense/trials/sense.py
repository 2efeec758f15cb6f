"""Whether the parts of a Trial fit one another: what stands, what is allowed, and what is asked."""

from collections import Counter
from collections.abc import Collection

from stormgate.modes.defense.geometry import distance
from stormgate.modes.defense.specs import UPGRADE_STATS, DefenseSpec
from stormgate.modes.defense.stats import PRIORITIES
from stormgate.modes.defense.trials.conditions import AT_LEAST, AT_MOST, ELEMENT, MEASURES, Condition
from stormgate.modes.defense.trials.faults import Faults, Place
from stormgate.modes.defense.trials.specs import TrialSpec
from stormgate.modes.defense.trials.steps import PLAIN, Step, read_moment, read_step
from stormgate.modes.defense.trials.tools import BUILDING, known_tools
from stormgate.modes.defense.trials.trial import Trial

_STEP_NEEDS = {
    "build": ("conduits",),
    "hammer": ("hammer",),
    "sell": BUILDING,
    "upgrade": ("upgrades",),
    "link": ("links",),
    "unlink": ("links",),
    "choose": ("advanced",),
    "zap": ("zap",),
    "finish": ("zap",),
    "overload": ("overload",),
}


def check_offer(file: TrialSpec, rules: DefenseSpec, faults: Faults) -> None:
    """What can be told without a map."""
    for index, tool in enumerate(file.tools):
        faults.knows(("tools", index), "tool", tool, known_tools(rules))
    if file.purse.charge > (cap := rules.currencies.charge.cap):
        faults.add(("purse", "charge"), f"the Gate holds at most {cap} Charge")


def check_trial(trial: Trial, faults: Faults) -> None:
    _check_conduits(trial, faults)
    _check_links(trial, faults)
    # A misspelt tool is one mistake, and not one for each step and star that needs it.
    if not set(trial.tools) <= set(known_tools(trial.spec)):
        return
    _check_solution(trial, faults)
    for part, conditions in (("goal", trial.goal), ("stars", trial.stars)):
        for index, condition in enumerate(conditions):
            if fault := _why_pointless(trial, condition):
                faults.add((part, index), fault)
            elif condition in conditions[:index]:
                faults.add((part, index), f"'{condition}' is there twice")


def _check_conduits(trial: Trial, faults: Faults) -> None:
    standing, arsenal = trial.file.map.conduits, trial.spec.arsenal
    if len(standing) > arsenal.conduit.limit:
        faults.add(("map", "conduits"), f"{len(standing)} stand, past the limit of {arsenal.conduit.limit}")
    for site, conduit in standing.items():
        faults.knows(("map", "conduits", site), "junction", site, trial.sites)
        for stat in UPGRADE_STATS:
            if conduit and getattr(conduit, stat) > (most := arsenal.upgrades[stat].levels):
                faults.add(("map", "conduits", site, stat), f"this is a level, and the highest is {most}")


def _check_links(trial: Trial, faults: Faults) -> None:
    standing, links, spec = trial.file.map.conduits, trial.file.map.links, trial.spec.arsenal.link
    if len(links) > spec.limit:
        faults.add(("map", "links"), f"{len(links)} stand, past the limit of {spec.limit}")
    held: Counter[str] = Counter()
    for index, ends in enumerate(links):
        place = "map", "links", index
        held.update(ends)
        if not all(faults.knows(place, "junction", end, trial.sites) for end in ends):
            continue
        if bare := [end for end in ends if end not in standing]:
            faults.add(place, f"no Conduit stands on '{bare[0]}'; add one under map.conduits")
        elif ends[0] == ends[1] or set(ends) in map(set, links[:index]):
            faults.add(place, "a Link joins two different Conduits, once")
        elif full := [end for end in ends if held[end] > spec.per_conduit]:
            faults.add(place, f"the Conduit on '{full[0]}' can hold only {spec.per_conduit} Links")
        else:
            _check_reach(trial, list(ends), place, faults)


def _check_reach(trial: Trial, ends: list[str], place: Place, faults: Faults) -> None:
    gap = distance(*(trial.board.junctions[trial.sites[end]].point for end in ends))
    if gap > (reach := trial.spec.arsenal.link.reach):
        faults.add(place, f"'{ends[0]}' and '{ends[1]}' are {gap:.1f} apart, and a Link reaches {reach:g}")


def _why_pointless(trial: Trial, condition: Condition) -> str | None:
    """If it could never be met, or never be missed."""
    needs = MEASURES[condition.measure].needs
    offered = _offered(trial) if condition.bound == AT_LEAST else trial.tools
    if needs and not any(tool in offered for tool in needs):
        return f"'{condition}' needs {_lacking(needs)}"
    if condition.measure == "attunements" and "links" not in offered:
        return f"'{condition}' needs {_lacking(['links'])}"
    merging = any(trial.spec.combat.enemies[kind].merged for kind in trial.enemies)
    if condition.measure in ("merges", "stone_size") and not merging:
        return f"'{condition}' is about enemies that merge, and no wave has one"
    if condition.bound == AT_LEAST and not condition.amount:
        return f"'{condition}' always holds; for a star that any win earns, write 'win'"
    standing = {"conduits": len(trial.file.map.conduits), "links": len(trial.file.map.links)}
    fixed = not any(tool in trial.tools for tool in needs)
    most = {
        "gate_hp": trial.spec.map.gate.hp,
        "conduits": min(trial.spec.arsenal.conduit.limit, len(trial.sites)),
        "links": trial.spec.arsenal.link.limit,
        "attunements": len(trial.spec.combat.links),
    } | (standing if fixed else {})
    if condition.bound == AT_LEAST and condition.amount > most.get(condition.measure, condition.amount):
        return f"'{condition}' can never hold: the most in this Trial is {most[condition.measure]}"
    if condition.bound == AT_MOST and condition.amount >= most.get(condition.measure, condition.amount + 1):
        return f"'{condition}' always holds: the most in this Trial is {most[condition.measure]}"
    return None


def _offered(trial: Trial) -> set[str]:
    """The tools, and what stands in for one by being there already."""
    standing = trial.file.map.conduits.values()
    given = {
        "conduits": bool(standing),
        "links": bool(trial.file.map.links),
        "hammer": any(each and each.hammer for each in standing),
        ELEMENT: any(each and each.element for each in standing)
        or any(tool in trial.spec.arsenal.elements for tool in trial.tools),
    }
    return {*trial.tools, *(tool for tool, there in given.items() if there)}


def _lacking(needs: Collection[str]) -> str:
    named = " or ".join(tool if tool == ELEMENT else f"the tool '{tool}'" for tool in needs)
    return f"{named}, which 'tools' does not allow"


def _check_solution(trial: Trial, faults: Faults) -> None:
    for when, steps in trial.file.solution.items():
        if trial.waves and not 1 <= read_moment(when).wave <= len(trial.waves):
            faults.add(("solution", when), f"the waves run from 1 to {len(trial.waves)}")
        for index, step in enumerate(steps):
            _check_step(trial, read_step(step), ("solution", when, index), faults)


def _check_step(trial: Trial, step: Step, place: Place, faults: Faults) -> None:
    arsenal = trial.spec.arsenal
    known: dict[str, Collection[str]] = {
        "JUNCTION": trial.sites,
        "STAT": UPGRADE_STATS,
        "ELEMENT": (*arsenal.elements, PLAIN),
        "PRIORITY": PRIORITIES,
        "UPGRADE": arsenal.advanced.choices,
        "ENEMY": trial.spec.waves.enemies,
    }
    if not all(faults.knows(place, kind.lower(), name, known[kind]) for kind, name in step.names):
        return
    needs = _STEP_NEEDS.get(step.verb) or [name for name in step.named("ELEMENT") if name != PLAIN]
    if needs and not any(tool in trial.tools for tool in needs):
        faults.add(place, f"'{step.verb}' needs {_lacking(needs)}")


def check_solution_fits(trial: Trial, faults: Faults) -> None:
    """A solution that other rules have outgrown does not stop a Trial from being played."""
    for when, steps in trial.file.solution.items():
        for index, step in enumerate(map(read_step, steps)):
            place = "solution", when, index
            if step.verb == "link":
                _check_reach(trial, step.named("JUNCTION"), place, faults)
            for stat in step.named("STAT"):
                if step.number > (most := trial.spec.arsenal.upgrades[stat].levels):
                    faults.add(place, f"the highest level of {stat} is {most}")
