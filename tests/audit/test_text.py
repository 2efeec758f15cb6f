"""What `check` finds in text: nothing in the game's own, and each kind of fault when it is there."""

import shutil
from pathlib import Path

import pytest

import stormgate
from stormgate.audit import translations, wording
from stormgate.audit.asked_keys import unanswered_keys
from stormgate.audit.findings import every_mistake
from stormgate.content import library as library_module
from stormgate.content.catalogue import entries_in
from stormgate.content.library import Library, built_in_root

CHECKS = (
    *(wording.text_mistakes, wording.form_mistakes),
    *(translations.untranslated, translations.mark_mistakes, translations.glyph_mistakes),
)


def told(mistakes):
    return [f"{each.origin.file.name}:{each.origin.line}: {each.message}" for each in mistakes]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_the_games_own_text_is_whole_and_sound(check):
    assert told(check(Library())) == []


def test_the_code_asks_for_no_key_that_english_lacks():
    english, source = entries_in(Library(), "en"), Path(stormgate.__file__).parent
    assert told(unanswered_keys(source, english)) == []
    # The control: it does read the real source.
    del english["cause.checksum"]
    [found] = told(unanswered_keys(source, english))
    assert found.startswith("envelope.py:")


def test_each_way_of_asking_for_a_key_is_seen(tmp_path):
    (tmp_path / "panel.py").write_text(
        'text("hud.wave", wave=1)\n'
        'self._text("hud.wvae")\n'
        'session.text("hud.wave" if fighting else "hud.calm")\n'
        'text(f"hud.{name}"), text(f"hub.{name}_tip")\n'
        'key = "hud." + ("wave" if fighting else "lull")\n'
        'painter.text("save.json", at, style)\n'
    )
    assert sorted(told(unanswered_keys(tmp_path, ["hud.wave"]))) == [
        "panel.py:2: asks for 'hud.wvae', which the English text lacks; did you mean 'hud.wave'?",
        "panel.py:3: asks for 'hud.calm', which the English text lacks; did you mean 'hud.wave'?",
        "panel.py:4: asks for text like 'hub.*_tip', and the English text has none",
        "panel.py:5: asks for 'hud.lull', which the English text lacks",
    ]


def test_a_key_missing_from_a_built_in_language_is_named_where_english_has_it(tmp_path, monkeypatch):
    shutil.copytree(built_in_root() / "data/text", tmp_path / "data/text")
    (tmp_path / "data/text/en/new.yaml").write_text("hud:\n  novelty: New\n")
    monkeypatch.setattr(library_module, "built_in_root", lambda: tmp_path)
    assert "new.yaml:2: hud.novelty is missing from data/text/de" in told(
        translations.untranslated(Library())
    )


FAULTY = """\
language:
  plural: "n == 1 ? 0 : n < 5 ? 1 : 2"
  point: ","
wave:
  left: "{count} {count|fala|fale}"
  leaked: "{count} {count|fala|fale|fal"
  forgiven: "{count|fala|fale|fal}"
  foes: "{count} {cuont|a|b|c} {enemy}"
  next: "{wave@stme}"
  call: 波を呼ぶ
  hold: Trzy\u00admaj
  wait: ł ɫ
  paused@stem: pauz
  pasued@stem: pauz
"""


def test_check_names_each_fault_of_a_packs_language_and_not_its_gaps(pack):
    root = pack({"data/text/pl/all.yaml": FAULTY})
    found = told(each for each in every_mistake(Library([root]), None) if root in each.origin.file.parents)
    expected = [
        "3: language.point needs a mark of its own, other than language.thousands",
        "5: wave.left: {count|fala|fale} needs 3 forms, as language.plural has, not 2",
        "6: wave.leaked: '{count|' is not written as {count|one|many}, with no braces inside",
        "7: wave.forgiven: leaves out {count}, which the English text has",
        "8: wave.foes: the English text has no placeholder {cuont}",
        "9: wave.next: no key of this language ends in '@stme'; did you mean 'stem'?",
        "10: wave.call: the fonts have no '波' (U+6CE2 CJK UNIFIED IDEOGRAPH-6CE2), and 3 more",
        "11: wave.hold: the fonts have no '\u00ad' (U+00AD SOFT HYPHEN)",
        "12: wave.wait: the fonts have no 'Ɫ' (U+2C62 LATIN CAPITAL LETTER L WITH MIDDLE TILDE)"
        ", the capital of 'ɫ'",
        "14: the English text has no key 'wave.pasued@stem'; did you mean 'wave.paused'?",
    ]
    assert found == [f"all.yaml:{each}" for each in expected]


def test_a_packs_language_gets_a_count(pack):
    files = {
        "data/text/pl/a.yaml": "hud: {gate: Brama, menu: Menu}",
        "data/text/de-AT/a.yaml": "language: {name: Österreichisch}",
    }
    total, german = (
        len(entries_in(Library(), code).keys() & entries_in(Library(), "en")) for code in ("en", "de")
    )
    assert list(translations.progress_notes(Library([pack(files)]))) == [
        f"de-AT: {german} of {total} entries are translated",
        f"pl: 2 of {total} entries are translated; without language.name the settings list it as 'pl'",
    ]
