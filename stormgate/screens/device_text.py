"""The game's text, worded for the device in use."""

from collections.abc import Callable, Mapping

from stormgate.content.text import Text
from stormgate.ui.input import Input

# The sections of the catalogue whose entries take the place of others, the first that has one.
_VARIANTS = {"mouse": (), "keys": ("without_mouse",), "pad": ("with_pad", "without_mouse")}


class DeviceText:
    """For a player without a mouse, `without_mouse.hint.zap` stands in for `hint.zap`.

    Such an entry may name any action, as {zap}, for its key or button.
    """

    def __init__(self, text: Text, hardware: Input, key_labels: Callable[[], Mapping[str, str]]) -> None:
        self._text, self._input, self._key_labels = text, hardware, key_labels
        self.said, self.listed, self.series = text.said, text.listed, text.series

    @property
    def language(self) -> str:
        return self._text.language

    def __call__(self, key: str, /, **values: object) -> str:
        for section in _VARIANTS[self._input.device]:
            if (variant := f"{section}.{key}") in self._text:
                return self._text(variant, **{**self._key_labels(), **values})
        return self._text(key, **values)

    def __contains__(self, key: str) -> bool:
        return key in self._text


AnyText = Text | DeviceText
