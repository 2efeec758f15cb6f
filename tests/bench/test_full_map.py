"""The scene of `frame-expedition` is what its name says, for as long as it is timed."""

from statistics import mean

from stormgate.bench.full_map import full_map
from stormgate.bench.inside import FRAMES, WARM_UP
from stormgate.modes.expedition.state import Phase
from tests.expedition.scenario import LIBRARY, reloaded


def test_the_map_is_full_and_its_wave_is_fought_through_every_timed_frame():
    # A state that no run could hold would be refused here.
    match = reloaded(full_map(LIBRARY))
    run, land = match.run, match.run.land
    assert not any(land.fog)
    assert {tower.kind for tower in land.towers.values()} == set(run.spec.towers.towers)
    assert {building.kind for building in land.buildings.values()} == set(run.spec.land.buildings)
    assert len(land.towers) == 42
    assert len(land.terrain) > len(run.grid) / 2
    assert len(land.claims) >= 10
    assert len(run.state.deck.hand) == run.spec.deck.largest_hand
    crowds, kills = [], run.state.fight.tally.kills
    for _ in range(WARM_UP["cpu"] + FRAMES["cpu"]):
        match.step()
        crowds.append(len(run.world.enemies))
    assert run.state.phase is Phase.MONSTER
    assert not run.state.choices
    assert mean(crowds) >= 20
    assert run.state.fight.tally.kills - kills >= 10
