"""Where an artist goes to change an exhibit: the lines of the look files, and the files that draw it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from stormgate.content.errors import ContentError, UserError
from stormgate.content.library import Library
from stormgate.content.safety import MODEL_SUFFIXES
from stormgate.content.spec import Spec
from stormgate.render.artwork import files_named, side_files
from stormgate.render.bodies import (
    FIGURE_SHADERS,
    MODEL_SHADERS,
    PICTURE_SHADERS,
    PORTRAIT_SHADERS,
    TURNTABLE_SHADERS,
)
from stormgate.render.portraits import SITTING_SHADERS
from stormgate.render.shader_source import read_source
from stormgate.render.specs import (
    BodySpec,
    BoltSpec,
    LampSpec,
    NumberSpec,
    SparksSpec,
    parts_of,
)
from stormgate.screens.gallery.exhibit import Entry, Exhibit

# What the game draws with shaders of its own choosing.
_IMPLIED: dict[type[Spec], tuple[str, ...]] = {
    SparksSpec: ("effects/streak.frag", "sparks.vert"),
    BoltSpec: ("effects/bolt.frag", "bolt.vert"),
    NumberSpec: ("effects/number.frag", "number.vert"),
    LampSpec: ("world/lamp.frag",),
}
_COMMON_CODE = "shaders/lib/"


class Source(NamedTuple):
    name: str  # a key, or a file as the library names it
    file: Path
    line: int | None
    pack: str | None  # the one that supplies it
    # Whether it draws much else besides.
    shared: bool = False


def key_sources(library: Library, exhibit: Exhibit) -> list[Source]:
    return [_key_source(library, entry) for entry in exhibit.entries]


def file_sources(library: Library, exhibit: Exhibit) -> list[Source]:
    """With what they include. One that has gone is left out: the list of mistakes tells of it."""
    names, own = files_of(exhibit), _own_files(exhibit)
    own += [each for name in names if name.endswith(MODEL_SUFFIXES) for each in side_files(library, name)]
    included = [each for name in names for each in _includes(library, name)]
    found = []
    for name in dict.fromkeys(own + names + included):
        try:
            file = library.find(name)
        except ContentError as error:
            file = error.mistakes[0].origin.file
        except UserError:
            continue
        found.append(Source(name, file, None, _pack_of(library, file), shared=name not in own))
    return found


def files_of(exhibit: Exhibit) -> list[str]:
    """As the library names them. Those that are its own come before those that many share."""
    implied = (name for entry in exhibit.entries for name in _implied(entry))
    return list(dict.fromkeys([*_own_files(exhibit), *(f"shaders/{name}" for name in implied)]))


def _own_files(exhibit: Exhibit) -> list[str]:
    named = files_named(tuple(entry.value for entry in exhibit.entries))
    return named + [f"shaders/{name}" for name in exhibit.shaders]


def _implied(entry: Entry) -> Iterator[str]:
    for body in parts_of(entry.value, BodySpec):
        if body.texture:
            yield PICTURE_SHADERS[1]
        elif body.model_file and body.poses:
            still = TURNTABLE_SHADERS if body.poses > 1 else PORTRAIT_SHADERS
            yield from (FIGURE_SHADERS if entry.creature else still)[::-1] + SITTING_SHADERS[::-1]
        elif body.model_file:
            yield from MODEL_SHADERS[::-1]
    for kind, shaders in _IMPLIED.items():
        if parts_of(entry.value, kind):
            yield from shaders


def _includes(library: Library, name: str) -> list[str]:
    if not name.startswith("shaders/"):
        return []
    try:
        files = read_source(library, name.removeprefix("shaders/"), hdr=True).files
    except UserError:
        return []
    return sorted(file for file in files if not file.startswith(_COMMON_CODE))


def _key_source(library: Library, entry: Entry) -> Source:
    keys = [int(word) if word.isdecimal() else word for word in entry.key.split(".")]
    file, line = library.origin(entry.file, *keys)
    return Source(entry.key, file, line, _pack_of(library, file))


def _pack_of(library: Library, file: Path) -> str | None:
    layer = library.layer_of(file)
    return library.packs[layer - 1].name if layer else None
