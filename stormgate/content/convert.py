"""Fills a spec from a document, collecting every mistake instead of stopping at the first."""

import difflib
import math
import types
import typing
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

import msgspec

from stormgate.content.document import Node
from stormgate.content.errors import ContentError, Mistake
from stormgate.content.spec import Color, Spec

T = TypeVar("T")

# Whole numbers up to here are exact as floats, and leave the rules room in 64 bits.
MAX_NUMBER = 1e15

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_fields = cache(msgspec.structs.fields)


def convert(node: Node, kind: type[T]) -> T:
    converter = _Converter()
    result: T = converter.value(node, kind, "")
    if converter.mistakes:
        raise ContentError(converter.mistakes)
    return result


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


class _Converter:
    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []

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
            return {key: self.value(item, arguments[1], f"{path}.{key}") for key, item in _keys(node).items()}
        if container is tuple:
            return self._tuple(node, arguments, path)
        if container is None and issubclass(kind, Spec):
            return self._spec(node, kind, path)
        if not isinstance(node.value, str):
            raise ValueError("has no value" if node.value is None else "expected a single value")
        return _scalar(node.value, kind)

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
        values = {}
        for key, item in entries.items():
            if key in fields:
                values[key] = self.value(item, fields[key].type, f"{path}.{key}")
            else:
                self._report(item, path, f"unknown key '{key}'{did_you_mean(key, fields)}")
        for name, field in fields.items():
            if field.required and name not in entries:
                self._report(node, path, f"the key '{name}' is missing")
        return kind(**values) if len(self.mistakes) == mistakes_before else None


def _keys(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise ValueError("expected 'key: value' entries")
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
            raise ValueError(f"expected one of {', '.join(typing.get_args(kind))}, found '{text}'")
        return text
    if kind is str:
        return text
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"expected a number such as 12 or 0.5, found '{text}'")
    if abs(number) > MAX_NUMBER:
        raise ValueError(f"expected a number no larger than {MAX_NUMBER:g}, found {text}")
    try:
        return msgspec.convert(int(number) if number.is_integer() else number, kind)
    except msgspec.ValidationError as error:
        wanted = (
            str(error).split(", got")[0].replace("`int`", "a whole number").replace("`float`", "a number")
        )
        raise ValueError(f"{wanted.lower()}, found {text}") from None
