"""What saves and replays are wrapped in: JSON with a marker, a version and a checksum."""

import hashlib
import json
import re
from typing import Any

from stormgate.content.phrase import Phrase
from stormgate.match.replay import canonical
from stormgate.match.saved import BadSave, Fault
from stormgate.storage.problems import cause_of


def checksum(canonical_body: str) -> str:
    """Of the values and not their layout, so that an editor's indents and line ends do no harm."""
    return hashlib.sha256(canonical_body.encode()).hexdigest()[:32]


def opened(data: bytes, marker: str, known: int, key: str, foreign: Phrase) -> tuple[int, dict[str, Any]]:
    """The version, and the body under `key`. Raises BadSave."""
    stored = _parse(data, marker, foreign)
    if not isinstance(stored, dict) or stored.get("format") != marker:
        raise BadSave(Fault.FOREIGN, foreign)
    version, body = stored.get("version"), stored.get(key)
    if type(version) is not int or version < 1:
        raise BadSave(Fault.DAMAGED, Phrase("cause.no_version"))
    if version > known:
        raise BadSave(Fault.NEWER, Phrase("cause.newer", version=version, known=known))
    try:
        if not isinstance(body, dict) or stored.get("checksum") != checksum(canonical(body)):
            raise BadSave(Fault.DAMAGED, Phrase("cause.checksum"))
    except (ValueError, RecursionError) as error:
        raise BadSave(Fault.DAMAGED, cause_of(error)) from None
    return version, body


def _parse(data: bytes, marker: str, foreign: Phrase) -> Any:
    if data and not data.strip(b"\0"):
        raise BadSave(Fault.ZEROED, Phrase("cause.zeroed"))
    # Takes the encodings and byte order marks that Windows editors leave. Damage fails the checksum.
    text = data.decode(json.detect_encoding(data), "replace").lstrip("\ufeff").rstrip("\0").strip()
    if not text:
        raise BadSave(Fault.EMPTY, Phrase("cause.empty"))
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        head = f'{{"format":"{marker}",'
        if marker not in text and not head.startswith(text) and '"checksum"' not in text:
            raise BadSave(Fault.FOREIGN, foreign) from None
        if isinstance(error, json.JSONDecodeError) and _ran_out(error):
            raise BadSave(Fault.CUT, Phrase("cause.cut", length=len(text))) from None
        raise BadSave(Fault.DAMAGED, cause_of(error)) from None


def _ran_out(error: json.JSONDecodeError) -> bool:
    """Whether all that follows the error is the start of one string, number or word."""
    return error.msg != "Extra data" and bool(re.fullmatch(r'"[^"]*|[\w.+-]*', error.doc[error.pos :]))
