"""Turns what the window hears of the keyboard and the mouse into one event for each press."""

from typing import NamedTuple

from panda3d.core import GraphicsOutput

from stormgate.ui.keyboard import KeyboardLayout, Stroke, keycaps_of


class Press(NamedTuple):
    """Only the mouse's buttons are heard going up."""

    button: str  # as `key_names` has it
    down: bool


class Repeat(NamedTuple):
    """A key that is being held."""

    button: str


class Typed(NamedTuple):
    """A character, as the keyboard's layout made it."""

    character: str


InputEvent = Press | Repeat | Typed


class _Place(NamedTuple):
    """A key has gone down, by Panda3D's raw name."""

    button: str
    again: bool


class Strokes:
    def __init__(self, window: GraphicsOutput) -> None:
        self.layout = KeyboardLayout(keycaps_of(window))
        self._window = window
        self._heard: list[InputEvent | _Place] = []
        self._places_held: set[str] = set()
        # The last to go down, and whether it has typed anything since.
        self._typing = "", False

    def add(self, event: Press | Repeat) -> None:
        self._heard.append(event)

    def place_down(self, place: str) -> None:
        self._heard.append(_Place(place, place in self._places_held))
        self._places_held.add(place)
        self._typing = place, False

    def place_up(self, place: str) -> None:
        self._places_held.discard(place)

    def held(self) -> set[str | None]:
        """The keys that are down, by their names in `KeyboardLayout`."""
        return {self.layout.key_at(place) for place in self._places_held}

    def typed(self, character: str) -> None:
        """Raw keys do not repeat, so of a held Cyrillic letter only its typing is heard."""
        place, before = self._typing
        if before and len(place) == 1 and place in self._places_held:
            self._heard.append(_Place(place, again=True))
        self._typing = place, True
        self._heard.append(Typed(character))

    def start_afresh(self) -> None:
        """The release of a key may have gone to another window, and the layout may have been switched."""
        self._places_held.clear()
        self._read_layout()

    def take(self) -> list[InputEvent]:
        """Those since the last call, with each key by its name in `KeyboardLayout`."""
        if not self._heard:
            return []
        arrived, self._heard = self._heard, []
        keys = {at: event for at, event in enumerate(arrived) if not isinstance(event, Typed)}
        if any(isinstance(event, _Place) and not event.again for event in keys.values()):
            self._read_layout()
        typed = "".join(event.character for event in arrived if isinstance(event, Typed))
        strokes = [Stroke(event.button, isinstance(event, _Place)) for event in keys.values()]
        names = dict(zip(keys, self.layout.named(strokes, typed), strict=True))
        heard: list[InputEvent] = []
        for at, event in enumerate(arrived):
            if isinstance(event, Typed):
                heard.append(event)
            elif (name := names[at]) and isinstance(event, _Place):
                heard.append(Repeat(name) if event.again else Press(name, True))
            elif name and not isinstance(event, _Place):
                heard.append(event._replace(button=name))
        return heard

    def _read_layout(self) -> None:
        if (keycaps := keycaps_of(self._window)) != self.layout.keycaps:
            self.layout = KeyboardLayout(keycaps)
