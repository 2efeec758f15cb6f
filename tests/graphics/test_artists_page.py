"""docs/assets.md is carried out as it is written."""

import re

import numpy as np
import pytest

from stormgate.content.library import Library, built_in_root
from tests.graphics.visitor import Visitor

PAGE = (built_in_root() / "docs" / "assets.md").read_text(encoding="utf-8")


def section(heading):
    return re.split(r"\n#+ ", PAGE.split(f"# {heading}\n")[1])[0]


def saved_in(words):
    return dict(re.findall(r"`mine/(\S+)`:\n\n```\w+\n(.*?)```", words, re.DOTALL))


def code_of(shader):
    """With all that it includes."""
    own = Library().find(f"shaders/{shader}").read_text(encoding="utf-8")
    return own + "".join(map(code_of, re.findall(r'#include "(.+)"', own)))


def green_share(pixels):
    red, green, blue = np.moveaxis(pixels, -1, 0)
    return ((green > 80) & (green > 1.3 * np.maximum(red, blue))).mean()


@pytest.mark.parametrize("heading", ["Swap a shader", "Swap a model"])
def test_a_worked_swap_changes_the_picture(desk, studio, heading):
    words = section(heading)
    files = saved_in(words)
    artist = Visitor(desk, re.search(r"--show (\w+)", words)[1])
    try:
        artist.key("space")
        artist.playback.seek_highlight()
        centre = artist.playback.showing.framing.centre
        assert green_share(artist.around(centre, 60)) == 0
        studio.save(files)
        assert green_share(artist.around(centre, 60)) > 0.1
        assert artist.sees("Reloaded")
    finally:
        desk.tidy()


@pytest.mark.parametrize(
    ("heading", "count", "least"), [("Restyle a Link", 2, 0.005), ("Swap an enemy's shader", 1, 0.001)]
)
def test_a_worked_shader_replaces_a_built_in_one(desk, studio, heading, count, least):
    words = section(heading)
    files = saved_in(words)
    artist = Visitor(desk, re.search(r"--show ([\w/]+)", words)[1])
    try:
        artist.key("space")
        before = artist.window_picture()
        studio.save(files)
        assert len(files) == count
        assert (np.abs(artist.window_picture() - before).max(axis=-1) > 100).mean() > least
        assert artist.sees("Reloaded")
    finally:
        desk.tidy()


def pink_share(pixels):
    red, green, blue = np.moveaxis(pixels, -1, 0)
    return ((red > 100) & (np.minimum(red, blue) > 1.3 * green)).mean()


@pytest.mark.parametrize(
    ("heading", "share"), [("Swap a terrain's shader", pink_share), ("Swap a tower's model", green_share)]
)
def test_a_worked_swap_changes_expeditions_map(desk, studio, heading, share):
    words = section(heading)
    artist = Visitor(desk, re.search(r"--show ([\w/]+)", words)[1])
    try:
        artist.key("space")
        artist.playback.seek_highlight()
        before = artist.window_picture()
        studio.save(
            {"models/shard.gltf": saved_in(section("Swap a model"))["models/shard.gltf"]} | saved_in(words)
        )
        artist.picture()
        after = artist.window_picture()
        assert share(after) > share(before) + 0.02
        assert artist.sees("Reloaded")
    finally:
        desk.tidy()


@pytest.mark.parametrize(("mode", "count"), [("Expedition", 6), ("Bastion", 5)])
def test_the_page_names_only_helpers_of_a_mode_that_exist(mode, count):
    rows = re.findall(r"^\| `(\S+\.glsl)` \|(.*)", section(mode), re.MULTILINE)
    assert len(rows) == count
    for file, row in rows:
        code = code_of(file)
        assert [name for name in re.findall(r"`(\w+)[`(]", row) if not re.search(rf"\b{name}\b", code)] == []


def test_the_page_names_every_input_and_only_helpers_that_exist():
    words, library = section("Shaders"), Library()

    def source(name):
        return library.find(f"shaders/{name}").read_text(encoding="utf-8")

    given = source("lib/fragment.glsl") + source("lib/frame.glsl")
    inputs = re.findall(r"^(?:flat )?(?:in|uniform) (\w+ \w+);", given, re.MULTILINE)
    # A shader knows its own clock as `time`.
    assert set(re.findall(r"^\| `(\w+ \w+)` \|", words, re.MULTILINE)) == set(inputs) - {"float own_time"}
    rows = re.findall(r"^\| `(\S+\.glsl)` \|(.*)", words, re.MULTILINE)
    assert len(rows) == 11
    for file, row in rows:
        code = source(file) + given
        assert [name for name in re.findall(r"`(\w+)[`(]", row) if not re.search(rf"\b{name}\b", code)] == []
