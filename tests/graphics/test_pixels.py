"""What is really drawn."""

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.content.spec import Color
from stormgate.render import instances
from stormgate.render.specs import BoltSpec, EffectSpec, SparksSpec
from stormgate.render.stage import LAYERS
from tests.defense.scenario import STILL
from tests.graphics.player import luminance, patch

GREEN = Color(0, 1, 0)
# Far from anything that glows, on seed 1.
BARE = (-520, -40)


def greenness(picture):
    """Nothing on the field is pure green, so tests draw in it."""
    return picture[..., 1] - np.maximum(picture[..., 0], picture[..., 2])


def changed(before, after):
    return (np.abs(after - before).max(axis=-1) > 40).mean()


def test_a_placed_conduit_appears_with_its_range(player):
    spot = player.junction(3)
    rim = player.on_screen(np.add(player.scene.board.junctions[3].point, (0, -80)))
    before = player.picture()
    player.click(spot)
    player.wait(1)
    after = player.picture()
    assert changed(patch(before, spot, 14), patch(after, spot, 14)) > 0.4
    red, green, blue = patch(after, spot, 4).mean(axis=(0, 1))
    assert red > 200 > blue
    assert red > green > blue
    assert patch(after, rim, 2)[..., 2].max() > patch(before, rim, 2)[..., 2].max() + 50


def test_bloom_spreads_light_past_what_was_drawn(player):
    batch, spot = (
        player.app.screen.field.scene.batch("effects", "effects/streak.frag"),
        player.on_screen(BARE),
    )
    beside = (spot[0] + 24, spot[1])

    def spill(brightness):
        batch.show(instances.rows((*BARE, 8), (0, brightness, 0)))
        picture = player.picture()
        drawn, past = patch(picture, spot, 2)[..., 1].mean(), patch(picture, beside, 4)[..., 1].mean()
        assert drawn > past + 30
        return past

    dim, bright = spill(0.3), spill(30)
    assert bright > dim + 15


def test_the_tone_curve_keeps_the_palette(player):
    batch = player.app.screen.field.scene.batch("overlay", "overlay/health_bar.frag")
    # The bar's shader draws at four fifths of the colour it is given.
    batch.show(instances.rows((*BARE, 40), Color.parse("#4caf50").linear(1 / 0.8), state=(1,)))
    drawn = patch(player.picture(), player.on_screen(BARE), 1).mean(axis=(0, 1))
    assert drawn == pytest.approx((0x4C, 0xAF, 0x50), abs=8)


def test_sparks_fly_outwards_and_die_with_no_help_from_the_cpu(player):
    sparks, (x, y) = player.app.screen.field.effects.sparks, player.on_screen(BARE)
    sparks.burst(SparksSpec(GREEN, glow=1.5, count=64, spread=60, seconds=1), *BARE)

    def spread():
        rows, columns = (greenness(player.picture()) > 70)[60:570, :300].nonzero()
        return np.hypot(columns - x, rows + 60 - y).mean() if len(rows) else None

    player.frames(3)
    early = spread()
    player.frames(8)
    late = spread()
    assert len(sparks) == 64
    assert late > early + 8
    player.wait(1)
    assert (spread(), len(sparks)) == (None, 0)


def test_rain_falls(player):
    sky = np.s_[200:500, 10:150]
    first, second = player.picture()[sky], player.picture()[sky]
    streaks = (second - first).min(axis=-1) > 14
    assert 0.001 < streaks.mean() < 0.05


def test_lightning_joins_its_ends_and_forks(player):
    start, end = (-560, 200), (-560, -200)
    bolt = BoltSpec(GREEN, glow=1.0, width=5, seconds=5)
    player.app.screen.field.effects.play(EffectSpec(bolt=bolt), *end, origin=start)
    top, bottom = round(player.on_screen(start)[1]), round(player.on_screen(end)[1])
    lit = greenness(player.picture()[top + 3 : bottom - 3, :190]) > 35
    strands = (np.diff(lit.astype(int), axis=1) == 1).sum(axis=1)
    assert (strands >= 1).all()
    assert (strands >= 2).mean() > 0.15


@pytest.mark.parametrize(("kind", "least_height"), [("spawn", 18), ("wraith", 24), ("titan", 50)])
def test_an_enemy_is_drawn_where_the_rules_have_it(sit_down, kind, least_height):
    player = sit_down(**STILL)
    player.scene.stage(1).spawn(at=500)
    player.wait(1)
    before = player.picture()
    player.key("space")
    player.scene.world.spawn(kind, 0, 100, 230 * 1024)
    player.scene.world.enemies.arrives_at[:] = 0
    spot = player.enemy(int(player.scene.world.enemies.id[-1]))
    differs = np.abs(patch(player.picture(), spot, 55) - patch(before, spot, 55)).max(axis=-1) > 60
    assert differs[48:62, 48:62].mean() > 0.2
    assert (differs[:, 40:70].sum(axis=1) >= 3).sum() >= least_height


def test_a_health_bar_shrinks_with_health(sit_down):
    player = sit_down(**STILL)
    enemy = player.scene.stage(1).spawn("titan", at=230, hp=1000)
    x, y = player.enemy(enemy)

    def bar_length(hp):
        player.scene.world.enemies.hp[:] = hp
        return (greenness(patch(player.picture(), (x, y - 58), 32)) > 60).sum(axis=1).max()

    full, whole, hurt = bar_length(1000), bar_length(990), bar_length(700)
    assert full == 0
    assert hurt / whole == pytest.approx(0.7, abs=0.06)


def test_a_link_lights_the_gap_between_its_conduits(player):
    player.scene.skip_to(4).fund(energy=100, charge=100)
    player.key("space")
    ends = [player.junction(index) for index in (2, 3)]
    for end in ends:
        player.click(end)
    player.wait(1)
    quarter = np.add(np.multiply(ends[0], 0.72), np.multiply(ends[1], 0.28))
    before = luminance(patch(player.picture(), quarter, 6)).mean()
    player.drag(*ends)
    player.wait(1)
    assert luminance(patch(player.picture(), quarter, 6)).mean() > before + 0.04


def test_simplepbr_lights_the_models(player):
    stonework = replace(player.session.look.elements["earth"].model, poses=0)
    body = player.app.screen.field.scene.body("collectibles", stonework)
    body.show(instances.rows((*BARE, 60), (0, 0, 0)))
    front = player.on_screen(np.add(BARE, (0, -35)))
    lit = patch(player.picture(), front, 24)
    for sun in player.app.render.find_all_matches("**/+DirectionalLight"):
        body.path.set_light_off(sun)
    unlit = patch(player.picture(), front, 24)
    assert luminance(lit).mean() > 2 * luminance(unlit).mean()
    assert luminance(lit).std() > 0.02


def test_the_field_has_the_nine_layers_and_no_node_for_an_enemy(player):
    def nodes():
        player.frames(2)
        return list(player.app.render.find_all_matches("**"))

    empty = nodes()
    assert len(LAYERS) == 9
    assert {node.get_bin_name() for node in empty if node.has_bin()} == set(LAYERS)
    player.scene.world.spawn("spawn", np.zeros(500, int), 10, np.arange(500) * 1000)
    assert nodes() == empty
