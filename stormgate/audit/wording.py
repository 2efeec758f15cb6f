"""Text that would never be shown, or that would show a hole."""

import re
from collections.abc import Iterator
from itertools import count

from stormgate.audit.kinds import EXAMINERS
from stormgate.content.catalogue import (
    DEFAULT_LANGUAGE,
    PLACEHOLDER,
    PLURAL,
    Entry,
    entries_in,
    inherited,
    languages,
    rule_in,
)
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.limits import MOST_MISTAKES
from stormgate.content.numerals import form_count
from stormgate.content.spelling import did_you_mean

_OPEN_ENDED = re.compile(r"key\..+|prestige\.tier_\d+|(specimen|system_error)\..+")
_BROKEN_FORMS = re.compile(r"\{ *\w+ *\|")


def text_mistakes(library: Library) -> Iterator[Mistake]:
    plain = Library()
    own, english = entries_in(plain, DEFAULT_LANGUAGE), entries_in(library, DEFAULT_LANGUAGE)
    # A pack's file that cannot be read takes the built-in one of its name with it.
    english = own | english
    things = {name for each in EXAMINERS for name in each.things(library)}
    # For each game alone, since one's new card may have the name of another's synergy.
    added = {name for each in EXAMINERS for name in each.things(library) - each.things(plain)}
    sections = {key.partition(".")[0] for key in own}

    def has_a_use(key: str) -> bool:
        section, _, name = key.partition(".")
        words = f"_{name.replace('.', '_')}_"
        about_a_thing = name in things or any(f"_{thing}_" in words for thing in added)
        return bool(_OPEN_ENDED.fullmatch(key)) or (section in sections and about_a_thing)

    unknown = count()
    for language in languages(library):
        known = own if language == DEFAULT_LANGUAGE else english
        for key, entry in entries_in(library, language).items():
            if key in known:
                yield from _placeholder_mistakes(key, entry, own.get(key) or known[key])
            elif not (has_a_use(word := key.partition("@")[0]) or word in known):
                hint = did_you_mean(key, known) if next(unknown) < MOST_MISTAKES else ""
                yield Mistake(entry.origin, f"the English text has no key '{key}'{hint}")


def _placeholder_mistakes(key: str, entry: Entry, model: Entry) -> Iterator[Mistake]:
    """A number may choose a word's form in one language and not in another, but must be shown in both."""
    found, offered = ({each["name"] for each in PLACEHOLDER.finditer(one.text)} for one in (entry, model))
    lacking = [f"{{{name}}}" for name in sorted(_shown(model) - _shown(entry))]
    for name in sorted(found - offered):
        hint = did_you_mean(f"{{{name}}}", lacking) or (lacking and f"; it has {', '.join(lacking)}") or ""
        yield Mistake(entry.origin, f"{key}: the English text has no placeholder {{{name}}}{hint}")
    if lacking and found <= offered:
        yield Mistake(entry.origin, f"{key}: leaves out {', '.join(lacking)}, which the English text has")


def _shown(entry: Entry) -> set[str]:
    return {each["name"] for each in PLACEHOLDER.finditer(entry.text) if each["forms"] is None}


def form_mistakes(library: Library) -> Iterator[Mistake]:
    for language in languages(library):
        entries = inherited(library, language)
        rule = rule_in(entries)
        wanted = form_count(rule) if rule else None
        inflections = {key.partition("@")[2] for key in entries}
        for key, entry in entries_in(library, language).items():
            for fault in _form_faults(entry.text, wanted, inflections):
                yield Mistake(entry.origin, f"{key}: {fault}")


def _form_faults(text: str, wanted: int | None, inflections: set[str]) -> Iterator[str]:
    for found in PLACEHOLDER.finditer(text):
        inflection, forms = found["inflection"], found["forms"]
        if forms is not None and wanted and (given := forms.count("|") + 1) != wanted:
            yield f"{found[0]} needs {wanted} forms, as {PLURAL} has, not {given}"
        if inflection and inflection not in inflections:
            hint = did_you_mean(inflection, inflections - {""})
            yield f"no key of this language ends in '@{inflection}'{hint}"
    if broken := _BROKEN_FORMS.search(PLACEHOLDER.sub("", text)):
        yield f"'{broken[0]}' is not written as {{count|one|many}}, with no braces inside"
