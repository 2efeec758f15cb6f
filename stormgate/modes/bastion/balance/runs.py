"""Plays the runs that the targets ask about, and notes what the measures need of each."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, pairwise

from stormgate.combat.units import TICK_RATE
from stormgate.content.library import Library
from stormgate.match.balance.players import Casting, Player, play_each
from stormgate.match.bus import EventBus
from stormgate.match.match import Outcome, Setup
from stormgate.match.mode import play_tick
from stormgate.match.run import LONGEST_RUN
from stormgate.modes.bastion import plans
from stormgate.modes.bastion.bots import BOTS
from stormgate.modes.bastion.match import BastionMatch

# What a player is taken to spend on each break.
THOUGHT_SECONDS = 20


@dataclass(frozen=True)
class Run:
    won: bool
    lost: bool
    wave: int
    encounter: int
    # A share of the most that it could have.
    health: float
    first_hurt: int | None  # the wave
    # The seconds of each encounter that it finished, with the time for thought.
    encounters: tuple[float, ...]
    # The synergy that had most edges at the end.
    build: str | None
    # What it unlocks, if it was won.
    profile: dict[str, int] | None


def play_seed(library: Library, casting: Casting, seed: int) -> dict[Player, Run]:
    def play(player: Player, profile: dict[str, int]) -> Run:
        return _play(
            BastionMatch(library, Setup("bastion", seed, profile, player.difficulty), EventBus()), player
        )

    return play_each(casting, play)


def _play(match: BastionMatch, player: Player) -> Run:
    run, state = match.run, match.run.state
    while not match.outcome and match.tick < LONGEST_RUN:
        play_tick(match, BOTS[player.bot])
    match.close()
    finished = state.lengths[: state.records.get("encounters", 0)]
    seconds = [record.ticks / TICK_RATE + THOUGHT_SECONDS for record in state.history]
    edges: Counter[str] = run.network.synergies
    return Run(
        won=match.goal_reached,
        lost=match.outcome is Outcome.LOST,
        wave=match.wave,
        encounter=plans.stage(run, match.wave).encounter,
        health=state.health / run.most_health,
        first_hurt=next((breach.wave for breach in state.breaches), None),
        encounters=tuple(sum(seconds[first:end]) for first, end in pairwise([0, *accumulate(finished)])),
        build=max(sorted(edges), key=edges.__getitem__, default=None),
        profile=match.grants() if match.goal_reached else None,
    )
