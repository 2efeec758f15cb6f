"""Numbers, lists and text that would hang the game, wherever they are read."""

import re
from typing import Annotated

import msgspec
import pytest

from stormgate.content.errors import ContentError
from stormgate.content.library import Library
from stormgate.content.limits import NUMBERS
from stormgate.content.spec import NonNegative, Positive
from stormgate.modes.defense.trials.specs import TrialSpec
from tests.audit.mutations import KINDS, places

SPARKS = "storm: {{strike: {{sparks: [{{color: '#ffffff', spread: 1, seconds: 1, count: {}}}]}}}}"


@pytest.mark.parametrize(
    ("name", "text", "allowed", "refused", "message"),
    [
        (
            "defense/waves",
            "count: {{limit: {}}}",
            2000,
            2001,
            "count.limit: 2001 is above the limit of 2,000",
        ),
        ("defense/arsenal", "conduit: {{shot_speed: {}}}", 10, 9, "speed: 9 is below the limit of 10"),
        ("defense/map", "gate: {{hp: {}}}", "1e6", "1e7", "gate.hp: 1e7 is above the limit of 1,000,000"),
        ("look/stage", SPARKS, 500, 501, r"sparks\[0\].count: 501 is above the limit of 500"),
        ("look/stage", "seconds_between_flashes: {}", 0.34, 0.3, "0.3 is below the limit of 0.34"),
    ],
)
def test_a_number_may_reach_its_limit_and_no_further(pack, name, text, allowed, refused, message):
    def read(number):
        return Library([pack({f"data/{name}.yaml": text.format(number)})]).spec(name, KINDS[name])

    assert read(allowed) != Library().spec(name, KINDS[name])
    with pytest.raises(ContentError, match=f"{message}$"):
        read(refused)


def test_every_limit_is_on_a_key_that_exists():
    library, kinds = Library(), KINDS | {"trials/landslide": TrialSpec}
    for start, rules in NUMBERS.items():
        paths = "\n".join(
            "".join(f".{key}" for key in path if isinstance(key, str))
            for name in kinds
            # The combat core's keys are open to each game, and one of them uses each.
            if name.startswith(start) or name.split("/")[-1] == start.split("/")[-1] == "combat"
            for path, _ in places(msgspec.to_builtins(library.spec(name, kinds[name])))
        )
        endings = {ending: re.escape(f".{ending}").replace(r"\*", r"\w*") for ending in rules}
        assert [key for key, pattern in endings.items() if not re.search(f"(?m){pattern}$", paths)] == []


def test_a_divisor_cannot_be_all_but_nought(read, mistakes):
    assert mistakes("a: 1e-9", dict[str, Positive]) == [(1, "a: 1e-9 is below the limit of 0.001")]
    assert read("a: 1e-9", dict[str, NonNegative]) == {"a": 1e-9}
    assert read("a: -5", dict[str, Annotated[int, msgspec.Meta(le=0)]]) == {"a": -5}


def test_a_list_and_a_text_have_a_greatest_length(read, mistakes):
    assert len(read(str([1] * 256), tuple[int, ...])) == 256
    assert mistakes(str([1] * 257), tuple[int, ...]) == [(1, "has 257 entries, past the limit of 256")]
    assert mistakes(f"a: {'word ' * 401}\nb: {'x' * 201}", dict[str, str]) == [
        (1, "a: longer than the limit of 2,000 characters"),
        (2, "b: holds a word longer than the limit of 200 characters"),
    ]


@pytest.mark.parametrize("content", ["a: 1\n" * 9000, f"a: {[['x'] * 200] * 40}"], ids=["keys", "values"])
def test_a_file_of_nothing_but_mistakes_is_given_up_on(mistakes, content):
    found = mistakes(content, dict[str, tuple[tuple[int, ...], ...]])
    assert (len(found), found[-1][1]) == (501, "too many mistakes to read any further")


def test_only_in_a_look_does_one_form_oust_another(pack):
    packs = [
        pack({f"data/{folder}/x.yaml": text for folder in ("look", "text")})
        for text in ("model: a", "shader: b")
    ]
    assert Library(packs).spec("look/x", dict[str, str]) == {"shader": "b"}
    assert Library(packs).spec("text/x", dict[str, str]) == {"model": "a", "shader": "b"}
