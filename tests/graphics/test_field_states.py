"""The states of the Gate, the creatures and the land, as they are drawn."""

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.content.spec import Color
from stormgate.modes.defense import conduits, events
from stormgate.render import instances
from stormgate.render.bodies import Role
from stormgate.render.capture import pixels
from stormgate.render.specs import EffectSpec, FlareSpec, LampSpec
from tests.graphics.field import field_picture, seen
from tests.graphics.player import luminance

# Far from anything that glows, on seed 1.
BARE = (-330, 0)
_TURNS = np.linspace(0, 2 * np.pi, 120, endpoint=False)


@pytest.fixture
def player(sit_down):
    """Paused in wave 3, with the lines awake."""
    player = sit_down()
    player.scene.stage(3)
    player.session.clock.paused = True
    player.wait(1.3)
    return player


def stand(player, kind, at, line=0):
    """Returns its id, and the middle of its body."""
    enemy = player.scene.spawn(kind, at, line, hp=1000)
    player.scene.world.enemies.arrives_at[-1] -= 1
    x, y = player.scene.world.routes.point(line, player.scene.world.enemies.progress[-1])
    return enemy, (x, y + player.session.look.enemies[kind].lift)


def emit(player, event):
    player.scene.match.bus.emit(event)
    player.scene.match.bus.drain()


def circle(player, picture, radius):
    """The colours on a circle about the Gate."""
    return np.array(
        [seen(player, picture, (radius * np.cos(turn), radius * np.sin(turn)), 0)[0, 0] for turn in _TURNS]
    )


def backdrop(player):
    """Covers the field with an even grey, against which outlines can be read."""
    grey = FlareSpec(Color(1, 1, 1), glow=0.25, shader="effects/flash.frag", size=60_000, seconds=60)
    player.app.screen.field.scene.body("effects", grey).show(instances.rows((0, 0, grey.size), grey.light))


def blood(crop):
    """Where the red edge of a creature is."""
    return (crop[..., 0] > 150) & (crop[..., 0] > 1.8 * crop[..., 1:].max(axis=-1))


def test_the_gate_swells_as_it_takes_orbs_and_shows_its_damage(player):
    def mouth(picture):
        red, _, blue = np.moveaxis(seen(player, picture, (0, 0), 36), -1, 0)
        return ((blue > red + 20) & (blue > 110)).sum()

    def runes(picture):
        return sum((circle(player, picture, radius)[:, 1] > 228).sum() for radius in (40, 41.5, 43))

    def cracks(picture):
        red, green, _ = np.vstack([circle(player, picture, radius) for radius in range(50, 58)]).T
        return ((red > 200) & (red > 1.35 * green)).sum()

    whole = field_picture(player)
    player.scene.kill(count=3)
    player.session.clock.paused = False
    player.scene.spawn(hp=10**6)
    player.scene.until(events.OrbAbsorbed)
    player.session.clock.paused = True
    player.frames(3)
    assert mouth(field_picture(player)) > 1.08 * mouth(whole)

    player.scene.state.gate_hp = 20
    player.wait(1)
    ruined = field_picture(player)
    assert runes(ruined) < runes(whole) / 2
    assert cracks(ruined) > cracks(whole) + 5


def test_the_titan_strides_faces_the_gate_and_burns_as_it_lets_minions_go(player):
    titan, _ = stand(player, "titan", 200)
    player.wait(0.5)  # for the shake of its arrival
    look, world = player.session.look.enemies["titan"].sprite, player.scene.world
    assert look.model == "titan.glb"
    body = player.app.screen.field.scene.body("overlay", look, Role.CREATURE)
    backdrop(player)

    def outline(walked, facing):
        """In the middle of the window's width, so that a mirror image falls on the same pixels."""
        body.show(instances.rows((0, 150, look.size), look.light, state=(walked, facing)))
        return blood(seen(player, field_picture(player), (0, 150), 44)[:, :-1])

    def overlap(first, second):
        return (first & second).sum() / (first | second).sum()

    one, half_a_stride_on, facing_left = outline(7, 1), outline(20, 1), outline(7, -1)
    legs = np.s_[56:]
    assert overlap(one[legs], half_a_stride_on[legs]) < 0.3
    assert overlap(one, facing_left) < 0.3 < 0.6 < overlap(one, facing_left[:, ::-1])

    x, y = world.routes.point(0, world.enemies.progress[0])
    picture = field_picture(player)
    player.scene.wound(titan, 260)
    player.scene.until(events.MinionsReleased)
    world.enemies.progress[1:] = world.enemies.previous_progress[1:] = 0
    player.frames(6)
    calm, burning = (
        seen(player, each, (x, y + 22), 14)[..., 0].mean() for each in (picture, field_picture(player))
    )
    assert burning > calm + 40


def test_a_spawn_burns_away_and_a_wraith_fades_as_it_blinks(player):
    bare = field_picture(player)
    (spawn, here), (wraith, there) = stand(player, "spawn", 150), stand(player, "wraith", 250)
    player.wait(0.5)

    def presence(picture, spot):
        return (
            np.abs(seen(player, picture, spot, 10) - seen(player, bare, spot, 10)).max(axis=-1) > 60
        ).mean()

    standing = field_picture(player)
    emit(player, events.EnemyBlinked(wraith, 0, 0, 0, 0))
    player.scene.wound(spawn, 1000)
    player.scene.battle.orbs.remove(np.array([True]))
    going = field_picture(player)
    player.wait(0.8)
    after = field_picture(player)
    assert presence(going, there) < 0.7 * min(presence(standing, there), presence(after, there))
    edges = [blood(seen(player, picture, here, 18)).sum() for picture in (standing, going, after)]
    assert min(edges[:2]) > 40 > 4 * edges[2]


def test_a_spawn_behind_a_titan_shows_faintly_through_it(player):
    stand(player, "titan", 200)
    stand(player, "spawn", 200)
    player.wait(0.5)
    view = player.app.screen.field
    sightings = player.session.sightings

    def eyes(up):
        """With the Spawn that far up the screen from the Titan's feet."""
        player.session.sightings = sightings._replace(x=sightings.x * 0 + BARE[0], y=np.array([0.0, up]))
        view.draw(0)
        player.app.render2d.hide()
        player.app.graphicsEngine.render_frame()
        player.app.render2d.show()
        red, green, _ = np.moveaxis(seen(player, pixels(player.app.win), (BARE[0], up + 1), 7), -1, 0)
        return green[red > green].max()

    field_picture(player)
    assert 100 < eyes(25) < eyes(-14) - 30


def test_creatures_take_the_light_of_a_bolt(player):
    spots = [stand(player, kind, at)[1] for kind, at in (("titan", 200), ("wraith", 290))]
    player.wait(0.5)
    before = field_picture(player)
    lamp = EffectSpec(lamp=LampSpec(Color(0, 1, 0), glow=6, size=150, seconds=9))
    player.app.screen.field.effects.play(lamp, *np.transpose(spots))
    gained = field_picture(player) - before
    for spot in spots:
        red, green, _ = seen(player, gained, (spot[0], spot[1] + 5), 4).mean(axis=(0, 1))
        assert green > red + 15


def test_corruption_creeps_with_the_meter_and_leaves_the_ley_lines_clean(player):
    def greens(corruption):
        """On a field laid afresh, so that the creep has arrived and the clouds have not moved."""
        player.scene.state.corruption = corruption
        player.app.screen.restyle()
        picture = field_picture(player)
        return [
            np.mean([seen(player, picture, point, 9)[..., 1] for point in points]) for points in (land, lane)
        ]

    rift = player.scene.board.lines[0].path[0]
    land = [np.add(rift, (x, y)) for x in (90, 120, 150) for y in (150, 170)]
    lane = [np.add(player.scene.world.routes.point(0, at * 1024), (0, 16)) for at in range(170, 260, 15)]
    land_left, lane_left = np.divide(greens(99), greens(0))
    assert land_left < 0.75 < 0.9 < lane_left


def test_each_of_the_first_upgrades_lengthens_a_gauge(player):
    built = [conduits.plain_conduit(junction) for junction in (1, 3, 5, 10)]
    for level, conduit in enumerate(built):
        conduit.element, conduit.levels["damage"] = "air", level
        conduits.build(player.scene.battle, conduit)
    player.wait(0.3)
    picture, lengths = field_picture(player), []
    for conduit in built:
        red, _, blue = np.moveaxis(seen(player, picture, player.scene.battle.point_of(conduit), 20), -1, 0)
        lengths.append(((red > 170) & (red > blue + 40)).sum())
    assert lengths[0] == 0
    assert 6 <= lengths[1] < lengths[3]


def test_no_glare_hides_a_creature_a_junction_or_a_health_bar(player):
    enemies = [stand(player, kind, at) for kind, at in (("spawn", 120), ("titan", 220), ("wraith", 320))]
    player.scene.world.enemies.hp[:] = 900
    player.wait(0.5)
    glare = FlareSpec(Color(1, 1, 1), glow=0.6, shader="effects/flash.frag", size=9000, seconds=60)
    player.app.screen.field.effects.play(EffectSpec(flares=(glare,)), 0, 0)
    picture = field_picture(player)
    assert luminance(seen(player, picture, BARE, 10)).min() > 0.4
    for spot in (*(spot for _, spot in enemies), player.scene.board.junctions[10].point):
        assert (luminance(seen(player, picture, spot, 16)) < 0.3).sum() > 60
    for (_, (x, y)), kind in zip(enemies, ("spawn", "titan", "wraith"), strict=True):
        look = player.session.look.enemies[kind]
        red, green, _ = np.moveaxis(seen(player, picture, (x, y - look.lift + look.bar_height), 2), -1, 0)
        assert (green > red + 40).any()


def test_a_portrait_is_its_model_with_smooth_edges(player):
    scene, look = player.app.screen.field.scene, player.session.look.elements["void"].model
    spots = np.array([(-420, 0), (-280, 0)])
    backdrop(player)
    for spot, poses in zip(spots, (0, 1), strict=True):
        scene.body("overlay", replace(look, size=40, poses=poses)).show(
            instances.rows((*spot, 40), (0, 0, 0))
        )
    picture = field_picture(player)
    live, portrait = (seen(player, picture, spot, 55)[..., 1] for spot in spots)
    assert (portrait < 150).sum() == pytest.approx((live < 150).sum(), rel=0.1)
    jagged, smooth = ((np.abs(np.diff(crop, axis=1)) > 110).sum() for crop in (live, portrait))
    assert jagged > 60
    assert smooth < 0.6 * jagged
