"""What a pack adds to Expedition, on the real screen."""

import pytest

from stormgate.modes.expedition import encounters
from stormgate.screens.repack import take_up_packs
from tests.audit.frontier import write_frontier
from tests.expedition import scenario
from tests.graphics.expedition.player import dealt
from tests.graphics.legibility import overflows


@pytest.fixture
def frontier(desk, tmp_path):
    shell = desk.app.shell

    def use(*packs):
        shell.clear()
        shell.services.library.use(packs)
        take_up_packs(shell.services)
        return shell.services.library

    yield use(write_frontier(tmp_path))
    use()


def test_its_event_gives_its_tower_and_its_cards_are_played_by_mouse(frontier, explore):
    match = dealt("windmill", "causeway", library=frontier)
    field, post = scenario.at(match, 0, 1), scenario.at(match, 2, -1)
    scenario.put(match, "plain", field)
    encounters.begin_event(match.run, "comet", None)
    player = explore(match)
    player.settings.change(reduced_motion=True)
    player.frames(1)
    assert player.sees("it is shaped like a bolt")
    assert overflows(player) == []
    player.choose("option 0")
    player.settle()
    assert all(map(player.sees, ("Ballista", "Windmill", "Causeway")))
    player.play("ballista", post)
    player.play("windmill", field)
    assert (player.run.land.towers[post].kind, player.run.land.buildings[field].kind) == (
        "ballista",
        "windmill",
    )
    player.app.shell.open_codex()
    player.frames(1)
    assert not player.sees("expedition.")
