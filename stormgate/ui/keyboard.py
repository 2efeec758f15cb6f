"""Gives keys the same names on every keyboard layout, and knows what is printed on them.

A Latin letter goes by its letter, wherever it lies. The digits go by their place, since AZERTY reaches them
only with Shift. Any other key that has no ASCII character of its own goes by the one at its place on a US
keyboard, so that Cyrillic or Greek letters stand in for Latin ones.
"""

import string
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from panda3d.core import ButtonHandle, GraphicsOutput, GraphicsWindow

# Panda3D gives these the places of the main keys. Without Num Lock most of them move instead.
_NUMPAD = {
    **{"1": "end", "2": "arrow_down", "3": "page_down", "4": "arrow_left", "5": "5", "6": "arrow_right"},
    **{"7": "home", "8": "arrow_up", "9": "page_up", "0": "insert", ".": "delete"},
    **{sign: sign for sign in "+-*/"},
}
_SIGNS = "+-="
_SHIFTS = ("lshift", "rshift", "ralt")
# Those that the fonts have. Keyboards for other scripts carry the Latin letters as well.
_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")


class Keycap(NamedTuple):
    place: str  # the character that a US keyboard has there
    character: str  # Panda3D's button for it in this layout. It has none beyond ASCII
    label: str


class Stroke(NamedTuple):
    """Panda3D reports a key twice, raw by its place and again by its character, but either may be missing."""

    button: str
    raw: bool


class KeyboardLayout:
    """With no keycaps, as offscreen, every key is what Panda3D calls it."""

    def __init__(self, keycaps: Iterable[Keycap] = ()) -> None:
        self.keycaps = tuple(keycaps)
        caps = _completed(self.keycaps)
        self._characters = {cap.place: cap.character for cap in caps}
        latin = sum(cap.character.isalpha() for cap in caps) > len(string.ascii_lowercase) / 2
        self._names = {
            cap.place: cap.place if cap.place.isdigit() or not latin else cap.character
            for cap in caps
            if cap.place.isdigit() or not latin or cap.character
        }
        # AZERTY has its minus on the 6, so the key at the US place stands in.
        if any(cap.place.isdigit() and cap.character == "-" for cap in caps):
            self._names["-"] = "-"
        for cap in caps:
            # Windows labels a dead key with a whole word, which cannot serve as a name.
            free = [name for name in (cap.place, cap.label.lower()) if name not in self._names.values()]
            if cap.place not in self._names and cap.label and free and len(free[0]) == 1:
                self._names[cap.place] = free[0]
        # A dead key has no label, and X keeps back the character of the key that follows it.
        self._live = {cap.place for cap in caps if cap.label}
        self._composing = False
        # These have no key to themselves, and so count however they are typed.
        self._shifted_signs = set(_SIGNS) - set(self._names.values()) if caps else set()
        self._labels = {
            self._names[cap.place]: _label_of(cap, latin)
            for cap in reversed(caps)
            if cap.place in self._names and not cap.place.isdigit() and _legible(cap.label)
        }

    def label(self, key: str) -> str:
        """For a key that goes by one character."""
        return self._labels.get(key) or _printed(key)

    def key_at(self, place: str) -> str | None:
        return self._names.get(place, place if len(place) > 1 else None)

    def named(self, strokes: list[Stroke], typed: str = "") -> list[str | None]:
        """For each stroke of a frame, its key, or None if another of them stands for that."""
        keys = [None if stroke.raw else stroke.button for stroke in strokes]
        unclaimed = {index: key for index, key in enumerate(keys) if key}

        def claim(*buttons: str | None) -> int | None:
            found = next((index for index, key in unclaimed.items() if key in buttons), None)
            unclaimed.pop(found if found is not None else -1, None)
            return found

        places = {index: stroke.button for index, stroke in enumerate(strokes) if stroke.raw}
        own = {index: claim(self._characters.get(place, place)) for index, place in places.items()}
        for index, place in places.items():
            name = self.key_at(place)
            if (heard := own[index]) is not None:
                keys[heard] = name or keys[heard]
            elif place in _NUMPAD and claim(place, _NUMPAD[place]) is not None:
                continue
            elif (heard := claim(place)) is not None:
                keys[heard] = name or place
            elif self._composing or self._characters.get(place) == "":
                keys[index] = name
            if place not in _SHIFTS:
                self._composing = len(place) == 1 and place not in self._live and own[index] is None
        characters = [index for index, key in enumerate(keys) if key and len(key) == 1]
        if len(characters) == 1 and typed in self._shifted_signs:
            keys[characters[0]] = typed
        return keys


def keycaps_of(window: GraphicsOutput) -> tuple[Keycap, ...]:
    keys = window.get_keyboard_map() if isinstance(window, GraphicsWindow) else None
    if keys is None:
        return ()
    return tuple(
        Keycap(place, _character(keys.get_mapped_button(index)), keys.get_mapped_button_label(index))
        for index in range(keys.get_num_buttons())
        if (place := _character(keys.get_raw_button(index)))
    )


def _completed(caps: tuple[Keycap, ...]) -> tuple[Keycap, ...]:
    """macOS leaves out every key whose character is beyond ASCII."""
    missing = set(string.ascii_lowercase + string.digits) - {cap.place for cap in caps}
    return caps and (*caps, *(Keycap(place, "", "") for place in sorted(missing)))


def _character(button: ButtonHandle) -> str:
    return button.name if len(button.name) == 1 else ""


def _legible(label: str) -> bool:
    return bool(label) and all(
        unicodedata.name(character, "").startswith(_SCRIPTS) or " " <= character <= "ÿ" for character in label
    )


def _label_of(cap: Keycap, latin: bool) -> str:
    """Such a key carries both letters, and the Cyrillic alone could pass for another Latin one."""
    # Windows has words for the numpad's signs, such as "Num +".
    if cap.character and len(cap.label) > 1:
        return _printed(cap.character)
    if latin or not cap.place.isalpha():
        return _printed(cap.label)
    return f"{cap.place.upper()}/{_printed(cap.label)}" if cap.label.isalpha() else cap.place.upper()


def _printed(label: str) -> str:
    """In capitals, but for ß and ς, which would pass for other letters."""
    return label.upper() if len(label) == 1 and label.upper().lower() == label else label
