"""Mistakes that an editor does not show are named, not left to the parser's own words."""

import pytest

from stormgate.content.document import read_document
from stormgate.content.errors import ContentError


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("energy:\n\tstart: 50\n", r":2: .*indented with a tab"),
        ("```yaml\nenergy: 1\n```\n", r":1: .*remove the ``` lines"),
        ("energy: {start:\N{NO-BREAK SPACE}50}\n", r":1: .*no-break space"),
        ("energy:\n  st\N{ZERO WIDTH SPACE}art: 50\n", r":2: .*zero width space"),
        ("a: 1\nb: \u201cHold the Gate\u201d\n", r":2: .*curly quotes"),
        ("a: {color: \u2018#ff6600\u2019}\n", r":1: .*curly quotes"),
        ("a: \u201cWave: 3\u201d\n", r":1: .*curly quotes"),
        ("energy:\n  start: 50\n  bonus:25\n  most: 9\n", r"'bonus:' needs a space after its colon"),
        ("a: Wave: 3\n", r":1: .*holds a colon needs quotes"),
        ("a: {b: 1\nc: 2\nd: 3\n", r"starts on line 1"),
        ("{\\rtf1\\ansi energy: 1\\par}", r":1: is rich text"),
        ("energy: [1,", r"not valid YAML"),
    ],
)
def test_the_cause_is_named(tmp_path, text, cause):
    file = tmp_path / "file.yaml"
    file.write_text(text, encoding="utf-8")
    with pytest.raises(ContentError, match=cause):
        read_document(file)


def test_no_break_spaces_in_the_layout_read_as_spaces_and_stay_in_text(read):
    content = "energy:~\n~~start:~5~000~\n  bonus~: 'a:~b'\n".replace("~", "\N{NO-BREAK SPACE}")
    assert read(content, dict[str, dict[str, str]]) == {"energy": {"start": "5\xa0000", "bonus": "a:\xa0b"}}


def test_curly_quotes_within_text_are_kept(read):
    content = "a: \u201cHold,\u201d she said\nb: '\u201cHold\u201d'\nc: It\u2019s here"
    assert list(read(content, dict[str, str]).values()) == [
        "\u201cHold,\u201d she said",
        "\u201cHold\u201d",
        "It\u2019s here",
    ]
