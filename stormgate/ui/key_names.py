"""The names of keys and pad buttons: in the files that bind them, and for the player."""

from typing import Annotated

from stormgate.content.spelling import did_you_mean
from stormgate.content.text import Text
from stormgate.ui.input import Input
from stormgate.ui.pad import PAD_BUTTONS

MODIFIER_KEYS = {side + key for key in ("shift", "control", "alt", "meta") for side in ("", "l", "r")}
_NAMED = (
    *("space", "backspace", "tab", "enter", "escape", "delete", "insert", "home", "end", "help", "menu"),
    *("page_up", "page_down", "arrow_left", "arrow_right", "arrow_up", "arrow_down"),
    *("caps_lock", "shift_lock", "num_lock", "scroll_lock", "print_screen", "pause"),
    *("mouse2", "mouse4", "mouse5", "wheel_up", "wheel_down", "wheel_left", "wheel_right"),
    *(f"f{number}" for number in range(1, 17)),
    *sorted(MODIFIER_KEYS),
)


def is_key(name: str) -> bool:
    """A key that types a character goes by that character, in lower case."""
    return name in _NAMED or (len(name) == 1 and name == name.lower() and not name.isspace())


def _require_key(name: str) -> None:
    if not is_key(name):
        hint = did_you_mean(name, (*_NAMED, name.lower()) if len(name) == 1 else _NAMED)
        raise ValueError(f"there is no key called '{name}'{hint}")


def _require_pad_button(name: str) -> None:
    if name not in PAD_BUTTONS:
        raise ValueError(f"there is no pad button called '{name}'{did_you_mean(name, PAD_BUTTONS)}")


KeyName = Annotated[str, _require_key]
PadButtonName = Annotated[str, _require_pad_button]


def key_label(text: Text, hardware: Input, name: str | None) -> str:
    """What is printed on that key or button of the player's own keyboard or pad."""
    if name is None:
        return text("key.none")
    if len(name) == 1:
        return hardware.keyboard.label(name)
    entries = (f"playstation.{name}",) * hardware.pads.is_playstation + (f"key.{name}",)
    return next((text(entry) for entry in entries if entry in text), name.replace("_", " ").title())
