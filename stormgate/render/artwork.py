"""The models and pictures in `models/`, each read once."""

from panda3d.core import NodePath, Texture

from stormgate.content.library import Library
from stormgate.render.models import load_model
from stormgate.render.pictures import load_picture


class Artwork:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._models: dict[str, NodePath] = {}
        self._pictures: dict[str, Texture] = {}

    def model(self, name: str) -> NodePath:
        if name not in self._models:
            self._models[name] = load_model(self._library.find(name))
        return self._models[name]

    def picture(self, name: str) -> Texture:
        if name not in self._pictures:
            self._pictures[name] = load_picture(self._library.find(name))
        return self._pictures[name]
