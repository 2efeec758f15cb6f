"""Looking up player-facing text."""

import pytest

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.text import Text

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
