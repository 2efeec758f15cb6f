"""Where data, models and shaders come from: the built-in files, with packs laid over them."""

import os
import sys
from collections.abc import Sequence
from functools import cache, lru_cache, partial, reduce
from pathlib import Path
from typing import Any, TypeVar

from stormgate.content import safety
from stormgate.content.convert import convert_file
from stormgate.content.document import Document, Node, open_document, overlay
from stormgate.content.errors import ContentError, Origin, UserError
from stormgate.content.spec import FileIn, KeyOf
from stormgate.content.spelling import did_you_mean

T = TypeVar("T")

ASSET_FOLDERS = ("data", "models", "shaders")
# An entity has one form, so naming another in a pack drops the one below.
_FORMS = frozenset({"shader", "texture", "model", "file"})


def built_in_root() -> Path:
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).parent
        return beside if (beside / "data").is_dir() else beside.parent / "Resources"
    return _root_of_source()


@cache
def _root_of_source() -> Path:
    package = Path(__file__).resolve().parents[1]
    return package / "assets" if (package / "assets").is_dir() else package.parent


def require_pack(folder: Path) -> Path:
    """Returns its real path."""
    try:
        return _require_pack(folder)
    except OSError as error:
        raise UserError(f"{folder}: cannot be read: {error.strerror}") from None


def _require_pack(folder: Path) -> Path:
    if not folder.is_dir():
        zipped = folder.suffix.lower() == ".zip" and folder.exists()
        raise UserError(
            f"{folder}: {'it is an archive; unpack it first' if zipped else 'there is no such pack folder'}"
        )
    if not any((folder / name).is_dir() for name in ASSET_FOLDERS):
        near = [
            path for path in (*folder.glob("*"), *folder.glob("*/*")) if path.name.lower() in ASSET_FOLDERS
        ]
        hint = f" at its top, and this one has {near[0].relative_to(folder).as_posix()}" if near else ""
        raise UserError(f"{folder}: a pack needs a data, models or shaders folder{hint}")
    return folder.resolve()


class Library:
    """Names are relative to a root, as in `shaders/gate.frag`. Later packs win."""

    def __init__(self, packs: Sequence[Path] = ()) -> None:
        self._specs: dict[tuple[str, Any], Any] = {}
        self._documents: dict[str, Document] = {}
        # Each data file that has been read, as its last spec; and each file that one of them names.
        self.loaded: dict[str, Any] = {}
        self.named: set[str] = set()
        self.use(packs)

    def use(self, packs: Sequence[Path]) -> None:
        """From now on, these packs and no others."""
        self.packs = tuple(map(require_pack, packs))
        self._roots = (built_in_root(), *self.packs)
        self.forget()

    def forget(self) -> None:
        """Files are read afresh from now on."""
        for kept in (self._specs, self._documents, self.loaded, self.named):
            kept.clear()

    @property
    def opened(self) -> list[str]:
        """The data files that have been asked for, sound or not."""
        return list(self._documents)

    def layer_of(self, file: Path) -> int:
        """0 for one of the game's own files, 1 for one of the first pack's, and so on."""
        holders = [layer for layer, pack in enumerate(self.packs, 1) if file.is_relative_to(pack)]
        return holders[-1] if holders else 0

    def is_in_a_pack(self, name: str) -> bool:
        return self._holders(name)[-1] in self.packs

    def find(self, name: str) -> Path:
        root = self._holders(name)[-1]
        file = _joined(root, name)
        if root in self.packs:
            safety.vet(file, root)
        return file

    def names(self, folder: str, pattern: str) -> list[str]:
        """The file names in that folder of any root, but for hidden ones, which editors leave."""
        found = {path.name for each in self._folders(folder) for path in each.glob(pattern)}
        return sorted(name for name in found if not (name.startswith(".") or safety.fault_in_name(name)))

    def files(self, folder: str) -> list[str]:
        """Every file under that folder of any root, by its name from there."""
        return sorted({name for each in self._folders(folder) for name in files_under(each)})

    def spec(self, name: str, kind: type[T]) -> T:
        """`data/<name>.yaml`, merged across the packs."""
        if (name, kind) not in self._specs:
            root, mistakes = self.document(name)
            try:
                spec = convert_file(root, kind, partial(self._resolve, name), name) if root else None
            except ContentError as error:
                mistakes += error.mistakes
            if mistakes:
                raise ContentError(mistakes)
            self._specs[name, kind] = self.loaded[name] = spec
        loaded: T = self._specs[name, kind]
        return loaded

    def adopt(self, name: str, kind: type[T], spec: T) -> None:
        """Gives `spec` from now on, and leaves every other file as it was read."""
        self._specs[name, kind] = self.loaded[name] = spec

    def adopt_all(self, other: "Library") -> None:
        """Takes over all that a library of the same packs has read."""
        self._specs |= other._specs
        self.loaded |= other.loaded

    def document(self, name: str) -> Document:
        """It has no root if any pack's version cannot be read, since the rest might depend on that one."""
        if name not in self._documents:
            file = f"data/{name}.yaml"
            versions = [self._open(root, file) for root in self._holders(file)]
            roots = [version.root for version in versions if version.root]
            rivals = _FORMS if name.startswith("look/") else frozenset()
            self._documents[name] = Document(
                reduce(partial(overlay, rivals=rivals), roots) if len(roots) == len(versions) else None,
                tuple(mistake for version in versions for mistake in version.mistakes),
            )
        return self._documents[name]

    def keys(self, name: str, section: str) -> list[str] | None:
        """Those of a data file's section, even if it has mistakes. None if there is no telling."""
        root = self.document(name).root
        found = root and (root.at(*filter(None, section.split("."))) or Node({}, root.origin))
        return list(found.value) if found and isinstance(found.value, dict) else None

    def origin(self, name: str, *keys: str | int) -> Origin:
        """Where that entry of a data file was last written, for a mistake that only its reader can see."""
        root = self.document(name).root
        node = root and (root.at(*keys) or root)
        return node.origin if node else Origin(self.find(f"data/{name}.yaml"), 1)

    def _folders(self, name: str) -> list[Path]:
        """That folder of each root, unless it is a link that leads out of its pack."""
        own, *packs = self._roots
        return [own / name, *(pack / name for pack in packs if safety.is_inside(pack / name, pack))]

    def _open(self, root: Path, name: str) -> Document:
        try:
            if root in self.packs:
                safety.require_inside(root / name, root)
        except ContentError as error:
            return Document(None, error.mistakes)
        return open_document(root / name)

    def _holders(self, name: str) -> list[Path]:
        if fault := safety.fault_in_name(name):
            raise UserError(f"{name}: {fault}")
        if holders := [root for root in self._roots if os.path.lexists(_joined(root, name))]:
            return holders
        folder, _, rest = name.partition("/")
        hint = did_you_mean(rest, self.files(folder))
        raise UserError(f"{name}: there is no such file in the game or its packs{hint}")

    def _resolve(self, file: str, name: str, target: FileIn | KeyOf) -> None:
        if isinstance(target, FileIn):
            self._require_file(name, target)
            return
        known = self.keys(target.file or file, target.section)
        if known is not None and name not in known:
            lack = f"names the {target.noun} '{name}', which {target.file}.yaml lacks"
            unknown = lack if target.file else f"unknown {target.noun} '{name}'"
            raise ValueError(unknown + did_you_mean(name, known))

    def _lying_about(self, name: str) -> str:
        """A hint, if a pack has that file in the wrong folder."""
        for pack in self.packs:
            for folder in (pack, *sorted(pack.glob("*/"))):
                # Unlike Path's, this one does not raise for a name that the system refuses.
                if os.path.isfile(folder / name) and safety.is_inside(folder / name, pack):  # noqa: PTH113
                    return f"; move it there from {folder}"
        return ""

    def _require_file(self, name: str, target: FileIn) -> None:
        whole = f"{target.folder}/{name}"
        if whole in self.named and name.endswith(target.suffixes):
            return
        if fault := safety.fault_in_name(name):
            raise ValueError(f"'{name}' {fault}")
        if name.endswith(target.suffixes) and any(os.path.lexists(root / whole) for root in self._roots):
            self.named.add(whole)
            return
        if name.lower().endswith(target.suffixes) and not name.endswith(target.suffixes):
            raise ValueError(f"'{name}' must end in small letters, here and on disk")
        hint = self._lying_about(name) or did_you_mean(
            name, [each for each in self.files(target.folder) if each.endswith(target.suffixes)]
        )
        raise ValueError(
            f"there is no {' or '.join(target.suffixes)} file '{name}' in {target.folder}/{hint}"
        )


# Each shader asks for the same few includes, and making a path costs more than looking for its file.
@lru_cache(maxsize=2048)
def _joined(root: Path, name: str) -> Path:
    return root / name


def files_under(folder: Path) -> list[str]:
    """By their names from there. A link to a folder is listed as a file and not followed."""
    names = []
    for here, folders, files in os.walk(folder):
        links = [name for name in folders if Path(here, name).is_symlink()]
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__pycache__"]
        shown = [name for name in (*files, *links) if not name.startswith(".")]
        names += [(Path(here) / name).relative_to(folder).as_posix() for name in shown]
    return sorted(names)
