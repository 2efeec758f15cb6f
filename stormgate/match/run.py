"""A bot plays one match to its end, without a window."""

from dataclasses import dataclass
from typing import Any

import msgspec

from stormgate.combat.units import TICK_RATE, ticks
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.events import Event
from stormgate.match.match import Setup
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


class Result(msgspec.Struct, frozen=True):
    mode: str
    bot: str
    seed: int
    outcome: str
    wave: int
    ticks: int
    seconds: float  # of game time
    hash: str
    damage: dict[str, int]
    gauges: dict[str, float]  # at the end


@dataclass(frozen=True)
class Run:
    result: Result
    event_lines: bytearray  # JSON
    history: dict[int, dict[str, float]]  # the gauges by tick: once a second, and at the end


def play_run(library: Library, mode: Mode[Any], plan: Plan, seed: int) -> Run:
    match = mode.start(library, Setup(mode.name, seed), EventBus())
    bot = mode.bots[plan.bot]
    event_lines = bytearray()
    history = {}

    def write_down(event: Event) -> None:
        head = {"seed": seed, "tick": match.tick, "event": event.name}
        for record in event.records():
            event_lines.extend(msgspec.json.encode(head | record) + b"\n")

    if plan.keeps_events:
        match.bus.observe(write_down)
    while not match.outcome and match.tick < plan.until_tick:
        if plan.keeps_history and match.tick % TICK_RATE == 0:
            history[match.tick] = match.gauges()
        play_tick(match, bot)
    history[match.tick] = match.gauges()
    match.close()
    result = Result(
        mode=mode.name,
        bot=plan.bot,
        seed=seed,
        outcome=str(match.outcome or STOPPED),
        wave=match.wave,
        ticks=match.tick,
        seconds=round(match.tick / TICK_RATE, 3),
        hash=match.hash(),
        damage=match.damage_by_source(),
        gauges=match.gauges(),
    )
    return Run(result, event_lines, history)
