"""The codex can be read from end to end, and says what the data says."""

from dataclasses import replace

from stormgate.screens.defense.codex import defense_codex
from tests.defense.scenario import library


def test_every_page_can_be_reached_by_key(player):
    player.key("c")
    player.wait(0.4)
    interface, sections = player.app.services.interface, defense_codex(player.app.services, {})
    for section in sections:
        for page in section.pages:
            assert player.sees(" ".join(page.about.split()))
            assert [each for each in interface.uncovered_captions if {"{", "_"} & set(each.text)] == []
            player.key("arrow_down")
        player.key("arrow_right")
    assert sum(len(section.pages) for section in sections) >= 40


def test_an_enemy_in_the_preview_opens_its_page(player):
    player.scene.skip_to(10)
    player.frames(1)
    player.click(player.control("foe titan"))
    assert player.sees("burst from it at each of 75%, 50% and 25% HP")


def test_it_follows_a_pack_and_the_profile(player):
    pack = library(arsenal={"elements": {"fire": {"damage": 1.75, "price": 31}}})
    sections = defense_codex(replace(player.app.services, library=pack), {"milestone.first_blood": 1})
    pages = {page.key: page for section in sections for page in section.pages}
    assert [value for _, value in pages["fire"].tables[0].rows] == ["+75% damage, -20% range", "31", "7"]
    assert [row[0] for row in pages["milestones"].tables[0].rows if row[-1]] == ["First Blood"]
