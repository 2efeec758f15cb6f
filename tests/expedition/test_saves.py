"""A saved run that no play could have come to is refused with the cause."""

import pytest

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.saved import BadSave, Fault, SavedMatch
from stormgate.modes.expedition.commands import HoldCard, Undo
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Building, Choice, Effect, Option, Site, Topic, Tower
from tests.expedition.scenario import LIBRARY, at, do, play, put, refusal, reloaded, staged

BESIDE, HIDDEN = 197, 0


def asked(topic, option, **details):
    return lambda state: state.choices.append(Choice(topic, "eclipse", (option,), **details))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda state: state.deck.hand.pop(), "a card is lost"),
        (lambda state: state.deck.discard.append(state.deck.hand[0]), "in two piles"),
        (lambda state: state.deck.held.append(state.deck.draw[0]), "not in the hand"),
        (lambda state: state.resources.update(wood=-1), "out of range"),
        (lambda state: state.resources.pop("stone"), "purse"),
        (lambda state: setattr(state, "lives", 0), "lives do not fit"),
        (lambda state: state.land.fog.pop(), "no hexagon"),
        (lambda state: state.land.road.pop(min(state.land.road)), "does not lead"),
        (lambda state: state.land.towers.update({state.land.base: Tower("arrow")}), "one hex"),
        (lambda state: state.land.towers.update({BESIDE: Tower("arrow", 0)}), "no level"),
        (lambda state: state.land.terrain.update({HIDDEN: "river"}), "fog"),
        (lambda state: state.land.sites.update({BESIDE: Site("merchant", found_in=3)}), "too late"),
        (asked(Topic.EVENT, Option("pay", cost={"gold": 5000})), "cannot be answered"),
        (asked(Topic.EVENT, Option("pay", (Effect("gain", "silver", 1),))), "something unknown"),
        (asked(Topic.SITE, Option("drink"), at=BESIDE), "lost its place"),
        (asked(Topic.TARGET, Option("raze")), "does nothing"),
    ],
)
def test_a_state_that_could_not_have_happened(spoil, cause):
    match = staged()
    spoil(match.run.state)
    with pytest.raises(BadSave, match=cause) as caught:
        reloaded(match)
    assert caught.value.fault is Fault.IMPOSSIBLE


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: setattr(state.deck.cards[0], "kind", "moonwell"),
        lambda state: state.land.buildings.update({BESIDE: Building("moonwell")}),
        lambda state: state.secrets.sites.update({HIDDEN: Site("moonwell")}),
        lambda state: state.quests.update(moonwell=False),
    ],
)
def test_content_that_is_gone_is_named(spoil):
    match = staged()
    spoil(match.run.state)
    with pytest.raises(BadSave, match="moonwell") as caught:
        reloaded(match)
    assert caught.value.fault is Fault.NEEDS_CONTENT


def with_pack(folder, file, text):
    (folder / "data/expedition").mkdir(parents=True)
    (folder / f"data/expedition/{file}.yaml").write_text(text)
    return Library([folder])


def test_a_map_of_another_radius_needs_its_pack(tmp_path):
    with pytest.raises(BadSave, match="a map of radius 12") as caught:
        reloaded(staged(with_pack(tmp_path, "map", "radius: 12")))
    assert caught.value.fault is Fault.NEEDS_CONTENT


def test_a_damaged_undo_step_is_dropped_and_the_run_is_kept():
    match = staged()
    first, second, *_ = match.run.state.deck.hand
    do(match, HoldCard(first), HoldCard(second))
    saved = SavedMatch.of(match)
    saved.state["undo"][0]["resources"]["gold"] = -1
    loaded = EXPEDITION.resume(LIBRARY, saved, EventBus())
    do(loaded, Undo())
    assert (loaded.run.state.deck.held, refusal(loaded, Undo())) == ([first], "no_step_to_undo")


def test_an_undo_does_not_bring_back_a_recipe_whose_pack_has_gone(tmp_path):
    copse = "recipes: {copse: {tier: 1, shape: [[0, 0, forest]], towers: {crit: 1}}}"
    match = staged(with_pack(tmp_path, "land", copse))
    put(match, "forest", at(match, 1, 1))
    put(match, "arrow", at(match, 1, 1))
    assert [claim.recipe for claim in match.run.land.claims] == ["copse"]
    play(match, "arrow", at(match, 2, 1))
    loaded = reloaded(match)
    do(loaded, Undo())
    assert (loaded.run.land.claims, len(loaded.run.land.towers)) == ([], 1)


def test_towers_stay_cut_to_a_lower_limit_through_an_undo(tmp_path):
    match = staged()
    put(match, "arrow", at(match, 1, 1), level=7)
    play(match, "arrow", at(match, 2, 1))
    loaded = reloaded(match, with_pack(tmp_path, "deck", "highest_level: 3"))
    land = loaded.run.land
    do(loaded, Undo())
    assert [each.towers[at(match, 1, 1)].level for each in (land, loaded.run.land)] == [3, 3]
