"""An exhibit as a script that is played on a match of any mode."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Self

from msgspec.structs import replace

from stormgate.combat.units import TICK_RATE, ticks
from stormgate.content.spec import Point
from stormgate.content.text import Text
from stormgate.match.clock import Clock
from stormgate.match.commands import Command, Verdict
from stormgate.match.events import Event
from stormgate.match.match import Match
from stormgate.render.stage import Stage
from stormgate.screens.gallery.exhibit import Framing, Label

# It yields the seconds to wait. What it does before the first is in place when the field is first drawn.
Script = Iterator[float]


class Troupe(ABC):
    """A `Showing`, and what any script may ask of it. A mode adds the ways to set its own scene."""

    def __init__(self, text: Text, match: Match, clock: Clock, framing: Framing) -> None:
        self.text = text
        self.framing = framing
        self.labels: list[Label] = []
        self.highlight: float | None = None
        self.ticks = 0
        self._match = match
        self._clock = clock
        self._script: Script | None = None
        self._due = 0

    def perform(self, script: Callable[[Self], Script]) -> Self:
        self._script = script(self)
        self._cue()
        self._lay_field()
        return self

    def advance(self, seconds: float) -> None:
        for _ in range(self._clock.advance(seconds)):
            self.ticks += 1
            self._match.step()
            if self.ticks >= self._due:
                self._cue()
        self._draw(seconds)

    def close(self) -> None:
        self._match.close()

    def frame(self, centre: Point, width: float, height: float | None = None) -> None:
        self.framing = Framing(centre, width, height or width * 0.72)

    def label(self, text: str, at: Point) -> None:
        self.labels.append(Label(text, at))

    def say(self, key: str, **values: object) -> None:
        """One line under the scene, in place of the last."""
        pinned = [label for label in self.labels if label.at]
        self.labels = [*pinned, Label(self.text(f"caption.{key}", **values))]

    def pose(self, after: float = 0.0) -> None:
        """Marks the moment for a still picture. The first mark holds."""
        if self.highlight is None:
            self.highlight = self.ticks / TICK_RATE + after

    def until(self, kind: type[Event]) -> Script:
        heard: list[Event] = []
        self._match.bus.subscribe(kind, heard.append)
        while not heard:
            yield 1 / TICK_RATE

    def do(self, command: Command) -> Verdict:
        return self._match.submit(command)

    def emit(self, event: Event) -> None:
        self._match.bus.emit(event)
        self._match.bus.drain()

    @abstractmethod
    def _lay_field(self) -> None:
        """At the script's first wait."""

    @abstractmethod
    def _draw(self, seconds: float) -> None: ...

    def _cue(self) -> None:
        if self._script and (wait := next(self._script, None)) is not None:
            self._due = self.ticks + ticks(wait)
        else:
            self._script = None


@contextmanager
def sheltered(stage: Stage) -> Iterator[None]:
    """A field made under it has no rain and no lightning. A close-up would get a whole field's share."""
    usual = stage.spec
    low, high = (replace(each, raindrops=0, splashes=0, motes=0) for each in (usual.low, usual.high))
    storm = replace(usual.storm, seconds_between_strikes=(math.inf, math.inf))
    stage.spec = replace(usual, storm=storm, low=low, high=high)
    try:
        yield
    finally:
        stage.spec = usual


@contextmanager
def keeping_view(stage: Stage) -> Iterator[None]:
    """A session that is made under it would otherwise take the view from the gallery."""
    view, state = stage.camera.view, stage.root.get_state()
    yield
    stage.frame(view)
    stage.root.set_state(state)


def called(text: Text, key: str) -> str:
    """What the game calls it. What a pack adds without a name goes by the last word of its key."""
    return (
        text(key) if key in text else key.rpartition(".")[2].replace("_", " ").replace("-", " ").capitalize()
    )
