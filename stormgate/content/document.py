"""Reads a YAML file into a tree in which every value remembers its file and line.

Scalars stay text. What `yes` or `1e3` means is decided later, by the type of the field it fills.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import yaml

from stormgate.content.errors import ContentError, Mistake, Origin, UserError

MAX_BYTES = 1_000_000
MAX_DEPTH = 24
MAX_VALUES = 100_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null")
# YAML would take an unquoted colour for a comment.
_BARE_COLOR = re.compile(r"^([ \t]*(?:(?:-|[\w-]+:)[ \t]+)+)(#[0-9a-fA-F]{6})(?=\s|$)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    origin: Origin


def read_document(path: Path) -> Node:
    text = _BARE_COLOR.sub(r'\1"\2"', _read_text(path))
    try:
        return _TreeBuilder(path, yaml.parse(text, Loader=_LOADER)).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        _refuse(Origin(path, line), f"not valid YAML: {_likely_cause(text, line) or error.problem}")
    except yaml.YAMLError:
        _refuse(Origin(path, 1), "holds control characters; save it as UTF-8 text")


def overlay(below: Node, above: Node) -> Node:
    """Mappings merge key by key. Anything else replaces what was there."""
    if not (isinstance(below.value, dict) and isinstance(above.value, dict)):
        return above
    merged = dict(below.value)
    for key, node in above.value.items():
        merged[key] = overlay(merged[key], node) if key in merged else node
    return Node(merged, above.origin)


def _likely_cause(text: str, line: int) -> str | None:
    """For the mistakes that cannot be seen, or that the parser's own words do not name."""
    before, here = ["", *text.split("\n"), ""][line - 1 : line + 1]
    if here.lstrip(" ").startswith("\t"):
        return "this line is indented with a tab; use spaces"
    if here.startswith("```"):
        return "remove the ``` lines that came with the pasted text"
    if "\N{NO-BREAK SPACE}" in before + here:
        return "this line or the one before holds a no-break space; type an ordinary space instead"
    return None


def _refuse(origin: Origin, message: str) -> NoReturn:
    raise ContentError([Mistake(origin, message)]) from None


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        _refuse(Origin(path, 1), f"larger than the limit of {MAX_BYTES:,} bytes")
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        _refuse(Origin(path, raw.count(b"\n", 0, error.start) + 1), "not UTF-8 text; save it as UTF-8")


class _TreeBuilder:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path = path
        self._events = events
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if root is not None:
                    _refuse(self._origin(event), "a second YAML document starts here; keep one a file")
                root = self._node(event, 0)
        return root if root and root.value is not None else Node({}, Origin(self._path, 1))

    def _origin(self, event: Any) -> Origin:
        return Origin(self._path, event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Node:
        origin = self._origin(event)
        if depth > MAX_DEPTH:
            _refuse(origin, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                _refuse(origin, f"the alias *{event.anchor} has no anchor before it")
            node, size = self._anchors[event.anchor]
            self._count(size, origin)
            return node
        before = self._values
        self._count(1, origin)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(None if not event.style and event.value in _NULLS else event.value, origin)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self._node(item, depth + 1) for item in self._until_end()], origin)
        else:
            node = Node(self._mapping(depth + 1), origin)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for event in self._until_end():
            key = self._node(event, depth)
            if not isinstance(key.value, str):
                _refuse(key.origin, "a key must be a word")
            if key.value in entries:
                first = entries[key.value].origin.line
                _refuse(key.origin, f"duplicate key '{key.value}', first on line {first}")
            entries[key.value] = Node(self._node(next(self._events), depth).value, key.origin)
        return entries

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, values: int, origin: Origin) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            _refuse(origin, f"expands past the limit of {MAX_VALUES:,} values")
