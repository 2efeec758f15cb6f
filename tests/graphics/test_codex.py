"""The codex can be read from end to end, and says what the data says."""

from dataclasses import replace
from itertools import combinations

from stormgate.screens.defense.codex import defense_codex
from tests.defense.scenario import library


def test_every_page_can_be_reached_by_key_and_fits(player):
    player.key("c")
    player.wait(0.4)
    interface, sections = player.app.services.interface, defense_codex(player.app.services, {})
    (frame,) = (control.rect for control in interface.controls if control.name == "codex")
    for section in sections:
        for page in section.pages:
            captions = interface.captions
            captions = captions[[caption.text for caption in captions].index("Codex") :]
            captions = [caption for caption in captions if caption.text]
            assert player.sees(" ".join(page.about.split()))
            assert [each for each in captions if each.rect.kept_inside(frame) != each.rect] == []
            assert [each for each in captions if "{" in each.text or "_" in each.text] == []
            assert [pair for pair in combinations(captions, 2) if pair[0].rect.overlaps(pair[1].rect)] == []
            player.key("arrow_down")
        player.key("arrow_right")
    assert sum(len(section.pages) for section in sections) > 40


def test_a_long_page_scrolls_to_its_end(player):
    player.click(player.control("open codex"))
    player.wait(0.4)
    for name in ("codex controls", "page keys"):
        player.click(player.control(name))
    assert not player.sees("Element: Void")
    player.wheel(-9)
    assert player.sees("Element: Void F")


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
