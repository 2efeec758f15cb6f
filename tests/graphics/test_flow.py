"""Pause, speed, the first run, defeat and restart."""

import pytest
from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger

from stormgate.match.mode import play_tick
from stormgate.modes.defense import events
from stormgate.modes.defense.bots import BOTS
from stormgate.storage.settings import SettingsFile
from tests.defense.scenario import BUSY, STILL, Scene
from tests.graphics.player import FRAME


def play_afresh(player):
    shell = player.app.shell
    shell.clear()
    shell.show_match(shell.new_match(1))


@pytest.mark.parametrize(
    ("speed", "ticks"), [("0.5", 15), ("1", 30), ("2", 60), ("3", 90), ("5", 150), ("10", 300)]
)
def test_a_speed_button_sets_the_ticks_in_a_second(player, speed, ticks):
    player.click(player.control(f"speed {speed}"))
    before = player.scene.match.tick
    player.wait(1)
    assert player.scene.match.tick - before == ticks


def test_pause_stops_time_and_allows_building(player):
    player.click(player.control("pause"))
    tick = player.scene.match.tick
    player.click(player.junction(1))
    player.wait(1)
    assert (player.scene.match.tick, len(player.scene.state.conduits)) == (tick, 1)
    assert player.sees("Paused")
    player.key("space")
    assert player.scene.match.tick > tick


def test_calling_a_wave_starts_it_even_from_a_pause(player):
    player.key("space")
    player.click(player.control("call wave"))
    player.wait(0.2)
    assert player.scene.of(events.EnemySpawned)
    assert player.sees("4 left")


@pytest.mark.parametrize(("frames_a_second", "speed"), [(15, 10), (60, 3), (240, 5)])
def test_a_match_on_screen_has_the_hash_of_one_without_a_screen(sit_down, frames_a_second, speed):
    player = sit_down(**BUSY)
    player.app.screen.hand_over(BOTS["expert"])
    player.session.set_speed(speed)
    alone = Scene(**BUSY)
    alone.run(player.scene.match.tick)
    player.app.fix_frame_time(1 / frames_a_second)
    try:
        player.frames(round(20 * frames_a_second / speed))
    finally:
        player.app.fix_frame_time(FRAME)
    while alone.match.tick < player.scene.match.tick:
        play_tick(alone.match, BOTS["expert"])
    assert alone.of(events.EnemyKilled)
    assert player.scene.match.hash() == alone.match.hash()


def test_any_direct_object_can_hear_the_match_on_screen(player):
    play_afresh(player)
    listener, heard = DirectObject(), []
    listener.accept("conduit-placed", heard.append)
    player.click(player.junction(1))
    listener.ignore_all()
    assert [event.cost for event in heard] == [25]


def test_how_to_play_holds_the_game_and_is_shown_only_once(sit_down, tmp_path):
    file = tmp_path / "settings.json"
    player = sit_down(settings=SettingsFile(file))
    player.wait(1)
    assert player.sees("How to play")
    assert player.scene.match.tick == 0
    player.click(player.junction(0))
    assert not player.sees("How to play")
    assert player.scene.state.conduits == {}

    player = sit_down(settings=SettingsFile(file))
    assert not player.sees("How to play")
    player.key("f1")
    assert player.sees("How to play")


def test_a_hint_goes_for_good_once_it_is_followed(sit_down, tmp_path):
    file = tmp_path / "settings.json"
    player = sit_down(settings=SettingsFile(file))
    player.click(player.control("got it"))
    assert player.sees("It fires at whatever")
    player.click(player.junction(4))
    assert not player.sees("It fires at whatever")
    player.wait_until(lambda: player.sees("Click an enemy to Zap it"))
    assert not sit_down(settings=SettingsFile(file)).has("hint")


def test_the_first_run_pauses_at_three_breaks_and_no_more(sit_down):
    player = sit_down(first_run=True)
    player.click(player.control("got it"))
    paused = []
    for wave in (1, 2, 3, 4):
        player.scene.stage(wave)
        player.session.clock.paused = False
        player.wait(0.4)
        paused.append(player.session.clock.paused)
        assert player.sees("Paused") == paused[-1]
    assert paused == [True, True, True, False]


def test_a_first_runs_announcements_come_one_at_a_time(sit_down):
    player = sit_down(first_run=True)
    player.click(player.control("got it"))
    player.scene.stage(1)
    titles = ("A Ley Line stirs", "Perfect wave!", "Upgrades unlocked")
    shown = []
    for _ in range(40):
        player.wait(0.5)
        now = [title for title in titles if player.sees(title)]
        assert len(now) <= 1
        shown += now
    assert tuple(dict.fromkeys(shown)) == titles


def test_a_damaged_settings_file_is_reported_on_screen(sit_down, tmp_path):
    file = tmp_path / "settings.json"
    file.write_text("{")
    player = sit_down(settings=SettingsFile(file))
    assert player.sees("The settings could not be read")
    player.click(player.control("close notice"))
    assert not player.has("notice")
    assert player.has("how to play")


def lose(player):
    player.scene.stage(1).spawn(at=10)
    player.scene.leak("titan", count=4)
    player.frames(1)


def test_input_while_the_gate_falls_changes_nothing(player):
    lose(player)
    before = player.scene.match.hash()
    for point in (player.junction(1), player.control("speed 5"), (790, 495)):
        player.click(point)
    player.key("n")
    assert player.session.match is player.scene.match
    assert player.scene.match.hash() == before


@pytest.mark.parametrize("button", ["same map", "new run"])
def test_a_new_run_keeps_only_the_resonance(player, button):
    player.click(player.junction(1))
    player.scene.fund(resonance=7)
    lose(player)
    player.wait(2)
    assert player.sees("The Gate has fallen")
    player.flick(player.control(button), times=2)
    battle = player.session.battle
    assert battle.state.balances == {"energy": 50, "charge": 10, "resonance": 7}
    assert (battle.state.gate_hp, battle.state.conduits) == (100, {})
    assert (battle.board == player.scene.board) == (button == "same map")
    player.click(player.on_screen(battle.board.junctions[1].point))
    assert battle.state.balances["energy"] == 25
    assert player.scene.energy == 25


def test_restarting_leaves_nothing_behind(player):
    def census():
        play_afresh(player)
        player.frames(1)
        listeners = sum(len(messenger.whoAccepts(name)) for name in messenger.getEvents())
        return listeners, player.app.render.find_all_matches("**").get_num_paths()

    assert census() == census() == census()


def test_a_toast_waits_behind_a_dialog(player):
    player.scene.stage(1)
    player.frames(2)
    player.key("f1")
    player.wait(12)
    player.key("escape")
    assert player.sees("Perfect wave!")


def test_fast_forward_does_not_use_a_hint_up(sit_down):
    player = sit_down(first_run=True, **STILL)
    player.click(player.control("got it"))
    player.click(player.junction(7))
    player.click(player.control("speed 10"))
    player.wait(8)
    assert player.sees("Click an enemy to Zap it")
