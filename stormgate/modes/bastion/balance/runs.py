"""Plays the runs that the targets ask about, and notes what the measures need of each."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import fmean

from stormgate.combat.units import TICK_RATE
from stormgate.content.library import Library
from stormgate.match.balance.players import Casting, Player, play_each
from stormgate.match.bus import EventBus
from stormgate.match.match import Outcome, Setup
from stormgate.match.mode import play_tick
from stormgate.match.run import LONGEST_RUN
from stormgate.modes.bastion import events, plans
from stormgate.modes.bastion.bots import BOTS
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.state import Phase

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
    first_shot_at: int | None  # the wave
    # In seconds: the longest that a wave had no enemy out, and the least time from one lift to the next.
    longest_lull: float
    quickest_moves: float | None
    # By shape and by type: what each piece dealt in each wave, levels aside, over the mean of that wave.
    shapes: dict[str, list[float]]
    types: dict[str, list[float]]
    # What it unlocks, if it was won.
    profile: dict[str, int] | None


def play_seed(library: Library, casting: Casting, seed: int) -> dict[Player, Run]:
    def play(player: Player, profile: dict[str, int]) -> Run:
        return _play(
            BastionMatch(library, Setup("bastion", seed, profile, player.difficulty), EventBus()), player
        )

    return play_each(casting, play)


class _Notes:
    """What the end of a run no longer shows."""

    def __init__(self, match: BastionMatch) -> None:
        self._run = match.run
        self.shot_at: list[int] = []
        self.lifts: list[int] = []
        self.lull = self.longest_lull = 0
        self.shapes, self.types = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
        match.bus.subscribe(events.BarrageAimed, lambda _: self.shot_at.append(match.wave))
        match.bus.subscribe(events.PieceLifted, lambda _: self.lifts.append(match.tick))
        match.bus.subscribe(events.WaveComplete, lambda _: self._weigh_pieces())

    def tick(self) -> None:
        empty = self._run.state.phase is Phase.FIGHT and not len(self._run.world.enemies)
        self.lull = self.lull + 1 if empty else 0
        self.longest_lull = max(self.longest_lull, self.lull)

    def _weigh_pieces(self) -> None:
        state, a_level = self._run.state, self._run.spec.pieces.level.times.get("damage", 1.0)
        dealt = {
            id_: state.history[-1].damage.get(id_, 0.0) / a_level ** (state.pieces[id_].level - 1)
            for id_ in self._run.spots
        }
        if any(dealt.values()):
            mean = fmean(dealt.values())
            for id_, damage in dealt.items():
                self.shapes[state.pieces[id_].shape].append(damage / mean)
                self.types[state.pieces[id_].type].append(damage / mean)


def _play(match: BastionMatch, player: Player) -> Run:
    run, state, notes = match.run, match.run.state, _Notes(match)
    while not match.outcome and match.tick < LONGEST_RUN:
        play_tick(match, BOTS[player.bot])
        notes.tick()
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
        first_shot_at=min(notes.shot_at, default=None),
        longest_lull=notes.longest_lull / TICK_RATE,
        quickest_moves=min(
            ((late - early) / TICK_RATE for early, late in pairwise(notes.lifts)), default=None
        ),
        shapes=dict(notes.shapes),
        types=dict(notes.types),
        profile=match.grants() if match.goal_reached else None,
    )
