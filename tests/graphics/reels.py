"""A short recorded run for the tests of the replay viewer, and ways to get about in it."""

from functools import cache

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.recording import Recording
from stormgate.modes.defense.commands import CallWave, PlaceConduit
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage import replay_format

SEED, JUNCTION = 7, 3
# When the wave is called.
CALLED = 60


@cache
def lost_run():
    """One Conduit at the start, and then nothing until the Gate falls."""
    library = Library()
    match = DEFENSE.start(library, Setup(DEFENSE.name, SEED), EventBus())
    recording = Recording(library, DEFENSE, match)
    assert match.submit(PlaceConduit(JUNCTION)).allowed
    while not match.outcome:
        match.step()
        if match.tick == CALLED:
            assert match.submit(CallWave()).allowed
    return recording.replay()


def shelve(player, name, spoil=lambda data: data, replay=None):
    """Puts a replay into the player's folder."""
    path = player.saves.replays.path_of(name.strip())
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(spoil(replay_format.encode(replay or lost_run())))
    return path


def arrive(player):
    """Waits for a seek, and returns the tick on screen."""
    player.wait_until(lambda: not player.app.screen.projector.seeking)
    return player.match.tick


def go_to(player, tick):
    """And pauses there."""
    player.session.clock.paused = True
    player.app.screen.projector.seek(tick)
    arrive(player)
