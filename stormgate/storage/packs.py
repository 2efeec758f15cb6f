"""The packs that a player can choose from, and laying the chosen ones under those of the command line."""

import errno
import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from stormgate.content.errors import ContentError, Mistake, Origin
from stormgate.content.library import ASSET_FOLDERS, Library, built_in_root, files_under
from stormgate.content.manifest import SHIPPED, Manifest, read_manifest
from stormgate.content.phrase import Phrase
from stormgate.modes import MODES
from stormgate.storage.problems import Problem, cause_of
from stormgate.storage.settings import SettingsFile

# Gives the mistakes that would stop a game played with that library.
Judge = Callable[[Library], list[Mistake]]

RULES = "rules"
# What a pack changes, by the folders that it has.
_CHANGES = {
    "looks": ("data/look", "models", "shaders"),
    "sounds": ("data/sounds",),
    "words": ("data/text",),
    "trials": ("data/trials",),
    RULES: tuple(f"data/{mode}" for mode in MODES),
}


class Pack(NamedTuple):
    id: str  # its folder's name
    folder: Path | None  # None when it has gone
    name: str
    description: str
    shipped: bool = False
    changes: tuple[str, ...] = ()
    # Why it is no pack at all.
    refusal: str | None = None


class Trial(NamedTuple):
    library: Library
    # Why each pack that is left out is, by id.
    left_out: dict[str, str]


class PackShelf:
    """No folder means only the packs that come with the game."""

    def __init__(self, library: Library, folder: Path | None, judge: Judge) -> None:
        self.folder = folder
        self.judge = judge
        # Those of --pack.
        self.fixed = library.packs
        self.left_out: dict[str, str] = {}
        self._library = library
        self._laid = library.packs

    def packs(self, first: Sequence[str]) -> list[Pack]:
        """Those ones in their order, gone or not, and then the rest."""
        folders = self._folders()
        ids = dict.fromkeys([*first, *sorted(folders, key=str.casefold)])
        return [
            _described(id_, folders[id_]) if id_ in folders else Pack(id_, None, id_, "", refusal=_gone())
            for id_ in ids
        ]

    def trial(self, chosen: Sequence[str]) -> Trial:
        """A later pack lies over an earlier one. Changes nothing."""
        folders = self._folders()
        wanted = {id_: folders[id_] for id_ in chosen if id_ in folders}
        left_out = {id_: _gone() for id_ in chosen if id_ not in folders}
        # All together first, since one pack may supply what another names.
        verdict = self._try(list(wanted.values()))
        if isinstance(verdict, Library):
            return Trial(verdict, left_out)
        library, kept = Library(self._fixed()), list[Path]()
        for id_, folder in wanted.items():
            verdict = self._try([*kept, folder])
            if isinstance(verdict, Library):
                library, kept = verdict, [*kept, folder]
            else:
                left_out[id_] = verdict
        return Trial(library, left_out)

    def lay(self, settings: SettingsFile) -> bool:
        """Puts the player's choice to use, and returns whether that changed anything.

        A pack that is left out stays chosen, so that it is back as soon as it is mended.
        """
        library, left_out = self.trial(settings.values.packs)
        for id_ in sorted(left_out.keys() - self.left_out.keys()):
            settings.problems.append(Problem("packs.left_out", Path(id_), left_out[id_]))
        self.left_out = left_out
        if self.is_laid(library):
            return False
        self._laid = library.packs
        self._library.use(library.packs)
        # What was judged is what is played, whatever happens to the files from here on.
        self._library.adopt_all(library)
        return True

    def is_laid(self, library: Library) -> bool:
        """Whether the game already has those packs, and has read the same from them."""
        read = self._library.loaded
        return library.packs == self._laid and all(
            read.get(name, spec) == spec for name, spec in library.loaded.items()
        )

    def make_folder(self) -> None:
        if self.folder:
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)

    def copy(self, pack: Pack) -> Path:
        """Into the player's folder, where it takes the original's place. Raises OSError."""
        if not (self.folder and pack.folder):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        target = self.folder / pack.id
        target.mkdir(parents=True)
        try:
            # File by file, since the game's own files and folders may be read-only.
            for name in files_under(pack.folder):
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(pack.folder / name, target / name)
        except OSError:
            # Half a copy would hide the original.
            shutil.rmtree(target, ignore_errors=True)
            raise
        return target

    def _fixed(self) -> list[Path]:
        """One may have been deleted since the start."""
        return [folder for folder in self.fixed if not _refusal(folder)]

    def _folders(self) -> dict[str, Path]:
        found = {}
        for shelf in filter(None, (built_in_root() / SHIPPED, self.folder)):
            with suppress(OSError), os.scandir(shelf) as entries:
                for entry in entries:
                    # An archive is listed so that the player learns that it has to be unpacked.
                    listed = entry.is_dir() or entry.name.lower().endswith(".zip")
                    if listed and entry.name.isprintable() and not entry.name.startswith((".", "__")):
                        found[entry.name] = Path(entry)
        return found

    def _try(self, folders: list[Path]) -> Library | str:
        """The library of those packs, or why there can be none."""
        if refusal := next(filter(None, map(_refusal, folders)), None):
            return refusal
        library = Library([*folders, *self._fixed()])
        mistakes = self.judge(library) if folders else []
        # The game's own and those of --pack are reported by themselves, and are not this pack's fault.
        if mistakes:
            anyway = self.judge(Library(self._fixed()))
            mistakes = [mistake for mistake in mistakes if mistake not in anyway]
        if not mistakes:
            return library
        root = folders[-1].resolve()
        (file, line), message = next(
            (each for each in mistakes if root in each.origin.file.parents), mistakes[0]
        )
        first = Mistake(Origin(file.relative_to(root) if root in file.parents else file, line), message)
        return (
            Phrase("cause.and_more", detail=str(first), count=len(mistakes) - 1)
            if mistakes[1:]
            else str(first)
        )


def _gone() -> str:
    return Phrase("cause.pack_gone")


def _refusal(folder: Path) -> str | None:
    """Why `Library` would not take it, in words for a player."""
    try:
        if not folder.is_dir():
            return Phrase("cause.pack_archive") if folder.exists() else _gone()
        if any((folder / name).is_dir() for name in ASSET_FOLDERS):
            return None
        near = (
            path for path in (*folder.glob("*"), *folder.glob("*/*")) if path.name.lower() in ASSET_FOLDERS
        )
        if found := next(near, None):
            return Phrase("cause.pack_nested", folder=found.relative_to(folder).as_posix())
    except OSError as error:
        return Phrase("cause.pack_unreadable", cause=cause_of(error))
    return Phrase("cause.pack_bare")


def _described(id_: str, folder: Path) -> Pack:
    if refusal := _refusal(folder):
        return Pack(id_, folder, id_, "", refusal=refusal)
    try:
        manifest = read_manifest(folder)
    except ContentError as error:
        (file, line), message = error.mistakes[0]
        manifest = Manifest(description=str(Mistake(Origin(Path(file.name), line), message)))
    shipped = folder.parent == built_in_root() / SHIPPED
    changes = tuple(
        change for change, places in _CHANGES.items() if any(_holds(folder / at) for at in places)
    )
    return Pack(
        id_, folder, (manifest.name or "").strip() or id_, manifest.description or "", shipped, changes
    )


def _holds(folder: Path) -> bool:
    with suppress(OSError):
        return any(not path.name.startswith(".") for path in folder.iterdir())
    return False
