"""The field tells nothing by colour alone: its states differ in light and dark under every sight.

Reduced motion holds the picture still, so two pictures differ only by the state that is changed between them.
"""

from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.modes.defense import commands
from stormgate.render import instances
from stormgate.render.floating_text import FloatingText
from stormgate.render.scene import RIBBON
from stormgate.render.specs import NumberSpec, parts_of
from stormgate.render.sprites import sprites
from tests.defense.scenario import STILL, UNLOCKED
from tests.graphics.colour_vision import SIGHTS, main, simulate
from tests.graphics.field import field_picture, seen
from tests.graphics.player import luminance

# WCAG 2's ratios, for graphics and for text.
GRAPHICS, TEXT = 3.0, 4.5
# Two states are told apart when this many pixels differ by the first.
ENOUGH = 12
# Far from anything that glows, on seed 1.
BARE = (-330, 0)
KINDS = "spawn", "wraith", "titan", "stone"


def ratio(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def lights(crop):
    """Its luminance under each sight."""
    return np.array([luminance(simulate(crop, sight)) for sight in SIGHTS])


def apart(one, other):
    """How many pixels tell two `lights` apart, under the sight that sees the fewest."""
    return (ratio(one, other) >= GRAPHICS).sum(axis=(1, 2)).min()


def confusable(crops):
    lit = {name: lights(crop) for name, crop in crops.items()}
    pairs = {(a, b): apart(lit[a], lit[b]) for a, b in combinations(crops, 2)}
    return {pair: count for pair, count in pairs.items() if count < ENOUGH}


def look_at(player, point, radius, after=0.8):
    player.wait(after)
    return seen(player, field_picture(player), point, radius)


def seat(sit_down, corruption=None, **options):
    player = sit_down(**UNLOCKED, **STILL, **options)
    player.settings.change(reduced_motion=True)
    player.scene.past_milestones().stage(4, corruption).fund(energy=10**6, charge=100)
    player.session.clock.paused = True
    player.frames(2)
    return player


@pytest.fixture
def player(sit_down):
    return seat(sit_down)


def stand(player, kind, at=200):
    """Returns its id and its place."""
    enemy, world = player.scene.spawn(kind, at, hp=1000), player.scene.world
    world.enemies.arrives_at[-1] -= 1
    return enemy, world.routes.point(0, world.enemies.progress[-1])


def test_the_sights_confuse_what_they_are_known_to(tmp_path):
    def gap(sight, one, other):
        return np.abs(simulate(one, sight) - simulate(other, sight)).max()

    assert (
        gap("deuteranopia", (200, 90, 60), (110, 145, 55))
        < 8
        < gap("tritanopia", (200, 90, 60), (110, 145, 55))
    )
    assert luminance(simulate((255, 0, 0), "protanopia")) < 0.12
    assert all(simulate((128, 128, 128), sight).tolist() == [128] * 3 for sight in SIGHTS)
    with pytest.raises(SystemExit):
        main([str(tmp_path / "missing.png"), str(tmp_path / "out.png")])


def test_the_measure_fails_elements_that_differ_only_in_colour(player):
    elements = player.session.look.elements
    core, crops = player.app.screen.field.scene.body("entities", elements["plain"].core), {}
    for name in ("plain", "earth"):
        core.show(sprites(replace(elements["plain"].core, color=elements[name].core.color), *BARE))
        crops[name] = look_at(player, BARE, 24, after=0)
    assert np.abs(crops["plain"] - crops["earth"]).max() > 100
    assert confusable(crops)


def test_elements_differ_in_shape(player):
    scene, crops = player.scene, {}
    scene.skip()
    conduit, point = scene.place(6), scene.board.junctions[6].point
    crops["plain"] = look_at(player, point, 24)
    for element in scene.battle.spec.arsenal.elements:
        scene.fund(charge=1000, resonance=1000).do(commands.BuyElement(element))
        scene.fund(charge=1000).do(commands.Attune(conduit, element))
        crops[element] = look_at(player, point, 24)
    assert len(crops) == 5
    assert confusable(crops) == {}


def test_statuses_differ_in_shape(player):
    (_, point), world = stand(player, "spawn"), player.scene.world
    crops = {"none": look_at(player, point, 28)}
    for name in player.session.look.statuses:
        world.enemies.status_stacks[:] = np.equal(world.status_names, name)
        crops[name] = look_at(player, point, 28, after=0.1)
    assert len(crops) == 9
    assert confusable(crops) == {}


@pytest.mark.parametrize("prestiges", [0, 5])
def test_each_enemy_stands_out_from_the_overflow_and_from_the_others(sit_down, prestiges):
    player, crops = seat(sit_down, corruption=100, grants={"prestiges": prestiges}), {}
    player.wait(3)
    for kind in KINDS:
        enemy, point = stand(player, kind, at=70)
        crops[kind] = look_at(player, point, 28)
        player.scene.wound(enemy, 10**6)
    crops["ground"] = look_at(player, point, 28, after=1.5)
    assert confusable(crops) == {}
    assert min(apart(lights(crops[kind]), lights(crops["ground"])) for kind in KINDS) > 150


def test_each_prestige_tier_gives_the_gate_another_shape(sit_down):
    crops = {
        count: look_at(seat(sit_down, grants={"prestiges": count, "legendary.fire": count}), (0, 0), 150, 0)
        for count in (0, 1, 3, 5)
    }
    assert confusable(crops) == {}


def test_a_junction_shows_whether_it_is_dormant_too_dear_or_affordable(player):
    scene = player.scene
    dormant = next(one for one in scene.board.junctions if not scene.battle.line_is_open(one.line))
    crops = {"affordable": look_at(player, scene.board.junctions[6].point, 12)}
    scene.fund(energy=0)
    crops["dear"] = look_at(player, scene.board.junctions[6].point, 12, after=0.2)
    crops["dormant"] = look_at(player, dormant.point, 12, after=0)
    assert confusable(crops) == {}


def test_lines_and_pickups_differ_in_shape_or_brightness(player):
    """Each is drawn on the same spot, with the rows that its view gives it."""
    look, scene, (x, y) = player.session.look, player.app.screen.field.scene, BARE
    line, link, pickups = look.land.ley_line, look.link.beam, look.pickups
    path, stretch = [(x - 28, y), (x + 28, y)], np.eye(instances.WIDTH, dtype=np.float32)[instances.SEED] * 56
    lines = {
        "awake": (line, instances.ribbon(path, line.size, line.light)),
        "dormant": (line, instances.ribbon(path, line.size, line.light, look.land.dormant_strength)),
        "link": (link, instances.ribbon(path, link.size, link.light) + stretch),
    }
    drawn = {name: (scene.batch("links", spec.shader, RIBBON), rows) for name, (spec, rows) in lines.items()}
    for name, spec in (("orb", pickups.orb), ("crystal", pickups.crystal)):
        drawn[name] = scene.body("collectibles", spec), sprites(spec, x, y)
    crops = {}
    for name, (batch, rows) in drawn.items():
        batch.show(rows)
        crops[name] = look_at(player, BARE, 24, after=0)
        batch.show(instances.NOTHING)
    assert confusable(crops) == {}


def test_a_refused_preview_is_struck_out(player):
    """Each is set against the same junction with no preview, since its own look follows the purse too."""
    point, marks = player.scene.board.junctions[6].point, {}
    player.wait(0.8)
    for name, energy in (("allowed", 1000), ("refused", 0)):
        player.scene.fund(energy=energy)
        player.move(player.on_screen(BARE))
        bare = look_at(player, point, 22, after=0.2)
        player.move(player.junction(6))
        marks[name] = apart(lights(look_at(player, point, 22, after=0)), lights(bare))
    assert marks["refused"] > marks["allowed"] + 100


def test_a_drag_has_a_pattern_for_a_link_a_move_and_a_refusal(player):
    scene, crops = player.scene, {}
    scene.place(5)
    start, end = (np.array(scene.board.junctions[index].point) for index in (5, 6))
    player.press(player.junction(5))
    player.move(player.junction(6))
    crops["move"] = look_at(player, (start + end) / 2, 16)
    scene.place(6)
    crops["link"] = look_at(player, (start + end) / 2, 16)
    scene.fund(energy=0, charge=0)
    crops["refused"] = look_at(player, (start + end) / 2, 16, after=0.1)
    assert confusable(crops) == {}


def test_the_full_part_of_a_health_bar_stands_out_from_the_empty_part(player):
    enemy, (x, y) = stand(player, "titan")
    look = player.session.look.enemies["titan"]
    # They leave 80, 50 and 25% of its health, which have a colour each.
    for wound in (200, 300, 250):
        player.scene.wound(enemy, wound)
        bar = lights(look_at(player, (x, y + look.bar_height), 18))[:, 18]
        assert ratio(bar[:, 0], bar[:, -1]).min() >= GRAPHICS, wound


@pytest.mark.parametrize("quality", ["high", "low"])
def test_every_floating_number_is_outlined_against_a_glare(player, quality):
    player.app.services.stage.set_quality(quality)
    scene, styles = player.app.screen.field.scene, parts_of(player.session.look, NumberSpec)
    places = [(-560 + index % 2 * 60, 200 - 50 * (index // 2)) for index in range(len(styles))]
    glare, text = scene.batch("links", "world/shadow.frag"), FloatingText(scene)
    for style, place in zip(styles, places, strict=True):
        text.add("+48", *place, replace(style, seconds=60))
    glare.show(instances.rows(([0] * 9, 0, 10**5)))
    on_black = field_picture(player)
    scene.batch("links", "effects/streak.frag").show(
        instances.rows((-(10**5) / 2, 0, 10**5), (0.9, 0.9, 0.9))
    )
    on_glare = field_picture(player)

    assert len(styles) > 10
    for style, (x, y) in zip(styles, places, strict=True):
        letters, shown = (seen(player, each, (x, y + 5), 22) for each in (on_black, on_glare))
        share = luminance(letters) / luminance(letters).max()
        inked = share > 0.12
        beside = np.any([np.roll(inked, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0) & ~inked
        ink = np.median(lights(shown)[:, share > 0.7], axis=1)
        assert ratio(ink, np.quantile(lights(shown)[:, beside], 0.9, axis=1)).min() >= TEXT, style
        assert ratio(ink, lights(shown)[:, 0, 0]).max() < TEXT
