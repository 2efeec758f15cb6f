"""Three Links that close a triangle make a Circuit."""

import pytest

from stormgate.modes.defense import circuits, events, links
from stormgate.modes.defense.commands import MoveConduit, Overload, RemoveLink, SellConduit, Undo
from tests.defense.scenario import STILL, UNLOCKED, Scene


def triangle(**pack):
    """Far from the Gate, with a fourth Conduit next to it."""
    scene = Scene(**UNLOCKED, **STILL, **pack).past_milestones().fund(energy=1000, charge=100)
    a, b, c, d = (scene.place(junction) for junction in range(4))
    scene.link(a, b)
    scene.link(b, c)
    assert links.preview_link(scene.battle, c, a).circuits == ((a, b, c),)
    assert links.preview_link(scene.battle, c, d).circuits == ()
    assert not scene.of(events.CircuitClosed)
    scene.link(c, a)
    return scene.fund(charge=100)


def rates(scene):
    return [scene.tower(conduit, "rate") for conduit in scene.state.conduits]


def test_its_conduits_fire_15_percent_faster_however_many_circuits_they_are_in():
    scene = triangle()
    a, b, c, d = scene.state.conduits
    assert rates(scene) == [1.15, 1.15, 1.15, 1]
    scene.link(b, d)
    scene.link(c, d)
    assert [event.conduits for event in scene.of(events.CircuitClosed)] == [(a, b, c), (b, c, d)]
    assert rates(scene) == [1.15] * 4


def test_a_ring_of_four_is_no_circuit():
    scene = triangle()
    _, b, c, d = scene.state.conduits
    scene.do(RemoveLink(next(link for link, ends in links.all_links(scene.battle).items() if ends == (b, c))))
    scene.link(b, d)
    scene.link(c, d)
    assert rates(scene) == [1] * 4


@pytest.mark.parametrize(
    "command",
    [
        lambda scene: RemoveLink(int(scene.world.links.id[0])),
        lambda scene: SellConduit(next(iter(scene.state.conduits))),
        lambda scene: MoveConduit(next(iter(scene.state.conduits)), 7),
    ],
)
def test_whatever_breaks_it_takes_the_bonus_and_undo_brings_it_back(command):
    scene = triangle()
    (closed,) = scene.of(events.CircuitClosed)
    scene.do(command(scene))
    assert [(event.conduits, event.corners) for event in scene.of(events.CircuitBroken)] == [
        (closed.conduits, closed.corners)
    ]
    assert set(rates(scene)) == {1}
    scene.do(Undo())
    assert rates(scene) == [1.15, 1.15, 1.15, 1]
    assert scene.of(events.CircuitClosed) == [closed, closed]


def test_an_overload_also_erupts_inside_it_and_hits_nobody_twice():
    scene = triangle().stage()
    inside, outside, at_gate = (scene.spawn(at=at, hp=1000) for at in (scene.beside(1), 0, 540))
    scene.do(Overload())
    assert [scene.hp(enemy) for enemy in (inside, outside, at_gate)] == [900, 1000, 900]
    assert scene.of(events.OverloadFired)[0].hits == 2
    assert [event.conduits for event in scene.of(events.CircuitErupted)] == [
        *circuits.all_circuits(scene.battle)
    ]


@pytest.mark.parametrize(("erupts", "refusal"), [(True, None), (False, "nothing_in_reach")])
def test_an_enemy_in_a_circuit_is_in_an_overloads_reach(erupts, refusal):
    scene = triangle(arsenal={"circuit": {"erupts": erupts}}).stage()
    scene.spawn(at=scene.beside(1))
    assert scene.refusal(Overload()) == refusal
