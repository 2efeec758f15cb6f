"""The models and pictures in `models/`, each read once, and again when its file changes."""

import posixpath
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar
from urllib.parse import unquote

from panda3d.core import NodePath, Texture

from stormgate.content.errors import Mistake, UserError, mistakes_in
from stormgate.content.gltf_file import examining, take_apart
from stormgate.content.library import Library
from stormgate.content.safety import read_bytes
from stormgate.render.models import load_model
from stormgate.render.pictures import blank_picture, load_picture
from stormgate.render.specs import parts_of

T = TypeVar("T")

_FOLDERS = {".frag": "shaders", ".glb": "models", ".gltf": "models", ".png": "models"}
# What a model may keep in files beside it.
_PARTS = ".bin", ".png", ".jpg", ".jpeg"


def files_named(look: object) -> list[str]:
    """The shaders, models and pictures in any part of a look file, as the library names them."""
    return [
        f"{folder}/{value}"
        for value in parts_of(look, str)
        if (folder := _FOLDERS.get(posixpath.splitext(value)[1]))
    ]


def side_files(library: Library, model: str) -> list[str]:
    """The buffers and pictures that it keeps outside itself, as the library names them."""
    try:
        file = library.find(model)
        with examining(file):
            document = take_apart(file, read_bytes(file)).document
            uris = [each.get("uri") for kind in ("images", "buffers") for each in document.get(kind, ())]
            beside = [unquote(uri) for uri in uris if uri and not uri.startswith("data:")]
    except UserError:
        return []
    return [posixpath.normpath(posixpath.join(model, "..", name)) for name in beside]


class Artwork:
    """When `forgiving`, a broken file is listed in `faults`, and stood in for as a broken shader is."""

    def __init__(self, library: Library, forgiving: bool = False) -> None:
        self.forgiving = forgiving
        self.faults: dict[str, list[Mistake]] = {}
        self.library = library
        self.model = _Shelf[NodePath](self, load_model, lambda: NodePath("nothing"))
        self.picture = _Shelf[Texture](self, load_picture, blank_picture)

    def has_good(self, name: str) -> bool:
        """Whether some version of it has been read."""
        return name in self.model.good or name in self.picture.good

    def reload(self, changed: Collection[str]) -> bool:
        """Returns whether anything has a new version, which only a new scene will show."""
        stale = {*changed, *self.faults}
        if any(name.lower().endswith(_PARTS) for name in changed):
            stale |= {name for name in self.model.good if stale.intersection(side_files(self.library, name))}
        shelves = self.model, self.picture
        return sum(shelf.read(name) for shelf in shelves for name in stale & shelf.wanted) > 0

    def repack(self) -> None:
        """After a change of packs. What no pack has given, before or after, is not read again."""
        # A file that only a departed pack had is named by nothing any more.
        names = (f"models/{name}" for name in self.library.files("models"))
        packed = self.model.packed | self.picture.packed
        self.reload({name for name in names if name in packed or self.library.is_in_a_pack(name)})

    def forget_faults(self, but: Collection[str]) -> None:
        """Each is read afresh if it is asked for again."""
        for name in self.faults.keys() - but:
            del self.faults[name]
            self.model.wanted.discard(name)
            self.picture.wanted.discard(name)


class _Shelf(Generic[T]):
    def __init__(self, artwork: Artwork, load: Callable[[Path], T], blank: Callable[[], T]) -> None:
        self.good: dict[str, T] = {}
        self.wanted: set[str] = set()
        # Those whose good version came from a pack.
        self.packed: set[str] = set()
        self._artwork = artwork
        self._load = load
        self._blank = blank

    def __call__(self, name: str) -> T:
        if name not in self.wanted and not self.read(name) and name not in self.good:
            with suppress(UserError):
                self.good[name] = self._load(Library().find(name))
        return self.good[name] if name in self.good else self._blank()

    def read(self, name: str) -> bool:
        artwork = self._artwork
        artwork.faults.pop(name, None)
        try:
            self.good[name] = self._load(artwork.library.find(name))
        except UserError as error:
            if not artwork.forgiving:
                raise
            # A file that has gone is the mistake of the look file that still names it, if one does.
            if name.removeprefix("models/") in artwork.library.files("models"):
                artwork.faults[name] = mistakes_in(error, name)
            self.wanted.add(name)
            return False
        self.wanted.add(name)
        (self.packed.add if artwork.library.is_in_a_pack(name) else self.packed.discard)(name)
        return True
