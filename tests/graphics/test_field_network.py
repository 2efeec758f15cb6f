"""Attuned Links and Circuits on the field, by their pixels."""

from itertools import combinations, permutations
from unittest import mock

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.combat.afflictions import pour
from stormgate.combat.statuses import apply_status
from stormgate.modes.defense import circuits, commands, events
from stormgate.modes.defense.geometry import between, distance
from stormgate.render.floating_text import FloatingText
from stormgate.screens.defense.field.network_look import NETWORK_LOOK, NetworkLook
from tests.defense.scenario import STILL, UNLOCKED
from tests.graphics.field import field_picture, seen
from tests.graphics.player import luminance
from tests.graphics.test_colour_blindness import BARE, apart, lights
from tests.graphics.visitor import Visitor, shaders_drawn

LINKS = "inferno gale rampart rift wildfire magma eclipse sandstorm thunderhead gravity".split()  # noqa: SIM905
MARKS = "burning", "smouldering", "molten", "eclipsed", "scoured"


@pytest.fixture
def player(sit_down):
    """Paused, with reduced motion, so that two pictures differ only by what a test changes."""
    player = sit_down(**UNLOCKED, **STILL, arsenal={"link": {"price": {"base": 0, "step": 0}}})
    player.settings.change(reduced_motion=True)
    player.scene.past_milestones().skip_to(4).fund(energy=10**6, charge=100)
    player.session.clock.paused = True
    player.frames(2)
    return player


def point_of(player, junction):
    return player.scene.board.junctions[junction].point


def groups(player, count):
    """Junctions that can all be linked to one another."""
    for group in combinations(player.scene.battle.junctions(), count):
        if all(distance(point_of(player, a), point_of(player, b)) < 160 for a, b in combinations(group, 2)):
            yield group


def area(player, group):
    (ax, ay), (bx, by), (cx, cy) = (point_of(player, junction) for junction in group)
    return abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax))


def triangle(player, *elements):
    """The roomiest, unlinked: its Conduits and their places."""
    group, scene = max(groups(player, 3), key=lambda group: area(player, group)), player.scene
    built = [
        scene.fund(charge=100).attuned(*each)
        for each in zip(group, elements or ("fire", "air", "earth"), strict=True)
    ]
    return built, [point_of(player, junction) for junction in group]


def attune(player, conduits, elements):
    for conduit, element in zip(conduits, elements, strict=True):
        if player.scene.state.conduits[conduit].element != element:
            if element and element not in player.scene.state.holdings.elements:
                player.scene.fund(charge=100).do(commands.BuyElement(element))
            player.scene.do(commands.Attune(conduit, element))


def settled(player):
    player.wait(1.1)
    return field_picture(player)


def light(player, picture, point, radius=6):
    return luminance(seen(player, picture, point, radius)).mean()


def stun(player, conduit):
    world = player.scene.world
    apply_status(world, world.towers, np.array([world.towers.row(conduit)]), "stunned")


def test_the_ten_differ_from_each_other_and_from_a_plain_and_a_dark_link_under_every_sight(player):
    built, places = triangle(player)
    player.scene.link(*built[:2])
    middle, crops = between(*places[:2], 0.5), {}
    for name, pair in (player.scene.battle.spec.arsenal.attunements | {"plain": (None, None)}).items():
        attune(player, built[:2], pair)
        crops[name] = lights(seen(player, settled(player), middle, 26))
    stun(player, built[0])
    crops["dark"] = lights(seen(player, settled(player), middle, 26))
    assert list(crops) == [*LINKS, "plain", "dark"]
    # Eight times what tells two other states of the field apart.
    gaps = {pair: apart(*map(crops.get, pair)) for pair in combinations(crops, 2)}
    assert {pair: gap for pair, gap in gaps.items() if gap < 96} == {}


def test_each_moves_at_low_quality_too(desk):
    visitor = Visitor(desk, "links/all")
    desk.app.services.stage.set_quality("low")
    lines = visitor.playback.showing.world.coverage.link_lines
    middles = [((x0 + x1) / 2, (y0 + y1) / 2) for x0, y0, x1, y1 in zip(*lines, strict=True)]
    before = visitor.picture()
    visitor.wait(0.4)
    change = np.abs(luminance(visitor.picture()) - luminance(before)) > 0.1
    moved = [int(seen(visitor, change, middle, 30).sum()) for middle in middles]
    desk.tidy()
    assert min(moved[: len(LINKS)]) > 60
    # The last is dark.
    assert moved[-1] < 10


def test_an_attunement_with_no_look_is_drawn_as_a_plain_link(player):
    library = player.app.services.library
    whole = library.spec(NETWORK_LOOK, NetworkLook)
    library.adopt(NETWORK_LOOK, NetworkLook, replace(whole, links={"gale": whole.links["gale"]}))
    try:
        player.app.screen.restyle()
    finally:
        library.adopt(NETWORK_LOOK, NetworkLook, whole)
    built, _ = triangle(player)
    player.scene.link(*built[:2])
    player.frames(1)
    drawn = shaders_drawn(player.app.services.stage)
    assert player.scene.of(events.LinkAttuned)[0].effect == "wildfire"
    assert "entities/link.frag" in drawn
    assert not any(name.startswith("links/") for name in drawn)


def test_a_circuit_lights_its_ground_and_a_stun_darkens_it_and_two_of_its_links(player):
    built, places = triangle(player, "fire", "fire", "fire")
    heart, sides = circuits.middle(places), [between(*ends, 0.5) for ends in combinations(places, 2)]
    ends = list(combinations(built, 2))
    for pair in ends[:2]:
        player.scene.link(*pair)
    open_ = settled(player)
    player.scene.link(*ends[2])
    closed = settled(player)
    assert light(player, closed, heart) > 1.5 * light(player, open_, heart)

    stun(player, built[0])
    dark = settled(player)
    shares = [light(player, dark, point) / light(player, closed, point) for point in (*sides, heart)]
    assert [share < 0.5 for share in shares] == [True, True, False, True]

    player.scene.run(40)
    relit = settled(player)
    for point in (*sides, heart):
        assert light(player, relit, point) == pytest.approx(light(player, closed, point), rel=0.1)


def test_circuits_that_overlap_are_no_brighter_than_one(player):
    built, places = triangle(player)
    for ends in combinations(built, 2):
        player.scene.link(*ends)
    heart = circuits.middle(places)
    one = light(player, settled(player), heart)
    with mock.patch.object(circuits, "all_circuits", return_value=tuple(permutations(built))):
        player.app.screen.restyle()
        assert light(player, field_picture(player), heart) == pytest.approx(one, rel=0.03)


def test_a_drag_shows_the_attuned_link_and_the_circuit_that_it_would_close(player):
    built, places = triangle(player, "earth", "void", "void")
    for other in built[1:]:
        player.scene.link(built[0], other)
    before, stage = settled(player), player.app.services.stage
    player.press(player.on_screen(places[1]))
    player.move(player.on_screen(places[2]))
    during, heart = settled(player), circuits.middle(places)
    assert {"links/rift.frag", "links/circuit.frag"} <= shaders_drawn(stage)
    assert light(player, during, heart) > 1.3 * light(player, before, heart)
    player.release(player.on_screen(BARE))
    player.wait(0.2)
    assert not {"links/rift.frag", "links/circuit.frag"} & shaders_drawn(stage)


def test_an_aimed_overload_shows_the_circuits(player):
    built, places = triangle(player)
    for ends in combinations(built, 2):
        player.scene.link(*ends)
    before, heart = settled(player), circuits.middle(places)
    player.move(player.gate)
    assert light(player, settled(player), heart, 12) > 1.1 * light(player, before, heart, 12)


def test_a_pool_glows_and_cools_by_the_tick_alone(player):
    world = player.scene.world
    bare = light(player, field_picture(player), BARE, 14)
    pour(world, world.effect_names.index("magma"), 0, 1.0, *BARE)
    born, glows = world.tick, []
    # Out of order, as a seek has them.
    for age in (110, 30, 85):
        world.tick = born + age
        glows.append(light(player, field_picture(player), BARE, 14))
    assert glows[1] > 3 * bare
    assert glows[1] > 1.3 * glows[2] > 1.7 * glows[0]


def test_a_field_made_afresh_looks_like_one_that_saw_it_all_happen(player):
    built, places = triangle(player, "earth", "void", "fire")
    for ends in combinations(built, 2):
        player.scene.link(*ends)
        player.frames(1)
    attune(player, built[2:], ["air"])
    stun(player, built[0])
    lived = settled(player)
    player.app.screen.restyle()
    heart = circuits.middle(places)
    assert np.abs(seen(player, field_picture(player) - lived, heart, 60)).max() < 16


@pytest.mark.parametrize("jumped", [False, True])
def test_a_broken_link_fades_unless_the_match_has_jumped(player, jumped):
    built, _ = triangle(player, "earth", "earth", "void")
    link, stage = player.scene.link(*built[:2]), player.app.services.stage
    player.frames(1)
    player.scene.world.remove_links([link])
    player.app.screen.field.draw(0, jumped)
    assert ("links/rampart.frag" in shaders_drawn(stage)) != jumped
    player.wait(0.7)
    assert "links/rampart.frag" not in shaders_drawn(stage)


def test_no_mark_and_no_effect_hides_a_creature_or_its_health_bar(player):
    scene, world = player.scene, player.scene.world
    scene.wound(scene.stage(4).spawn(at=200, hp=1000), 1)
    world.enemies.arrives_at[-1] -= 1
    x, y = world.routes.point(0, world.enemies.progress[-1])
    player.settings.change(reduced_motion=False)
    player.app.services.stage.set_quality("low")
    clear = settled(player)
    world.enemies.status_stacks[0] = np.isin(world.status_names, MARKS)
    for effect in player.app.services.library.spec(NETWORK_LOOK, NetworkLook).repertoire():
        player.app.screen.field.effects.play(effect, x, y, (x - 50, y))
    player.wait(0.2)
    change = np.abs(luminance(field_picture(player)) - luminance(clear))
    assert seen(player, change, (x, y), 30).mean() > 0.15
    assert seen(player, change, (x, y + 4), 5).mean() < 0.04
    assert seen(player, change, (x, y + 21), 0).mean() < 0.04


@pytest.mark.parametrize("name", ["inferno", "wildfire", "magma"])
def test_a_burn_shows_no_numbers(desk, name):
    with mock.patch.object(FloatingText, "add", autospec=True) as add:
        visitor = Visitor(desk, f"links/{name}")
        cast = visitor.playback.showing
        causes = []
        cast.match.bus.subscribe(events.EnemiesHit, lambda hits: causes.append(hits.cause))
        for _ in range(40):
            visitor.playback.update(0.1)
    desk.tidy()
    assert sum(cause in MARKS for cause in causes) > 8
    assert 0 < add.call_count <= causes.count("link-crossing")
