"""The player's folder of replays. Only those on the game's own list of recent ones are ever pruned."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.content.spec import PositiveCount, Spec
from stormgate.match import parting
from stormgate.match.mode import Mode
from stormgate.match.playback import Playback
from stormgate.match.recording import Recording
from stormgate.match.replay import About, BadReplay, Replay
from stormgate.modes import MODES
from stormgate.storage import replay_format
from stormgate.storage.files import sweep_drafts, write_atomically
from stormgate.storage.problems import Problem, cause_of
from stormgate.storage.recent_replays import RecentReplays
from stormgate.storage.replay_format import SUFFIX
from stormgate.storage.scribe import Scribe

# A save may come from anyone, and the name of its replay must not lead out of the folder.
_NAME = re.compile(r"[\w-]{1,100}", re.ASCII)


class ReplaysSpec(Spec, frozen=True):
    latest: PositiveCount


class Entry(NamedTuple):
    path: Path
    about: About | None  # None if it cannot be read
    fault: BadReplay | None
    kept: bool
    in_progress: bool


class ReplayShelf:
    """With no folder, or while it cannot be written, it holds replays in memory under the same paths."""

    def __init__(
        self,
        home: Path | None,
        scribe: Scribe | None,
        in_use: Callable[[], set[str]],
        report: Callable[[Problem], None],
    ) -> None:
        self.folder = home / "replays" if home else None
        self._scribe, self._in_use, self._report = scribe, in_use, report
        self._unwritten: dict[Path, Replay] = {}
        self._recent = RecentReplays(home)
        self._pruned_for: tuple[Path, bool] | None = None
        self._failing = False

    def path_of(self, name: str) -> Path:
        return (self.folder or Path()) / f"{name}{SUFFIX}"

    def entries(self, library: Library) -> list[Entry]:
        """The newest first. One from other rules or content has both an `about` and a `fault`."""
        self._wait()
        files = set(self._unwritten)
        with suppress(OSError):
            files.update(filter(_is_replay, self.folder.iterdir() if self.folder else ()))
        recent = self._recent.names()
        verdicts: dict[bytes, BadReplay | None] = {}
        entries = [self._entry(library, path, recent, verdicts) for path in files]
        return sorted(entries, key=partial(_age, recent), reverse=True)

    def open(self, library: Library, path: Path) -> Playback[Any]:
        """Any file, here or elsewhere. Raises BadReplay."""
        self._wait()
        return playback_of(library, self._unwritten.get(path) or replay_format.read(path))

    def find(self, name: str) -> Replay | None:
        if not _NAME.fullmatch(name):
            return None
        self._wait()
        with suppress(BadReplay):
            replay = self._unwritten.get(self.path_of(name)) or replay_format.read(self.path_of(name))
            return replay if replay.about.id == name else None
        return None

    def is_kept(self, path: Path) -> bool:
        """Any file outside the folder is, whatever its name."""
        self._wait()
        return path.parent != (self.folder or Path()) or path.name not in self._recent.names()

    def set_kept(self, path: Path, kept: bool) -> None:
        """One that is no longer kept counts as the latest."""
        self._wait()
        with self._explained(path):
            (self._recent.remove if kept else self._recent.put_last)(path.name)

    def delete(self, path: Path) -> None:
        """Leaves that of a run in progress, which needs it to rewind."""
        self._wait()
        if not self._is_in_use(path):
            with self._explained(path):
                self._remove(path)
                self._recent.remove(path.name)

    def write(self, recording: Recording, prunes: bool = True) -> None:
        """Takes the replay now and writes it soon."""
        replay, latest = recording.replay(), recording.library.spec("replays", ReplaysSpec).latest
        work = partial(self._write, replay, latest if prunes else None, self._in_use())
        if self._scribe:
            self._scribe.after(work)
        else:
            work()

    def _write(self, replay: Replay, latest: int | None, in_use: set[str]) -> None:
        path = self.path_of(replay.about.id)
        known = path in self._unwritten
        self._unwritten[path] = replay
        with self._explained(path):
            is_new = not (known or (self.folder and path.exists()))
            if is_new or path.name in self._recent.names()[:-1]:
                self._recent.put_last(path.name)
            self._put_on_disk(path)
            # When a match begins, and again when it has earned its place.
            if latest and self._pruned_for != (stage := (path, bool(replay.about.wave))):
                self._prune(latest, {replay.about.id, *in_use})
                self._pruned_for = stage
            self._failing = False
            for waiting in list(self._unwritten):
                with suppress(OSError, BadReplay):
                    self._put_on_disk(waiting)

    def _put_on_disk(self, path: Path) -> None:
        if self.folder:
            write_atomically(path, replay_format.encode(self._unwritten[path]))
            del self._unwritten[path]

    def _prune(self, latest: int, spared: set[str]) -> None:
        """Each kind of match has its own count, so that an evening of Trials pushes out no run."""
        counts: Counter[tuple[str, bool]] = Counter()
        left: list[str] = []
        for name in reversed(self._recent.names()):
            path = (self.folder or Path()) / name
            try:
                about = self._about(path)
            except BadReplay:
                # Gone, or no longer what the game wrote.
                continue
            kind = about.setup.account, about.practice
            # One in which no wave began is not worth a place.
            counts[kind] += bool(about.wave)
            if path.stem in spared or (about.wave and counts[kind] <= latest):
                left.insert(0, name)
            else:
                self._remove(path)
        self._recent.replace(left)
        if self.folder:
            sweep_drafts(self.folder, f"*{SUFFIX}")

    def _entry(
        self, library: Library, path: Path, recent: list[str], verdicts: dict[bytes, BadReplay | None]
    ) -> Entry:
        about = None
        try:
            about = self._about(path)
            # Most are of the same content, and reading a Trial takes longer than all the rest.
            setup = replace(about.setup, seed=0, grants={})
            rules = msgspec.json.encode((setup, about.rules, about.content, about.game, about.packs))
            if rules not in verdicts:
                verdicts[rules] = _misfit(library, about)
            fault = verdicts[rules]
        except BadReplay as error:
            fault = error
        return Entry(path, about, fault, path.name not in recent, self._is_in_use(path))

    def _about(self, path: Path) -> About:
        if path in self._unwritten:
            return self._unwritten[path].about
        if not self.folder:
            raise BadReplay("unreadable", Phrase("system_error.ENOENT"))
        return replay_format.read_about(path)

    def _is_in_use(self, path: Path) -> bool:
        return path in map(self.path_of, self._in_use())

    def _remove(self, path: Path) -> None:
        self._unwritten.pop(path, None)
        if self.folder:
            path.unlink(missing_ok=True)

    def _wait(self) -> None:
        """From then until the next `write`, the writing thread touches nothing here."""
        if self._scribe:
            self._scribe.flush()

    @contextmanager
    def _explained(self, path: Path) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # on the writing thread, anything else would go unseen
            if not self._failing:
                self._report(Problem("saves.replay_unwritable", path, cause_of(error)))
            self._failing = True


def playback_of(library: Library, replay: Replay) -> Playback[Any]:
    """Raises BadReplay."""
    return Playback(library, _mode_of(replay.about), replay)


def _mode_of(about: About) -> Mode[Any]:
    if about.setup.mode not in MODES:
        mode = Phrase("lacking.mode", name=about.setup.mode)
        raise BadReplay("other_content", Phrase("cause.lacks", thing=mode))
    return MODES[about.setup.mode]


def _misfit(library: Library, about: About) -> BadReplay | None:
    try:
        parting.require_same_rules(library, _mode_of(about), about)
    except BadReplay as error:
        return error
    return None


def _is_replay(path: Path) -> bool:
    """By its name, or by its beginning: a chat program may have renamed it."""
    # Unlike Path's, this one does not raise for a file that the system refuses.
    if path.name.startswith(".") or not os.path.isfile(path):  # noqa: PTH113
        return False
    return path.suffix.lower() == SUFFIX or replay_format.begins_as_one(path)


def _age(recent: list[str], entry: Entry) -> tuple[int, int, str]:
    place = recent.index(entry.path.name) if entry.path.name in recent else -1
    return entry.about.date if entry.about else 0, place, entry.path.name
