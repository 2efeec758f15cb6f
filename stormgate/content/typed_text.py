"""Turns what an editor saved into text that the YAML parser reads as its author meant it."""

import json
import re
import unicodedata
from pathlib import Path

from stormgate.content.errors import refuse

# YAML would take an unquoted colour for a comment, so its # goes through the parser as this noncharacter.
HASH = "\U000ffffe"

_ODD_SPACE = "[\u00a0\u2000-\u200a\u202f\u3000]"
_INVISIBLE = re.compile(f"{_ODD_SPACE}|[\u00ad\u200b-\u200f\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
# The part of a line that is layout and never text: its indent, its dashes, and the spaces about its key.
_LAYOUT = re.compile(r"^(?:[^\S\n]|-(?=\s))*+(?:[\w.-]++[^\S\n]*+:[^\S\n]*+)?", re.MULTILINE)
# Near misses count too, so that they are reported as bad colours and not as missing values.
_BARE_COLOR = re.compile(
    r"(?:[:-][ \t]++|[\[,][ \t]*+(?:\n[ \t]++)?)"
    r"(\#)(?:[0-9a-f]{6}|(?=[a-z]{0,7}\d)[0-9a-z]{3,8}|f{3})"
    r"(?=[ \t]*+(?:$|[,\]}])|[ \t]++\#)",
    re.MULTILINE | re.IGNORECASE,
)


def decoded(path: Path, raw: bytes) -> str:
    # It knows UTF-8, UTF-16 and UTF-32, with or without a byte order mark.
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        refuse(path, "not UTF-8 text; save it as UTF-8", raw.count(b"\n", 0, error.start) + 1)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.startswith("{\\rtf"):
        refuse(path, "is rich text; save it as plain text")
    if found := _CONTROL.search(text):
        message = f"holds the control character U+{ord(found[0]):04X}; save it as plain UTF-8 text"
        refuse(path, message, text.count("\n", 0, found.start()) + 1)
    return text


def for_parser(text: str) -> str:
    if re.search(_ODD_SPACE, text):
        text = _LAYOUT.sub(lambda found: re.sub(_ODD_SPACE, " ", found[0]), text)
    return _BARE_COLOR.sub(lambda found: found[0].replace("#", HASH), text)


def invisible_in(text: str) -> str | None:
    """The name of a character that an editor shows as a space, or not at all."""
    found = _INVISIBLE.search(text)
    return unicodedata.name(found[0]).lower() if found else None


def likely_cause(text: str, line: int) -> str | None:
    """Of a syntax error that cannot be seen, or that the parser's own words do not name."""
    before, here = ["", *text.split("\n"), "", ""][line - 1 : line + 1]
    if re.match(r"[ -]*\t", here):
        return "this line is indented with a tab; use spaces"
    if here.startswith("```") or before.startswith("```"):
        return "remove the ``` lines that came with the pasted text"
    if re.match(r"<{7}|={7}|>{7}", here) or re.match(r"<{7}|={7}|>{7}", before):
        return "this line or the one before marks an unfinished merge"
    if name := invisible_in(before + here):
        return f"this line or the one before holds a {name}; type an ordinary space instead"
    if re.search(r"[:,\[-]\s*[\u2018\u201c\u201e]", here):
        return 'this line has curly quotes; type straight ones (")'
    for suspect in (here, before):
        if found := re.match(r"[\s-]*([\w-]+):\S", suspect):
            return f"'{found[1]}:' needs a space after its colon"
        if found := re.match(r"\s*([\w-]+)\s*[=\uff1a]", suspect):
            return f"'{found[1]}' needs a plain colon and a space before its value"
        if re.match(r"\s*[\u2013\u2014\u2022]", suspect):
            return "a list's items start with a plain hyphen (-)"
    if re.match(r"[\s-]*[\w-]+: +[^\s\"'{\[#][^#]*: ", here):
        return "a value that holds a colon needs quotes about it"
    return None
