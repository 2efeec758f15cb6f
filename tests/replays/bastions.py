"""Short recorded Bastions that between them meet every enemy and boss."""

from stormgate.match.recording import Recording
from stormgate.match.rewind import rewind, rewind_points
from stormgate.modes.bastion.mode import BASTION
from tests.bastion.monkey import Monkey, brisk


def played(seed, waves=1):
    """At random, to its end. The seed picks the scenario."""
    monkey = Monkey(seed, brisk(waves))
    recording = Recording(monkey.library, BASTION, monkey.match)
    monkey.play(save_every=10**6)
    return recording


def storm():
    """With a rewind to its second wave."""
    recording = played(2)
    recording = rewind(recording, rewind_points(recording)[1])
    Monkey(2, recording.library, recording.match).play(save_every=10**6)
    return recording


def eclipse():
    return played(3, waves=2)
