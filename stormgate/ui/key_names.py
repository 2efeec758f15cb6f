"""The names that Panda3D gives keys, for the files that bind them."""

from typing import Annotated

from stormgate.content.spelling import did_you_mean

_MODIFIERS = ("shift", "control", "alt", "meta")
_NAMED = (
    *("space", "backspace", "tab", "enter", "escape", "delete", "insert", "home", "end", "help", "menu"),
    *("page_up", "page_down", "arrow_left", "arrow_right", "arrow_up", "arrow_down"),
    *("caps_lock", "shift_lock", "num_lock", "scroll_lock", "print_screen", "pause"),
    *("mouse2", "mouse4", "mouse5", "wheel_up", "wheel_down", "wheel_left", "wheel_right"),
    *(f"f{number}" for number in range(1, 17)),
    *(side + modifier for modifier in _MODIFIERS for side in ("", "l", "r")),
)


def _require_key(name: str) -> None:
    """A key that types a character goes by that character, in lower case."""
    if name not in _NAMED and not (len(name) == 1 and name == name.lower() and name.strip()):
        hint = did_you_mean(name, (*_NAMED, name.lower()) if len(name) == 1 else _NAMED)
        raise ValueError(f"there is no key called '{name}'{hint}")


KeyName = Annotated[str, _require_key]
