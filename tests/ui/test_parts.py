"""The parts of the interface that need no screen."""

import re

import pytest

from stormgate.content.library import Library, built_in_root
from stormgate.content.spec import Color
from stormgate.content.text import Text
from stormgate.render.glyphs import Fonts
from stormgate.ui import numbers
from stormgate.ui.icons import Icons
from stormgate.ui.painter import Kit
from stormgate.ui.theme import Theme
from stormgate.ui.toasts import Toast, ToastQueue

INKS = (
    "text",
    "secondary",
    "muted",
    "energy",
    "charge",
    "resonance",
    "corruption",
    "success",
    "warning",
    "danger",
    "fire",
    "air",
    "earth",
    "void",
    "frost",
)


@pytest.fixture(scope="module")
def kit():
    return Kit(Library().spec("look/theme", Theme), Fonts(), Icons(Library()))


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0, "0"),
        (16.5, "17"),
        (742, "742"),
        (999_999, "999,999"),
        (1_599_999, "1.5M"),
        (42.3e9, "42.3B"),
        (1.2e12, "1.2T"),
    ],
)
def test_numbers_are_whole_and_then_shortened(value, shown):
    assert numbers.whole(value) == shown


@pytest.mark.parametrize(
    ("value", "shown"), [(80.0, "80"), (16.5, "16.5"), (1.15, "1.15"), (0, "0"), (100, "100")]
)
def test_a_stat_has_only_the_decimals_it_needs(value, shown):
    assert numbers.decimal(value) == shown


@pytest.mark.parametrize("ink", INKS)
def test_text_colours_have_enough_contrast_on_the_lightest_surface(kit, ink):
    def luminance(color):
        return sum(
            light * weight for light, weight in zip(color.linear(), (0.2126, 0.7152, 0.0722), strict=True)
        )

    colors = kit.theme.colors
    assert (luminance(getattr(colors, ink)) + 0.05) / (luminance(colors.raised) + 0.05) >= 4.5


def test_wrapping_loses_nothing_and_fits_even_a_long_path(kit):
    text = "Kept as /" + "folder/" * 30 + "settings.json, for now."
    lines = kit.wrap(text, kit.theme.styles.body, 200)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(kit.width(line, kit.theme.styles.body) for line in lines) <= 200


def test_the_work_of_wrapping_a_word_grows_only_with_its_length(kit, monkeypatch):
    measured, width = [], kit.width
    monkeypatch.setattr(kit, "width", lambda text, style: measured.append(len(text)) or width(text, style))
    lines = kit.wrap("W" * 1000, kit.theme.styles.body, 200)
    assert ("".join(lines), len(set(lines[:-1]))) == ("W" * 1000, 1)
    assert width(lines[0], kit.theme.styles.body) <= 200 < width(lines[0] + "W", kit.theme.styles.body)
    assert sum(measured) < 100 * 1000


def test_every_character_of_the_catalogue_has_a_glyph(kit):
    catalogue = "".join(
        file.read_text(encoding="utf-8") for file in built_in_root().glob("data/text/en/*.yaml")
    )
    for face in ("heading", "body", "strong"):
        unknown = kit.fonts.line("?", face).rows.tobytes(), kit.fonts.line("?", "strong").rows.tobytes()
        missing = {
            letter
            for letter in set(catalogue) | {"\u6f22"}
            if kit.fonts.line(letter, face).rows.tobytes() in unknown
        }
        assert missing == {"?", "\u6f22"} & (set(catalogue) | {"\u6f22"})


def test_every_key_that_the_code_spells_out_is_in_the_catalogue():
    text = Text(Library())
    source = "".join(
        path.read_text(encoding="utf-8") for path in (built_in_root() / "stormgate").rglob("*.py")
    )
    keys = set(re.findall(r'text\(\s*"(\w+\.\w+)"', source))
    assert len(keys) > 50
    assert {key for key in keys if key not in text} == set()


def test_a_newer_toast_replaces_a_waiting_one_on_its_topic():
    queue, shown = ToastQueue(seconds=3), []
    for topic, title in [("wave", "1"), ("links", "2"), ("wave", "3")]:
        queue.add(Toast(topic, "done", Color(1, 1, 1), title))
    for _ in range(3):
        queue.update(3)
        shown.append([showing.toast.title for showing in queue.showing])
    assert shown == [["3"], ["2"], []]


@pytest.mark.parametrize(("value", "shown"), [(9_999, "9,999"), (12_399, "1.23e4"), (4.2e15, "4.20e15")])
def test_scientific_notation_takes_over_where_it_is_no_longer(value, shown):
    assert numbers.whole(value, scientific=True) == shown


@pytest.mark.parametrize(("value", "top"), [(0, 2), (7, 8), (1190, 1200), (233_001, 240_000)])
def test_a_charts_axis_ends_on_a_round_number(value, top):
    assert numbers.round_up(value) == top
