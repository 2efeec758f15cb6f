"""The Hammer Conduit and the Hammer Stone: their shapes, their lift, their reach and their impacts."""

from itertools import combinations

import numpy as np
import pytest

from stormgate.modes.defense import commands, events
from stormgate.render.specs import EffectSpec
from stormgate.screens.defense.session import Aim
from stormgate.screens.defense.targets import Kind, click_target
from stormgate.screens.gallery.defense.boards import MIDDLE, row
from tests.graphics.colour_vision import simulate
from tests.graphics.tableau import box, changed, one_tableau, points

set_up = pytest.fixture(one_tableau)

# Each one's kind, merged size and variant.
STONES = [("stone", 0, 0), ("stone", 0, 1), ("stone", 1, 0), ("stone", 2, 0), ("stone", 3, 0)]
OTHERS = [("spawn", 0, 0), ("wraith", 0, 0), ("titan", 0, 0)]
SITE = (MIDDLE, 42.0)


def solid(pixels):
    return pixels.max(axis=-1) > 24


def filled(mask):
    """Each row from its first pixel to its last."""
    return np.maximum.accumulate(mask, axis=1) & np.maximum.accumulate(mask[:, ::-1], axis=1)[:, ::-1]


def summit(picture, x, half_width=12):
    """The height of the highest bright pixel near x."""
    across, up = points(picture.max(axis=-1) > 150)
    return up[(np.abs(across - x) < half_width) & (np.hypot(across - x, up) < 96)].max()


def test_every_enemy_has_a_silhouette_of_its_own_and_stones_grow_heavier(set_up):
    places = [MIDDLE + x for x in (-255, -200, -130, -45, 50, 115, 155, 215)]

    halves = 27, 27, 38, 44, 44, 18, 20, 38

    def line_up(cast):
        for (kind, size, variant), x in zip(STONES + OTHERS, places, strict=True):
            cast.enemy(kind, x, still=True, size=size, variant=variant)

    tableau = set_up(line_up)
    grey, (across, up) = simulate(tableau.picture(), "greyscale"), tableau.cast.world.enemy_points()
    boxes = [box(grey, x, 44, y - 24, y + 64) for x, y in zip(across, up, strict=True)]
    shapes = [
        filled(solid(own) & (np.abs(np.arange(88) - 44) < half))
        for own, half in zip(boxes, halves, strict=True)
    ]
    assert max((one & other).sum() / (one | other).sum() for one, other in combinations(shapes, 2)) < 0.8
    one, other, *merged = (shape.sum() for shape in shapes[: len(STONES)])
    assert all(1.15 * less < more for less, more in zip([max(one, other), *merged], merged, strict=False))
    assert min((own[..., 0] > 130).sum() for own in boxes[: len(STONES)]) > 40


def test_a_stone_takes_the_light_of_a_bolt_beside_it(set_up):
    tableau = set_up(lambda cast: cast.enemy("stone", MIDDLE, still=True, size=2))
    before = box(tableau.picture(), MIDDLE, 30, 0, 30)
    zap = tableau.cast.session.look.hits["zap"].effect
    tableau.cast.field.effects.play(EffectSpec(lamp=zap.lamp), MIDDLE - 30, 10)
    tableau.wait(0.03)
    rock = before[..., 0] < 120
    assert (box(tableau.picture(), MIDDLE, 30, 0, 30) - before)[rock][:, 0].mean() > 5


def test_a_stone_lifts_slowly_drops_at_once_and_is_clicked_on_the_ground(set_up):
    tableau = set_up(lambda cast: cast.enemy("stone", MIDDLE, 0.5, still=True, size=3))
    tableau.world.enemies.attacks_at[0] = 4 * 30
    session, (_, (ground,)) = tableau.cast.session, tableau.world.enemy_points()
    tableau.cast.field.effects.play = lambda *_, **__: None

    def heights_after(seconds):
        """Of the top of its red edge, and of its health bar."""
        tableau.wait(seconds)
        picture = tableau.picture()
        edge = points((picture[..., 0] > 230) & (picture[..., 1] < 100))
        bar = points((picture[..., 0] > 200) & (picture[..., 1] > 150) & (picture[..., 2] < 40))
        return np.array([edge[1].max(), bar[1].max()])

    down, halfway, top = heights_after(0.5), heights_after(2), heights_after(1.3)
    assert halfway - down == pytest.approx([13.5, 13.5], abs=3)
    assert top - down == pytest.approx([27, 27], abs=3)
    reach = session.controls.reach
    edge = tableau.world.enemy_spec(0).radius + reach.enemy_margin
    for point, hit in (((MIDDLE, ground - edge + 1), True), ((MIDDLE, ground + edge + 1), False)):
        target = click_target(session.battle, session.sightings, reach, point)
        assert (target is not None and target.kind is Kind.ENEMY) == hit
    assert heights_after(0.27) == pytest.approx(down, abs=1.5)


@pytest.mark.parametrize(("size", "calm"), [(0, False), (3, False), (1, True)])
def test_the_warning_and_the_shock_both_reach_as_far_as_the_pound(set_up, size, calm):
    tableau = set_up(lambda cast: cast.enemy("stone", MIDDLE, still=True, size=size))
    tableau.services.settings.change(reduced_motion=calm)
    world, (_, (ground,)) = tableau.world, tableau.world.enemy_points()
    radius, bare = world.enemy_spec(0).attack.range, tableau.picture()

    def furthest():
        """Below the line, where the lift does not go."""
        x, y = points(changed(bare, tableau.picture(), 40))
        return np.hypot(x - MIDDLE, y - ground)[(y < ground - 20) & (x < -120)].max()

    world.enemies.attacks_at[0] = world.tick + 9
    tableau.wait(0.1)
    assert furthest() == pytest.approx(radius, abs=2)
    world.enemies.attacks_at[0] += 10**6
    # Of no enemy on the field, so that the shock is all that shows.
    tableau.cast.emit(events.EnemyPounded(-1, "stone", size, radius, (), MIDDLE, ground))
    tableau.wait(0.36 + 0.04 * size)
    assert furthest() == pytest.approx(radius, abs=3)


def test_only_the_two_largest_pounds_shake_the_screen(set_up, monkeypatch):
    tableau, shakes = set_up(lambda _: None), []
    monkeypatch.setattr(tableau.stage.jolts, "shake", lambda pixels, _: shakes.append(pixels))
    tableau.cast.emit(events.HammerPounded(0, 70, 1, MIDDLE, 200))
    for size in range(4):
        tableau.cast.emit(events.EnemyPounded(-1, "stone", size, 60, (), MIDDLE, 0))
        assert len(shakes) == max(size - 1, 0)
    assert shakes[0] < shakes[1] <= 4


def test_a_death_throws_rubble_and_a_merge_changes_the_form(set_up):
    tableau = set_up(lambda cast: cast.enemy("stone", MIDDLE, still=True))
    small = solid(box(tableau.picture(), MIDDLE, 60, -60, 60)).sum()
    tableau.cast.enemy("stone", MIDDLE - 20, still=True)
    tableau.wait(1.1)
    assert solid(box(tableau.picture(), MIDDLE, 60, -60, 60)).sum() > 1.3 * small
    tableau.cast.wound(int(tableau.world.enemies.id[0]))
    tableau.wait(1)
    picture = tableau.picture()
    x, y = points(solid(picture) & (np.ptp(picture, axis=-1) < 24))
    assert ((np.hypot(x - MIDDLE, y) > 25) & (np.hypot(x - MIDDLE, y) < 70)).sum() > 200


def test_a_hammer_rests_lifts_for_a_wave_slams_and_rests_again(set_up):
    tableau = set_up(lambda cast: cast.conduit(0, hammer=True), [SITE])
    cast = tableau.cast
    cast.field.effects.play = lambda *_, **__: None

    def height_after(seconds):
        tableau.wait(seconds)
        return summit(tableau.picture(), MIDDLE)

    resting = height_after(1)
    far = cast.enemy("spawn", MIDDLE - 200, still=True)
    assert height_after(1) - resting == pytest.approx(13, abs=1.5)
    near = cast.enemy("spawn", MIDDLE + 34, still=True)
    assert height_after(0.07) == pytest.approx(resting, abs=1)
    assert 3 < height_after(0.56 * cast.spec.arsenal.hammer.every_seconds) - resting < 10
    cast.afflict(tableau.world.towers, next(iter(cast.state.conduits)), "stunned")
    tableau.wait(0.05)
    assert solid(box(tableau.picture(), MIDDLE, 16, SITE[1] - 4, SITE[1] + 4)).mean() > 0.8
    tableau.world.towers.status_until[:], tableau.world.next_status_end = tableau.world.tick, 0
    for enemy in (far, near):
        cast.wound(enemy)
    assert height_after(1) == pytest.approx(resting, abs=1)


def test_a_hammer_is_red_unlike_fire_and_has_a_ghost(set_up):
    sites = row(3, 70)
    tableau = set_up(lambda cast: (cast.conduit(0, hammer=True), cast.conduit(1, "fire")), sites)
    before = tableau.picture()
    hammer, fire = (box(before, x, 18, y - 6, y + 24) for x, y in sites[:2])
    red, green, _ = np.median(hammer[hammer.max(axis=-1) > 150], axis=0)
    assert red > 2.5 * green
    one, other = (own.max(axis=-1) > 150 for own in (hammer, fire))
    assert (one & other).sum() / (one | other).sum() < 0.5
    tableau.cast.session.aim = Aim(sites[2], command=commands.PlaceHammer(2))
    x, y = sites[2]
    assert box(changed(before, tableau.picture(), 60), x, 18, y - 6, y + 24).sum() > 0.7 * one.sum()
    tableau.cast.session.aim = None
    assert not box(changed(before, tableau.picture(), 60), x, 18, y - 6, y + 24).any()
