"""A short recorded Expedition, for the tests of its viewer."""

from functools import cache

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.recording import Recording
from stormgate.modes.expedition.mode import EXPEDITION

SEED = 5


def record(rounds, bot="average", seed=SEED):
    """Up to the start of the round after those."""
    library = Library()
    match = EXPEDITION.start(library, Setup(EXPEDITION.name, seed), EventBus())
    recording = Recording(library, EXPEDITION, match)
    while match.run.state.round <= rounds and not match.outcome:
        play_tick(match, EXPEDITION.bots[bot])
    return recording


@cache
def two_rounds():
    return record(2).replay()
