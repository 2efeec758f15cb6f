"""Random events, and the options of a point of interest."""

from stormgate.modes.expedition import effects
from stormgate.modes.expedition.effects import resolved
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import EncounterSpec
from stormgate.modes.expedition.state import Choice, Option, Topic


def options(run: Run, spec: EncounterSpec, at: Hex | None) -> tuple[Option, ...]:
    every = tuple(resolved(option, name, run.state.round, at) for name, option in spec.options.items())
    return (run.chance["encounters"].choice(every),) if spec.by_chance and every else every


def possible_events(run: Run) -> list[str]:
    """Those whose round has come, and all of whose options would do something."""
    round_ = run.state.round
    return [
        name
        for name, event in run.spec.encounters.events.items()
        if event.from_round <= round_
        and all(
            effects.check(run, effects.at_round(one.effects, round_)).allowed
            for one in event.options.values()
        )
    ]


def random_event(run: Run, at: Hex) -> None:
    if names := possible_events(run):
        begin_event(run, run.chance["encounters"].choice(names), at)


def begin_event(run: Run, name: str, at: Hex | None) -> None:
    """It waits its turn, since one card can uncover several."""
    run.state.choices.append(
        Choice(Topic.EVENT, name, options(run, run.spec.encounters.events[name], at), at=at)
    )
