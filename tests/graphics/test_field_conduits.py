"""Elements, upgrades, statuses and tier 3, as they are drawn."""

from itertools import combinations

import numpy as np
import pytest

from stormgate.combat.statuses import apply_status
from stormgate.modes.defense import commands, conduits, events
from stormgate.modes.defense.stats import conduit_stats
from tests.defense.scenario import STILL
from tests.graphics.field import field_picture, seen
from tests.graphics.player import luminance, patch

ELEMENTS = (None, "fire", "air", "earth", "void")
# Far from anything that glows, on seed 1.
BARE = np.array([-330.0, 0.0])


@pytest.fixture
def player(sit_down):
    """Paused in wave 3, with the lines awake."""
    player = sit_down(**STILL)
    player.scene.stage(3)
    player.session.clock.paused = True
    player.wait(1.3)
    return player


def build(player, junction, element=None):
    conduit = conduits.plain_conduit(junction)
    conduit.element = element
    conduits.build(player.scene.battle, conduit)
    return conduit


def lit(player, before, after, point, radius):
    """How many pixels about that point of the field became clearly brighter."""
    return (
        (seen(player, after, point, radius) - seen(player, before, point, radius)).max(axis=-1) > 60
    ).sum()


def test_elements_differ_in_colour_and_in_shape(player):
    built = [
        build(player, junction, element)
        for junction, element in zip((1, 3, 5, 10, 12), ELEMENTS, strict=True)
    ]
    player.wait(0.3)
    picture = field_picture(player)
    crops = [seen(player, picture, player.scene.battle.point_of(conduit), 15) for conduit in built]
    plain, fire, air, earth, void = (crop[crop.max(axis=-1) > 150].mean(axis=0) for crop in crops)
    assert plain[0] > plain[1] > plain[2]
    assert fire[1] / fire[0] < plain[1] / plain[0]
    assert air[2] > air[1] > air[0]
    assert earth[1] > max(earth[0], earth[2])
    assert void[2] > void[0] > void[1]
    shapes = [crop.max(axis=-1) > 150 for crop in crops]
    assert max((one & other).sum() / (one | other).sum() for one, other in combinations(shapes, 2)) < 0.6


def test_a_first_upgrade_a_legend_mastery_and_each_boost_show(player):
    scene = player.scene
    built = [build(player, junction, "earth") for junction in (1, 3, 5, 10)] + [build(player, 12, "fire")]
    player.wait(0.3)
    before = field_picture(player)
    built[0].levels["damage"] = 1
    built[1].legendary = True
    apply_status(scene.world, scene.world.towers, np.array([2]), "overloaded")
    apply_status(scene.world, scene.world.towers, np.array([3]), "rallied")
    scene.state.legacy.perks["mastery.fire"] = 1
    after = field_picture(player)
    changes = [lit(player, before, after, scene.battle.point_of(conduit), 34) for conduit in built]
    assert changes[0] > 25
    assert min(changes[1:]) > 150


def test_each_element_has_a_shot_of_its_own_colour(player):
    shots = player.scene.world.shots
    before = field_picture(player)
    spots = BARE + np.outer(np.arange(5), (45, 0))
    for junction, element, (x, y) in zip((1, 3, 5, 10, 12), ELEMENTS, spots, strict=True):
        tower = build(player, junction, element).id
        shots.append(np.array([tower]), tower=tower, x=x, y=y, previous_x=x - 0.1, previous_y=y)
    gained = field_picture(player) - before
    crops = [seen(player, gained, spot, 20) for spot in spots]
    plain, fire, air, earth, void = (crop[crop.max(axis=-1) > 80].mean(axis=0) for crop in crops)
    assert fire[1] / fire[0] < plain[1] / plain[0] < 1
    assert air[2] > air[0] < air[1]
    assert earth.argmax() == 1
    assert void[2] > void[1] < void[0]


def test_statuses_show_on_creatures(player):
    world, spots = player.scene.world, []
    for at in (80, 170, 260, 350):
        player.scene.spawn(at=at)
        spots.append(world.routes.point(0, world.enemies.progress[-1]))
    player.wait(0.5)
    before = field_picture(player)
    for rows, status in (([0], "mired"), ([1], "marked"), ([2, 3, 3], "chilled")):
        apply_status(world, world.enemies, np.array(rows), status)
    after = field_picture(player)
    mired, marked, chilled, frozen = (lit(player, before, after, spot, 26) for spot in spots)
    assert min(mired, marked) > 40
    assert frozen > chilled > 8


def test_each_impact_is_seen(player):
    before = field_picture(player)
    spots = {}
    for place, impact in enumerate(("piercing", "splash", "chain", "frost", "legendary")):
        spots[impact] = spot = np.array([-560.0 + 100 * place, -10])
        x, y = spot[:, None]
        player.scene.match.bus.emit(events.ShotsLanded(impact, x, y))
        if impact not in ("splash", "frost"):
            player.scene.match.bus.emit(events.ShotsSpread(impact, x - 20, y, x + 20, y))
    player.scene.match.bus.drain()
    player.frames(4)
    after = field_picture(player)
    assert {impact for impact, spot in spots.items() if lit(player, before, after, spot, 36) < 120} == set()


@pytest.mark.parametrize("impact", ["piercing", "splash", "chain", "frost"])
def test_a_hail_of_impacts_hides_no_creature_and_no_junction(player, impact):
    scene, site = player.scene, player.scene.board.junctions[3].point
    enemy = scene.spawn(at=scene.beside(3))
    x, y = np.array([scene.world.routes.point(0, scene.world.enemies.progress[0]), site] * 6).T
    for _ in range(12):
        scene.match.bus.emit(events.ShotsLanded(impact, x, y))
        scene.match.bus.emit(events.ShotsSpread(impact, x[::-1], y[::-1], x, y))
        scene.match.bus.drain()
        player.frames(1)
    picture = field_picture(player)
    assert (luminance(patch(picture, player.enemy(enemy), 9)) < 0.15).mean() > 0.35
    assert (luminance(seen(player, picture, site, 8)) < 0.3).mean() > 0.35


def test_an_undone_conduit_goes_and_an_undone_sale_comes_back(sit_down):
    player = sit_down()
    scene = player.scene.skip_to(3).fund(energy=500)
    point = scene.board.junctions[3].point

    def stands():
        player.wait(0.7)
        return (seen(player, field_picture(player), point, 7)[..., 0] > 170).mean() > 0.5

    scene.do(commands.SellConduit(scene.place(3)))
    assert not stands()
    scene.do(commands.Undo())
    assert stands()
    scene.do(commands.Undo())
    assert not stands()


def test_the_range_circle_follows_the_element_and_the_preview_is_dashed(player):
    conduit = build(player, 3, "air")
    centre, reach = player.scene.battle.point_of(conduit), conduit_stats(player.scene.battle, conduit).range
    player.wait(0.3)
    before = field_picture(player)
    player.session.selected_id = conduit.id
    field, draw = player.app.screen.field, player.app.screen.field.draw

    def draw_with_preview(seconds):
        player.session.range_preview = 150.0
        draw(seconds)

    field.draw = draw_with_preview
    after = field_picture(player)

    def share(radius):
        ways = np.exp(1j * np.linspace(0.2, 2.9, 60)) * radius
        return np.mean([lit(player, before, after, np.add(centre, (w.real, w.imag)), 1) > 0 for w in ways])

    assert share(reach) > 0.85
    assert share(150) > 0.5
    assert share(80) < 0.2
