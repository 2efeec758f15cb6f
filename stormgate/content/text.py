"""Player-facing text, looked up by key in the files of `data/text/<language>/`."""

import re

from stormgate.content.errors import UserError
from stormgate.content.library import Library

DEFAULT_LANGUAGE = "en"

# Not str.format: a pack's text must not reach attributes, and a stray brace must not raise.
_PLACEHOLDER = re.compile(r"\{(\w+)\}")

_Sections = dict[str, dict[str, str]]


class Text:
    """`text("hud.wave", wave=3)`. A key that a language lacks falls back to English."""

    def __init__(self, library: Library, language: str = DEFAULT_LANGUAGE) -> None:
        languages = library.names("data/text", "*/")
        if language not in languages:
            raise UserError(f"there is no text in '{language}'; languages: {', '.join(languages)}")
        self._entries = {
            f"{section}.{key}": entry
            for code in (DEFAULT_LANGUAGE, language)
            for file in library.names(f"data/text/{code}", "*.yaml")
            for section, entries in library.spec(
                f"text/{code}/{file.removesuffix('.yaml')}", _Sections
            ).items()
            for key, entry in entries.items()
        }

    def __call__(self, key: str, /, **values: object) -> str:
        # Something that a pack adds without naming it shows its key instead of stopping the game.
        entry = self._entries.get(key, key)
        return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), entry) if values else entry

    def __contains__(self, key: str) -> bool:
        return key in self._entries
