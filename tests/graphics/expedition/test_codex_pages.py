"""Expedition's codex has a page for everything, fits, and says what the data says."""

from dataclasses import replace

import pytest

from stormgate.content.library import Library
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.screens.expedition.codex import expedition_codex
from stormgate.screens.menus.codex import Codex
from tests.graphics.legibility import overflows
from tests.graphics.player import SIZE


def pages_of(services, grants=()):
    return [page for section in expedition_codex(services, dict(grants)) for page in section.pages]


def test_everything_has_one_page(desk):
    spec, keys = ExpeditionSpec.load(Library()), [page.key for page in pages_of(desk.app.services)]
    tables = spec.deck.cards, spec.land.recipes, spec.combat.enemies, spec.combat.statuses
    assert {*(name for each in tables for name in each), *spec.encounters.sites, *spec.encounters.events} <= {
        *keys
    }
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(("scale", "language"), [(100, "en"), (200, "de")])
def test_every_page_is_worded_and_fits(player, scale, language):
    player.set_canvas(SIZE, scale, language)
    services, faults = player.app.services, {}
    sections = expedition_codex(services, {})
    for page in (page for section in sections for page in section.pages):
        services.interface.show([Codex(services, sections, page.key, print)])
        services.interface.update()
        unworded = [each.text for each in services.interface.captions if {"{", "_"} & set(each.text)]
        faults[page.key] = overflows(player) + unworded
    assert {key: found for key, found in faults.items() if found} == {}


def test_it_follows_a_pack_and_the_profile(desk, tmp_path):
    (tmp_path / "data/expedition").mkdir(parents=True)
    (tmp_path / "data/expedition/land.yaml").write_text("terrains: {forest: {towers: {crit: 0.37}}}")
    services = replace(desk.app.services, library=Library([tmp_path]))
    pages = {page.key: page for page in pages_of(services, {"quest.founder": 1, "won.storm": 1})}
    assert "+37% crit chance" in pages["forest"].about
    assert [row[0] for row in pages["quests"].tables[0].rows if row[-1]] == ["Settlement"]
    assert [row[-1] for row in pages["tiers"].tables[0].rows] == ["", "Won", "", "Win Tempest first"]
