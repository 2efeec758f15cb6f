"""Text that would never be shown, or that would show a hole."""

import re
from collections.abc import Iterator
from itertools import count

from stormgate.content.catalogue import DEFAULT_LANGUAGE, Entry, entries_in, languages
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.limits import MOST_MISTAKES
from stormgate.content.spelling import did_you_mean
from stormgate.content.text import PLACEHOLDER

# Where the rules name things that text is looked up for.
_NAMED_THINGS = (
    ("defense/combat", "enemies"),
    ("defense/combat", "statuses"),
    ("defense/combat", "impacts"),
    ("defense/arsenal", "elements"),
    ("defense/progression", "unlocks"),
    ("defense/progression", "milestones"),
    ("defense/difficulties", ""),
)
_OPEN_ENDED = re.compile(r"key\..+|prestige\.tier_\d+")


def text_mistakes(library: Library) -> Iterator[Mistake]:
    plain = Library()
    own, english = entries_in(plain, DEFAULT_LANGUAGE), entries_in(library, DEFAULT_LANGUAGE)
    # A pack's file that cannot be read takes the built-in one of its name with it.
    english = own | english
    things = _things(library)
    added = things - _things(plain)
    sections = {key.partition(".")[0] for key in own}

    def has_a_use(key: str) -> bool:
        section, _, name = key.partition(".")
        about_a_thing = name in things or any(f"_{thing}_" in f"_{name}_" for thing in added)
        return bool(_OPEN_ENDED.fullmatch(key)) or (section in sections and about_a_thing)

    unknown = count()
    for language in languages(library):
        known = own if language == DEFAULT_LANGUAGE else english
        for key, entry in entries_in(library, language).items():
            if key in known:
                yield from _placeholder_mistakes(key, entry, own.get(key) or known[key])
            elif not has_a_use(key) and key.partition("@")[0] not in known:
                hint = did_you_mean(key, known) if next(unknown) < MOST_MISTAKES else ""
                yield Mistake(entry.origin, f"the English text has no key '{key}'{hint}")


def _things(library: Library) -> set[str]:
    return {name for place in _NAMED_THINGS for name in library.keys(*place) or ()}


def _placeholder_mistakes(key: str, entry: Entry, model: Entry) -> Iterator[Mistake]:
    found, wanted = ({found["name"] for found in PLACEHOLDER.finditer(each.text)} for each in (entry, model))
    lacking = [f"{{{name}}}" for name in sorted(wanted - found)]
    for name in sorted(found - wanted):
        hint = did_you_mean(f"{{{name}}}", lacking) or (lacking and f"; it has {', '.join(lacking)}") or ""
        yield Mistake(entry.origin, f"{key}: the English text has no placeholder {{{name}}}{hint}")
    if lacking and found <= wanted:
        yield Mistake(entry.origin, f"{key}: leaves out {', '.join(lacking)}, which the English text has")
