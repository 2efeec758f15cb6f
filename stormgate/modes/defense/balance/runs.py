"""Plays the runs that the targets ask about, and notes what the measures need of each."""

from collections import Counter
from dataclasses import dataclass

from stormgate.combat.units import TICK_RATE
from stormgate.content.library import Library
from stormgate.match.balance.players import Casting, Player, play_each
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.run import LONGEST_RUN
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense import events
from stormgate.modes.defense.bots import BOTS
from stormgate.modes.defense.bots.expert import EXPERT_PAUSE
from stormgate.modes.defense.commands import Prestige
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import Phase


@dataclass(frozen=True)
class Run:
    won: bool
    lost: bool
    wave: int
    gate_hp: int
    damage: dict[str, int]
    # By wave: the seconds played, and the Energy earned, when it ended.
    wave_ends: dict[int, float]
    energy_earned: dict[int, int]
    first_seen: dict[str, float]  # seconds, by enemy
    overflow_start: float | None
    first_hurt: int | None  # the wave; for an Overflow, the one after the last
    # At the end: the share of Conduits with each element, and tier 3.
    elements: dict[str, float]
    advanced: str | None
    purifies: int
    # What a prestige leaves, if the run was won.
    profile: dict[str, int] | None
    # The bot's last turn before the Overflow, if it came so far.
    last_break: SavedMatch | None = None


def play_seed(library: Library, casting: Casting, seed: int) -> dict[Player, Run]:
    def play(player: Player, profile: dict[str, int]) -> Run:
        setup = Setup("defense", seed, profile, player.difficulty)
        return _play(DefenseMatch(library, setup, EventBus()), player.bot, casting[player])

    return play_each(casting, play)


def _play(match: DefenseMatch, bot: str, last_wave: int | None) -> Run:
    state, subscribe = match.battle.state, match.bus.subscribe
    wave_ends: dict[int, float] = {}
    energy: dict[int, int] = {}
    first_seen: dict[str, float] = {}
    overflows: list[float] = []
    hurts: list[int] = []
    last_break = None
    subscribe(events.EnemySpawned, lambda event: first_seen.setdefault(event.type, match.tick / TICK_RATE))
    subscribe(events.OverflowStarted, lambda _: overflows.append(match.tick / TICK_RATE))
    subscribe(events.GateDamaged, lambda _: hurts.append(state.waves_done + 1))
    while not (match.outcome or match.goal_reached or last_wave in wave_ends) and match.tick < LONGEST_RUN:
        if _is_last_turn(match):
            last_break = SavedMatch.of(match)
        play_tick(match, BOTS[bot])
        if state.waves_done > len(wave_ends):
            wave_ends[state.waves_done] = match.tick / TICK_RATE
            energy[state.waves_done] = state.tally.energy_earned
    elements = Counter(conduit.element for conduit in state.conduits.values() if conduit.element)
    run = Run(
        won=match.goal_reached,
        lost=bool(match.outcome) and not match.goal_reached,
        wave=match.wave,
        gate_hp=state.gate_hp,
        damage=match.damage_by_source(),
        wave_ends=wave_ends,
        energy_earned=energy,
        first_seen=first_seen,
        overflow_start=next(iter(overflows), None),
        first_hurt=next(iter(hurts), None),
        elements={element: count / len(state.conduits) for element, count in elements.items()},
        advanced=state.holdings.advanced,
        purifies=state.holdings.purifies,
        profile=_prestige(match, elements) if match.goal_reached else None,
        last_break=last_break,
    )
    match.close()
    return run


def _is_last_turn(match: DefenseMatch) -> bool:
    battle = match.battle
    if match.tick % EXPERT_PAUSE or battle.state.phase is Phase.WAITING:
        return False
    return battle.overflow_is_next and battle.state.next_wave_at - match.tick <= EXPERT_PAUSE


def _prestige(match: DefenseMatch, elements: Counter[str]) -> dict[str, int] | None:
    """The legendary Conduit gets the element that was used most."""
    favourite = max(match.battle.spec.arsenal.elements, key=elements.__getitem__, default="")
    return match.grants() if match.submit(Prestige(favourite)).allowed else None
