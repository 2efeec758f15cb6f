"""Fills a spec from a document, collecting every mistake instead of stopping at the first."""

import difflib
import math
import re
import types
import typing
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

import msgspec

from stormgate.content.document import Node
from stormgate.content.errors import ContentError, Mistake
from stormgate.content.spec import Color, FileIn, KeyOf, Spec

T = TypeVar("T")

# Whole numbers up to here are exact as floats, and leave the rules room in 64 bits.
MAX_NUMBER = 1e15

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_fields = cache(msgspec.structs.fields)
_LONGEST_WORD = 200
_DECIMAL_COMMA = "; write decimals with a point, and thousands with no separator"


# Raises ValueError unless the name leads to something.
Resolve = Callable[[str, FileIn | KeyOf], None]


def convert(node: Node, kind: type[T], resolve: Resolve = lambda name, target: None) -> T:
    converter = _Converter(resolve)
    result: T = converter.value(node, kind, "")
    if converter.mistakes:
        raise ContentError(converter.mistakes)
    return result


def did_you_mean(word: str, known: Iterable[str]) -> str:
    by_lower = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word[:_LONGEST_WORD].lower(), by_lower, n=1)
    return f"; did you mean '{by_lower[close[0]]}'?" if close else ""


class _Converter:
    def __init__(self, resolve: Resolve) -> None:
        self.mistakes: list[Mistake] = []
        self._resolve = resolve

    def value(self, node: Node, kind: Any, path: str) -> Any:
        try:
            return self._convert(node, kind, path)
        except ValueError as error:
            self._report(node, path, str(error))
            return None

    def _report(self, node: Node, path: str, message: str) -> None:
        self.mistakes.append(Mistake(node.origin, f"{path.lstrip('.')}: {message}" if path else message))

    def _convert(self, node: Node, kind: Any, path: str) -> Any:
        container, arguments = typing.get_origin(kind), typing.get_args(kind)
        if container in (types.UnionType, typing.Union):
            return None if node.value is None else self._convert(node, arguments[0], path)
        if container is dict:
            return self._dict(node, arguments, path)
        if container is tuple:
            return self._tuple(node, arguments, path)
        if container is None and issubclass(kind, Spec):
            return self._spec(node, kind, path)
        if not isinstance(node.value, str):
            braced = kind is str and isinstance(node.value, dict)
            hint = "; text that starts with { needs quotes" if braced else ""
            raise ValueError("has no value" if node.value is None else f"expected a single value{hint}")
        if container is typing.Annotated and arguments[0] is str:
            return self._name(node.value, arguments[1:])
        return _scalar(node.value, kind)

    def _name(self, text: str, marks: tuple[Any, ...]) -> str:
        """A mark that is a function raises ValueError for a name that it does not know."""
        for mark in marks:
            if isinstance(mark, FileIn | KeyOf):
                self._resolve(text, mark)
            else:
                mark(text)
        return text

    def _dict(self, node: Node, kinds: tuple[Any, ...], path: str) -> dict[Any, Any]:
        entries = {}
        for key, item in _keys(node).items():
            name = key if kinds[0] is str else self.value(Node(key, item.origin), kinds[0], path)
            entries[name] = self.value(item, kinds[1], f"{path}.{key}")
        return entries

    def _tuple(self, node: Node, kinds: tuple[Any, ...], path: str) -> tuple[Any, ...]:
        if not isinstance(node.value, list):
            raise ValueError("expected a list")
        if kinds[-1] is Ellipsis:
            kinds = kinds[:1] * len(node.value)
        if len(kinds) != len(node.value):
            raise ValueError(f"expected {len(kinds)} values, found {len(node.value)}")
        return tuple(self.value(item, kinds[i], f"{path}[{i}]") for i, item in enumerate(node.value))

    def _spec(self, node: Node, kind: type[Spec], path: str) -> Spec | None:
        entries = _keys(node)
        fields = {field.name: field for field in _fields(kind)}
        mistakes_before = len(self.mistakes)
        values, hints = {}, []
        for key, item in entries.items():
            if key in fields:
                values[key] = self.value(item, fields[key].type, f"{path}.{key}")
            else:
                hints.append(_key_hint(key, item, fields))
                self._report(item, path, f"unknown key '{key}'{hints[-1]}")
        for name, field in fields.items():
            # A misspelt key is one mistake, not two.
            if field.required and name not in entries and not any(f"'{name}'" in hint for hint in hints):
                self._report(node, path, f"the key '{name}' is missing")
        return kind(**values) if len(self.mistakes) == mistakes_before else None


def _key_hint(key: str, item: Node, fields: Iterable[str]) -> str:
    """Inside {...}, a decimal comma or a colon with no space after it makes a key without a value."""
    if item.value is None and key.isdigit():
        return _DECIMAL_COMMA
    if item.value is None and ":" in key:
        return f"; '{key.partition(':')[0]}' needs a space after its colon"
    return did_you_mean(key, fields)


def _keys(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        cramped = isinstance(node.value, str) and re.match(r"[\w-]+:\S", node.value)
        hint = ", with a space after the colon" if cramped else ""
        raise ValueError(f"expected 'key: value' entries{hint}")
    return node.value


def _scalar(text: str, kind: Any) -> Any:
    if kind is Color:
        return Color.parse(text)
    if kind is bool:
        if text.lower() not in _BOOLEANS:
            raise ValueError(f"expected true or false, found '{text}'")
        return _BOOLEANS[text.lower()]
    if typing.get_origin(kind) is typing.Literal:
        if text not in typing.get_args(kind):
            known = typing.get_args(kind)
            raise ValueError(f"expected one of {', '.join(known)}, found '{text}'{did_you_mean(text, known)}")
        return text
    if kind is str:
        return text
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        hint = _DECIMAL_COMMA if re.fullmatch(r"-?\d+[,'\s][\d,.'\s]+", text) else ""
        raise ValueError(f"expected a number such as 12 or 0.5, found '{text}'{hint}")
    if abs(number) > MAX_NUMBER:
        raise ValueError(f"expected a number no larger than {MAX_NUMBER:g}, found {text}")
    try:
        return msgspec.convert(int(number) if number.is_integer() else number, kind)
    except msgspec.ValidationError as error:
        wanted = (
            str(error).split(", got")[0].replace("`int`", "a whole number").replace("`float`", "a number")
        )
        raise ValueError(f"{wanted.lower()}, found {text}") from None
