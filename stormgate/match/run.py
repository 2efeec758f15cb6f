"""A bot plays one match to its end, without a window."""

from dataclasses import dataclass
from typing import Any

import msgspec

from stormgate.combat.units import TICK_RATE, ticks
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.events import Event
from stormgate.match.match import Match, Outcome, Setup
from stormgate.match.mode import Mode, play_tick

STOPPED = "stopped"
# A pack can make a match that never ends.
LONGEST_RUN = ticks(60 * 60)


@dataclass(frozen=True)
class Plan:
    bot: str
    until_tick: int = LONGEST_RUN
    keeps_events: bool = False
    keeps_history: bool = False
    # Plays on past the mode's goal.
    endless: bool = False


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    mode: str
    bot: str
    seed: int
    difficulty: str
    outcome: str
    wave: int
    ticks: int
    seconds: float  # of game time
    hash: str
    damage: dict[str, int]
    gauges: dict[str, float]  # at the end
    # Only a Trial has these.
    trial: str | None = None
    stars: int | None = None


@dataclass(frozen=True)
class Run:
    result: Result
    event_lines: bytearray  # JSON
    history: dict[int, dict[str, float]]  # the gauges by tick: once a second, and at the end


def play_run(library: Library, mode: Mode[Any], plan: Plan, setup: Setup) -> Run:
    return play_on(mode.start(library, setup, EventBus()), mode, plan)


def play_on(match: Match, mode: Mode[Any], plan: Plan) -> Run:
    """From wherever the match has got to."""
    bot, seed = mode.bots[plan.bot], match.setup.seed
    event_lines = bytearray()
    history = {}

    def write_down(event: Event) -> None:
        head = {"seed": seed, "tick": match.tick, "event": event.name}
        for record in event.records():
            event_lines.extend(msgspec.json.encode(head | record) + b"\n")

    def outcome() -> Outcome | None:
        return match.outcome or (Outcome.WON if match.goal_reached and not plan.endless else None)

    if plan.keeps_events:
        match.bus.observe(write_down)
    while not outcome() and match.tick < plan.until_tick:
        if plan.keeps_history and match.tick % TICK_RATE == 0:
            history[match.tick] = match.gauges()
        play_tick(match, bot)
    history[match.tick] = match.gauges()
    match.close()
    result = Result(
        mode=mode.name,
        bot=plan.bot,
        seed=seed,
        difficulty=match.setup.difficulty,
        outcome=str(outcome() or STOPPED),
        wave=match.wave,
        ticks=match.tick,
        seconds=round(match.tick / TICK_RATE, 3),
        hash=match.hash(),
        damage=match.damage_by_source(),
        gauges=match.gauges(),
        trial=match.setup.trial,
        stars=int(match.gauges().get("stars", 0)) if match.setup.trial else None,
    )
    return Run(result, event_lines, history)
