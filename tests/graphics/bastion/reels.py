"""A short recorded Bastion, for the tests of its viewer."""

from functools import cache

from stormgate.match.mode import play_tick
from stormgate.match.recording import Recording
from stormgate.modes.bastion import building
from stormgate.modes.bastion.commands import Drop, Lift
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Phase
from tests.bastion import scenario

SEED = 5
# The ticks of the first wave at which a piece is lifted, and for which it is held.
LIFTED_AT, HELD = 200, 12


@cache
def into_the_second_wave():
    match, bot = scenario.fresh(SEED), BASTION.bots["expert"]
    recording, state = Recording(scenario.LIBRARY, BASTION, match), match.run.state
    while state.phase is not Phase.FIGHT:
        play_tick(match, bot)
    while state.fight.ticks < LIFTED_AT:
        match.step()
    scenario.do(match, Lift(piece := min(match.run.spots)))
    for _ in range(HELD):
        match.step()
    spots = building.free_spots(match.run, state.pieces[piece].shape)
    scenario.do(match, Drop(next(spot for spot in spots if spot != state.pieces[piece].spot)))
    while state.wave < 2 or state.fight.ticks < LIFTED_AT:
        assert not match.outcome
        play_tick(match, bot)
    return recording.replay()
