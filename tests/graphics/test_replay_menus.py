"""The list of replays, taking one over, and Rewind."""

import pytest

from stormgate.match.match import PRACTICE, TRIALS
from stormgate.modes.defense.commands import CallWave, PlaceConduit
from stormgate.screens.defense.session import Dialog
from stormgate.storage import file_manager
from tests.graphics.gamepad import Gamepad
from tests.graphics.legibility import overflows
from tests.graphics.reels import JUNCTION, SEED, go_to, lost_run, shelve
from tests.graphics.sights import CANVASES, replay_screens


def play_until(player, done):
    """Faster than by frames."""
    match = player.match
    match.submit(PlaceConduit(JUNCTION))
    match.submit(CallWave())
    while not done(match):
        match.step()
    player.frames(1)


@pytest.mark.parametrize(("canvas", "language"), [("100%", "en"), ("200%", "de"), ("portrait at 200%", "de")])
def test_the_text_of_every_screen_fits(start, canvas, language):
    player = start()
    player.set_canvas(*CANVASES[canvas], language)
    faults = {name: overflows(player) for name in replay_screens(player)}
    assert {name: found for name, found in faults.items() if found} == {}
    assert len(faults) == 12


def test_the_list_explains_itself_names_faults_keeps_and_deletes(start, monkeypatch):
    opened = []
    monkeypatch.setattr(file_manager, "show_folder", lambda folder: opened.append(folder) or True)
    player = start()
    player.choose("title replays", "open replays folder")
    assert player.sees("No replays yet")
    assert opened == [player.saves.replays.folder]
    assert opened[0].is_dir()
    lost, junk = shelve(player, "lost"), shelve(player, "junk", lambda data: b"junk")
    player.wait(1.1)
    assert player.sees(f"Run · Storm · Seed {SEED}")
    assert player.sees(f"Wave {lost_run().about.wave} · The Gate fell")
    assert player.sees("junk.replay")
    assert player.sees("it is not a Storm Gate Defenders replay")
    player.choose("watch junk")
    assert player.sees("This replay cannot be played")
    player.choose("yes", "keep lost")
    assert not player.saves.replays.is_kept(lost)
    player.choose("delete junk", "no")
    assert junk.exists()
    player.choose("delete junk", "yes")
    assert not junk.exists()
    assert not player.has("watch junk")
    player.choose("watch lost", "leave replay")
    assert player.has("watch lost")


def test_a_finished_replay_is_taken_over_as_practice_and_the_own_run_stays(start):
    player = start("defense", 1)
    player.app.shell.replays.watch(shelve(player, "lost"))
    player.frames(1)
    own, profile = player.saves.run("defense"), player.saves.grants("defense")
    go_to(player, lost_run().about.tick - 20)
    player.choose("take over")
    assert player.sees("It pays your profile nothing")
    player.choose("yes")
    assert player.session.clock.paused
    assert player.sees("Pays your profile nothing")
    player.session.open_dialog(Dialog.PRESTIGE)
    player.frames(1)
    assert player.sees("there is no prestige")
    assert not player.has("confirm prestige")
    player.key("escape")
    assert player.sees("Practice · Wave")
    assert not player.has("pause restart")
    player.choose("pause title", "title replays", f"resume {player.saves.run(PRACTICE).replay}")
    player.key("space")
    player.wait_until(lambda: player.has("to replays"))
    assert player.sees("your profile stays as it is")
    assert not player.has("new run")
    assert not player.has("same map")
    assert (player.saves.run("defense"), player.saves.grants("defense")) == (own, profile)


def test_a_continued_run_rewinds_by_keys_and_lands_paused_in_the_break(start, monkeypatch):
    player = start("defense", SEED)
    player.key("escape")
    assert not player.has("pause rewind"), "no wave has begun"
    player.key("escape")
    play_until(player, lambda match: match.wave == 2 and not match.battle.fighting)
    then = player.match.tick, dict(player.match.battle.state.balances), player.match.battle.state.gate_hp
    play_until(player, lambda match: match.wave == 4)
    player.app.shell.save()

    player = start("defense")
    player.key("escape")
    player.choose("pause rewind")
    assert player.sees("Goes back to the break")
    assert player.sees("Stays: your Resonance")
    for key in ("arrow_down", "arrow_down", "enter"):
        player.key(key)
    assert player.sees("Back to wave 3")
    assert player.match.wave == 4
    cues = []
    monkeypatch.setattr(player.app.services.sound, "play", cues.append)
    player.key("enter")
    assert "rewind" in cues
    state = player.match.battle.state
    assert (player.match.tick, state.balances, state.gate_hp) == then
    assert player.session.clock.paused
    assert player.sees("Back before wave 3")
    assert not player.app.shell.covered
    assert player.saves.run("defense").tick == then[0]


def test_taking_over_the_run_in_progress_rewinds_it_and_goes_on_paying(start):
    player = start("defense", SEED)
    play_until(player, lambda match: match.tick == 300)
    name = player.match.replay
    player.app.shell.to_replays()
    player.frames(2)
    assert player.sees("In progress")
    assert not player.has(f"delete {name}")
    player.choose(f"watch {name}")
    go_to(player, 100)
    player.choose("take over")
    assert player.sees("It goes on paying your profile")
    player.choose("yes")
    assert (player.match.tick, player.match.rewinds, player.has("practice")) == (100, 1, False)
    assert (player.saves.run("defense").tick, player.saves.run(PRACTICE)) == (100, None)


def test_a_defeat_offers_its_replay_and_a_rewind_and_counts_them(start):
    player = start("defense", SEED)
    play_until(player, lambda match: match.outcome)
    player.wait_until(lambda: player.has("keep replay"))
    path = player.saves.replays.path_of(player.match.replay)
    assert not player.saves.replays.is_kept(path)
    assert not player.sees("You used")
    player.choose("keep replay")
    fell = player.match.tick
    assert player.saves.replays.is_kept(path)
    assert player.sees("Replay kept")
    player.choose("watch replay", "take over")
    assert player.sees("leave the replay and choose Rewind")
    player.choose("no", "leave replay", "rewind")
    with Gamepad(player) as pad:
        pad.tap("face_a", "face_a", "face_a")
    player.frames(1)
    assert (player.match.outcome, player.match.rewinds, player.match.practice) == (None, 1, False)
    assert player.saves.replays.open(player.app.services.library, path).last_tick == fell, "it was kept"
    play_until(player, lambda match: match.outcome)
    player.wait_until(lambda: player.sees("You used 1 rewind."), 3)


def test_the_replay_of_a_victory_leads_back_to_its_summary(start):
    player = start("defense", SEED)
    player.session.open_dialog(Dialog.VICTORY)
    player.wait_until(lambda: player.has("watch replay"))
    player.choose("watch replay", "leave replay", "play on")
    assert (player.match.setup.seed, player.session.dialog) == (SEED, None)


@pytest.mark.parametrize(
    ("settings", "streaks"), [({}, True), ({"reduced_motion": True}, False), ({"flashes": False}, False)]
)
def test_the_rewinds_streaks_give_way_to_reduced_motion_and_the_flash_switch(sit_down, settings, streaks):
    player = sit_down(launch=(None, None))
    player.settings.change(**settings)
    player.frames(1)
    mark = player.app.shell.replays.mark
    mark.show("Rewound")
    player.frames(2)
    (slot,) = (slot for slot in player.app.services.interface.slots if slot.panel is mark)
    assert player.sees("Rewound")
    assert (len(slot.paints[0].shapes) > 1) == streaks
    player.wait(3)
    assert not player.sees("Rewound")


def test_a_click_on_the_rewinds_words_dismisses_them_and_leaves_the_field_alone(player):
    mark, interface = player.app.shell.replays.mark, player.app.services.interface
    mark.show("Rewound")
    player.frames(2)
    (words,) = (caption.rect.centre for caption in interface.captions if caption.text == "Rewound")
    player.move(words)
    assert player.session.aim is None
    player.click(words)
    assert not player.sees("Rewound")


def test_a_trial_has_its_own_slot_heading_restart_and_continue(start):
    player = start("defense", 1)
    player.app.shell.start_trial("first-light")
    player.frames(1)
    player.session.close_dialog()
    play_until(player, lambda match: match.wave == 1)
    player.choose("open menu")
    assert player.sees("First Light · Wave 1")
    assert not player.sees("Seed")
    assert player.has("pause rewind")
    player.choose("pause title")
    assert player.saves.run(TRIALS).wave == 1
    assert player.saves.run("defense").setup.seed == 1
    player.choose("title continue trial")
    assert (player.match.setup.trial, player.match.wave) == ("first-light", 1)
    player.choose("open menu", "pause restart", "yes")
    assert (player.match.setup.trial, player.match.wave) == ("first-light", 0)
    assert player.saves.run("defense").setup.seed == 1
