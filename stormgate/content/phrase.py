"""Words from code that has no `Text` at hand, such as why a file could not be read."""

from collections.abc import Mapping
from functools import cache

from stormgate.content.catalogue import DEFAULT_LANGUAGE, PLACEHOLDER, entries_of_file
from stormgate.content.errors import UserError
from stormgate.content.library import Library

_FILE = f"text/{DEFAULT_LANGUAGE}/causes"


class Phrase(str):
    """An entry of `causes.yaml`. As a string it is English, for logs. `Text` shows it in its own language."""

    key: str
    values: Mapping[str, object]

    def __new__(cls, key: str, /, **values: object) -> "Phrase":
        entry = _english().get(key, key)
        words = PLACEHOLDER.sub(lambda found: str(values.get(found["name"], found[0])), entry)
        phrase = super().__new__(cls, words)
        phrase.key, phrase.values = key, values
        return phrase

    @staticmethod
    def exists(key: str) -> bool:
        return key in _english()


def _english() -> dict[str, str]:
    """Never raises: the trouble that is being put into words may have taken the game's own files too."""
    try:
        return _read_english()
    except (UserError, OSError):
        return {}


@cache
def _read_english() -> dict[str, str]:
    return {key: entry.text for key, entry in entries_of_file(Library(), _FILE)}
