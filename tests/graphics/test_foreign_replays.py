"""Replays from elsewhere, whose names and labels may be anything."""

import os

from msgspec.structs import replace

from stormgate.storage import replay_format
from tests.graphics.legibility import overflows
from tests.graphics.reels import go_to, lost_run, shelve


def relabelled(**setup):
    replay = lost_run()
    return replace(replay, about=replace(replay.about, setup=replace(replay.about.setup, **setup)))


def test_labels_of_any_length_and_script_are_listed_as_text(start):
    player = start()
    odd = "{wave} \1b\1 嵐 \u202e" + "W" * 5000
    shelve(player, "difficulty", replay=relabelled(difficulty=odd))
    shelve(player, "trial", replay=relabelled(trial=odd))
    shelve(player, "seed", replay=relabelled(seed=10**4000))
    shelve(player, "{file}" + "W" * 200, lambda data: b"junk")
    player.choose("title replays")
    assert player.sees("Run · {wave}")
    assert player.sees("Trial · {wave}")
    assert player.sees("{file}WWW")
    assert overflows(player) == []
    player.choose("delete difficulty")
    assert player.sees("Seed 7")
    assert max(len(each.text) for each in player.app.services.interface.uncovered_captions) < 100
    assert sum(each.text.count("W") for each in player.app.services.interface.uncovered_captions) < 50


def test_files_that_differ_only_in_their_ending_each_have_their_own_buttons(start):
    player = start()
    own = shelve(player, "lost")
    renamed = [own.with_name(name) for name in ("lost", "lost.bin", os.fsdecode(b"lost.\xc3\xa4"))]
    for path in renamed:
        path.write_bytes(replay_format.encode(lost_run()))
    player.choose("title replays")
    names = [each.name for each in player.app.services.interface.reachable if each.name.startswith("delete")]
    assert len(set(names)) == 4
    player.choose("delete lost", "yes")
    assert [path.exists() for path in (own, *renamed)] == [False, True, True, True]


def test_practice_can_be_rewound_though_its_replay_lacks_a_figure(start):
    replay = lost_run()
    first, *others = replay.snapshots
    sparse = [replace(each, standing={"energy": 5}) for each in others]
    player = start()
    player.app.shell.replays.watch(shelve(player, "lost", replay=replace(replay, snapshots=(first, *sparse))))
    player.frames(1)
    go_to(player, replay.about.tick - 20)
    player.choose("take over", "yes", "open menu", "pause rewind")
    assert player.sees("Back to wave")
