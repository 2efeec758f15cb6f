"""Taking a replay over, and the slots that keep one match from replacing another."""

import shutil

import pytest

from stormgate.match.recording import Recording
from stormgate.match.replay import BadReplay
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import BuyPerk, Overcharge, Prestige, SellConduit
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage import replay_format, save_format
from stormgate.storage.replays import playback_of
from tests.replays.brisk import Desk, brisk, sample


def held(desk):
    return desk.saves.grants("defense"), desk.saves.grants("trials"), desk.saves.run("defense")


def test_taking_over_the_run_in_progress_is_a_rewind_to_that_tick(tmp_path):
    desk = Desk(tmp_path).start().build().fight().run(33)
    moment, enemies, name = desk.match.tick, desk.match.battle.world.enemies.id.tolist(), desk.match.replay
    playback = desk.fight(2).playback()
    paid = desk.resonance
    assert enemies
    assert desk.saves.run_of(playback) == desk.saves.run("defense")
    desk.take_over(playback, moment)
    assert (desk.match.tick, desk.match.battle.world.enemies.id.tolist()) == (moment, enemies)
    assert (desk.match.practice, desk.match.rewinds, desk.match.replay) == (False, 1, name)
    assert desk.saves.run("defense").tick == moment
    assert desk.fight(2).resonance == paid < desk.fight().resonance
    desk.verify()


def test_a_strangers_replay_pays_nothing_spends_nothing_and_leaves_the_run(tmp_path):
    desk = Desk(tmp_path).start(seed=2).build().fight().keep()
    before = held(desk)
    playback = playback_of(desk.library, replay_format.decode(sample()))
    assert desk.saves.run_of(playback) is None
    desk.take_over(playback, 0).build().fight(5).quit_and_continue()
    assert (desk.match.practice, desk.match.slot, desk.match.at_stake) == (True, "practice", 0)
    for command in (BuyPerk("mastery.fire"), Overcharge(), Prestige("fire")):
        assert desk.match.check(command).reason == "unpaid"
    # To before the take-over itself.
    desk.rewind(1).build().fight(4).keep()
    assert desk.match.practice
    assert desk.of(events.CrystalSpawned) == []
    assert {each.resonance for each in desk.of(events.MilestoneReached | events.OverflowSurvived)} == {0}
    assert held(desk)[:2] == before[:2]
    assert (desk.saves.run("defense").tick, desk.saves.run("defense").setup.seed) == (before[2].tick, 2)
    assert desk.verify().about.id != playback.replay.about.id


def test_ones_own_finished_run_is_practice_and_its_replay_is_left_alone(tmp_path):
    desk = Desk(tmp_path).start().build().fight(4).do(Prestige("fire"))
    playback, path = desk.playback(), desk.path
    before, data = held(desk), path.read_bytes()
    desk.take_over(playback, playback.last_tick)
    assert (desk.match.tick, desk.match.outcome) == (playback.last_tick - 1, None)
    desk.fight(2).keep()
    assert (held(desk), path.read_bytes()) == (before, data)


@pytest.mark.parametrize("since", ["played on", "rewound", "finished"])
def test_an_older_copy_of_ones_own_replay_does_not_pay_twice(tmp_path, since):
    desk = Desk(tmp_path / "home").start().build().fight(2).keep()
    shutil.copy(desk.path, copy := tmp_path / "copy.replay")
    desk.fight(2)
    if since == "rewound":
        desk.rewind(2).run(7).build().fight(3)
    elif since == "finished":
        desk.do(Prestige("fire")).keep().start()
    paid = desk.profile
    desk.take_over(desk.saves.replays.open(desk.library, copy), 0)
    assert desk.match.practice == (since != "played on")
    assert desk.fight(4).profile == paid


@pytest.mark.parametrize("defeated", [False, True])
def test_a_replay_that_holds_only_the_end_of_a_run_pays_nothing_either(defeated):
    other = Desk().start().build().fight(4)
    if defeated:
        other.do(SellConduit(min(other.state.conduits))).fight(20)
    recording = Recording(other.library, DEFENSE, other.match)
    other.do(Prestige("fire"))
    desk, playback = Desk(), playback_of(other.library, recording.replay())
    if defeated:
        with pytest.raises(BadReplay, match="was over when the recording began"):
            desk.take_over(playback, 0)
    else:
        assert desk.take_over(playback, 0).match.practice
    assert held(desk) == ({}, {}, None)


def test_a_second_copy_of_the_game_leaves_the_first_ones_replay_alone(tmp_path):
    first = Desk(tmp_path).start().build().fight(2).keep()
    data, second = first.path.read_bytes(), Desk(tmp_path)
    second.take_over(second.saves.replays.open(second.library, first.path), 3).keep()
    assert (second.match.rewinds, first.path.read_bytes()) == (1, data)


def test_an_imported_run_and_its_replay_cannot_lead_out_of_the_folder(tmp_path):
    away, desk = Desk().start().fight(), Desk(home := tmp_path / "home").start().fight().keep()
    away.match.replay = f"../../{desk.match.replay}"
    desk.saves.import_text(away.keep().saves.export_text(), desk.library)
    desk.take_over(playback_of(desk.library, away.recording.replay()), 3).keep()
    assert (desk.match.rewinds, desk.path.parent) == (1, home / "replays")
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


def test_a_lost_take_over_leaves_no_run(tmp_path):
    desk = Desk(tmp_path)
    desk.take_over(playback_of(brisk(), replay_format.decode(sample())), 0).fight(20).keep()
    assert desk.match.outcome == "lost"
    assert save_format.decode((tmp_path / "save.json").read_bytes()) == save_format.NOTHING


def test_a_trial_has_its_own_slot_and_its_best_stars_never_fall(tmp_path):
    desk = Desk(tmp_path).start().build().fight().keep()
    profile, _, run = held(desk)
    desk.start(trial="quick").build().fight().quit_and_continue()
    assert (desk.match.slot, desk.match.wave, desk.saves.run("defense").tick) == ("trials", 1, run.tick)
    assert held(desk.fight().keep())[:2] == (profile, {"trial.quick": 3})
    assert desk.saves.run("trials") is None
    assert held(desk.rewind(1))[1] == {"trial.quick": 3}
    assert desk.build().build().fight(2).keep().match.stars_earned == 2
    assert held(desk)[:2] == (profile, {"trial.quick": 3})
    desk.verify()


def test_a_trial_that_is_taken_over_earns_no_stars():
    playback = Desk().start(trial="quick").build().fight(2).playback()
    desk = Desk().take_over(playback, 3).fight(2).keep()
    assert (desk.match.outcome, desk.saves.grants("trials")) == ("won", {})


def test_an_export_holds_every_slot_and_keeps_side_runs_out_of_an_older_games_way():
    desk = Desk().start().fight().keep().start(trial="quick").fight().keep()
    desk.take_over(playback_of(desk.library, replay_format.decode(sample())), 5)
    save = Desk().saves.examine(desk.saves.export_text(), desk.library)
    assert (list(save.runs), sorted(save.side_runs)) == (["defense"], ["practice", "trials"])
