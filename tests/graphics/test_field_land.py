"""Branches, expansions, prestige tiers and the Overflow, as they are drawn."""

from itertools import combinations

import numpy as np
import pytest

from stormgate.content.library import Library
from stormgate.modes.defense import commands
from stormgate.screens.defense.clearings import samples
from stormgate.screens.defense.field.look import DefenseLook
from tests.defense.scenario import STILL
from tests.graphics.field import field_picture, seen
from tests.graphics.player import luminance, patch

BRANCH = 3


def along_branch(player, picture):
    """The brightest colour at points of the branch's own stretch."""
    x, y = samples(player.scene.board.lines[BRANCH].own_path, 20)
    spots = list(zip(x, y, strict=True))[3:-2]
    return np.array([seen(player, picture, spot, 4).max(axis=(0, 1)) for spot in spots])


def test_a_branch_is_unseen_then_tears_open_then_lies_dim_then_wakes(player):
    line = player.scene.board.lines[BRANCH]
    player.session.clock.paused = True
    unseen = along_branch(player, field_picture(player))
    player.scene.skip_to(line.shown_on_wave)
    player.wait(1.3)
    torn = along_branch(player, field_picture(player))
    player.wait(1.5)
    dim = along_branch(player, field_picture(player))
    player.scene.skip_to(line.wakes_on_wave)
    player.wait(1.3)
    awake = along_branch(player, field_picture(player))
    # Rain, motes and moonlit cloud pass over a few of the points.
    assert np.median(unseen.max(axis=1)) < 130
    assert np.median(torn[:, 0]) > 180
    assert np.median(unseen[:, 2]) + 15 < np.median(dim[:, 2]) < 180
    assert awake[:, 2].min() > 190


def test_a_run_that_comes_on_screen_late_has_its_branch_at_once(player):
    player.scene.skip_to(player.scene.board.lines[BRANCH].wakes_on_wave)
    field = player.app.screen.field
    field.close()
    player.app.screen.field = type(field)(player.session, player.app.screen.guide)
    assert along_branch(player, field_picture(player))[:, 2].min() > 190


def test_a_toasts_place_keeps_off_a_branch_before_it_appears(player):
    clearings, size = player.session.clearings, (300, 56)
    entry = player.session.layout.to_canvas(player.scene.board.lines[BRANCH].path[2])
    elsewhere = [player.session.layout.hud]
    standing, passing = (
        clearings.nearest(size, entry, standing=True),
        clearings.nearest((40, 20), entry, elsewhere),
    )
    assert passing.contains(entry)
    player.scene.skip_to(player.scene.board.lines[BRANCH].shown_on_wave)
    assert clearings.nearest(size, entry, standing=True) == standing
    assert not clearings.nearest((40, 20), entry, elsewhere).contains(entry)


def test_a_bought_junction_appears_and_an_undo_takes_it_away(player):
    scene = player.scene.skip_to(3).fund(resonance=50)
    scene.state.unlocked += list(scene.battle.spec.progression.unlocks)
    point = next(site.point for site in scene.board.junctions if site.expansion == 1 and site.line == 0)

    def gold():
        player.wait(0.8)
        red, _, blue = seen(player, field_picture(player), point, 1).mean(axis=(0, 1))
        return red > blue + 60

    assert not gold()
    scene.do(commands.BuyPerk("ley_line_expansion"))
    assert gold()
    scene.do(commands.Undo())
    assert not gold()


def test_purify_sends_green_down_the_lines(player):
    player.scene.skip_to(3).fund(energy=500).state.gate_hp = 50
    player.wait(1.1)
    player.scene.do(commands.Purify())
    player.wait(0.5)
    picture = field_picture(player)
    for line in player.scene.board.lines[:3]:
        spots = zip(*samples(line.path, 20), strict=True)
        colors = np.array([seen(player, picture, spot, 4).mean(axis=(0, 1)) for spot in spots])
        assert (colors[:, 1] > colors[:, 2] + 10).sum() >= 3


def test_tiers_begin_at_0_1_3_and_5_prestiges():
    look = Library().spec("look/defense", DefenseLook)
    assert [look.tier_index(count) for count in range(7)] == [0, 1, 1, 2, 2, 3, 3]


def test_each_tier_changes_the_gate_the_sky_and_the_creatures(sit_down):
    gates, skies, veins, rings = [], [], [], []
    for prestiges in (0, 1, 3, 5):
        player = sit_down(grants={"prestiges": prestiges, "legendary.fire": 1}, **STILL)
        enemy = player.scene.stage(1).spawn("titan", at=200, line=1)
        picture = field_picture(player)
        gates.append(seen(player, picture, (0, 0), 18).mean(axis=(0, 1)))
        # Wide enough that where the clouds happen to be makes little difference.
        skies.append(np.hstack([picture[:, :300], picture[:, -300:]]).mean(axis=(0, 1)))
        x, y = player.enemy(enemy)
        chest, titan = (patch(picture, (x, y - 25), radius).reshape(-1, 3) for radius in (7, 40))
        veins.append(chest[np.ptp(chest, axis=1) > 60].mean(axis=0))
        # Its edge stays red, so that it passes for no element.
        assert (titan[:, 0] > titan[:, 1:].max(axis=1) + 90).sum() > 150
        turns = np.arange(24) * np.pi / 12
        ring = [seen(player, picture, (68 * np.cos(turn), 68 * np.sin(turn)), 2) for turn in turns]
        rings.append(np.mean(ring, axis=(0, 1, 2))[0])
    for colors, least in ((gates, 25), (skies, 4), (veins, 12)):
        assert min(np.abs(one - other).max() for one, other in combinations(colors, 2)) > least
    assert min(rings[1:]) > rings[0] + 40


@pytest.mark.parametrize("prestiges", [0, 5])
def test_the_overflow_reddens_the_sky_without_a_flash_and_clears(sit_down, prestiges):
    player = sit_down(grants={"prestiges": prestiges})
    player.settings.change(flashes=False)

    def sky(dire):
        player.scene.state.in_overflow = dire
        player.wait(2.6)
        return field_picture(player)[60:480]

    calm = field_picture(player)[60:480]
    dire, cleared = sky(True), sky(False)
    redness = [(picture[..., 0] - picture[..., 2]).mean() for picture in (calm, dire, cleared)]
    assert redness[1] > max(redness[0], redness[2]) + 8
    assert (np.abs(luminance(dire) - luminance(calm)) > 0.1).mean() < 0.1


def test_the_ground_and_the_models_are_baked_again_if_their_frame_was_not_drawn(player):
    """As happens while a window manager is placing the window."""
    stage = player.app.services.stage
    player.settings.change(reduced_motion=True)
    player.wait(1)
    player.picture()
    whole = player.picture()
    stage.frame(stage.camera.view._replace(width=20_000))
    stage.ground.resize(8, 8)
    player.picture()
    player.app.screen.resize()
    stage.finish_frame()
    player.picture()
    assert np.abs(player.picture() - whole)[100:500].max() < 20
