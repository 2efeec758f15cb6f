"""However an editor saves, the watcher tells of it once, soon, and not before the file is whole."""

import os

import pytest

from stormgate.content.library import Library
from stormgate.render.watcher import Watcher
from tests.graphics.artwork import write

NAME = "shaders/own.frag"


class Watch:
    def __init__(self, pack, frame):
        self.file = write(pack, NAME, "before")
        self._watcher, self._frame = Watcher(Library([pack])), frame

    def wait(self, seconds):
        """What it told of, once for each telling."""
        polls = (self._watcher.poll(self._frame) for _ in range(round(seconds / self._frame)))
        return [changed for changed in polls if changed]


def in_place(watch):
    watch.file.write_text("after")


def renamed_over(watch):
    write(watch.file.parent, "own.frag.tmp", "after").replace(watch.file)


def truncated_first(watch):
    watch.file.write_text("")
    assert not watch.wait(0.2)
    in_place(watch)


def deleted_first(watch):
    watch.file.unlink()
    assert not watch.wait(0.2)
    in_place(watch)


def slowly(watch):
    for _ in range(10):
        with watch.file.open("a") as file:
            file.write("more")
        assert not watch.wait(0.1)


def from_a_backup_of_the_same_size(watch):
    watch.file.write_text("behind")
    os.utime(watch.file, (1e9, 1e9))


def deleted(watch):
    watch.file.unlink()


SAVES = (
    in_place,
    renamed_over,
    truncated_first,
    deleted_first,
    slowly,
    from_a_backup_of_the_same_size,
    deleted,
)


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize(("frame", "phase"), [(1 / 10, 0), (1 / 60, 0.1), (1 / 60, 0.3)])
def test_a_save_is_told_once_and_soon(tmp_path, save, frame, phase):
    watch = Watch(tmp_path, frame)
    assert not watch.wait(phase)
    save(watch)
    assert watch.wait(0.8) == [{NAME}]
    assert not watch.wait(0.4)


def test_files_saved_together_arrive_together_and_an_editors_litter_never(tmp_path):
    watch = Watch(tmp_path, 1 / 60)
    names = {"data/look/defense.yaml", "models/deep/new.glb", NAME}
    for name in (
        *names,
        "shaders/.own.frag.swp",
        "shaders/own.frag~",
        "shaders/.#own.frag",
        "models/a.blend1",
    ):
        write(tmp_path, name, "x")
    assert watch.wait(1) == [names]


def test_a_frame_looks_at_only_a_few_files(tmp_path, monkeypatch):
    watch, listed, real = Watch(tmp_path, 1 / 60), [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda folder: listed.append(folder) or real(folder))
    watch.wait(1)
    # Three sweeps a second, and not sixty.
    assert 2 <= listed.count(f"{tmp_path}/shaders") <= 3


def test_with_no_pack_it_sweeps_slowly_until_the_first_save(tmp_path, monkeypatch):
    library, listed, real = Library(), [], os.scandir
    monkeypatch.setattr("stormgate.render.watcher.built_in_root", lambda: tmp_path)
    file, watcher = write(tmp_path, NAME, "before"), Watcher(library)
    monkeypatch.setattr(os, "scandir", lambda folder: listed.append(folder) or real(folder))

    def told(seconds):
        return [changed for _ in range(round(60 * seconds)) if (changed := watcher.poll(1 / 60))]

    assert not told(4)
    assert listed.count(f"{tmp_path}/shaders") <= 2
    for words, seconds in (("the first", 2.3), ("the second", 0.8)):
        file.write_text(words)
        assert told(seconds) == [{NAME}]


def test_it_rests_while_the_game_is_played_but_notices_a_save_made_just_before(tmp_path, monkeypatch):
    library, listed, real = Library(), [], os.scandir
    monkeypatch.setattr("stormgate.render.watcher.built_in_root", lambda: tmp_path)
    file, watcher = write(tmp_path, NAME, "before"), Watcher(library)
    monkeypatch.setattr(os, "scandir", lambda folder: listed.append(folder) or real(folder))

    def told(seconds, played):
        return [changed for _ in range(round(60 * seconds)) if (changed := watcher.poll(1 / 60, played))]

    assert not told(30, played=True)
    assert listed.count(f"{tmp_path}/shaders") <= 3
    assert not told(1, played=False)
    file.write_text("saved, and straight back to the game")
    assert told(2.5, played=True) == [{NAME}]
