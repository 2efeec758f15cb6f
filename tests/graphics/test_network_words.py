"""What tags, tips, the chart and the codex say of attuned Links, Circuits and Stones."""

from dataclasses import replace

import pytest

from stormgate.content.text import Text
from stormgate.modes.defense import links
from stormgate.modes.defense.geometry import between
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.screens.defense.codex import defense_codex
from stormgate.screens.defense.link_words import effect_words
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from tests.defense.scenario import STILL, STURDY, UNLOCKED, library
from tests.graphics import panel_tour as tour
from tests.graphics.legibility import overflows
from tests.graphics.player import RIGHT

# One of each thing that a Link can do, with numbers that the game's own do not have.
STATUSES = {
    "singed": {"seconds": 7, "burn": 0.5},
    "doomed": {"seconds": 6, "burst": {"share": 2, "radius": 33}},
    "gritty": {"seconds": 9, "speed": 0.45, "stops_blinks": True},
}
EFFECTS = {
    "singe": ({"status": "singed"}, "Burns for 7 s, at 10 damage a second."),
    "doom": ({"status": "doomed"}, "An enemy that dies within 6 s bursts, for 40 damage to all within 33."),
    "grit": ({"status": "gritty"}, "-55% enemy speed for 9 s. No blinking for 9 s."),
    "hold": ({"status": "stunned", "status_seconds": 2, "once": True}, "Stuns for 2 s. Once for each enemy."),
    "shove": ({"push": 11, "once": True}, "Pushes back by 11. Once for each enemy."),
    "draw": ({"pull": 12, "once": True}, "Pulls enemies within 12 onto the Link. Once for each enemy."),
    "rend": (
        {"tear": 0.1, "tear_by_kind": {"titan": 0.02}},
        "Tears off 10% of full HP. Corruption Titan: 2% of full HP.",
    ),
    "leap": (
        {"jump": {"radius": 13, "most": 4, "share": 0.25}},
        "Arcs to 4 more within 13, for 5 damage each.",
    ),
    "catch": (
        {"status": "singed", "jump": {"radius": 14, "most": 5}},
        "Burns for 7 s, at 10 damage a second. That spreads to 5 more within 14.",
    ),
    "tar_pit": (
        {"pool": {"radius": 15, "seconds": 8, "status": "singed"}},
        "Leaves a pool of radius 15 for 8 s. In it: 10 damage a second.",
    ),
    "dud": ({}, "Does no more than a plain Link."),
}
COMBAT = {"statuses": STATUSES, "links": {name: effect for name, (effect, _) in EFFECTS.items()}}
STONE = {
    "speed": 0.001,
    "attack": {"every_seconds": 600},
    "merged": [{"radius": 30, "attack_range": 77, "status_seconds": 2.2}],
}


def rest_on(player, point):
    player.move(point)
    player.wait(0.3)


def middle(player, *junctions):
    return player.on_screen(between(*(player.scene.board.junctions[each].point for each in junctions), 0.5))


@pytest.fixture
def weaver(sit_down):
    """Fire on junctions 2 and 4, each linked to Earth on 3. Fire and Fire singe."""
    player = sit_down(
        **UNLOCKED,
        **STURDY,
        combat=COMBAT | {"enemies": STILL["combat"]["enemies"] | {"stone": STONE}},
        arsenal={"attunements": {"singe": ["fire", "fire"]}, "circuit": {"rate": 1.2, "erupts": True}},
    )
    scene = player.scene.past_milestones().fund(energy=5000, charge=100)
    player.session.clock.paused = True
    player.ids = [scene.attuned(2, "fire"), scene.attuned(3, "earth"), scene.attuned(4, "fire")]
    for end in (0, 2):
        scene.fund(charge=100).link(player.ids[end], player.ids[1])
    tour.hush(player)
    player.frames(1)
    return player


@pytest.fixture
def circuit(weaver):
    weaver.scene.link(weaver.ids[0], weaver.ids[2])
    tour.hush(weaver)
    return weaver


def test_every_kind_of_effect_is_told_with_its_own_numbers():
    content = library(combat=COMBAT)
    text, spec = Text(content), DefenseSpec.load(content)
    told = {name: effect_words(text, spec, name, hit=20) for name in EFFECTS}
    assert told == {name: words for name, (_, words) in EFFECTS.items()}
    assert effect_words(text, spec, "singe") == "Burns for 7 s, at 50% of its hit a second."


def test_a_drag_names_the_link_and_the_circuit_and_its_burn_is_what_then_happens(weaver):
    weaver.press(weaver.junction(2))
    weaver.move(weaver.junction(4))
    assert weaver.sees("Singe Link (5 Charge back)")
    assert weaver.sees("Closes a Circuit: +20% fire rate for its Conduits")
    promised = " ".join(caption.text for caption in weaver.app.services.interface.captions)
    weaver.release(weaver.junction(4))
    burn = round(weaver.scene.world.links.crossing_damage[-1] / 2, 1)
    assert f"Burns for 7 s, at {burn:g} damage a second." in promised


def test_a_link_with_one_element_says_what_it_lacks(weaver):
    weaver.scene.place(5)
    weaver.press(weaver.junction(4))
    weaver.move(weaver.junction(5))
    assert weaver.sees("An element at both ends would attune it")
    assert not weaver.sees("Closes a Circuit")


def test_a_move_a_sale_and_a_removal_each_warn_of_the_circuit(circuit):
    circuit.press(circuit.junction(2))
    circuit.move(circuit.junction(7))
    assert circuit.sees("A Circuit would break")
    circuit.release(circuit.junction(2))
    rest_on(circuit, circuit.control("panel sell"))
    assert circuit.sees("A Circuit would break")
    circuit.click(middle(circuit, 2, 4), RIGHT)
    circuit.app.services.stage.advance(3)
    rest_on(circuit, circuit.control("menu unlink"))
    assert circuit.sees("A Circuit would break")


def test_without_a_circuit_nothing_warns_of_one(weaver):
    weaver.press(weaver.junction(2))
    weaver.move(weaver.junction(6))
    assert weaver.sees("Links that would break: 1")
    assert not weaver.sees("Circuit")


def test_links_and_conduits_tell_their_attunement_circuit_and_stun(circuit):
    circuit.move(middle(circuit, 2, 4))
    assert all(map(circuit.sees, ("Singe Link: ", "Burns for 7 s", "Part of a Circuit: +20% fire rate")))
    assert not circuit.sees("Dark for")
    tour.stun(circuit.scene, circuit.ids[0], 2.5)
    circuit.frames(1)
    assert circuit.sees("Dark for 2.5 s")
    circuit.move(circuit.junction(2))
    assert circuit.sees("Attuned Links: Magma, Singe In a Circuit: +20% fire rate Stunned for 2.5 s")
    circuit.click(circuit.junction(2))
    assert all(map(circuit.has, ("state circuit", "state stunned")))
    assert all(map(circuit.sees, ("1.2/s +20%", "Magma Link", "Singe Link")))


def test_an_elements_tip_foretells_what_the_links_become(circuit):
    circuit.click(circuit.junction(2))
    circuit.app.services.stage.advance(3)
    rest_on(circuit, circuit.control("element none"))
    assert circuit.sees("Its Link to Earth loses Magma. Its Link to Fire loses Singe.")
    rest_on(circuit, circuit.control("element earth"))
    assert circuit.sees(
        "Its Link to Earth turns from Magma to Rampart. Its Link to Fire turns from Singe to Magma."
    )
    circuit.key("escape")
    circuit.frames(1)
    assert circuit.sees("3 Links become Rampart.")
    circuit.click(circuit.control("element earth"))
    battle = circuit.scene.battle
    assert [links.attunement(battle, *ends) for ends in links.all_links(battle).values()] == ["rampart"] * 3


def test_the_chart_has_every_pair_that_can_be_made_and_opens_the_codex(weaver):
    weaver.session.open_tab(Tab.ELEMENTS)
    weaver.frames(1)
    pairs = [each.name for each in weaver.app.services.interface.controls if each.name.startswith("pair ")]
    assert len(pairs) == 10
    assert weaver.has("pair singe")
    assert not weaver.has("pair inferno")
    rest_on(weaver, weaver.control("pair magma"))
    assert all(map(weaver.sees, ("Fire and Earth at its ends.", "You hold 2.")))
    rest_on(weaver, weaver.control("pair thunderhead"))
    assert weaver.sees("Needs Air and Void")
    weaver.click(weaver.control("pair gravity"))
    assert weaver.sees("Elements at its ends Earth and Void")


def test_a_merged_stone_is_as_large_to_the_mouse_as_it_is_and_its_tag_tells_its_pound(weaver):
    scene = weaver.scene.stage(1)
    stone = scene.spawn("stone", at=40, hp=1000)
    x, y = weaver.enemy(stone)
    edge = x, y - 33 * weaver.session.layout.scale
    weaver.move(edge)
    weaver.frames(1)
    assert not weaver.sees("Hammer Stone, size")
    scene.spawn("stone", at=39, hp=500)
    scene.run(1)
    weaver.frames(2)
    assert weaver.sees("Hammer Stone, size 1, 1,500 HP")
    assert weaver.sees("Stuns Conduits within 77 for 2.2 s")


def test_the_summary_names_what_hammers_and_attuned_links_added(weaver):
    weaver.scene.world.damage_dealt.update(shot=900.0, pound=12.0, molten=300.0, rift=450.0)
    weaver.session.open_dialog(Dialog.SUMMARY)
    weaver.wait(0.4)
    rest_on(weaver, weaver.control("parts conduit"))
    assert weaver.sees("Hammers: 12")
    rest_on(weaver, weaver.control("parts link"))
    assert weaver.sees("Rift: 450 Magma: 300")


def test_the_codex_follows_a_packs_links_hammer_and_stones(player):
    pack = library(
        combat=COMBAT | {"enemies": {"stone": STONE}},
        arsenal={
            "attunements": {"tar_pit": ["void", "earth"]},
            "link": {"crossing": {"factor": 0.4}},
            "hammer": {"range": 50, "every_seconds": 7},
            "circuit": {"rate": 1.3, "erupts": False},
        },
    )
    sections = defense_codex(replace(player.app.services, library=pack), {})
    keys = [page.key for section in sections for page in section.pages]
    pages = {page.key: page for section in sections for page in section.pages}
    assert len(keys) == len(pages)
    assert "gravity" not in pages
    assert (pages["tar_pit"].title, pages["tar_pit"].icon) == ("Tar Pit", "link")
    assert pages["tar_pit"].about == "Leaves a pool of radius 15 for 8 s. In it: 50% of its hit a second."
    assert pages["tar_pit"].tables[1].rows[-1] == (
        "160",
        "18",
        "Leaves a pool of radius 15 for 8 s. In it: 9 damage a second.",
    )
    assert "+30% fire rate" in pages["circuit"].about
    assert "Overload" not in pages["circuit"].about
    assert [row[-1] for row in pages["hammer"].tables[1].rows[1:]] == ["90", "4 s"]
    assert pages["merging"].tables[0].rows[-1] == ("Hammer Stone, size 1", "2 or more", "77", "2.2")


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_packs_further_pairs_scroll_in_the_chart(sit_down, language):
    pairs = {name: ["frost", other] for name, other in zip(EFFECTS, ("fire", "air", "frost"), strict=False)}
    player = sit_down(
        combat=COMBAT,
        arsenal={"elements": {"frost": {"price": 1}}, "attunements": pairs},
        progression={"unlocks": {"frost": {"waves": 0}}},
    )
    player.settings.change(language=language)
    player.session.open_tab(Tab.ELEMENTS)
    player.frames(2)
    player.click(player.control("pair grit"))
    assert player.app.shell.covered
    assert overflows(player) == []


def test_a_packs_long_name_for_a_link_is_cut_in_the_chart(sit_down):
    name = "a_very_long_and_winding_name_for_a_link"
    player = sit_down(combat={"links": {name: {}}}, arsenal={"attunements": {name: ["fire", "fire"]}})
    player.session.open_tab(Tab.ELEMENTS)
    player.set_canvas((1280, 720), 100)
    assert player.sees("A Very")
    assert overflows(player) == []
