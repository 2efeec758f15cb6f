"""Each setting takes effect at once and outlasts the game."""

import json

import numpy as np
import pytest

from stormgate.storage.settings import Settings, SettingsFile, SystemWishes
from tests.graphics.player import FRAME


def open_settings(player):
    player.app.shell.open_settings()
    player.frames(1)


def test_every_choice_is_written_to_the_file(start, tmp_path):
    start().choose(
        "title settings",
        "notation scientific",
        "fullscreen on",
        "pause behind off",
        "language de",
        "page accessibility",
        "flashes off",
        "reduced motion on",
        "scale 150",
        "page saves",
        "autosave 0",
    )
    values = SettingsFile(tmp_path / "settings.json").values
    assert (values.notation, values.flashes, values.autosave_seconds) == ("scientific", False, 0)
    assert (values.fullscreen, values.pause_in_background, values.reduced_motion) == (True, False, True)
    assert (values.language, values.interface_scale) == ("de", 150)


def test_motion_and_flashes_follow_the_system_until_the_player_chooses(player):
    stage = player.app.services.stage
    player.settings.system = SystemWishes(reduced_motion=True, no_flashes=True)
    open_settings(player)
    player.choose("page accessibility")
    assert (stage.calm, stage.jolts.enabled) == (True, False)
    assert player.sees("System (On)")
    assert player.sees("System (Off)")
    player.choose("reduced motion off", "flashes on")
    assert (stage.calm, stage.jolts.enabled) == (False, True)
    player.choose("reduced motion system", "flashes system")
    assert (stage.calm, stage.jolts.enabled) == (True, False)


def test_reduced_motion_turns_off_the_flashes_that_nobody_asked_for(player):
    player.settings.change(reduced_motion=True)
    player.frames(1)
    assert not player.app.services.stage.jolts.enabled


def test_the_scale_really_changes_the_size_of_text_and_can_be_changed_back(player):
    interface = player.app.services.interface

    def pixels_across():
        (caption,) = (each for each in interface.uncovered_captions if each.text == "Interface scale")
        return caption.rect.width * 1280 / interface.canvas.width

    open_settings(player)
    usual = pixels_across()
    for scale in (200, 75, 150, 100):
        player.choose(f"scale {scale}")
        assert pixels_across() == pytest.approx(usual * scale / 100)


def test_more_languages_than_a_row_holds_are_stepped_through(player, monkeypatch):
    names = {"en": "English, as a pack might name it at length", "de": "Deutsch, ebenso ausführlich benannt"}
    monkeypatch.setattr("stormgate.screens.menus.setting_pages.language_names", lambda library: names)
    open_settings(player)
    for button, language in (("next", "de"), ("next", "en"), ("previous", "de")):
        player.choose(f"language {button}")
        assert player.settings.values.language == language
        assert player.sees(names[language])


def test_the_menus_under_the_settings_change_language_with_it(player):
    player.key("escape")
    player.choose("pause settings", "language de", "close settings")
    assert player.sees("Neustart")
    assert not player.sees("Restart")


def test_notation_repaints_what_is_already_on_screen(sit_down):
    player = sit_down(grants={"resonance": 1_234_567})
    player.app.shell.to_title()
    player.frames(1)
    assert player.sees("1.2M")
    player.settings.change(notation="scientific")
    player.frames(1)
    assert player.sees("1.23e6")


@pytest.mark.parametrize(("pull", "ticks"), [(-600, 15), (600, 60)])
def test_animation_speed_scales_the_game_but_not_the_flash_limit(player, pull, ticks):
    open_settings(player)
    player.wait(0.4)
    x, y = player.control("animation speed")
    player.drag((x, y), (min(x + pull, 1279), y + 90))
    player.key("enter")
    stage, flashes = player.app.services.stage, []
    tick, now = player.match.tick, stage.now
    for frame in range(60):
        player.frames(1)
        if stage.jolts.may_flash(stage.now):
            flashes.append(frame * FRAME)
    assert (player.match.tick - tick, stage.now - now) == (2 * ticks, pytest.approx(ticks / 15))
    assert len(flashes) >= 2
    assert min(np.diff(flashes)) == pytest.approx(0.6, abs=1.5 * FRAME)


def test_quality_switches_in_the_middle_of_a_run_and_back(player):
    app, stage = player.app, player.app.services.stage
    player.key("space")
    high, buffers = player.picture(), len(app.graphics_engine.get_windows())

    def switch(quality):
        open_settings(player)
        player.choose(f"quality {quality}", "close settings")
        return player.picture()

    try:
        low = switch("low")
        assert (player.settings.values.quality, stage.budget) == ("low", stage.spec.low)
        assert len(app.graphics_engine.get_windows()) < buffers
    finally:
        again = switch("high")
    assert len(app.graphics_engine.get_windows()) == buffers
    assert player.match is player.scene.match
    # A shader left over from the other quality would be several times too dark or too bright.
    for picture in (low, again):
        assert picture[100:500].mean() == pytest.approx(high[100:500].mean(), rel=0.25)


def test_a_file_from_before_these_settings_opens_whole(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text('{"version": 1, "how_to_play_seen": true, "hints_seen": ["build"], "flashes": false}')
    settings = SettingsFile(file)
    assert settings.values == Settings(1, True, ("build",), flashes=False)
    assert settings.problems == []


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("animation_speed", 0),
        ("animation_speed", 2.5),
        ("animation_speed", float("nan")),
        ("autosave_seconds", 1),
        ("quality", "ultra"),
        ("volumes", {"music": 101}),
        ("notation", "roman"),
        ("interface_scale", 201),
        ("window_size", [0, 720]),
    ],
)
def test_a_value_that_the_panel_could_not_set_is_named(tmp_path, field, value):
    file = tmp_path / "settings.json"
    file.write_text(json.dumps({field: value}))
    settings = SettingsFile(file)
    assert settings.values == Settings()
    assert field in settings.problems[0].cause
