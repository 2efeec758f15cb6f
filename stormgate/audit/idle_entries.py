"""Entries that a pack adds to a look under a name that nothing has, so that they would never show."""

import types
import typing
from collections.abc import Iterator
from typing import Any

from stormgate.audit.kinds import SPECS
from stormgate.content.convert import fields_of, is_spec
from stormgate.content.document import Node
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean


def idle_entries(library: Library) -> Iterator[Mistake]:
    """Ask after the data has been read."""
    plain = Library()
    roots = {name: root for name in library.opened if (root := library.document(name).root)}
    # A file that cannot be read may hold the name.
    if any(name not in roots for name in library.opened if name.startswith("defense/")):
        return
    rules = {word for name, root in roots.items() if name.startswith("defense/") for word in _keys(root)}
    named = {word for name, root in roots.items() if not name.startswith("text/") for word in _values(root)}
    for name, kind in SPECS.items():
        if name in roots and name.startswith("look/"):
            for path, entries in _tables(roots[name], kind, ()):
                own = plain.keys(name, ".".join(path)) or []
                for key in entries.keys() - {*own, *rules, *named}:
                    hint = did_you_mean(key, own) or did_you_mean(key, rules)
                    place = f"{'.'.join(path)}: " if path else ""
                    yield Mistake(entries[key].origin, f"{place}nothing is called '{key}'{hint}")


def _tables(
    node: Node, kind: Any, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], dict[str, Node]]]:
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


def _keys(node: Node) -> Iterator[str]:
    if isinstance(node.value, dict):
        for key, inner in node.value.items():
            yield key
            yield from _keys(inner)


def _values(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield node.value
    elif node.value:
        for inner in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _values(inner)
