"""The sound card, through Panda3D's OpenAL, and the thread that decodes files for it."""

import atexit
import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from panda3d.core import (
    AsyncTaskManager,
    AudioLoadRequest,
    AudioManager,
    AudioSound,
    load_prc_file_data,
    unload_prc_file,
)

from stormgate.audio.files import MAX_DECODED_BYTES, engine_name
from stormgate.audio.heap import end_the_data_segment, return_free_memory

# Nothing is streamed: Panda3D would decode a stream on the frame, and could not start several together.
_SETTINGS = f"""
audio-preload-threshold {2 * MAX_DECODED_BYTES}
audio-cache-limit 100000
notify-level-audio fatal
notify-level-movies fatal
"""
_STDERR = 2


class Device:
    """While it is `busy` the engine is locked, and any other call on it or on a voice stalls the frame."""

    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        end_the_data_segment()
        self._loader = AsyncTaskManager("sounds")
        self._loader.find_task_chain("default").set_num_threads(1)
        self._loading: dict[Path, AudioLoadRequest] = {}
        self.undecoded: set[Path] = set()
        self._stamps: dict[Path, tuple[int, int]] = {}
        atexit.register(self.close)

    @property
    def busy(self) -> bool:
        if self._loading and all(request.done() for request in self._loading.values()):
            self.undecoded |= {path for path, each in self._loading.items() if not each.get_sound().length()}
            self._loading = {}
            return_free_memory()
        return bool(self._loading)

    def holds(self, path: Path) -> bool:
        """Whether it has decoded some version of that file."""
        return path in self._stamps and path not in self.undecoded

    def keep_only(self, paths: Collection[Path], broken: Collection[Path]) -> None:
        """Forgets every other file, and each that has changed but is not `broken`. Stop every voice first."""
        self.forget(
            path
            for path, stamp in self._stamps.items()
            if path not in paths or (path not in broken and _stamp(path) != stamp)
        )

    def forget(self, paths: Iterable[Path]) -> None:
        """Stop their voices first."""
        for path in self._stamps.keys() & set(paths):
            self._manager.uncache_sound(engine_name(path))
            self.undecoded.discard(path)
            del self._stamps[path]

    def load(self, paths: Collection[Path]) -> None:
        """Starts to decode those that it does not hold yet."""
        for order, path in enumerate(largest_first(path for path in paths if path not in self._stamps)):
            self._stamps[path] = _stamp(path)
            request = AudioLoadRequest(self._manager, engine_name(path).get_fullpath(), False)
            request.set_priority(-order)
            self._loading[path] = request
            self._loader.add(request)

    def voice(self, path: Path) -> AudioSound:
        """A new player of a loaded file."""
        return self._manager.get_sound(engine_name(path))

    def update(self) -> None:
        self._manager.update()

    def close(self) -> None:
        """OpenAL complains on the console if a device is still open at exit."""
        atexit.unregister(self.close)
        self._loader.remove(self._loader.get_tasks())
        self._loader.stop_threads()
        self._manager.shutdown()


def open_device() -> Device | None:
    """None if there is no sound card. Panda3D picks its library once, so ShowBase must not have asked."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    load_prc_file_data("sound", _SETTINGS)
    choice = load_prc_file_data("sound library", "audio-library-name p3openal_audio")
    with _console_muted():
        manager = AudioManager.create_AudioManager()
    unload_prc_file(choice)
    return Device(manager) if manager.is_valid() else None


def largest_first(paths: Iterable[Path]) -> list[Path]:
    """The engine decodes each into scratch memory. In this order, the small fill the holes of the large."""
    return sorted(paths, key=lambda path: -_stamp(path)[1])


def _stamp(path: Path) -> tuple[int, int]:
    try:
        facts = path.stat()
    except OSError:
        return 0, 0
    return facts.st_mtime_ns, facts.st_size


@contextmanager
def _console_muted() -> Iterator[None]:
    """With no card, ALSA writes a screenful straight to the process's error stream."""
    try:
        kept = os.dup(_STDERR)
    except OSError:  # started with no console
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
