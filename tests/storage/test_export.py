"""An exported save survives a chat message, and a refused import changes nothing."""

import base64
import html
import re
import textwrap
import tracemalloc
import zlib

import pytest

from stormgate.storage import export, save_format
from stormgate.storage.saves import SaveError, SaveFile
from tests.storage.progress import LIBRARY, TEXT, contents, held, match_at, resealed, sitting, told

MINE, THEIRS = match_at(10, resonance=1), match_at(300, resonance=2)
STRING = sitting(None, THEIRS).export_text()
FILE = save_format.encode(export.from_text(STRING))


def wrapped(width, prefix="", end="\n"):
    return "".join(prefix + STRING[start : start + width] + end for start in range(0, len(STRING), width))


def packed(data):
    body = base64.b64encode(zlib.compress(data, 1)).decode()
    return export.START + body.replace("Z", "Z0").replace("+", "Z1").replace("/", "Z2") + export.END


CHATTED = {
    "as it is": STRING,
    "wrapped": wrapped(72),
    "wrapped within the markers": wrapped(5, end="\r\n"),
    "hyphenated": wrapped(60, end="-\n"),
    "quoted": wrapped(70, "> "),
    "quoted twice": textwrap.indent(wrapped(70, "> "), ">> "),
    "quoted in a web page": html.escape(wrapped(70, "> ")).replace("\n", "<br>&nbsp;"),
    "in a log": repr(wrapped(70)),
    "in quotes": f'"{STRING}"',
    "in smart quotes": f"\u201c{STRING}\u201d",
    "in a code block": f"```text\n{wrapped(80)}```",
    "in bold": f"**_~~{STRING}~~_**",
    "padded": f"[12:03] Zoë: here's my save {STRING} good luck!! 🙂\n[12:04] Sam: thanks",
    "with unseen characters": wrapped(9, "\u00a0", "\u200b\u00ad\ufeff\u2060"),
    "after talk of the markers": f"Copy from {export.START} to {export.END}, like so: {STRING}",
    "beside a preview": f"> {STRING[:60]}…\n{STRING}",
    "twice": f"{wrapped(70, '> ')}\n{STRING}",
    "as the file": FILE.decode(),
}

REFUSED = {
    "nothing": ("", "empty"),
    "spaces": (" \n\u00a0", "empty"),
    "zeros": ("\0" * 50, "zeroed"),
    "chat": ("see you at eight \ud83d", "foreign"),
    "another game's": ("eyJnb2xkIjogMTAwfQ==", "foreign"),
    "no end": (STRING[:-40], "cut"),
    "no beginning": (STRING[40:], "cut"),
    "a line lost": (STRING[:100] + STRING[172:], "damaged"),
    "a letter changed": (STRING[:100] + ("B" if STRING[100] == "A" else "A") + STRING[101:], "damaged"),
    "only markers": (export.START + export.END, "damaged"),
    "two saves": (STRING + " or " + sitting(None, MINE).export_text(), "several"),
    "newer": (packed(FILE.replace(b'"version":1', b'"version":99')), "newer"),
    "too long": ("x" * (save_format.MAX_BYTES + 1), "oversized"),
    "impossible": (
        packed(resealed(FILE, lambda save: save["runs"]["defense"].update(tick=-1))),
        "impossible",
    ),
}


def test_a_string_is_one_short_line_with_no_markup():
    assert re.fullmatch(r"STORMGATE-SAVE:[A-Za-z0-9]+:END-OF-SAVE", STRING)
    assert len(STRING) < len(FILE) * 0.7


@pytest.mark.parametrize("name", CHATTED)
def test_a_string_survives_a_chat(name):
    saves = SaveFile(None)
    saves.import_text(CHATTED[name], LIBRARY)
    assert saves.export_text() == STRING


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_cause_and_changes_nothing(tmp_path, name):
    text, fault = REFUSED[name]
    sitting(tmp_path, MINE)
    saves, before = SaveFile(tmp_path), contents(tmp_path)
    with pytest.raises(SaveError) as refusal:
        saves.import_text(text, LIBRARY)
    saves.close()
    assert refusal.value.key == f"save_import.{fault}"
    assert refusal.value.key in TEXT
    assert (held(saves), told(saves), contents(tmp_path)) == ((1, 10), [], before)


def test_a_string_that_unpacks_to_too_much_is_refused_in_bounded_memory(monkeypatch):
    text = packed(bytes(20_000_000))
    monkeypatch.setattr(save_format, "MAX_BYTES", 1_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(SaveError, match="larger than 1 MB"):
            SaveFile(None).import_text(text, LIBRARY)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("act", "kept", "after"),
    [
        (lambda saves: saves.import_text(STRING, LIBRARY), "save.json.replaced-1", (2, 300)),
        (SaveFile.wipe, "save.json.wiped-1", (None, None)),
    ],
    ids=["import", "wipe"],
)
def test_the_save_that_is_replaced_is_kept_with_its_last_moment(tmp_path, act, kept, after):
    saves = SaveFile(tmp_path)
    saves.keep(MINE)
    act(saves)
    saves.close()
    assert held(saves) == held(sitting(tmp_path)) == after
    # Nor does a backup bring the old one back.
    (tmp_path / "save.json").unlink()
    assert held(sitting(tmp_path)) == after
    (tmp_path / kept).replace(tmp_path / "save.json")
    assert held(sitting(tmp_path)) == (1, 10)
