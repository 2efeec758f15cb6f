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
# Those that the fonts have. Keyboards for other scripts carry the Latin letters as well.
_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")


class Keycap(NamedTuple):
    place: str  # the character that a US keyboard has there
    character: str  # Panda3D's button for it in this layout. It has none beyond ASCII
    label: str


class KeyboardLayout:
    """With no keycaps, as offscreen, every key is what Panda3D calls it."""

    def __init__(self, keycaps: Iterable[Keycap] = ()) -> None:
        self.keycaps = caps = tuple(keycaps)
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
            if cap.place not in self._names and cap.label:
                taken = cap.place in self._names.values()
                self._names[cap.place] = cap.label.lower()[0] if taken else cap.place
        # These have no key to themselves, and so count however they are typed.
        self._shifted_signs = set(_SIGNS) - set(self._names.values()) if caps else set()
        self._labels = {
            self._names[cap.place]: _printed(cap.label)
            for cap in reversed(caps)
            if cap.place in self._names and not cap.place.isdigit() and _legible(cap.label)
        }

    def label(self, key: str) -> str:
        """For a key that goes by one character."""
        return self._labels.get(key) or _printed(key)

    def named(self, places: Iterable[str], buttons: list[str], typed: str = "") -> list[str]:
        """The keys of a frame, from Panda3D's raw buttons and its ordinary ones. A key may send either."""
        keys, unclaimed, unheard = list(buttons), dict(enumerate(buttons)), []
        for place in places:
            name = self._names.get(place)
            if len(place) > 1 or place not in self._characters:
                continue
            own = (self._characters[place], place, _NUMPAD.get(place))
            index = next((at for button in own for at, heard in unclaimed.items() if heard == button), None)
            if index is None:
                unheard += [name] if name else []
            elif (button := unclaimed.pop(index)) == self._characters[place] or place not in _NUMPAD:
                keys[index] = name or button
        keys += unheard
        characters = [index for index, key in enumerate(keys) if len(key) == 1]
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


def _character(button: ButtonHandle) -> str:
    return button.name if len(button.name) == 1 else ""


def _legible(label: str) -> bool:
    return bool(label) and all(
        unicodedata.name(character, "").startswith(_SCRIPTS) or " " <= character <= "ÿ" for character in label
    )


def _printed(label: str) -> str:
    """In capitals, but for ß and ς, which would pass for other letters."""
    return label.upper() if len(label) == 1 and label.upper().lower() == label else label
