"""Tier 3: Piercing, Splash, Chain and Frost, and the respec."""

import pytest

from stormgate.combat.units import steps
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import ChooseAdvanced
from tests.defense.scenario import SECOND, STILL, UNLOCKED, Scene


def chosen(upgrade, **pack):
    scene = Scene(**UNLOCKED, **pack).past_milestones().fund(energy=500, charge=100)
    scene.do(ChooseAdvanced(upgrade))
    return scene


def first_shot_into_a_crowd(scene, count=5):
    """All stand on one spot, so that every impact reaches them."""
    scene.stage()
    for _ in range(count):
        scene.spawn(at=scene.beside(3), hp=1000)
    scene.until(events.EnemiesHit)
    return [round(1000 - hp, 6) for hp in scene.world.enemies.hp.tolist()]


@pytest.mark.parametrize(
    ("upgrade", "lost"),
    [
        ("piercing", [15, 6, 0, 0, 0]),
        ("splash", [15, 4.5, 4.5, 4.5, 4.5]),
        ("chain", [15, 3, 3, 0, 0]),
        ("frost", [15, 0, 0, 0, 0]),
    ],
)
def test_each_upgrade_passes_on_its_share_of_a_shot_even_from_a_conduit_built_later(upgrade, lost):
    scene = chosen(upgrade, **STILL)
    scene.place(3)
    assert first_shot_into_a_crowd(scene) == lost
    assert scene.match.damage_by_source()["conduit"] == round(sum(lost))


def test_a_splash_reaches_30_pixels():
    scene = chosen("splash", **STILL)
    scene.place(3)
    at = scene.stage().beside(3)
    crowd = [scene.spawn(at=at - back, hp=1000) for back in range(0, 80, 4)]
    scene.until(events.EnemiesHit)
    (x, y), routes = scene.world.routes.point(0, steps(at)), scene.world.routes
    points = [routes.point(0, steps(scene.progress(enemy))) for enemy in crowd]
    near = [abs(complex(px - x, py - y)) <= 30 for px, py in points]
    assert [scene.hp(enemy) < 1000 for enemy in crowd] == near
    assert 3 < sum(near) < len(crowd)


def test_frost_slows_by_20_percent_twice_over_and_no_further():
    scene = chosen("frost")
    scene.place(3)
    titan, speeds = scene.stage().spawn("titan", at=scene.beside(3), hp=10_000), []
    for _ in range(3):
        scene.until(events.EnemiesHit)
        before = scene.progress(titan)
        scene.run(SECOND // 2)
        speeds.append(2 * (scene.progress(titan) - before))
    assert speeds == pytest.approx([16, 12.8, 12.8], abs=0.03)


@pytest.mark.parametrize(("upgrade", "marked"), [("piercing", 2), ("splash", 1), ("chain", 1)])
def test_only_a_piercing_shot_carries_its_element_on(upgrade, marked):
    scene = chosen(upgrade, **STILL)
    scene.attuned(3, "void")
    first_shot_into_a_crowd(scene)
    assert (scene.world.enemies.taken_factor > 1).sum() == marked


def test_a_respec_costs_50_charge_and_leaves_nothing_of_the_old_choice():
    scene = chosen("splash", **STILL)
    scene.place(3)
    assert scene.refusal(ChooseAdvanced("splash")) == "already_chosen"
    scene.do(ChooseAdvanced("chain"))
    assert scene.of(events.AdvancedChosen) == [
        events.AdvancedChosen("splash", None, 50),
        events.AdvancedChosen("chain", "splash", 50),
    ]
    assert (scene.charge, scene.refusal(ChooseAdvanced("frost"))) == (0, "needs_charge")
    assert first_shot_into_a_crowd(scene) == [15, 3, 3, 0, 0]
