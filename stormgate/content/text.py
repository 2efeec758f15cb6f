"""Player-facing text, looked up by key and filled in by the rules of its language."""

import re
from collections.abc import Iterable, Mapping
from functools import partial

from stormgate.content import numerals
from stormgate.content.catalogue import (
    DEFAULT_LANGUAGE,
    PLACEHOLDER,
    composed,
    find_language,
    language_names,
    languages,
    lineage,
    preferred_language,
    read_entries,
    rule_in,
)
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.numerals import Numerals, PluralRule
from stormgate.content.phrase import Phrase

__all__ = [
    "DEFAULT_LANGUAGE",
    "PLACEHOLDER",
    "Text",
    "composed",
    "language_names",
    "languages",
    "preferred_language",
]

# No line may break there.
_BEFORE_PERCENT = re.compile(r"(?<=[}\d]) (?=%(?!\w))")


class Text:
    """`text("hud.wave", wave=3)`. A key that a language lacks falls back to English.

    Numbers everywhere are written in the language of the one that was last made, switched or reloaded.
    """

    def __init__(self, library: Library, language: str = DEFAULT_LANGUAGE) -> None:
        if not find_language(library, language):
            raise UserError(f"there is no text in '{language}'; languages: {', '.join(languages(library))}")
        self._library = library
        self.switch(language)

    def switch(self, language: str) -> None:
        self._wished = language
        self.reload()

    def reload(self) -> None:
        """After a change of packs, which may have taken the language away or brought it back."""
        language = preferred_language(self._library, [self._wished])
        entries: dict[str, str] = {}
        rules: dict[str, PluralRule] = {}
        rule: PluralRule = bool
        for code in lineage(self._library, language):
            own = read_entries(self._library, code)
            rule = rule_in(own) or rule
            entries |= {key: entry.text for key, entry in own.items()}
            # English that fills a gap keeps its own plurals.
            rules |= dict.fromkeys(own, rule)
        entries |= {key: _BEFORE_PERCENT.sub("\u00a0", text) for key, text in entries.items() if " %" in text}
        self.language, self._entries, self._rules = language, entries, rules
        self.offered = languages(self._library)
        self._inflected = {
            (entries.get(word), inflection): entry
            for key, entry in entries.items()
            if "@" in key
            for word, _, inflection in [key.partition("@")]
            if inflection
        }
        self._numerals = Numerals(*(self(f"language.{name}") for name in Numerals._fields))
        numerals.use(self._numerals)

    def __call__(self, key: str, /, **values: object) -> str:
        # Something that a pack adds without naming it shows its key instead of stopping the game.
        entry = self._entries.get(key, key)
        return PLACEHOLDER.sub(partial(self._fill, key, values), entry) if values else entry

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def said(self, value: object) -> str:
        """A `Phrase` or a fraction in this language, and anything else as it is."""
        if isinstance(value, Phrase):
            return self(value.key, **value.values)
        return self._numerals.written(str(value)) if isinstance(value, float) else str(value)

    def listed(self, items: Iterable[str]) -> str:
        """As "a, b, c"."""
        return self("language.comma").join(items)

    def series(self, items: Iterable[str]) -> str:
        """As "a, b and c"."""
        *others, last = list(items) or [""]
        return self("language.and", others=self.listed(others), last=last) if others else last

    def _fill(self, key: str, values: Mapping[str, object], found: re.Match[str]) -> str:
        name, inflection, forms = found.groups()
        if name not in values:
            return found[0]
        value = values[name]
        if forms is not None:
            rule = self._rules.get(key, bool)
            return numerals.chosen_form(rule, self._numerals.count_in(value), forms.split("|"))
        written = self.said(value)
        return self._inflected.get((written, inflection), written) if inflection else written
