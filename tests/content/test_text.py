"""Looking up player-facing text."""

import pickle

import pytest

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.content.text import Text, language_names, preferred_language
from stormgate.ui import numbers

ENGLISH = """
sample:
  wave: Wave {wave} of {total}
  bye: Goodbye
  sly: "{wave.__class__} {wave!r} {wave:>9} {0} {} { }} %s"
"""


@pytest.fixture
def library(pack):
    german = "sample:\n  wave: Welle {wave} von {total}\n"
    return Library([pack({"data/text/en/sample.yaml": ENGLISH, "data/text/de/sample.yaml": german})])


def test_placeholders_are_filled_by_name(library):
    assert Text(library)("sample.wave", total=9, wave=3, spare=0) == "Wave 3 of 9"


def test_a_placeholder_without_a_value_stays_as_written(library):
    assert Text(library)("sample.wave", wave=3) == "Wave 3 of {total}"


def test_format_syntax_and_stray_braces_stay_text(library):
    assert Text(library)("sample.sly", wave=3) == "{wave.__class__} {wave!r} {wave:>9} {0} {} { }} %s"


def test_a_value_is_not_searched_for_placeholders(library):
    assert Text(library)("sample.wave", wave="{total}", total=r"\1") == r"Wave {total} of \1"


def test_a_language_falls_back_to_english_key_by_key(library):
    text = Text(library, "de")
    assert (text("sample.wave", wave=1, total=2), text("sample.bye")) == ("Welle 1 von 2", "Goodbye")


def test_an_unknown_key_shows_itself(library):
    text = Text(library)
    assert text("sample.golem") == "sample.golem"
    assert ("sample.golem" in text, "sample.bye" in text) == (False, True)


def test_an_unknown_language_is_refused_with_those_that_exist(library):
    with pytest.raises(UserError, match=r"no text in 'xx'; languages: .*de, en"):
        Text(library, "xx")


def test_an_accent_that_was_saved_apart_joins_its_letter(pack):
    library = Library([pack({"data/text/en/own.yaml": "own: {gust: Bo\u0308e}"})])
    assert Text(library)("own.gust") == "B\u00f6e"


POLISH = """
language:
  name: Polski
  plural: "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;"
  point: ","
  thousands: "\\_"
sample:
  waves: "{count} {count|fala|fale|fal}"
"""


@pytest.fixture
def polish(pack):
    english = 'sample: {waves: "{count} {count|wave|waves}", leaks: "{count} {count|leak|leaks}"}'
    return Library([pack({"data/text/en/sample.yaml": english, "data/text/pl/all.yaml": POLISH})])


@pytest.mark.parametrize(
    ("count", "words"),
    [
        (1, "fala"),
        (2, "fale"),
        (5, "fal"),
        (12, "fal"),
        (22, "fale"),
        (0, "fal"),
        (-1, "fala"),
        (2.0, "fale"),
    ],
)
def test_a_number_chooses_among_as_many_forms_as_its_language_has(polish, count, words):
    assert Text(polish, "pl")("sample.waves", count=count).split()[1] == words


def test_a_number_that_is_already_written_chooses_as_well(polish):
    text = Text(polish, "pl")
    written = numbers.whole(1022), "+1", numbers.decimal(1.5), numbers.whole(2e6), "many"
    assert [text("sample.waves", count=each) for each in written] == [
        *("1\u00a0022 fale", "+1 fala", "1,5 fal", "2,0M fal", "many fal")
    ]


def test_english_that_fills_a_gap_keeps_its_own_plurals(pack):
    french = "language: {plural: n > 1}\nsample: {waves: '{count} {count|vague|vagues}'}"
    english = "sample: {leaks: '{count} {count|leak|leaks}'}"
    text = Text(Library([pack({"data/text/fr/a.yaml": french, "data/text/en/a.yaml": english})]), "fr")
    assert (text("sample.waves", count=0), text("sample.leaks", count=0)) == ("0 vague", "0 leaks")


@pytest.mark.parametrize(
    "formula",
    ["__import__('os')", "n / 0", "n +", "n", "nplurals=2; plural=n != 1", "(" * 30 + "1" + ")" * 30],
)
def test_a_plural_rule_that_is_no_rule_is_refused_at_its_line(pack, formula):
    library = Library([pack({"data/text/xx/a.yaml": f'language:\n  plural: "{formula}"'})])
    with pytest.raises(UserError, match=r"a\.yaml:2: language\.plural is no formula"):
        Text(library, "xx")


def test_german_counts_and_compounds():
    text = Text(Library(), "de")
    assert [text("wave.leaked", count=count) for count in (1, 2)] == ["1 Durchbruch", "2 Durchbrüche"]
    names = [text("conduit.attuned", element=text(f"element.{each}")) for each in ("fire", "earth", "void")]
    assert names == ["Feuerpylon", "Erdpylon", "Leerenpylon"]


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["999", "12,345", "1.2M", "1,234.5T", "1.23e6", "1,234.5", "120", "-12.5%", "+0.5/s"]),
        (
            "de",
            ["999", "12.345", "1,2 Mio.", "1.234,5 Bio.", "1,23e6", "1.234,5", "120", "-12,5 %", "+0,5/s"],
        ),
    ],
)
def test_numbers_are_written_as_the_language_in_use_writes_them(language, written):
    text = Text(Library())
    text.switch(language)
    assert [
        *map(numbers.whole, (999, 12_345, 1_250_000, 1.2345e15)),
        numbers.whole(1_234_567, scientific=True),
        numbers.decimal(1234.5),
        numbers.decimal(120, places=0),
        numbers.with_percent_sign(numbers.change(0.875)),
        text("hud.rate", rate=0.5),
    ] == [each.replace(" ", "\u00a0") for each in written]


def test_lists_are_joined_in_the_language():
    text = Text(Library(), "de")
    assert [text.series("abc"[:length]) for length in range(4)] == ["", "a", "a und b", "a, b und c"]


@pytest.fixture
def regional(pack):
    files = {"data/text/de-AT/a.yaml": "hud: {gate: Pforte}", "data/text/pt_BR/a.yaml": "hud: {gate: Portão}"}
    return Library([pack(files | {"data/text/pt_BR/b.yaml": "language: {name: Português}"})])


@pytest.mark.parametrize(
    ("wished", "found"),
    [
        (["de_DE.UTF-8"], "de"),
        (["de_DE@euro"], "de"),
        (["DE-ch-1996"], "de"),
        (["de_AT.UTF-8"], "de-AT"),
        (["pt-BR"], "pt_BR"),
        (["pt-PT", "de"], "pt_BR"),
        ([None, "", "C.UTF-8", "fr", "de"], "de"),
        (["en-GB", "de"], "en"),
        (["deu", "d", "../de"], "en"),
    ],
)
def test_a_code_finds_the_nearest_language(regional, wished, found):
    assert preferred_language(regional, wished) == found


def test_a_regions_gaps_are_filled_by_its_language_before_english(regional):
    text = Text(regional, "de-at")
    assert (text.language, text("hud.gate"), text("hud.wave", wave=1.5)) == ("de-AT", "Pforte", "Welle 1,5")


def test_each_language_names_itself_or_goes_by_its_code(regional):
    assert language_names(regional) == {
        "de": "Deutsch",
        "de-AT": "de-AT",
        "en": "English",
        "pt_BR": "Português",
    }


def test_a_language_goes_and_comes_back_with_its_pack(polish):
    text, packs = Text(polish, "pl"), polish.packs
    polish.use([])
    text.reload()
    assert (text.language, numbers.decimal(1.5)) == ("en", "1.5")
    polish.use(packs)
    text.reload()
    assert (text.language, numbers.decimal(1.5)) == ("pl", "1,5")


def test_a_phrase_is_english_as_a_string_and_is_shown_in_the_language():
    cause = Phrase("cause.lacks", thing=Phrase("lacking.enemy", name="{name}"))
    assert cause == "it needs the enemy '{name}', which this game lacks"
    german = Text(Library(), "de")
    for each in (cause, pickle.loads(pickle.dumps(cause))):
        assert ": Dem Spiel fehlt der Gegner „{name}“." in german("save_import.needs_content", cause=each)
