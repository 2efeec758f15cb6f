"""What a mode gives the gallery: pages of exhibits, each of which can be put on the stage."""

import fnmatch
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from stormgate.content.spec import Point
from stormgate.render.specs import entries_of
from stormgate.screens.screen import Services


class Framing(NamedTuple):
    """The part of the field that must be in sight, in field pixels."""

    centre: Point
    width: float
    height: float


class Label(NamedTuple):
    text: str
    # On the field. Without one, it is a caption to the whole picture.
    at: Point | None = None


class Showing(Protocol):
    """An exhibit on the stage. It plays the same way every time, so any moment can be found again."""

    @property
    def framing(self) -> Framing: ...

    @property
    def labels(self) -> Sequence[Label]: ...

    @property
    def highlight(self) -> float | None:
        """The second at which a still picture says most, once that is known."""

    def advance(self, seconds: float) -> None:
        """Plays on and draws. The stage's clock has already moved."""

    def close(self) -> None: ...


class Entry(NamedTuple):
    """A part of a look file."""

    file: str  # as in `look/defense`
    key: str  # as in `gate.vortex`
    value: object
    # Whether its bodies are drawn as creatures.
    creature: bool = False


class Exhibit(NamedTuple):
    name: str  # as in `gate/damage`, for the command line
    title: str
    about: str
    seconds: float
    open: Callable[[Services], Showing]
    entries: tuple[Entry, ...]
    # Those that draw it although no entry names them, as in `world/ground.frag`.
    shaders: tuple[str, ...] = ()


class Page(NamedTuple):
    name: str
    title: str
    exhibits: tuple[Exhibit, ...]
    # The mode that it belongs to. The tabs show one wing at a time.
    wing: str = ""


def distinct(exhibits: Iterable[Exhibit]) -> tuple[Exhibit, ...]:
    """A pack may call a new thing by a name that is taken. It then gets a number."""
    named: dict[str, Exhibit] = {}
    for exhibit in exhibits:
        name = f"{exhibit.name}-{len(named)}" if exhibit.name in named else exhibit.name
        named[name] = exhibit._replace(name=name)
    return tuple(named.values())


class LookFile:
    def __init__(self, name: str, spec: object, creatures: str | None = None) -> None:
        """`creatures` is the section that holds them."""
        self._name = name
        self._creatures = creatures
        self._parts = dict(entries_of(spec))
        self._by_depth: defaultdict[int, list[str]] = defaultdict(list)
        for key in self._parts:
            self._by_depth[key.count(".")].append(key)

    def entries(self, *patterns: str) -> tuple[Entry, ...]:
        """Those that it has, in the order asked for. A `*` stands for part of one word of a key."""
        keys = dict.fromkeys(key for pattern in patterns for key in self._matches(pattern))
        return tuple(
            Entry(self._name, key, self._parts[key], key.partition(".")[0] == self._creatures) for key in keys
        )

    def _matches(self, pattern: str) -> list[str]:
        keys = fnmatch.filter(self._by_depth[pattern.count(".")], pattern) if "*" in pattern else [pattern]
        return [key for key in keys if key and self._parts.get(key) is not None]
