"""Rewinding and taking over an Expedition, and what that does to the profile."""

from stormgate.match.bus import EventBus
from stormgate.match.rewind import rewind_points
from stormgate.match.verify import verify
from stormgate.modes.expedition import unlocks
from stormgate.modes.expedition.commands import Retire
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.storage.saves import SaveFile
from tests.expedition import scenario
from tests.expedition.scenario import LIBRARY
from tests.replays.expeditions import before_the_boss, face_the_boss


def won(saves):
    match = before_the_boss()
    recording = saves.record(LIBRARY, match)
    saves.keep(face_the_boss(match))
    saves.flush()
    return recording


def test_a_win_outlasts_a_rewind_and_a_restart_and_counts_once(tmp_path):
    saves = SaveFile(tmp_path)
    recording = won(saves)
    paid = saves.grants("expedition")
    assert unlocks.wins(paid) == 1
    match = saves.rewind(recording, rewind_points(recording)[-1])
    assert (match.goal_reached, saves.grants("expedition")) == (False, paid)
    saves.close()

    saves = SaveFile(tmp_path)
    match = saves.resume(LIBRARY, EXPEDITION, EventBus())
    saves.record(LIBRARY, match)
    assert match.grants() == paid
    scenario.dismiss(match)
    scenario.fight_wave(match)
    scenario.dismiss(match)
    scenario.do(match, Retire())
    saves.keep(match)
    playback = saves.replays.open(LIBRARY, saves.replays.path_of(match.replay))
    saves.close()
    assert (saves.run("expedition"), saves.grants("expedition")) == (None, paid)
    assert verify(playback).hash() == match.hash()


def test_beating_the_boss_of_someone_elses_replay_unlocks_nothing(tmp_path):
    friend, saves = SaveFile(tmp_path), SaveFile(None)
    playback = friend.replays.open(LIBRARY, friend.replays.path_of(won(friend).match.replay))
    friend.close()
    match = saves.take_over(playback, playback.first_tick + 1)
    assert not match.goal_reached
    while match.tick < playback.last_tick:
        match.step()
    assert match.goal_reached
    saves.keep(match)
    assert (saves.grants("expedition"), saves.run("expedition")) == ({}, None)
    assert saves.run("practice").tick == match.tick
