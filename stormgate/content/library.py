"""Where data, models and shaders come from: the built-in files, with packs laid over them."""

import sys
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

from stormgate.content.convert import convert
from stormgate.content.document import overlay, read_document
from stormgate.content.errors import UserError

T = TypeVar("T")

ASSET_FOLDERS = ("data", "models", "shaders")


def built_in_root() -> Path:
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).parent
        return beside if (beside / "data").is_dir() else beside.parent / "Resources"
    package = Path(__file__).resolve().parents[1]
    return package / "assets" if (package / "assets").is_dir() else package.parent


class Library:
    """Names are relative to a root, as in `shaders/gate.frag`. Later packs win."""

    def __init__(self, packs: Sequence[Path] = ()) -> None:
        for pack in packs:
            if not pack.is_dir():
                raise UserError(f"{pack}: there is no such pack folder")
            if not any((pack / folder).is_dir() for folder in ASSET_FOLDERS):
                raise UserError(f"{pack}: a pack needs a data, models or shaders folder")
        self.packs = tuple(pack.resolve() for pack in packs)
        self._roots = (built_in_root(), *self.packs)
        self._specs: dict[tuple[str, Any], Any] = {}

    def find(self, name: str) -> Path:
        return self._versions(name)[-1]

    def names(self, folder: str, pattern: str) -> list[str]:
        """The file names in that folder of any root."""
        return sorted({path.name for root in self._roots for path in (root / folder).glob(pattern)})

    def spec(self, name: str, kind: type[T]) -> T:
        """`data/<name>.yaml`, merged across the packs."""
        if (name, kind) not in self._specs:
            documents = map(read_document, self._versions(f"data/{name}.yaml"))
            self._specs[name, kind] = convert(reduce(overlay, documents), kind)
        loaded: T = self._specs[name, kind]
        return loaded

    def _versions(self, name: str) -> list[Path]:
        versions = []
        for root in self._roots:
            path = root / name
            if not path.is_file():
                continue
            if ".." in Path(name).parts or (root in self.packs and not path.resolve().is_relative_to(root)):
                raise UserError(f"{path}: leads outside its folder")
            versions.append(path)
        if not versions:
            raise UserError(f"{name}: there is no such file in the game or its packs")
        return versions
