"""Finds the files that the cues and pieces name, and says what is wrong with one that cannot be played."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from panda3d.core import Filename, MovieAudio

from stormgate.audio.specs import ASKED_FOR, CUES, MIX, SUFFIXES, Bank, Cue, Mix, Piece
from stormgate.content import safety
from stormgate.content.errors import ContentError, Mistake, UserError, refuse
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean
from stormgate.render.engine_log import engine_log

FOLDER = "data/sounds"
# Every sound is decoded into memory. This is six minutes of stereo at 44.1 kHz.
MAX_DECODED_BYTES = 64_000_000
_LAST_PAGE = 0x04
# A data file, and the keys that lead to an entry in it.
_Place = tuple[str, *tuple[str, ...]]


class Catalogue:
    """The sound data, and each of its files that is fit to load. Raises if the YAML itself has a mistake."""

    def __init__(self, library: Library, trusting: bool = True, banks: Iterable[str] = ()) -> None:
        """When `trusting`, the game's own files are not opened, which would slow the start."""
        self.cues = dict(library.spec(CUES, dict[str, Cue]))
        self.mix = library.spec(MIX, Mix)
        self.pieces = dict(self.mix.pieces)
        self.paths: dict[str, Path] = {}
        # Those that are there but unfit.
        self.broken: dict[str, Path] = {}
        self.mistakes: list[Mistake] = []
        if lost := [name for name in ASKED_FOR if name not in self.cues]:
            message = f"the game asks for '{lost[0]}', which has gone; `files: []` would silence it"
            raise ContentError([Mistake(library.origin(CUES), message)])
        self.library, self._trusting = library, trusting
        self._banks: set[str] = set()
        self._present = set(library.files(FOLDER)) if library.packs else set()
        self._look_for(_mentions((CUES,), self.cues, MIX, self.pieces))
        for bank in banks:
            self.add(bank)

    def add(self, name: str) -> None:
        """A bank. If its YAML has a mistake, this raises and adds nothing."""
        if name in self._banks:
            return
        bank = self.library.spec(name, Bank)
        if mistakes := list(self._clashes(name, bank)):
            raise ContentError(mistakes)
        self._banks.add(name)
        self.cues |= bank.cues
        self.pieces |= bank.pieces
        self._look_for(_mentions((name, "cues"), bank.cues, name, bank.pieces))

    def cue_paths(self) -> set[Path]:
        return {self.paths[file] for cue in self.cues.values() for file in cue.files if file in self.paths}

    def piece_paths(self, pieces: Iterable[str]) -> set[Path]:
        files = (layer.file for name in pieces for layer in self.pieces[name].layers.values())
        return {self.paths[file] for file in files if file in self.paths}

    def _clashes(self, name: str, bank: Bank) -> Iterator[Mistake]:
        origin, known = self.library.origin, [*self.cues, *bank.cues]
        for section, own, taken in (("cues", bank.cues, self.cues), ("pieces", bank.pieces, self.pieces)):
            for key in sorted(own.keys() & taken.keys()):
                yield Mistake(origin(name, section, key), f"{section}.{key}: that name is taken already")
        for key, cue in bank.cues.items():
            for other in [other for other in cue.instead_of if other not in known]:
                message = f"cues.{key}.instead_of: there is no cue '{other}'{did_you_mean(other, known)}"
                yield Mistake(origin(name, "cues", key, "instead_of"), message)

    def _look_for(self, mentions: Iterable[tuple[str, _Place]]) -> None:
        library = self.library
        for name, place in mentions:
            try:
                if name not in self.paths:
                    path = self._find(name)
                    if library.layer_of(path) or not self._trusting:
                        require_playable(path)
                    self.paths[name] = path
            except ContentError as error:
                self.broken[name] = error.mistakes[0].origin.file
                self.mistakes += error.mistakes
            except UserError:
                self.mistakes.append(Mistake(library.origin(*place), self._why_not_found(name)))
        self.mistakes = list(dict.fromkeys(self.mistakes))

    def _find(self, name: str) -> Path:
        """A pack's `zap_1.wav` replaces `zap_1.ogg`, so an artist need not convert it or edit the table."""
        library, stem = self.library, name.rpartition(".")[0]
        spellings = dict.fromkeys((name, *(stem + suffix for suffix in SUFFIXES)))
        names = [f"{FOLDER}/{each}" for each in spellings if each in self._present] or [f"{FOLDER}/{name}"]
        library.named.update(names if self._present.intersection(spellings) else ())
        return max(map(library.find, names), key=library.layer_of)

    def _why_not_found(self, name: str) -> str:
        if fault := safety.fault_in_name(name):
            return f"'{name}' {fault}"
        known = [each for each in self.library.files(FOLDER) if each.endswith(SUFFIXES)]
        return f"there is no file '{name}' in {FOLDER}/{did_you_mean(name, known)}"


def _mentions(
    cues_at: _Place, cues: Mapping[str, Cue], pieces_in: str, pieces: Mapping[str, Piece]
) -> Iterator[tuple[str, _Place]]:
    for name, cue in cues.items():
        yield from ((file, (*cues_at, name, "files")) for file in cue.files)
    for name, piece in pieces.items():
        for key, layer in piece.layers.items():
            yield layer.file, (pieces_in, "pieces", name, "layers", key, "file")


def engine_name(path: Path) -> Filename:
    return Filename.from_os_specific(str(path))


def require_playable(path: Path) -> None:
    raw = safety.read_bytes(path)
    if path.suffix == ".wav":
        _require_whole_wav(path, raw)
    else:
        _require_whole_ogg(path, raw)
    with engine_log():
        cursor = MovieAudio.get(engine_name(path)).open()
    if cursor is None or cursor.audio_rate() <= 0:
        refuse(path, "cannot be decoded; export it again as Ogg Vorbis or as 16-bit WAV")
    if cursor.audio_channels() not in (1, 2):
        refuse(path, f"has {cursor.audio_channels()} channels; export it as mono or stereo")
    if not cursor.length() > 0:
        refuse(path, "holds no sound")
    if 2 * cursor.length() * cursor.audio_rate() * cursor.audio_channels() > MAX_DECODED_BYTES:
        refuse(path, f"is too long: decoded, it would pass the limit of {MAX_DECODED_BYTES:,} bytes")


def _require_whole_wav(path: Path, raw: bytes) -> None:
    if (raw[:4], raw[8:12]) != (b"RIFF", b"WAVE"):
        refuse(path, "not a WAV sound; export it as one, since renaming a file does not convert it")
    if int.from_bytes(raw[4:8], "little") > len(raw):
        refuse(path, "is cut short; export or copy it again")


def _require_whole_ogg(path: Path, raw: bytes) -> None:
    if not (raw.startswith(b"OggS") and b"\x01vorbis" in raw[:64]):
        refuse(path, "not an Ogg Vorbis sound; export it as one, since renaming a file does not convert it")
    # A page is a header of 27 bytes, the sizes of its segments, and the segments.
    end = flags = 0
    while raw.startswith(b"OggS", end) and end + 27 <= len(raw):
        flags, segments = raw[end + 5], raw[end + 26]
        end += 27 + segments + sum(raw[end + 27 : end + 27 + segments])
    if end > len(raw) or not flags & _LAST_PAGE:
        refuse(path, "is cut short; export or copy it again")
