"""Verifying, seeking in, rewinding and taking over a Bastion, and what that does to the profile."""

from functools import cache
from itertools import pairwise

import msgspec
import pytest

from stormgate.match.bus import EventBus
from stormgate.match.hashing import differences
from stormgate.match.mode import play_tick
from stormgate.match.recording import Recording
from stormgate.match.records import merged
from stormgate.match.replay import BadReplay
from stormgate.match.rewind import rewind, rewind_points
from stormgate.match.verify import verify
from stormgate.modes.bastion.commands import Drop, Lift, Overload
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Phase
from stormgate.storage import replay_format
from stormgate.storage.replays import playback_of
from stormgate.storage.saves import SaveFile
from tests.bastion.monkey import brisk_but, brisk_changes
from tests.bastion.scenario import fresh
from tests.replays.bastions import played


@cache
def easy():
    weak = {"hp": {"first": 1, "per_wave": 0, "squared": 0}}
    return brisk_but(waves=brisk_changes()["waves"] | weak)


def play(match, until=lambda match: False):
    while not (match.outcome or until(match)):
        play_tick(match, BASTION.bots["novice"])
    return match


@pytest.fixture(scope="module")
def recording():
    return played(1)


def test_random_play_is_verified_from_its_file_and_can_be_sought_in(recording, tmp_path):
    (file := tmp_path / "run.replay").write_bytes(replay_format.encode(recording.replay()))
    playback, seen = playback_of(recording.library, replay_format.read(file)), recording.match
    assert verify(playback).hash() == seen.hash()
    moves = [(tick, command) for tick, command in seen.log if isinstance(command, Lift | Drop)]
    lifted_at, lift = next(
        one for one, other in pairwise(moves) if isinstance(other[1], Drop) and other[0] > one[0] + 1
    )
    assert playback.seek(seen.tick).hash() == seen.hash()
    assert playback.seek(lifted_at + 1).run.state.fight.lifted == lift.piece


def test_an_edited_command_and_other_content_are_noticed(recording):
    replay = recording.replay()
    place = next(place for place, (_, command) in enumerate(replay.log) if isinstance(command, Overload))
    log = replay.log[:place] + replay.log[place + 1 :]
    with pytest.raises(BadReplay):
        verify(playback_of(recording.library, msgspec.structs.replace(replay, log=log)))
    with pytest.raises(BadReplay, match="bastion/waves") as raised:
        playback_of(easy(), replay)
    assert raised.value.fault == "other_content"


def test_a_rewind_gives_the_break_as_it_was_dealt_and_keeps_the_records():
    match = fresh(library=easy())
    recording = Recording(easy(), BASTION, match)
    then = play(fresh(library=easy()), lambda match: match.wave == 1 and match.run.state.phase is Phase.BUILD)
    play(match, lambda match: match.wave == 3)
    assert [point.wave for point in rewind_points(recording)] == [1, 2, 3]
    back = rewind(recording, rewind_points(recording)[1]).match
    assert {path.partition(".")[0] for path in differences(then.snapshot(), back.snapshot())} == {"carried"}
    assert (back.grants(), back.grants()["best_wave"], back.run.state.types) == (
        match.grants(),
        2,
        then.run.state.types,
    )


def won(saves):
    match = fresh(library=easy())
    recording = saves.record(easy(), match)
    saves.keep(play(match))
    saves.flush()
    assert match.goal_reached
    return recording


def test_a_win_outlasts_a_rewind_and_a_restart_and_counts_once(tmp_path):
    saves = SaveFile(tmp_path)
    recording = won(saves)
    paid = saves.grants("bastion")
    match = saves.rewind(recording, rewind_points(recording)[-1])
    assert (match.outcome, paid["won.storm"], saves.grants("bastion")) == (None, 1, paid)
    saves.close()

    saves = SaveFile(tmp_path)
    match = saves.resume(easy(), BASTION, EventBus())
    saves.record(easy(), match)
    saves.keep(play(match))
    playback = saves.replays.open(easy(), saves.replays.path_of(match.replay))
    saves.close()
    # The last wave may have gone better this time.
    assert (saves.run("bastion"), saves.grants("bastion")) == (None, merged(paid, match.run.state.records))
    assert verify(playback).hash() == match.hash()


def test_winning_someone_elses_replay_unlocks_nothing(tmp_path):
    friend, saves = SaveFile(tmp_path), SaveFile(None)
    playback = friend.replays.open(easy(), friend.replays.path_of(won(friend).match.replay))
    friend.close()
    match = saves.take_over(playback, playback.last_tick - 20)
    saves.keep(match)
    assert (saves.run("practice").tick, saves.run("bastion")) == (match.tick, None)
    saves.keep(play(match))
    assert (match.goal_reached, saves.grants("bastion")) == (True, {})
