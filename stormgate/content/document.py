"""Reads a YAML file into a tree in which every value remembers its file and line.

Scalars stay text. What `yes` or `1e3` means is decided later, by the type of the field it fills.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import msgspec
import yaml

from stormgate.content import typed_text
from stormgate.content.errors import ContentError, Mistake, Origin, refuse
from stormgate.content.limits import MOST_MISTAKES
from stormgate.content.safety import read_bytes

MAX_DEPTH = 24
MAX_VALUES = 100_000
# Long text counts as several values, or its aliases could fill the memory.
_CHARACTERS_A_VALUE = 100

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = {
    None,
    *(f"tag:yaml.org,2002:{tag}" for tag in ["str", "int", "float", "bool", "null", "seq", "map"]),
}
_MERGE = "<<"
# Wholly inside curly quotes, or cut short at a # or a comma that they were meant to protect.
_CURLY_QUOTED = re.compile("[\u2018\u201c\u201e][^\u2019\u201c\u201d]*(?:\u2019.*)??[\u2019\u201c\u201d]?")


class Node(msgspec.Struct, frozen=True):
    value: "str | list[Node] | dict[str, Node] | None"
    origin: Origin

    def at(self, *keys: str | int) -> "Node | None":
        if not keys:
            return self
        inside: Any = dict(enumerate(self.value)) if isinstance(self.value, list) else self.value
        inner: Node | None = inside.get(keys[0]) if isinstance(inside, dict) else None
        return inner.at(*keys[1:]) if inner else None

    def walk(self) -> Iterator[tuple[str, "Node"]]:
        """All that is inside it, each with its key, which in a list is empty."""
        if isinstance(self.value, dict | list):
            inside = (
                self.value.items() if isinstance(self.value, dict) else [("", each) for each in self.value]
            )
            for key, node in inside:
                yield key, node
                yield from node.walk()


class Document(NamedTuple):
    """A file with mistakes still has a root, unless it could not be read to its end."""

    root: Node | None
    mistakes: tuple[Mistake, ...]


def open_document(path: Path) -> Document:
    try:
        return _parse(path, read_bytes(path))
    except ContentError as error:
        return Document(None, error.mistakes)


def read_document(path: Path) -> Node:
    root, mistakes = open_document(path)
    if mistakes or root is None:
        raise ContentError(mistakes)
    return root


def overlay(below: Node, above: Node, rivals: frozenset[str]) -> Node:
    """Mappings merge key by key, but for `rivals`, which oust one another. Anything else is replaced."""
    if not (isinstance(below.value, dict) and isinstance(above.value, dict)):
        return above
    merged = dict(below.value)
    if any(isinstance(above.value[key].value, str) for key in rivals & above.value.keys()):
        merged = {key: n for key, n in merged.items() if not (key in rivals and isinstance(n.value, str))}
    for key, node in above.value.items():
        merged[key] = overlay(merged[key], node, rivals) if key in merged else node
    return Node(merged, above.origin)


# Keyed by the bytes, so that trying one set of packs after another parses each file once and is never stale.
# It must hold all of the game's own at once, or reading them in turn would push each out before its reuse.
@lru_cache(maxsize=512)
def _parse(path: Path, raw: bytes) -> Document:
    text = typed_text.for_parser(typed_text.decoded(path, raw))
    builder = _TreeBuilder(path, yaml.parse(text, Loader=_LOADER))
    try:
        root = builder.document()
    except ContentError as error:
        return Document(None, (*builder.mistakes, *error.mistakes))
    except yaml.MarkedYAMLError as error:
        return Document(None, (*builder.mistakes, _syntax_mistake(path, text, error)))
    return Document(root, tuple(builder.mistakes))


def _syntax_mistake(path: Path, text: str, error: yaml.MarkedYAMLError) -> Mistake:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    cause = typed_text.likely_cause(text, line)
    if not cause:
        cause = str(error.problem)
        if error.context_mark and error.context_mark.line + 1 != line:
            cause += f", {error.context} that starts on line {error.context_mark.line + 1}"
        if "expected key" in cause or "mapping values" in cause:
            cause += "; check the indent and the colons"
    return Mistake(Origin(path, line), f"not valid YAML: {cause}")


class _Anchor(NamedTuple):
    node: Node
    values: int
    levels: int


class _TreeBuilder:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.mistakes: list[Mistake] = []
        self._path = path
        self._origin = Origin(path, 1)
        self._events = events
        self._anchors: dict[str, _Anchor] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if root and node.value is not None:
                    self._stop(node.origin, "a second YAML document starts here; keep one a file")
                root = root or (None if node.value is None else node)
        return root or Node({}, Origin(self._path, 1))

    def _node(self, event: Any, depth: int) -> Node:
        if (line := event.start_mark.line + 1) != self._origin.line:
            self._origin = Origin(self._path, line)
        origin = self._origin
        if type(event) is yaml.ScalarEvent and event.tag is None and not event.anchor:
            # Nearly everything is this, so it skips the rest.
            self._count(1, depth, origin)
            return Node(self._scalar(event, origin), origin)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._stop(origin, f"the alias *{event.anchor} has no anchor before it")
            node, values, levels = self._anchors[event.anchor]
            self._count(values, depth + levels, origin)
            return node
        if event.tag not in _PLAIN_TAGS:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            self._report(origin, f"the tag {tag} means nothing here; text that starts with ! needs quotes")
        values_before, deepest_before, self._deepest = self._values, self._deepest, 0
        self._count(1, depth, origin)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(self._scalar(event, origin), origin)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self._node(item, depth + 1) for item in self._until_end()], origin)
        else:
            node = Node(self._mapping(depth + 1), origin)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _scalar(self, event: Any, origin: Origin) -> str | None:
        text: str = event.value
        if len(text) >= _CHARACTERS_A_VALUE:
            self._count(len(text) // _CHARACTERS_A_VALUE, 0, origin)
        if not text.isascii():
            text = text.replace(typed_text.HASH, "#")
            if not event.style and _CURLY_QUOTED.fullmatch(text := text.strip()):
                self._report(origin, f'{text} has curly quotes; type straight ones (")')
                return text.strip("\u2018\u2019\u201c\u201d\u201e")
        return None if not event.style and text in _NULLS else text

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for event in self._until_end():
            key, value = self._node(event, depth), self._node(next(self._events), depth).value
            if not isinstance(key.value, str):
                self._stop(key.origin, "a key must be a word; text that starts with { or [ needs quotes")
            if key.value in entries:
                first = entries[key.value].origin.line
                self._report(key.origin, f"duplicate key '{key.value}', first on line {first}")
            elif not key.value.isascii() and (name := typed_text.invisible_in(key.value)):
                self._report(key.origin, f"the key '{key.value}' holds a {name}; type it again")
            else:
                entries[key.value] = Node(value, key.origin)
        return self._inherited(entries.pop(_MERGE)) | entries if _MERGE in entries else entries

    def _inherited(self, merge: Node) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for source in merge.value if isinstance(merge.value, list) else [merge]:
            if not isinstance(source.value, dict):
                self._stop(merge.origin, f"{_MERGE} takes the alias of a mapping, as in '{_MERGE}: *base'")
            entries = source.value | entries
        return entries

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, values: int, depth: int, origin: Origin) -> None:
        self._values += values
        if depth > self._deepest:
            self._deepest = depth
        if depth > MAX_DEPTH:
            self._stop(origin, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if self._values > MAX_VALUES:
            self._stop(origin, f"expands past the limit of {MAX_VALUES:,} values")

    def _report(self, origin: Origin, message: str) -> None:
        self.mistakes.append(Mistake(origin, message))
        if len(self.mistakes) == MOST_MISTAKES:
            self._stop(origin, "too many mistakes to read any further")

    def _stop(self, origin: Origin, message: str) -> NoReturn:
        refuse(origin.file, message, origin.line)
