"""Orders that go to one Conduit or to all: where to aim, and many upgrades at once."""

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import SellConduit, SetPriority, UpgradeConduit, UpgradeMany
from tests.defense.scenario import STILL, UNLOCKED, Scene


def built(count, energy=10_000, **pack):
    scene = Scene(**UNLOCKED, **pack).fund(energy=1000)
    conduits = [scene.place(junction) for junction in range(count)]
    return scene.fund(energy=energy), *conduits


def levels(scene, stat="damage"):
    return [conduit.levels[stat] for conduit in scene.state.conduits.values()]


@pytest.mark.parametrize("priority", [None, "first", "last", "nearest", "strongest", "weakest"])
def test_each_priority_picks_its_enemy_and_first_is_the_default(priority):
    scene = Scene(**STILL)
    conduit, at = scene.place(3), scene.beside(3)
    if priority:
        scene.do(SetPriority(conduit, priority))
    scene.stage()
    foes = {
        name: scene.spawn(at=at + offset, hp=hp)
        for name, offset, hp in (
            ("strongest", -20, 900),
            ("last", -35, 500),
            ("nearest", 0, 500),
            ("first", 35, 500),
            ("weakest", 20, 100),
        )
    }
    assert scene.until(events.EnemiesHit).enemy.tolist() == [foes[priority or "first"]]


def test_a_priority_goes_to_one_conduit_or_to_all_and_outlasts_an_upgrade():
    scene, one, other = built(2)
    scene.do(SetPriority(None, "last"))
    scene.do(SetPriority(one, "weakest"))
    scene.do(UpgradeMany("range"))
    assert [conduit.priority for conduit in scene.state.conduits.values()] == ["weakest", "last"]
    assert (scene.tower(one, "priority"), scene.tower(other, "priority")) == (4, 1)


@pytest.mark.parametrize(
    ("energy", "level", "price"), [(15, 1, 15), (54, 2, 33), (55, 3, 55), (999, 10, 389)]
)
def test_buy_max_buys_as_many_levels_as_energy_allows_at_their_usual_prices(energy, level, price):
    scene, conduit, _ = built(2, energy)
    assert scene.do(UpgradeMany("damage", conduit)) == price
    assert (levels(scene), scene.energy) == ([level, 0], energy - price)
    assert scene.tower(conduit, "damage") == 15 + 1.5 * level


def test_for_all_conduits_the_cheapest_levels_come_first():
    scene, ahead, *_ = built(3)
    for _ in range(2):
        scene.do(UpgradeConduit(ahead, "damage"))
    assert scene.fund(energy=100).do(UpgradeMany("damage")) == 15 + 15 + 18 + 18 + 22
    assert levels(scene) == [3, 2, 2]


def test_one_level_each_passes_over_a_conduit_at_its_last():
    scene, full, *_ = built(3)
    scene.do(UpgradeMany("speed", full))
    assert scene.do(UpgradeMany("speed", to_max=False)) == 25 + 25
    assert levels(scene, "speed") == [5, 1, 1]


def test_with_too_little_energy_it_shows_the_price_of_the_cheapest_level():
    verdict = built(3, energy=14)[0].match.check(UpgradeMany("damage"))
    assert (verdict.reason, verdict.price.amount) == ("needs_energy", 15)


def test_each_level_bought_for_all_counts_towards_its_own_conduits_refund():
    scene, first, second = built(2, energy=15 + 15 + 18)
    scene.do(UpgradeMany("damage"))
    refunds = [-scene.do(SellConduit(conduit)) for conduit in (first, second)]
    assert refunds == [(25 + 15 + 18) // 2, (30 + 15) // 2]
