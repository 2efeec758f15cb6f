"""Storm Sight: the forecast is the wave, and making it leaves the match alone."""

import pytest

from stormgate.modes.defense import commands
from stormgate.modes.defense.forecast import Rehearsal, basis, can_foresee, foresee
from stormgate.modes.defense.fork import fork
from stormgate.modes.defense.state import Phase
from tests.defense.foresight import features, foreseen, fortified, really
from tests.defense.scenario import BUSY, UNLOCKED, Scene, library

# Short waves with everything in them.
QUICK = {
    "waves": {
        "enemies": {"stone": {"share": 0.05}},
        "timing": {"spread_seconds": [4], "break_seconds": 8},
        "overflow": {"enemies": {"spawn": 30, "wraith": 4, "titan": 1, "stone": 3}, "spread_seconds": 5},
    }
}


def test_the_forecast_is_the_wave_that_follows():
    seen, ends = set(), set()
    for seed, wave, conduits in ((1, 2, 12), (2, 15, 26), (3, 20, 24), (4, 26, 28), (5, 26, 3)):
        scene = fortified(seed, wave, conduits, **QUICK)
        forecast = foresee(library(**QUICK), scene.match)
        real, heard = really(scene.match)
        assert foreseen(forecast) == real, f"seed {seed}"
        seen |= features(heard)
        ends.add("defeat" if forecast.defeat else "leaks" if forecast.leaks else "holds")
    assert ends == {"defeat", "leaks", "holds"}
    assert seen >= {"wraith", "titan", "stone", "overflow-started", "link-triggered", "hammer-pounded"}
    assert seen >= {"enemy-blinked", "minions-released", "enemy-pounded", "enemies-merged"}


def test_with_nothing_built_the_whole_first_wave_leaks():
    forecast = foresee(library(), Scene().match)
    (line,) = forecast.lines
    assert (forecast.leaks, forecast.damage, forecast.defeat) == (4, 20, False)
    assert (line.leaks, line.deaths, round(line.reach)) == (4, (), 560)


def test_enemies_that_are_on_the_field_already_are_counted_too():
    scene = Scene().stage(wave=1)
    scene.spawn(at=100)
    scene.state.phase = Phase.WAITING
    scene.state.wave = 0
    assert foresee(library(), scene.match).leaks == 5


def test_the_match_and_its_bus_are_left_alone():
    scene = fortified(2, 15, 12, **QUICK).forget()
    before, commands_given = scene.remember(), len(scene.match.log)
    rehearsal, progress = Rehearsal(library(**QUICK), scene.match), [0.0]
    while not rehearsal.forecast:
        rehearsal.step()
        progress.append(rehearsal.progress)
    assert (scene.changed_since(before), scene.heard, len(scene.match.log)) == ([], [], commands_given)
    assert 0 <= min(progress) < 0.5 < progress[-1] <= 1


@pytest.mark.parametrize("ticks", [0, 150])
def test_a_fork_goes_on_as_the_match_does(ticks):
    """Even before the opening news has been heard, and in the middle of a fight."""
    scene = Scene(grants={"prestiges": 1}, **BUSY)
    if ticks:
        scene.link(scene.place(2), scene.place(3))
        scene.run(ticks)
        assert len(scene.world.enemies)
    twin = fork(library(**BUSY), scene.match)
    for match in (twin, scene.match):
        match.submit(commands.PlaceConduit(5))
        for _ in range(200):
            match.step()
    assert twin.hash() == scene.match.hash()


def test_only_what_can_change_the_fight_changes_the_basis():
    scene = Scene(**UNLOCKED).skip_to(3).fund(energy=5000, charge=100, resonance=100)
    first, second = scene.place(2), scene.place(3)

    def matters(command):
        before = basis(scene.match)
        scene.do(command)
        scene.run(5)
        return basis(scene.match) != before

    assert not matters(commands.BuyElement("fire"))
    assert not matters(commands.PurgeEnergy())
    assert not matters(commands.SetPriority(first, "first"))
    assert matters(commands.SetPriority(first, "last"))
    assert matters(commands.CreateLink(first, second))
    assert matters(commands.Attune(first, "fire"))
    assert matters(commands.MoveConduit(second, 4))
    scene.state.gate_hp = 50
    assert matters(commands.Purify())
    before = basis(scene.match)
    assert matters(commands.UpgradeConduit(first, "range"))
    assert matters(commands.Undo())
    assert basis(scene.match) == before


def test_there_is_none_on_tempest_or_in_a_fight():
    assert can_foresee(Scene().match)
    assert not can_foresee(Scene(difficulty="tempest").match)
    assert not can_foresee(Scene().stage().match)
