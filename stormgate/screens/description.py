"""A thing of a mode, in words."""

from typing import NamedTuple

from stormgate.screens.device_text import AnyText


class Description(NamedTuple):
    name: str
    # Whole sentences, the weightiest first.
    lines: tuple[str, ...]
    # What sort of thing it is, and the gist in a few words.
    sort: str = ""
    gist: str = ""

    @property
    def body(self) -> str:
        return " ".join(self.lines)


def name_in(mode: str, text: AnyText, section: str, key: str) -> str:
    """One that a pack adds without naming it is called by its key."""
    return optional(text, f"{mode}.{section}.{key}") or key.replace("_", " ").capitalize()


def optional(text: AnyText, key: str) -> str:
    """Nothing, where a pack has written none."""
    return text(key) if key in text else ""
