"""Why a file cannot be used is told in the player's language, to its last word."""

import errno
import json
import os
import tempfile

import msgspec
import pytest

from stormgate.content import library, phrase
from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.content.text import Text
from stormgate.match.saved import BadSave
from stormgate.screens.notice import brief
from stormgate.storage import export, save_format
from stormgate.storage.packs import PackShelf
from stormgate.storage.problems import cause_of
from stormgate.storage.save_format import NOTHING
from stormgate.storage.saves import SaveError, SaveFile
from stormgate.storage.settings import Settings
from tests.storage.progress import LIBRARY, SPOILERS, match_at, resealed

GOOD = save_format.encode(NOTHING.after(match_at(10)))


def german(cause):
    return Text(LIBRARY, "de").said(brief(cause))


def raised(step, *arguments):
    try:
        step(*arguments)
    except Exception as error:
        return error
    raise AssertionError("nothing was raised")


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_every_damage_to_a_save_has_german_words(spoiler):
    with pytest.raises(BadSave) as refusal:
        save_format.decode(SPOILERS[spoiler][0](GOOD))
    cause = refusal.value.cause
    assert Phrase.exists(cause.key)
    assert german(cause) != cause
    assert "{" not in german(cause) + cause


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        (export.to_text(NOTHING)[:-20], "Das Ende „:END-OF-SAVE“ fehlt"),
        (export.to_text(NOTHING)[20:], "Der Anfang „STORMGATE-SAVE:“ fehlt"),
        (
            resealed(GOOD, lambda save: save["runs"]["defense"]["setup"].update(difficulty="gale")).decode(),
            "Dem Spiel fehlt die Schwierigkeit „gale“",
        ),
    ],
    ids=["no end", "no beginning", "needs a pack"],
)
def test_a_refused_import_says_why_in_german(pasted, words):
    with pytest.raises(SaveError) as refusal:
        SaveFile(None).examine(pasted, LIBRARY)
    assert german(refusal.value.cause) == words


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), "Der Datenträger ist voll"),
        (OSError(errno.EXDEV, "What the system says"), "What the system says"),
        (OSError("No number"), "No number"),
        (raised(json.loads, '{\n "muted": yes}'), "Ab Zeile 2, Spalte 11 steht kein gültiges JSON"),
        (raised(json.loads, b"\xff\xff\xff"), "Der Inhalt ist kein Text"),
        (
            raised(msgspec.convert, {"volumes": {"music": 300}}, Settings),
            "Bei volumes.music steht ein unzulässiger Wert",
        ),
        (ValueError(Phrase("cause.too_large", megabytes=1)), "Es sind mehr als 1 MB"),
    ],
)
def test_errors_of_the_system_and_of_parsers_are_put_into_words(error, words):
    assert german(cause_of(error)) == words


def test_what_a_cause_quotes_is_cut_short_and_the_rest_stays_german():
    words = german(Phrase("cause.lacks", thing=Phrase("lacking.enemy", name="imp\n" * 999)))
    assert words == f"Dem Spiel fehlt der Gegner „{'imp ' * 75}…“"


def test_why_a_folder_is_no_pack(tmp_path):
    (tmp_path / "zipped.zip").touch()
    (tmp_path / "bare").mkdir()
    (tmp_path / "nested/inner/data").mkdir(parents=True)
    packs = PackShelf(Library(), tmp_path, lambda _: []).packs(["gone"])
    refusals = {pack.id: german(pack.refusal) for pack in packs if pack.refusal}
    assert refusals["gone"] == "Das Paket liegt nicht mehr in deinem Paketordner"
    assert refusals["zipped.zip"] == "Das ist ein Archiv. Entpacke es zuerst"
    assert refusals["bare"].startswith("Ein Paket braucht einen Ordner")
    assert refusals["nested"].endswith("Hier heißt er „inner/data“")


def test_a_save_is_rescued_when_its_drive_goes_and_takes_the_games_files_with_it(tmp_path, monkeypatch):
    (gone := tmp_path / "stick").touch()
    saves, match = SaveFile(gone / "home"), match_at(10)
    monkeypatch.setattr(library, "built_in_root", lambda: gone)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    phrase._read_english.cache_clear()
    saves.keep(match)
    assert saves.rescue().key == "saves.rescued"
    assert saves.problems[-1].key == "saves.unwritable"
    saves.close()
