"""Filling typed specs, and reporting what does not fit."""

import pickle
import re
from typing import Literal

import pytest

from stormgate.content.errors import ContentError
from stormgate.content.spec import Color, Count, Point, Positive, Share, Spec

POINT = "write decimals with a point, and thousands with no separator"


class Wind(Spec, frozen=True):
    least: float
    most: float

    def __post_init__(self):
        if self.least > self.most:
            raise ValueError("least is above most")


class Storm(Spec, frozen=True):
    speed: Positive = 1.0
    bolts: Count = 0
    cover: Share = 0.0
    thunder: bool = False
    kind: Literal["rain", "hail"] = "rain"
    color: Color | None = None
    limit: Count | None = 5
    eye: Point = (0.0, 0.0)
    winds: tuple[Wind, ...] = ()


@pytest.mark.parametrize(
    ("content", "field", "value"),
    [
        ("speed: 2", "speed", 2.0),
        ("speed: 1e3", "speed", 1000.0),
        ("speed: .5", "speed", 0.5),
        ("bolts: 3.0", "bolts", 3),
        ("bolts: 010", "bolts", 10),
        ("bolts: '4'", "bolts", 4),
        ("thunder: Yes", "thunder", True),
        ("thunder: off", "thunder", False),
        ("kind: hail", "kind", "hail"),
        ("limit: null", "limit", None),
        ("limit: 9", "limit", 9),
        ("eye: [1, -2.5]", "eye", (1.0, -2.5)),
        ("winds: [{least: 1, most: 2}]", "winds", (Wind(1, 2),)),
        ("", "limit", 5),
    ],
)
def test_the_fields_type_decides_what_a_value_means(read, content, field, value):
    found = getattr(read(content, Storm), field)
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("speed: fast", "speed: expected a number such as 12 or 0.5, found 'fast'"),
        ("speed: 1,5", f"speed: expected a number such as 12 or 0.5, found '1,5'; {POINT}"),
        ("{speed: 1,5}", f"unknown key '5'; {POINT}"),
        ("{speed:2}", "unknown key 'speed:2'; 'speed' needs a space after its colon"),
        ("speed:2", "expected 'key: value' entries, with a space after the colon"),
        ("kind: Hail", "kind: expected one of rain, hail, found 'Hail'; did you mean 'hail'?"),
        ("speed: nan", "speed: expected a number such as 12 or 0.5, found 'nan'"),
        ("speed: 1e999", "speed: expected a number such as 12 or 0.5, found '1e999'"),
        ("speed: 0", "speed: expected a number > 0.0, found 0"),
        ("speed:", "speed: has no value"),
        ("speed: [1]", "speed: expected a single value"),
        ("bolts: 2.5", "bolts: expected a whole number, found 2.5"),
        ("bolts: -1", "bolts: expected a whole number >= 0, found -1"),
        ("cover: 1.1", "cover: expected a number <= 1.0, found 1.1"),
        ("thunder: maybe", "thunder: expected true or false, found 'maybe'"),
        ("kind: snow", "kind: expected one of rain, hail, found 'snow'"),
        ("color: red", "color: expected a colour such as #ff6b35, found 'red'"),
        ("eye: 3", "eye: expected a list"),
        ("eye: [1, 2, 3]", "eye: expected 2 values, found 3"),
        ("winds: [3]", "winds[0]: expected 'key: value' entries"),
        ("winds: [{least: 1}]", "winds[0]: the key 'most' is missing"),
        ("winds: [{least: 3, most: 2}]", "winds[0]: least is above most"),
        ("sped: 2", "unknown key 'sped'; did you mean 'speed'?"),
        ("xyzzy: 2", "unknown key 'xyzzy'"),
        ("just words", "expected 'key: value' entries"),
    ],
)
def test_a_mistake_says_where_it_is_and_what_was_wanted(mistakes, content, message):
    assert mistakes(f"# A storm\n{content}\n", Storm) == [(2, message)]


@pytest.mark.parametrize("content", ["bolts: 1000001", "speed: 1e300", "eye: [0, -1e30]"])
def test_a_number_too_large_to_compute_with_is_a_mistake_and_not_a_crash_in_play(mistakes, content):
    [(_, message)] = mistakes(content, Storm)
    assert re.search(r"(above|below) the limit of -?1,000,000$", message)


def test_every_mistake_in_a_file_is_reported_at_once(mistakes):
    content = "speed: -1\nbolt: 2\nwinds:\n  - least: 1\n    most: lots\n  - {least: 2, most: 1}\ncover: 7\n"
    assert [(line, message.split(":")[0]) for line, message in mistakes(content, Storm)] == [
        (1, "speed"),
        (2, "unknown key 'bolt'; did you mean 'bolts'?"),
        (5, "winds[0].most"),
        (6, "winds[1]"),
        (7, "cover"),
    ]


def test_the_error_prints_a_file_and_line_for_each_mistake_even_from_another_process(read, tmp_path):
    with pytest.raises(ContentError) as caught:
        read("speed:\nbolts:\n", Storm)
    file = tmp_path.resolve() / "pack0" / "data" / "storm.yaml"
    expected = f"{file}:1: speed: has no value\n{file}:2: bolts: has no value"
    assert str(caught.value) == str(pickle.loads(pickle.dumps(caught.value))) == expected


def test_a_spec_cannot_be_changed(read):
    with pytest.raises(AttributeError):
        read("", Storm).speed = 2


def test_a_colour_turns_into_linear_light_and_blends():
    assert Color.parse("#ff8005").linear(gain=2) == pytest.approx((2, 0.43172, 0.003035), rel=1e-3)
    assert Color(0, 1, 0.5).towards(Color(1, 0, 0.5), 0.25) == (0.25, 0.75, 0.5)
