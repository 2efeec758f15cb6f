"""A save as a string that survives a chat message.

Only letters and digits carry meaning, so the reader drops whatever wrapping and quoting have added.
"""

import base64
import html
import re
import unicodedata
import zlib

from stormgate.content.phrase import Phrase
from stormgate.match.saved import BadSave, Fault
from stormgate.storage import save_format
from stormgate.storage.save_format import Save

START, END = "STORMGATE-SAVE:", ":END-OF-SAVE"

# Base64's two signs are markup somewhere, so they are spelt with a letter that is spelt likewise.
_SPELLINGS = {"Z": "Z0", "+": "Z1", "/": "Z2"}
_SIGNS = {spelling: sign for sign, spelling in _SPELLINGS.items()}
# What a web page or a program's log puts in place of a line break.
_WRITTEN_BREAK = re.compile(r"<br ?/?>|\\[nrt]")


def to_text(save: Save) -> str:
    packed = base64.b64encode(zlib.compress(save_format.encode(save), 9)).decode().rstrip("=")
    return START + packed.translate(str.maketrans(_SPELLINGS)) + END


def from_text(text: str) -> Save:
    """Also takes the contents of a save file."""
    save_format.require_size(len(text))
    plain = _letters(_WRITTEN_BREAK.sub("", html.unescape(unicodedata.normalize("NFKC", text))))
    before, *strings = plain.split(_letters(START))
    if not strings:
        if _letters(END) in before:
            raise BadSave(Fault.CUT, Phrase("cause.no_beginning", marker=START))
        return save_format.decode(text.encode(errors="replace"))
    # A reply may quote the string, whole or in part, beside the real one.
    whole = dict.fromkeys(string.partition(_letters(END))[0] for string in strings if _letters(END) in string)
    saves, refusal = [], BadSave(Fault.CUT, Phrase("cause.no_end", marker=END))
    for string in whole:
        try:
            saves.append(save_format.decode(_unpack(string)))
        except BadSave as error:
            refusal = error
    if len(saves) > 1:
        raise BadSave(Fault.SEVERAL, Phrase("cause.several", count=len(saves)))
    if not saves:
        raise refusal
    return saves[0]


def _letters(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "", text)


def _unpack(string: str) -> bytes:
    packed = re.sub("Z[012]", lambda found: _SIGNS[found[0]], string)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(packed + "=="), save_format.MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    save_format.require_size(len(data))
    if not inflater.eof:
        raise BadSave(Fault.DAMAGED, Phrase("cause.garbled"))
    return data
