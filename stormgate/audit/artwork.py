"""Loads each model and picture that a look names."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from stormgate.content.errors import Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.render.models import load_model
from stormgate.render.pictures import load_picture

_LOADERS: dict[str, Callable[[Path], object]] = {
    ".glb": load_model,
    ".gltf": load_model,
    ".png": load_picture,
}


def artwork_mistakes(library: Library, packs_only: bool) -> list[Mistake]:
    def load(name: str) -> None:
        file = library.find(name)
        if file.suffix in _LOADERS and (library.layer_of(file) or not packs_only):
            _LOADERS[file.suffix](file)

    return mistakes_of(*(partial(load, name) for name in sorted(library.named)))
