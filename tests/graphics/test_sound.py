"""What the real screens ask of the sound card."""

import numpy as np
import pytest
from panda3d.core import WindowProperties

from stormgate.audio.files import Catalogue
from stormgate.audio.specs import ASKED_FOR
from stormgate.modes.defense import commands, events
from stormgate.screens.defense.sound_table import SOUNDS
from stormgate.storage.settings import SettingsFile, Volumes
from tests.defense.scenario import UNLOCKED


@pytest.fixture
def fight(card, sit_down):
    player = sit_down(**UNLOCKED)
    player.scene.fund(energy=5000, charge=100).past_milestones().stage(wave=2).spawn(hp=1e9)
    player.app.services.sound.forget_orders()
    player.frames(1)
    card.take()
    return player


def test_every_sound_that_the_design_names_follows_its_event(card, fight):
    scene = fight.scene
    for kind, death in (("spawn", "death"), ("wraith", "wraith_death"), ("titan", "titan_death")):
        scene.kill(kind)
        fight.frames(1)
        assert {name for name in card.take() if "death" in name} == {death}
    fight.wait(0.4)
    assert "charge_collect" in card.take()
    scene.until(events.OrbAbsorbed)
    fight.frames(1)
    assert "energy_collect" in card.take()
    scene.wound(scene.world.enemies.id[0], 1e10)
    scene.until(events.ResonanceCollected)
    fight.frames(1)
    assert "resonance_collect" in card.take()


@pytest.mark.parametrize("element", [None, "fire", "air", "earth", "void"])
def test_a_conduit_fires_in_its_elements_voice_from_where_it_stands(card, fight, element):
    scene = fight.scene
    scene.attuned(3, element) if element else scene.place(3)
    scene.spawn(at=scene.beside(3), line=scene.board.junctions[3].line, hp=1e9)
    fight.wait_until(lambda: "hit" in [each.name for each in card.played], seconds=2)
    (shot,) = [each for each in card.played if each.name.startswith("shot")]
    assert shot.name == f"shot_{element or 'plain'}"
    assert shot.pan * scene.board.junctions[3].point[0] > 0


def test_links_abilities_and_the_gate_each_have_a_voice(card, fight):
    scene = fight.scene
    first, second = scene.place(2), scene.place(3)
    acts = {
        "place": lambda: None,
        "link": lambda: scene.link(first, second),
        "zap": lambda: scene.do(
            commands.Zap(scene.spawn(at=0.9 * scene.battle.spec.map.lines.length, hp=1e9))
        ),
        "overload": lambda: scene.do(commands.Overload()),
        "gate_hit": scene.leak,
        "gate_fall": lambda: scene.leak("titan", count=4),
    }
    for name, act in acts.items():
        act()
        fight.frames(1)
        assert name in card.take()
    fight.wait(7)
    assert set(card.loops) == {"bed", "flute", "rain", "wind"}


def test_each_attuned_link_and_each_size_of_stone_has_a_sound_of_its_own(card, fight):
    scene, one = fight.scene, np.array([1])
    triggers = [events.LinksTriggered(name, one, one, one, one) for name in scene.world.effect_names]
    pounds = [events.EnemyPounded(1, "stone", size, 55, (), 0, 0) for size in range(4)]
    heard = []
    for event in (*triggers, *pounds, events.HammerPounded(1, 70, 1, 0, 0)):
        scene.match.bus.emit(event)
        scene.match.bus.drain()
        fight.frames(1)
        heard += card.take()
    assert len(set(heard)) == len(heard) == 15


def test_a_hammer_is_set_down_and_a_stone_dies_in_voices_of_their_own(card, fight):
    fight.scene.hammer(3)
    fight.scene.kill("stone")
    fight.frames(1)
    assert {name for name in card.take() if "place" in name or "death" in name} == {
        "hammer_place",
        "stone_death",
    }


def test_no_cue_is_out_of_reach(desk):
    library = desk.app.services.library
    table = SOUNDS.read(library)
    of_events = {cue for rule in table.events.values() for cue in (rule.cue, *rule.cases.values())}
    assert set(Catalogue(library).cues) == of_events - {None} | {*ASKED_FOR, table.countdown, table.omen}


def test_the_music_and_the_storm_build_from_a_break_to_the_overflow(card, sit_down):
    player = sit_down()
    scene, heard = player.scene, []

    def listen():
        player.app.fix_frame_time(0.25)
        player.frames(16)
        player.app.fix_frame_time(1 / 30)
        heard.append(dict(card.loops))

    listen()
    scene.past_milestones().stage(wave=2).spawn()
    listen()
    scene.spawn("titan", at=0.8 * scene.battle.spec.map.lines.length)
    listen()
    scene.state.in_overflow = True
    listen()
    added = [set(now) - set(before) for before, now in zip([{}, *heard], heard, strict=False)]
    assert added == [{"bed", "bells", "rain", "wind"}, {"pulse"}, {"drive", "horns"}, {"fury"}]
    assert heard[3]["rain"] > 1.5 * heard[0]["rain"]


def test_three_drumbeats_count_a_wave_in(card, player):
    player.scene.past_milestones().place(3)
    player.scene.until(events.WaveIncoming)
    player.wait(3.1)
    assert [name for name in card.take() if name in ("countdown", "wave_start")] == [
        *["countdown"] * 3,
        "wave_start",
    ]


def test_thunder_follows_lightning_on_the_title(card, start):
    player = start()
    stage = player.app.services.stage
    strikes = stage.strikes
    player.wait_until(lambda: stage.strikes > strikes)
    assert card.take() == []
    player.wait(0.7)
    assert card.take() == ["thunder"]
    assert set(card.loops) == {"title", "rain", "wind"}


def test_the_title_decodes_the_music_of_the_game_that_stays_chosen_so_its_run_waits_for_none(card, start):
    def loaded():
        return {path.stem for path in card.loaded}

    player = start()
    player.choose("game expedition")
    player.wait(0.3)
    player.choose("game defense")
    player.wait(1.5)
    assert "pulse" in loaded()
    assert "lute" not in loaded()
    before = loaded()
    start("defense").wait(0.5)
    assert loaded() == before
    assert "bed" in card.loops


def test_the_interface_answers_the_hand(card, player):
    def after(act):
        act()
        player.wait(0.4)
        return [name for name in card.take() if name not in ("thunder", "toast")]

    player.scene.past_milestones()
    after(lambda: None)
    assert after(lambda: player.move(player.control("tab upgrades"))) == ["hover"]
    assert after(lambda: player.click(player.control("tab upgrades"))) == ["tab"]
    assert after(lambda: player.click(player.junction(3))) == ["place"]
    assert after(lambda: player.click(player.junction(4))) == ["refusal"]
    assert after(lambda: player.click(player.junction(3))) == ["select"]
    assert after(lambda: player.key("c")) == ["dialog_open"]
    assert after(lambda: player.key("escape")) == ["dialog_close"]


@pytest.mark.parametrize(
    ("bus", "sample", "left"),
    [
        ("master", "upgrade", set()),
        ("music", "energy_collect", {"rain", "wind"}),
        ("weather", "thunder", {"title"}),
    ],
)
def test_a_slider_is_heard_moves_only_its_own_bus_and_is_kept(card, start, tmp_path, bus, sample, left):
    player = start()
    player.choose("title settings", "page sound")
    player.wait(0.4)
    x, y = player.control(f"volume {bus}")
    card.take()
    player.press((x, y))
    assert card.take()[-1:] == [sample]
    assert getattr(player.settings.values.volumes, bus) == 50
    player.release((x - 300, y))
    player.frames(3)
    assert set(card.loops) == left
    assert SettingsFile(tmp_path / "settings.json").values.volumes == Volumes(**{bus: 0})


def test_the_arrow_keys_move_a_volume(player):
    player.app.shell.open_settings()
    player.frames(1)
    player.choose("page sound")
    player.app.services.interface.focus.name = "volume effects"
    player.key("arrow_left")
    assert player.settings.values.volumes == Volumes(effects=85)
    assert player.sees("No sound device was found")


def test_the_mute_key_silences_everything_and_says_so(card, player):
    player.wait(0.3)
    player.key("f9")
    player.click(player.junction(3))
    assert (card.loops, card.sounding, player.settings.values.muted) == ({}, [], True)
    assert player.sees("Sound is off. F9 brings it back.")
    player.key("f9")
    player.frames(2)
    assert "bed" in card.loops


@pytest.mark.parametrize(
    ("state", "in_background", "heard"),
    [
        ({"minimized": True}, True, False),
        ({"foreground": False}, True, True),
        ({"foreground": False}, False, False),
    ],
)
def test_a_window_out_of_sight_is_quiet(card, player, state, in_background, heard):
    def window_becomes(**properties):
        window = type("Window", (), {"get_properties": lambda: WindowProperties(**properties)})
        player.app.sounding._on_window(window)
        player.frames(3)

    player.settings.change(sound_in_background=in_background)
    try:
        window_becomes(**state)
        assert bool(card.loops) is heard
    finally:
        window_becomes(minimized=False, foreground=True)
    assert card.loops
