"""Research. Each Forge works on one project at a time, and a project is done once a run."""

from stormgate.modes.expedition import economy, effects, events
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import STONE, Choice, Option, Topic


def rounds_needed(run: Run, at: Hex, project: str) -> int:
    """As the land stands, so a Library that is built meanwhile still helps."""
    specs = run.spec.land.buildings
    saved = sum(specs[building.kind].research_rounds_saved for building in run.land.buildings.values())
    return max(run.spec.progress.research[project].rounds - saved - economy.rounds_saved(run, at), 1)


def stone_needed(run: Run, at: Hex, project: str) -> int:
    buildings, specs = run.land.buildings, run.spec.land.buildings
    rules = (
        specs[buildings[other].kind].adjacency for other in run.grid.neighbours[at] if other in buildings
    )
    discount = sum(
        rule.discount for rule in rules if rule and rule.to in (buildings[at].kind, economy.ANY_BUILDING)
    )
    return run.spec.progress.research[project].stone * max(100 - discount, 0) // 100


def open_projects(run: Run) -> list[str]:
    taken = {*run.state.researched, *(building.project for building in run.land.buildings.values())}
    return [name for name in run.spec.progress.research if name not in taken]


def choice(run: Run, at: Hex) -> Choice:
    """Its options' effects are only shown: they come when the work is done."""
    specs, round_ = run.spec.progress.research, run.state.round
    options = (
        Option(name, effects.at_round(specs[name].effects, round_), {STONE: stone_needed(run, at, name)})
        for name in open_projects(run)
    )
    return Choice(Topic.RESEARCH, run.land.buildings[at].kind, tuple(options), may_decline=True, at=at)


def begin(run: Run, at: Hex, project: str) -> None:
    forge = run.land.buildings[at]
    forge.project, forge.progress = project, 0
    run.bus.emit(events.ResearchStarted(at, project))


def advance(run: Run) -> None:
    for at, forge in sorted(run.land.buildings.items()):
        if (project := forge.project) is None:
            continue
        forge.progress += 1
        if forge.progress >= rounds_needed(run, at, project):
            forge.project, forge.progress = None, 0
            run.state.researched.append(project)
            run.bus.emit(events.ResearchFinished(at, project))
            effects.apply(
                run, effects.at_round(run.spec.progress.research[project].effects, run.state.round, at)
            )
