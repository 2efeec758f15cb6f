"""Bastion's codex has a page for everything, fits, and says what the data says."""

from dataclasses import replace
from itertools import combinations

import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.codex import bastion_codex
from stormgate.screens.expedition.codex import expedition_codex
from stormgate.screens.menus.codex import Codex
from tests.bastion.scenario import LIBRARY, SPEC
from tests.graphics.booth import unlike
from tests.graphics.legibility import overflows
from tests.graphics.player import SIZE, luminance, patch

PAGED = {
    "shape": SPEC.pieces.shapes,
    "type": SPEC.pieces.types,
    "synergy": SPEC.pieces.synergies,
    "enemy": SPEC.combat.enemies,
    "status": SPEC.combat.statuses,
    "scenario": SPEC.scenarios,
}
LISTED = {"trait": SPEC.pieces.traits, "boon": SPEC.progress.boons, "perk": SPEC.progress.perks}
PACK = """
shapes:
  dot: {cells: [[0, 0]], fires: bolts, damage: 1, rate: 1,
        aims: [&way {ways: [[-1, 0]]}, *way, *way, *way]}
types:
  old_ice: {adds: {slow: 0.37}}
synergies:
  steam: {between: [old_ice, fire], times: {damage: 1.5}, adds: {chain: 0.5}}
"""


def pages_of(services, grants=()):
    return {page.key: page for section in bastion_codex(services, dict(grants)) for page in section.pages}


def test_everything_has_a_name_and_a_page_or_a_row(desk):
    pages, text = pages_of(desk.app.services), desk.app.services.text
    things = [(section, id_) for section, ids in (PAGED | LISTED).items() for id_ in ids]
    assert [thing for thing in things if "bastion.{}.{}".format(*thing) not in text] == []
    assert {f"{section} {id_}" for section, ids in PAGED.items() for id_ in ids} <= pages.keys()
    for section, ids in LISTED.items():
        named = [row[0] for row in pages[f"{section}s"].tables[0].rows]
        assert named == [describe.name(text, section, id_) for id_ in ids]


@pytest.mark.parametrize("language", ["en", "de"])
def test_turns_that_aim_differently_are_told_apart(language):
    text = Text(LIBRARY, language)
    for id_, shape in SPEC.pieces.shapes.items():
        assert len({describe.aim(text, SPEC, id_, turns) for turns in range(4)}) == len(set(shape.aims)), id_


@pytest.mark.parametrize(("scale", "language", "plates_only"), [(100, "en", True), (200, "de", False)])
def test_every_page_is_worded_and_fits(player, scale, language, plates_only):
    player.set_canvas(SIZE, scale, language)
    services, faults = player.app.services, {}
    sections = bastion_codex(services, {})
    for key in (key for key, page in pages_of(services).items() if page.plate or not plates_only):
        services.interface.show([Codex(services, sections, key, print)])
        services.interface.update()
        said = (each.text for each in services.interface.captions)
        faults[key] = overflows(player) + [each for each in said if "{" in each or "bastion." in each]
    assert {key: found for key, found in faults.items() if found} == {}


def test_it_follows_a_pack_and_the_profile(player, tmp_path):
    (tmp_path / "data/bastion").mkdir(parents=True)
    (tmp_path / "data/bastion/pieces.yaml").write_text(PACK)
    services, goal = replace(player.app.services, library=Library([tmp_path])), SPEC.progress.unlocks["void"]
    pages = pages_of(services, {goal.record: goal.least})
    assert (pages["type old_ice"].title, pages["type old_ice"].about) == ("Old ice", "+37% slow.")
    assert ("2", "\u00d72.25 damage, +1 leap") in pages["synergy steam"].tables[1].rows
    assert [row[0] for row in pages["unlocks"].tables[0].rows if row[-1] == "Unlocked"] == ["Void"]
    services.interface.show([Codex(services, bastion_codex(services, {}), "shape dot", print)])
    services.interface.update()
    assert player.sees("almost level to the left")


def test_an_enemy_of_either_mode_is_shown_as_the_field_draws_it(player):
    services, pictures = player.app.services, []
    for codex, key in (
        (bastion_codex, "enemy blot"),
        (bastion_codex, "enemy wyrm"),
        (expedition_codex, "fast"),
    ):
        services.interface.show([Codex(services, codex(services, {}), key, print)])
        player.wait(0.4)
        picture = player.picture()
        (row,) = (each.rows[0] for each in services.interface.layers.drawings if len(each.rows))
        pictures.append(luminance(patch(picture, (row[:2] + row[2:4]) / 2, 50)))
    # Its ground alone is even, and holds nothing as dark as ink.
    outlines = [each < each[0, 0] / 3 for each in pictures]
    assert min(each.mean() for each in outlines) > 0.02
    assert min(unlike(*pair) for pair in combinations(outlines, 2)) > 0.5
