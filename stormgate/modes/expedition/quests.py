"""The boss, and the side quests."""

from collections.abc import Callable

from stormgate.modes.expedition import events
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import ExpeditionState

BOSS = "boss"

_MEASURES: dict[str, Callable[[ExpeditionState], int]] = {
    "recipes": lambda state: len(state.land.claims),
    "tower_level": lambda state: max((tower.level for tower in state.land.towers.values()), default=0),
    "road": lambda state: len(state.land.road),
    "explored": lambda state: state.land.fog.count(False),
    "buildings": lambda state: len(state.land.buildings),
    "flawless_waves": lambda state: state.tally.flawless_waves,
    "mines": lambda state: sum(site.mined for site in state.land.sites.values()),
    "sites_used": lambda state: state.tally.sites_used,
}


def progress(run: Run, name: str) -> tuple[int, int]:
    """How far it has got, and its goal."""
    if name == BOSS:
        return min(run.state.tally.bosses, 1), 1
    spec = run.spec.progress.quests[name]
    return spec.goal if run.state.quests.get(name) else min(
        _MEASURES[spec.measure](run.state), spec.goal
    ), spec.goal


def rounds_to_boss(run: Run) -> int:
    """0 if he comes with this round's wave."""
    every = run.spec.progress.boss_every
    return 0 if run.state.boss else -run.state.round % every if run.state.round else every


def update(run: Run) -> None:
    for name, done in sorted(run.state.quests.items()):
        reached, goal = progress(run, name)
        if not done and reached >= goal:
            run.state.quests[name] = True
            run.state.rewards_owed.append(name)
            run.bus.emit(events.QuestCompleted(name))
