"""An Expedition's panels say what the rules say, and do what they offer."""

import pytest

from stormgate.modes.expedition import fog
from stormgate.modes.expedition.commands import EndTurn
from stormgate.modes.expedition.fight import plans, waves
from stormgate.modes.expedition.fight.state import Arrival
from stormgate.modes.expedition.state import Phase, Topic
from stormgate.screens.expedition.panels.hex_facts import HexFacts
from stormgate.screens.expedition.session import Dialog
from tests.expedition.scenario import at, do, fight_wave, play, put, staged


@pytest.fixture
def player(explore):
    """Round 1 on bare land, with the road running east from the centre."""
    player = explore(staged())
    player.settings.change(reduced_motion=True)
    return player


def stage(player, kind, *cells, **more):
    put(player.match, kind, *(at(player.match, *cell) for cell in cells), **more)
    player.app.screen.hud.forget()
    player.frames(1)


def tip(player, name):
    (control,) = (each for each in player.app.services.interface.controls if each.name == name)
    return " ".join(control.tip)


def test_income_is_broken_down_by_source(player):
    stage(player, "plain", (0, 2), (1, 2), (0, 3))
    stage(player, "toll_house", (0, 2), (1, 2))
    base = player.run.spec.progress.income["gold"]
    assert player.sees(f"+{base + 19}")
    assert f"+{base} from the Gate\n+10 from Toll House \u00d72\n+9 from Wide Fields" in tip(player, "gold")


def test_a_turn_with_no_useful_tower_is_questioned_and_can_still_be_ended(player):
    assert player.sees("No tower stands")
    stage(player, "arrow", (-5, 0))
    assert player.sees("No tower in range")
    stage(player, "arrow", (2, 1))
    assert not player.sees("No tower")
    player.click(player.control("end turn"))
    assert player.state.phase is Phase.MONSTER


def test_redraw_and_undo_give_their_reasons(player):
    assert "Nothing to undo" in tip(player, "undo")
    player.state.resources["gold"] = player.run.spec.deck.redraw_fee + 4
    player.click(player.control("redraw"))
    assert player.state.resources["gold"] == 4
    assert "more Gold" in tip(player, "redraw")


def test_a_place_in_the_list_is_lit_and_visited(player):
    place = at(player.match, -4, 0)
    stage(player, "merchant", (-4, 0))
    player.move(player.control(f"visit {place}"))
    assert player.session.spotlight == (place,)
    player.click(player.control(f"visit {place}"))
    assert (player.session.choice.topic, player.session.choice.at) == (Topic.SHOP, place)


def test_a_recipe_is_announced_listed_and_withdrawn_by_an_undo(player):
    tiles = [at(player.match, *cell) for cell in ((0, 2), (1, 2), (0, 3))]
    play(player.match, "forest", *tiles)
    player.frames(1)
    assert player.sees("Recipe formed")
    player.move(player.control("recipe thicket"))
    assert sorted(player.session.spotlight) == sorted(tiles)
    player.click(player.control("recipe thicket"))
    assert player.session.dialog is Dialog.RECIPES
    assert player.sees("Active \u00d71")
    player.choose("close recipes", "undo")
    assert not player.has("recipe thicket")
    assert not player.sees("Recipe formed")


def test_a_cache_tells_what_it_held(player):
    place, before = at(player.match, 0, 7), dict(player.state.resources, lives=player.state.lives)
    put(player.match, "hidden_cache", place)
    fog.lift(player.run, (place,))
    player.match.settle_land()
    player.frames(1)
    after = dict(player.state.resources, lives=player.state.lives)
    assert player.sees(f"Hidden Cache +{sum(after.values()) - sum(before.values())} ")


def test_the_preview_warns_of_stealth_until_a_scout_stands(player):
    player.state.omens.eclipse = True
    stage(player, "arrow", (2, 1))
    assert player.has("omen eclipse")
    assert "None of your towers can see it" in tip(player, "foe normal")
    stage(player, "scout", (3, 1))
    assert "None of your towers" not in tip(player, "foe normal")
    assert player.sees(f"{plans.coming(player.run).groups[0].count} Normal")
    player.click(player.control("foe normal"))
    assert player.sees("Lives at the Gate")


def test_a_towers_card_names_the_source_of_each_bonus(player):
    stage(player, "mountain", (0, 2), (1, 2), (2, 2))
    stage(player, "arrow", (1, 2), level=3)
    player.move(player.hex(at(player.match, 1, 2)))
    assert player.sees("+20% Mountain +10% Mountain Range")
    assert "Arrow Tower, Lv 3." in HexFacts(player.session).words(at(player.match, 1, 2))
    assert not player.has("hex close")
    player.click(player.hex(at(player.match, 1, 2)))
    player.click(player.control("hex close"))
    assert player.session.selected is None


def test_no_panel_tells_what_the_fog_hides(player):
    stage(player, "merchant", (0, 7))
    player.session.select(at(player.match, 0, 7))
    player.frames(1)
    assert player.sees("Fog")
    assert not player.sees("Merchant")


def test_the_inspector_follows_a_monster_until_it_is_gone(player):
    stage(player, "arrow", (-5, 0))
    do(player.match, EndTurn())
    player.state.fight.arrivals = [Arrival(9000, "normal", 0, 1)]
    waves.spawn(player.run, Arrival(0, "armored", 0, 777))
    player.key("f1")
    player.click(player.control("inspector next"))
    assert player.sees("Damage a second")
    player.click(player.control("inspector next"))
    assert player.sees("777/777")
    player.click(player.control("inspector speed 10"))
    player.wait_until(lambda: not len(player.run.world.enemies))
    player.frames(1)
    assert player.sees("Point at a tower or a monster")


def test_wave_cleared_follows_the_rewards_and_leads_on(player):
    stage(player, "arrow", (2, 1), level=10)
    player.state.rewards_owed = ["level"]
    fight_wave(player.match)
    player.frames(1)
    assert not player.has("next round")
    while player.session.choice:
        player.session.choose(0)
    player.frames(1)
    assert player.sees("Wave 1: flawless")
    assert player.sees(f"{round(sum(player.state.fight.tally.damage.values()))} Arrow Tower, level 10")
    assert not player.has("retire")
    player.choose("next round")
    assert (player.state.phase, player.state.round) == (Phase.PLAYER, 2)


@pytest.mark.parametrize("escaped", [False, True])
def test_a_boss_who_got_through_is_said_to_return(player, escaped):
    state = player.state
    state.round, state.phase, state.tally.bosses = 10, Phase.CLEARED, int(not escaped)
    state.boss = "fire" if escaped else None
    player.frames(1)
    assert (player.sees("comes again"), player.has("retire")) == (escaped, not escaped)


def test_a_defeat_shows_what_got_through_and_what_was_unlocked(player):
    player.state.lives, player.state.quests = 2, {"founder": True}
    fight_wave(player.match)
    player.frames(1)
    assert not player.has("new run")
    player.session.skip_climax()
    player.frames(1)
    assert player.sees("What got through 2 Normal")
    assert player.sees("Newly unlocked Card Toll House")
    seed = player.match.setup.seed
    player.choose("same map")
    player.frames(1)
    assert (player.state.phase, player.match.setup.seed) == (Phase.DRAFT, seed)
