"""Loads each model and picture that a look names."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from stormgate.audit.strays import mentioned_files
from stormgate.content.errors import Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.render.models import load_model
from stormgate.render.pictures import load_picture

_LOADERS: dict[str, Callable[[Path], object]] = {
    ".glb": load_model,
    ".gltf": load_model,
    ".png": load_picture,
}


def artwork_mistakes(library: Library, thorough: bool) -> list[Mistake]:
    """Unless `thorough`, the game's own are taken on trust."""

    def load(name: str) -> None:
        file = library.find(name)
        if thorough or library.layer_of(file):
            _LOADERS[file.suffix](file)

    names = library.named | mentioned_files(library)
    return mistakes_of(*(partial(load, name) for name in sorted(names) if Path(name).suffix in _LOADERS))
