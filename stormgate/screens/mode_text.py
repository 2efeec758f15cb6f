"""The shell's text, worded for one mode."""

from stormgate.screens.device_text import AnyText


class ModeText:
    """For Expedition, `expedition.shell.run.summary` stands in for `run.summary`."""

    def __init__(self, text: AnyText, mode: str) -> None:
        self._text, self._section = text, f"{mode}.shell"
        self.listed = text.listed

    def __call__(self, key: str, /, **values: object) -> str:
        own = f"{self._section}.{key}"
        return self._text(own if own in self._text else key, **values)
