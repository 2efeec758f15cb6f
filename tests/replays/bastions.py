"""Short recorded Bastions that between them meet every enemy and boss."""

from itertools import cycle

from stormgate.match.mode import play_tick
from stormgate.match.recording import Recording
from stormgate.match.rewind import rewind, rewind_points
from stormgate.modes.bastion.mode import BASTION
from tests.bastion.monkey import Monkey, brisk
from tests.bastion.scenario import SPEC, begin, finish, put, staged


def played(seed):
    """At random, to its end. The seed picks the scenario."""
    monkey = Monkey(seed, brisk())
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
    """From a board with full rows, and every shape, type, trait, boon and perk."""
    match = staged(library=brisk(), difficulty="eclipse")
    state, types, traits = match.run.state, cycle(SPEC.pieces.types), cycle(SPEC.pieces.traits)
    state.boons, state.perks = list(SPEC.progress.boons), tuple(SPEC.progress.perks)
    places = [("I", column, row, 1) for row in (0, 1) for column in (0, 4, 8)]
    places += [(shape, 3 * (n % 4), 2 + 2 * (n // 4), int(shape in "JL")) for n, shape in enumerate("OTSZJL")]
    for place in places:
        put(match, *place, type=next(types), traits=(next(traits),))
    put(match, "I", 6, 3, type="earth", traits=("heavy",) * 5)
    # So that enemies outlast all that.
    state.lengths, state.wave = (30, 1, 1), 29
    finish(begin(match))
    recording = Recording(brisk(), BASTION, match)
    while not match.outcome:
        play_tick(match, BASTION.bots["novice"])
    return recording
