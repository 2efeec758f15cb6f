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


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
    ],
    ids=["UTF-8", "UTF-8 with BOM", "UTF-16 LE", "UTF-16 BE", "unmarked LE", "unmarked BE"],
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


def test_a_control_character_is_named_at_its_line(mistakes):
    assert mistakes("name: Gust\n\x1a", WORDS) == [
        (2, "holds the control character U+001A; save it as plain UTF-8 text")
    ]


@pytest.mark.parametrize("written", ["#ff6600", "#FF6600  # orange", '"#ff6600"', "'#ff6600'"])
def test_a_colour_needs_no_quotes(read, written):
    assert read(f"sky:\n  name: Dusk\n  color: {written}", dict[str, Cloud])["sky"].color == ORANGE


def test_a_colour_in_a_list_needs_no_quotes(read):
    assert read("sky:\n  - #ff6600\n  - #0000ff\n", dict[str, tuple[Color, ...]]) == {"sky": (ORANGE, BLUE)}
    assert read("- color: #ff6600\n  name: Dusk\n", tuple[Cloud, ...]) == (Cloud("Dusk", ORANGE),)


def test_a_comment_that_looks_like_a_colour_stays_a_comment(read):
    assert read("#ff6600\n  #facade\nname: Gust #0000ff\n", WORDS) == {"name": "Gust"}


@pytest.mark.parametrize("word", ["no", "on", "1e3", "010", "1:30", "2024-01-01", "!!str x"])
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
        ("a: 1\nb: {c} d\n", 2, "not valid YAML"),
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


def test_long_text_cannot_be_multiplied_by_aliases(mistakes):
    content = f"a: &long {'x' * 500_000}\nb: [{', '.join(['*long'] * 50)}]"
    assert mistakes(content, WORDS) == [(2, "expands past the limit of 100,000 values")]


def test_aliases_cannot_nest_past_the_limit(mistakes):
    lines = ["a0: &a0 x"] + [f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 300)]
    assert mistakes("\n".join(lines), WORDS) == [(25, "nested deeper than the limit of 24 levels")]


@pytest.mark.parametrize(
    "content",
    [
        "a: {name: Dusk, color: #ff6600}\nb: {color: #0000FF, name: Noon}",
        "{a: {color: #ff6600,\n     name: Dusk}, b: {name: Noon, color: #0000ff   # blue\n}}",
        "a: &dusk {name: Dusk, color: #ff6600}\nb: {<<: *dusk, name: Noon, color: #0000ff}\n---\n",
    ],
)
def test_a_colour_needs_no_quotes_inside_braces(read, content):
    assert read(content, dict[str, Cloud]) == {"a": Cloud("Dusk", ORANGE), "b": Cloud("Noon", BLUE)}


@pytest.mark.parametrize(
    "content", ["[#ff6600, #0000ff]", "[#ff6600,#0000ff]", "[\n  #ff6600,\n  #0000ff\n]"]
)
def test_a_colour_needs_no_quotes_inside_brackets(read, content):
    assert read(content, tuple[Color, ...]) == (ORANGE, BLUE)


@pytest.mark.parametrize("written", ["#f60", "#ff660", "#ff66o0", "#ff6600ff"])
def test_a_mistyped_colour_is_not_dropped_as_a_comment(mistakes, written):
    assert mistakes(f"sky: {written}", dict[str, Color | None]) == [
        (1, f"sky: expected a colour such as #ff6b35, found '{written}'")
    ]


def test_a_colour_inside_text_or_a_comment_is_left_as_it_is(read):
    content = 'a: "try color: #ff6600, or [#0000ff]"  # was: #000000\nb: |\n  color: #ff6600\n'
    assert read(content, WORDS) == {"a": "try color: #ff6600, or [#0000ff]", "b": "color: #ff6600\n"}


def test_a_merge_key_gives_what_the_mapping_leaves_out(read):
    found = read("a: &a {x: one, y: two}\nb: {y: three, <<: *a}", dict[str, WORDS])
    assert found["b"] == {"x": "one", "y": "three"}


def test_a_duplicate_key_does_not_hide_the_other_mistakes(mistakes):
    assert mistakes("name: a\nname: b\ncolr: #ff6600\nname: c\n", Cloud) == [
        (2, "duplicate key 'name', first on line 1"),
        (4, "duplicate key 'name', first on line 1"),
        (3, "unknown key 'colr'; did you mean 'color'?"),
    ]
