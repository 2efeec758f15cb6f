"""Fills a spec from a document, collecting every mistake instead of stopping at the first."""

import re
import types
import typing
from collections.abc import Callable, Iterable, Sized
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec

from stormgate.content import scalars
from stormgate.content.document import Node
from stormgate.content.errors import ContentError, Mistake
from stormgate.content.limits import MAX_ENTRIES, MOST_MISTAKES, Limits
from stormgate.content.spec import Color, FileIn, KeyOf, Spec
from stormgate.content.spelling import did_you_mean

T = TypeVar("T")

# Raises ValueError unless the name leads to something.
Resolve = Callable[[str, FileIn | KeyOf], None]


def convert(node: Node, kind: type[T], resolve: Resolve = lambda name, target: None, file: str = "") -> T:
    """`file`, its name under `data/`, decides the limits on its numbers."""
    converter = _Converter(resolve, Limits(file))
    result: T = converter.value(node, kind, "")
    if converter.mistakes:
        raise ContentError(converter.mistakes)
    return result


class _Converted(NamedTuple):
    node: Node
    spec: Any
    # What it names outside itself, which a pack can take away without touching it.
    references: list[tuple[str, FileIn | KeyOf]]


_last_converted: dict[tuple[str, Any], _Converted] = {}


def convert_file(node: Node, kind: type[T], resolve: Resolve, file: str) -> T:
    """As `convert`, but an unchanged file gives the same spec again, if all that it names is still there."""
    last = _last_converted.get((file, kind))
    if last and last.node is node:
        with suppress(ValueError):
            for reference in last.references:
                resolve(*reference)
            return typing.cast(T, last.spec)
    references = []

    def noting(name: str, target: FileIn | KeyOf) -> None:
        references.append((name, target))
        resolve(name, target)

    spec = convert(node, kind, noting, file)
    _last_converted[file, kind] = _Converted(node, spec, list(dict.fromkeys(references)))
    return spec


@cache
def fields_of(kind: type[Spec]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(kind)}


def is_spec(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Spec)


class _Converter:
    def __init__(self, resolve: Resolve, limits: Limits) -> None:
        self.mistakes: list[Mistake] = []
        self._resolve = resolve
        self._limits = limits

    def value(self, node: Node, kind: Any, path: str) -> Any:
        try:
            # Most of the data is text.
            return scalars.words(_text(node, kind)) if kind is str else self._convert(node, kind, path)
        except ValueError as error:
            self._report(node, path, str(error))
            return None

    def _report(self, node: Node, path: str, message: str) -> None:
        self.mistakes.append(Mistake(node.origin, f"{path.lstrip('.')}: {message}" if path else message))
        # Each costs a search for what was meant, and a file of nothing else is not the file it claims to be.
        if len(self.mistakes) == MOST_MISTAKES:
            raise ContentError(
                [*self.mistakes, Mistake(node.origin, "too many mistakes to read any further")]
            )

    def _convert(self, node: Node, kind: Any, path: str) -> Any:
        if kind is Color:
            return Color.parse(_text(node, kind))
        if is_spec(kind):
            return self._spec(node, kind, path)
        container, arguments = typing.get_origin(kind), typing.get_args(kind)
        if container in (types.UnionType, typing.Union):
            return None if node.value is None else self.value(node, _member(node, arguments), path)
        if container is dict:
            return self._dict(node, arguments, path)
        if container is tuple:
            return self._tuple(node, arguments, path)
        if container is typing.Annotated and typing.get_origin(arguments[0]) in (dict, tuple):
            return _within_length(self._convert(node, arguments[0], path), arguments[1])
        text = _text(node, kind)
        if container is typing.Annotated and arguments[0] is str:
            return self._name(scalars.words(text), arguments[1:])
        if container is typing.Literal:
            return scalars.one_of(text, arguments)
        return scalars.boolean(text) if kind is bool else scalars.number(text, kind, self._limits.range(path))

    def _name(self, text: str, marks: tuple[Any, ...]) -> str:
        """A mark that is a function raises ValueError for a name that it does not know."""
        for mark in marks:
            if isinstance(mark, FileIn | KeyOf):
                self._resolve(text, mark)
            else:
                mark(text)
        return text

    def _dict(self, node: Node, kinds: tuple[Any, ...], path: str) -> dict[Any, Any]:
        items, entries = _few(_keys(node), self._limits.entries), {}
        for key, item in items.items():
            if hint := _meant_instead(key, items, kinds[1]):
                self._report(
                    item, path, f"there is no '{key}' to change, and a new one needs more keys{hint}"
                )
                continue
            name = self.value(Node(key, item.origin), kinds[0], path)
            entries[name] = self.value(item, kinds[1], f"{path}.{key}")
        return entries

    def _tuple(self, node: Node, kinds: tuple[Any, ...], path: str) -> tuple[Any, ...]:
        if not isinstance(node.value, list):
            raise ValueError("expected a list")
        if kinds[-1] is Ellipsis:
            kinds = kinds[:1] * len(_few(node.value, MAX_ENTRIES))
        if len(kinds) != len(node.value):
            raise ValueError(f"expected {len(kinds)} values, found {len(node.value)}")
        return tuple([self.value(item, kinds[i], f"{path}[{i}]") for i, item in enumerate(node.value)])

    def _spec(self, node: Node, kind: type[Spec], path: str) -> Spec | None:
        fields = fields_of(kind)
        if home := _key_for_file(node, fields):
            raise ValueError(f"expected 'key: value' entries; did you mean {{{home}: {node.value}}}?")
        entries = _keys(node)
        mistakes_before = len(self.mistakes)
        values, hints = {}, ""
        for key, item in entries.items():
            home = _key_for_file(item, fields)
            if (
                home
                and (key not in fields or _suffixes(fields[key].type))
                and not _takes(fields.get(key), item)
            ):
                hints += f"'{home}'"
                self._report(item, path, f"'{key}' takes no such file; did you mean '{home}'?")
            elif key in fields:
                values[key] = self.value(item, fields[key].type, f"{path}.{key}")
            else:
                hint = _key_hint(key, item, fields) or _home_hint(key, fields)
                hints += hint
                self._report(item, path, f"unknown key '{key}'{hint}")
        # A misspelt key is one mistake, not two.
        if missing := [f"'{name}'" for name in _missing(entries, kind) if f"'{name}'" not in hints]:
            listed = f"the keys {', '.join(missing)} are" if missing[1:] else f"the key {missing[0]} is"
            whole = " (a pack replaces a list whole)" if path.endswith("]") and missing[1:] else ""
            self._report(node, path, f"{listed} missing{whole}")
        return kind(**values) if len(self.mistakes) == mistakes_before else None


def _member(node: Node, kinds: tuple[Any, ...]) -> Any:
    """Of a union: its mapping for `key: value` entries, if it has one, and otherwise its first."""
    mappings = [kind for kind in kinds if typing.get_origin(kind) is dict]
    return mappings[0] if mappings and isinstance(node.value, dict) else kinds[0]


def _suffixes(kind: Any) -> tuple[str, ...]:
    """Of the files that a field of that type names."""
    return kind.suffixes if isinstance(kind, FileIn) else sum(map(_suffixes, _parts(kind)), ())


def _parts(kind: Any) -> tuple[Any, ...]:
    single = typing.get_origin(kind) in (typing.Annotated, typing.Union, types.UnionType)
    return typing.get_args(kind) if single else ()


def _takes(field: msgspec.structs.FieldInfo | None, node: Node) -> bool:
    return bool(field and isinstance(node.value, str) and node.value.endswith(_suffixes(field.type)))


def _key_for_file(node: Node, fields: dict[str, msgspec.structs.FieldInfo]) -> str | None:
    """If it looks like a file's name, the key for that kind of file."""
    if not (isinstance(node.value, str) and node.value[-1:].isalpha() and "." in node.value):
        return None
    return next((name for name, field in fields.items() if _takes(field, node)), None)


def _missing(entries: dict[str, Node], kind: type[Spec]) -> list[str]:
    return [name for name, field in fields_of(kind).items() if name not in entries and field.required]


def _meant_instead(key: str, items: dict[str, Node], kind: Any) -> str:
    """For an entry that is not whole, and so was likely meant to change one in the file below."""
    item = items[key]
    if not (isinstance(item.value, dict) and is_spec(kind) and _missing(item.value, kind)):
        return ""
    return did_you_mean(key, [name for name, other in items.items() if other.origin.file != item.origin.file])


def _key_hint(key: str, item: Node, fields: Iterable[str]) -> str:
    """Inside {...}, a decimal comma or a colon with no space after it makes a key without a value."""
    if item.value is None and key.isdigit():
        return scalars.DECIMAL_COMMA
    if item.value is None and ":" in key:
        return f"; '{key.partition(':')[0]}' needs a space after its colon"
    return did_you_mean(key, fields)


def _home_hint(key: str, fields: dict[str, msgspec.structs.FieldInfo]) -> str:
    """For a key that is indented too little."""
    homes = [name for name, field in fields.items() if is_spec(field.type) and key in fields_of(field.type)]
    return f"; did you mean to put it under {' or '.join(homes[:3])}?" if homes else ""


def _few(entries: T, most: int) -> T:
    if isinstance(entries, Sized) and len(entries) > most:
        raise ValueError(f"has {len(entries):,} entries, past the limit of {most:,}")
    return entries


def _within_length(entries: Sized, bounds: msgspec.Meta) -> Sized:
    least, most = bounds.min_length or 0, bounds.max_length or MAX_ENTRIES
    if not least <= len(entries) <= most:
        raise ValueError(f"expected {least} to {most} entries, found {len(entries)}")
    return entries


def _text(node: Node, kind: Any) -> str:
    if not isinstance(node.value, str):
        braced = kind is str and isinstance(node.value, dict)
        hint = "; text that starts with { needs quotes" if braced else ""
        raise ValueError("has no value" if node.value is None else f"expected a single value{hint}")
    return node.value


def _keys(node: Node) -> dict[str, Node]:
    if node.value is None:
        raise ValueError("has nothing under it; indent its entries, or remove this line")
    if not isinstance(node.value, dict):
        cramped = isinstance(node.value, str) and re.match(r"[\w-]+:\S", node.value)
        hint = ", with a space after the colon" if cramped else ""
        raise ValueError(f"expected 'key: value' entries{hint}")
    return node.value
