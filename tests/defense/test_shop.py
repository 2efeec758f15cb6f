"""What Resonance buys. Each perk works at once, and in every later run."""

from collections import Counter

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import BuyPerk, CreateLink, PlaceConduit, SellConduit
from tests.defense.scenario import SECOND, STILL, UNLOCKED, Scene


def shopper(prestiges=0, **pack):
    scene = Scene(grants={"resonance": 100, "prestiges": prestiges}, **UNLOCKED, **pack)
    return scene.past_milestones().fund(energy=5000, charge=100)


def buy(scene, perk, levels=1):
    return [scene.do(BuyPerk(perk)) for _ in range(levels)]


@pytest.mark.parametrize(
    ("perk", "prices"),
    [
        *((f"mastery.{element}", [1, 2, 4, 6, 10]) for element in ("fire", "air", "earth", "void")),
        ("energy_affinity", [3, 5, 8]),
        ("ley_line_expansion", [5, 5, 5, 5, 5]),
        ("charge_reserve", [4, 4]),
        ("link_mastery", [6]),
    ],
)
def test_each_perk_has_its_prices_and_a_last_level_and_stays_bought(perk, prices):
    scene = shopper(prestiges=9)
    assert buy(scene, perk, len(prices)) == prices
    later = Scene(grants=scene.match.grants())
    assert (later.resonance, later.refusal(BuyPerk(perk))) == (100 - sum(prices), "max_level")


@pytest.mark.parametrize("prestiges", [0, 1, 3])
def test_each_elements_mastery_stops_at_level_1_plus_prestiges(prestiges):
    scene = shopper(prestiges)
    buy(scene, "mastery.fire", 1 + prestiges)
    verdict = scene.match.check(BuyPerk("mastery.fire"))
    assert (verdict.reason, verdict.details) == ("needs_prestige", {"prestiges": prestiges + 1})
    assert scene.refusal(BuyPerk("mastery.air")) is None


def test_mastery_adds_damage_to_standing_conduits_of_its_element_alone():
    scene = shopper(prestiges=4)
    conduits, damage = (scene.attuned(0, "earth"), scene.attuned(1, "void"), scene.place(2)), []
    for _ in range(5):
        buy(scene, "mastery.earth")
        damage.append([scene.tower(conduit, "damage") for conduit in conduits])
    assert damage == [[mastered, 15, 15] for mastered in (16.5, 18, 20.25, 22.5, 26.25)]


def test_mastery_reaches_a_standing_link():
    scene = shopper()
    scene.link(scene.attuned(0, "earth"), scene.attuned(1, "earth"))
    before = scene.world.links.crossing_damage[0]
    buy(scene, "mastery.earth")
    assert scene.world.links.crossing_damage[0] == pytest.approx(1.1 * before)


@pytest.mark.parametrize(
    ("prestiges", "levels", "kill", "bonus", "passive"),
    [(0, 1, 22, 550, 11), (0, 2, 24, 600, 12), (0, 3, 27, 675, 13), (1, 3, 31, 775, 15)],
)
def test_energy_affinity_adds_10_20_and_35_percent_to_every_source(prestiges, levels, kill, bonus, passive):
    scene = shopper(prestiges, **STILL)
    buy(scene, "energy_affinity", levels)
    while len(scene.state.conduits) < 4:
        scene.place(len(scene.state.conduits))
    survivor = scene.stage(20).spawn(line=1, hp=1e9)
    scene.state.passive_credit = 0.0
    scene.kill()
    scene.run(10 * SECOND + 1)
    earned = Counter()
    for event in scene.of(events.CurrencyChanged):
        earned[event.cause] += event.change
    scene.wound(survivor, 1e9)
    assert (earned["orb-absorbed"], earned["passive"]) == (kill, passive)
    assert scene.until(events.WaveComplete).energy == bonus


def test_no_bonus_touches_a_refund():
    scene = shopper(prestiges=1)
    buy(scene, "energy_affinity", 3)
    scene.do(SellConduit(scene.place(0)))
    assert scene.energy == 5000 - 25 + 12


def test_each_ley_line_expansion_opens_2_more_junctions_on_every_line():
    scene = shopper().skip_to(17)

    def sites():
        junctions = enumerate(scene.board.junctions)
        return Counter(site.line for index, site in junctions if not scene.refusal(PlaceConduit(index)))

    for _ in range(5):
        before = sites()
        buy(scene, "ley_line_expansion")
        assert sites() - before == dict.fromkeys(range(5), 2)


@pytest.mark.parametrize(("levels", "cap"), [(0, 100), (1, 110), (2, 120)])
def test_charge_reserve_raises_the_cap_by_10_and_20(levels, cap):
    scene = shopper().stage()
    buy(scene, "charge_reserve", levels)
    assert scene.charge == 100
    scene.kill("wraith", count=6)
    assert scene.charge == cap


def test_link_mastery_raises_the_cap_to_12_links():
    scene = shopper().skip_to(3)
    buy(scene, "link_mastery")
    conduits = [scene.place(junction) for junction in range(16)]
    for start in (*range(7), *range(8, 13)):
        scene.fund(charge=100).link(*conduits[start : start + 2])
    verdict = scene.fund(charge=100).match.check(CreateLink(*conduits[13:15]))
    assert (verdict.reason, verdict.details) == ("link_limit", {"limit": 12})


def test_a_level_from_other_content_counts_as_the_last():
    scene = Scene(grants={"perk.charge_reserve": 9, "perk.lasers": 2}).stage().fund(charge=118)
    scene.kill(count=3)
    assert (scene.charge, scene.match.grants()["perk.lasers"]) == (120, 2)
