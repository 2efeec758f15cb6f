"""Reading a YAML file as people really write and save them."""

import codecs

import pytest

from stormgate.content.spec import Color, Spec

WORDS = dict[str, str]
ORANGE, BLUE = Color(1, 0.4, 0), Color(0, 0, 1)
TEXT = "# Wetter\nname: Böe\ncolor: #ff6600\n"


class Cloud(Spec, frozen=True):
    name: str
    color: Color


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
    ids=["UTF-8", "UTF-8 with BOM", "UTF-16 LE", "UTF-16 BE"],
)
def test_what_a_windows_editor_saves_reads_the_same_with_the_same_lines(
    read, mistakes, mark, encoding, newline
):
    def saved(text):
        return mark + text.replace("\n", newline).encode(encoding)

    assert read(saved(TEXT), Cloud) == Cloud("Böe", ORANGE)
    assert mistakes(saved(TEXT + "size: 3\n"), Cloud) == [(4, "unknown key 'size'")]


def test_another_encoding_is_refused_at_its_first_odd_line(mistakes):
    assert mistakes(TEXT.encode("cp1252"), Cloud) == [(2, "not UTF-8 text; save it as UTF-8")]


def test_utf_16_without_a_mark_is_refused_with_advice(mistakes):
    assert mistakes("name: Gust\n".encode("utf-16-le"), WORDS) == [
        (1, "holds control characters; save it as UTF-8 text")
    ]


@pytest.mark.parametrize("written", ["#ff6600", "#FF6600  # orange", '"#ff6600"', "'#ff6600'"])
def test_a_colour_needs_no_quotes(read, written):
    assert read(f"sky:\n  name: Dusk\n  color: {written}", dict[str, Cloud])["sky"].color == ORANGE


def test_a_colour_in_a_list_needs_no_quotes(read):
    assert read("sky:\n  - #ff6600\n  - #0000ff\n", dict[str, tuple[Color, ...]]) == {"sky": (ORANGE, BLUE)}
    assert read("- color: #ff6600\n  name: Dusk\n", tuple[Cloud, ...]) == (Cloud("Dusk", ORANGE),)


def test_a_comment_that_looks_like_a_colour_stays_a_comment(read):
    assert read("#ff6600\n  #facade\nname: Gust #0000ff\n", WORDS) == {"name": "Gust"}


@pytest.mark.parametrize(
    "word", ["no", "on", "1e3", "010", "1:30", "2024-01-01", "!!python/name:os.getcwd x"]
)
def test_text_is_never_taken_for_anything_else(read, word):
    assert read(f"name: {word}", WORDS) == {"name": word.split()[-1]}


@pytest.mark.parametrize("content", ["", "\n", "# nothing yet\n", "---\n"])
def test_an_empty_file_holds_no_entries(read, content):
    assert read(content, WORDS) == {}


def test_an_alias_repeats_its_anchor(read):
    assert read("a: &shared {x: one}\nb: *shared", dict[str, WORDS]) == {"a": {"x": "one"}, "b": {"x": "one"}}


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "duplicate key 'a', first on line 1"),
        ("a:\n  b: 1\n  b: 2\n", 3, "duplicate key 'b', first on line 2"),
        ("a: 1\nb: c: d\n", 2, "not valid YAML"),
        ("a:\n\tb: 1\n", 2, "not valid YAML"),
        ("a: 1\n---\nb: 2\n", 3, "a second YAML document"),
        ("a: 1\n[b]: 2\n", 2, "a key must be a word"),
        ("a: 1\nb: *nowhere\n", 2, "the alias *nowhere has no anchor"),
        ("a: &loop [*loop]\n", 1, "the alias *loop has no anchor"),
    ],
)
def test_a_malformed_file_is_refused_at_its_line(mistakes, content, line, message):
    [(found_line, found)] = mistakes(content, WORDS)
    assert found_line == line
    assert found.startswith(message)


def test_a_file_may_hold_a_million_bytes_and_no_more(read, mistakes):
    assert read("#" * 1_000_000, WORDS) == {}
    assert mistakes("#" * 1_000_001, WORDS) == [(1, "larger than the limit of 1,000,000 bytes")]


def test_deep_nesting_is_refused(mistakes):
    assert mistakes("[" * 500 + "]" * 500, WORDS) == [(1, "nested deeper than the limit of 24 levels")]


def test_aliases_that_multiply_are_refused_before_they_expand(mistakes):
    lines = ["a0: &a0 x"] + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    assert mistakes("\n".join(lines), WORDS) == [(6, "expands past the limit of 100,000 values")]
