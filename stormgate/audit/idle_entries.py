"""Entries that a pack adds under a name that nothing has, so that they change nothing."""

import types
import typing
from collections.abc import Iterator
from typing import Any

from stormgate.audit.kinds import RULES, specs, trial_ids
from stormgate.content.convert import fields_of, is_spec
from stormgate.content.document import Node
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean

_Path = tuple[str, ...]


def idle_entries(library: Library) -> Iterator[Mistake]:
    """Ask after the data has been read."""
    plain = Library()
    roots = {name: root for name in library.opened if (root := library.document(name).root)}
    # A file that cannot be read may hold the name.
    if not roots.keys() >= RULES.keys():
        return
    # A key of the text may have several parts, as `card.arrow` does.
    keys = {
        name: {part for key, _ in root.walk() for part in (key, *str(key).split("."))}
        for name, root in roots.items()
    }
    ruled = {key for name in RULES for key in keys[name]} | {*trial_ids(library)}
    named = {
        node.value
        for name, root in roots.items()
        if not name.startswith("text/")
        for _, node in root.walk()
        if isinstance(node.value, str)
    }
    for name, kind in (specs() | RULES).items():
        if name not in roots or not (name in RULES or name.startswith("look/")):
            continue
        elsewhere = (
            {key for other in keys if other != name for key in keys[other]} if name in RULES else ruled
        )
        for path, entries in _tables(roots[name], kind, ()):
            own = plain.keys(name, ".".join(path)) or []
            for key in entries.keys() - {*own, *elsewhere, *named}:
                place, hint = f"{'.'.join(path)}: " if path else "", did_you_mean(key, own)
                if name not in RULES:
                    hint = hint or did_you_mean(key, ruled)
                    yield Mistake(entries[key].origin, f"{place}nothing is called '{key}'{hint}")
                # The rules are where new things begin, so only a near miss is suspect.
                elif hint:
                    yield Mistake(entries[key].origin, f"{place}'{key}' is new, and no text names it{hint}")


def _tables(node: Node, kind: Any, path: _Path) -> Iterator[tuple[_Path, dict[str, Node]]]:
    """The mappings whose keys are free."""
    if not isinstance(node.value, dict):
        return
    container, arguments = typing.get_origin(kind), typing.get_args(kind)
    if container in (types.UnionType, typing.Union):
        yield from _tables(node, arguments[0], path)
    elif container is dict and arguments[0] is str:
        yield path, node.value
    elif is_spec(kind):
        for key, field in fields_of(kind).items():
            if key in node.value:
                yield from _tables(node.value[key], field.type, (*path, key))
