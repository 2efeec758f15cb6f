"""Keys that the game's code asks for, and that no catalogue has."""

import ast
import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from stormgate.content.errors import Mistake, Origin
from stormgate.content.spelling import did_you_mean

# What takes a key first. A painter's `text` takes words, and then where they go.
_ASKERS = frozenset({"text", "_text", "Phrase", "Problem", "SaveError"})
_ASKS = re.compile(r"(?:text|Phrase|Problem|SaveError)\(")
_KEY = re.compile(r"[a-z_]+\.[\w*@.-]+")
# Stands for what an f-string fills in.
_ANYTHING = "*"


def unanswered_keys(source: Path, known: Collection[str]) -> Iterator[Mistake]:
    """One that is put together at run time needs one entry that it could be. A build has no source."""
    for origin, key in _asked(source):
        if _ANYTHING in key:
            pattern = re.compile(".*".join(map(re.escape, key.split(_ANYTHING))))
            if not any(map(pattern.fullmatch, known)):
                yield Mistake(origin, f"asks for text like '{key}', and the English text has none")
        elif key not in known:
            yield Mistake(origin, f"asks for '{key}', which the English text lacks{did_you_mean(key, known)}")


@cache
def _asked(source: Path) -> list[tuple[Origin, str]]:
    asked = []
    for file in sorted(source.rglob("*.py")):
        if _ASKS.search(code := file.read_text(encoding="utf-8")):
            asked += [
                (Origin(file, place.lineno), key)
                for place in filter(None, map(_key_in, ast.walk(ast.parse(code))))
                for key in _spellings(place)
                if _KEY.fullmatch(key)
            ]
    return asked


def _key_in(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[key, *rest]):
            return key if name in _ASKERS and not (rest and name == "text") else None
        case ast.Assign(targets=[ast.Name(id="key")], value=key):
            return key
    return None


def _spellings(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(value=str(words)):
            return [words]
        case ast.IfExp(body=one, orelse=other):
            return [*_spellings(one), *_spellings(other)]
        case ast.JoinedStr(values=parts):
            return ["".join(_spellings(part)[0] for part in parts)]
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return [start + end for start in _spellings(left) for end in _spellings(right)]
    return [_ANYTHING]
