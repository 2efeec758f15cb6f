"""Mistakes across Expedition's files, and that what passes can be played."""

import random
from functools import partial

import pytest

from stormgate.audit import expedition, strays, wording
from stormgate.audit.findings import data_mistakes, gathered
from stormgate.audit.idle_entries import idle_entries
from stormgate.content.errors import mistakes_of
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.saved import BadSave
from stormgate.modes.expedition import economy, encounters
from stormgate.modes.expedition.commands import Choose, PlayCard
from stormgate.modes.expedition.fight.events import EnemySpawned
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.specs import ExpeditionSpec
from tests.audit.frontier import write_frontier
from tests.audit.mutations import play_and_reload, sound_pack
from tests.expedition import scenario

EXAMINER = expedition.EXAMINER


def reward(effect):
    return "progress", f"rewards:\n  gift:\n    effects:\n      - {effect}", 4


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        ("deck", "cards:\n  dune: {category: terrain}", 2, "under `terrains` in land.yaml"),
        ("deck", "cards:\n  ballista: {category: tower}", 2, "under `towers` in towers.yaml"),
        ("deck", "cards:\n  mill: {category: building}", 2, "under `buildings` in land.yaml"),
        ("land", "terrains:\n  dune: {}", 2, "with `category: terrain`"),
        ("land", "buildings:\n  mill: {}", 2, "with `category: building`"),
        ("towers", "towers:\n  ballista: {damage: 1, rate: 1, range: 99}", 2, "with `category: tower`"),
        ("deck", "cards:\n  crossroad:\n    elements: [fire]", 3, "only a tower has elements"),
        ("deck", "cards:\n  steam:\n    elements: [fire, fire, water]", 3, "two that differ"),
        ("deck", "\nhighest_level: 11", 2, "has only 10 levels"),
        ("deck", "largest_hand: 6\ndraw: 7", 2, "no more than largest_hand, 6"),
        ("deck", "cards:\n  road: {category: path}", 2, "that name is taken"),
        ("land", "buildings:\n  quarry:\n    adjacency: {to: montain}", 3, "did you mean 'mountain'"),
        (*reward("{do: gain, what: glod, amount: 1}"), "`gain` cannot use 'glod'; did you mean 'gold'"),
        (*reward("{do: income, what: lives, amount: 1}"), "choose from gold, wood, stone"),
        (*reward("{do: boon, amount: 1}"), "`boon` needs a `what`"),
        (*reward("{do: card, what: arow}"), "did you mean 'arrow'"),
        (*reward("{do: card, what: arrow, amount: 11}"), "at most largest_hand"),
        (*reward("{do: pick, what: fusion}"), "`pick` cannot use 'fusion'"),
        (*reward("{do: study, what: gold, amount: 1}"), "`study` takes no `what`"),
        (*reward("{do: fortify}"), "does nothing without an `amount`"),
        ("progress", "unlocks:\n  forge:\n    wins: 9", 3, "there are 4 tiers"),
        ("progress", "quests:\n  boss: {measure: road, goal: 1}", 2, "that name is taken"),
        ("tiers", "gale:\n  after: tempst", 2, "did you mean 'tempest'"),
        ("tiers", "gale:\n  after: gale", 2, "could never open: gale after gale"),
        ("tiers", "storm:\n  after: calm", 2, "must be open"),
        ("map", "base_distance: [4, 5]\nradius: 5", 2, "has no room for"),
        ("map", "sites:\n  element_source: 2", 2, "placed by source_distances"),
    ],
)
def test_a_mistake_across_files_is_refused_with_its_line(pack, file, text, line, words):
    library = Library([pack({f"data/expedition/{file}.yaml": text})])
    [(origin, message)] = mistakes_of(partial(EXPEDITION.start, library, Setup("expedition", 1), EventBus()))
    assert (origin.file.is_relative_to(library.packs[0]), origin.file.stem, origin.line) == (True, file, line)
    assert words in message


def test_an_element_needs_a_tower_and_a_boss(pack):
    library = Library([pack({"data/expedition/map.yaml": "elements:\n  light: {terrain: plain}"})])
    tower, boss = mistakes_of(partial(ExpeditionSpec.load, library))
    assert "`elements: [light]`" in tower.message
    assert "needs a boss" in boss.message


def test_a_map_on_which_the_sites_do_not_find_room_is_a_mistake(pack):
    library = Library([pack({"data/expedition/map.yaml": "sites: {merchant: 55}"})])
    [mistake] = expedition.map_mistakes(library, 3)
    assert "points of interest fit on the map" in mistake.message
    assert list(expedition.map_mistakes(Library(), 3)) == []


def test_whatever_a_pack_adds_needs_a_name(pack):
    files = {"data/expedition/encounters.yaml": "events:\n  comet:\n    options:\n      wish: {}"}
    found = expedition.unnamed_things(Library([pack(files)]))
    assert [(origin.line, message.split("`")[1]) for origin, message in found] == [
        (2, "event.comet:"),
        (4, "option.wish:"),
    ]
    assert list(expedition.unnamed_things(Library())) == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(2))
def test_rules_at_their_limits(seed, tmp_path):
    library = sound_pack(EXAMINER, random.Random(seed), 20, tmp_path)
    assert (
        play_and_reload(
            EXPEDITION.start(library, Setup("expedition", seed), EventBus()), library, "average", 3500
        ).wave
        >= 1
    )


def test_the_manuals_pack_is_sound_and_all_that_it_adds_comes_into_play(tmp_path):
    library = Library([write_frontier(tmp_path)])
    steps = (wording.text_mistakes, expedition.unnamed_things, idle_entries, strays.stray_files)
    assert data_mistakes(library) + gathered(library, *(partial(step, library) for step in steps)) == []
    match = scenario.staged(library)
    run, heard = match.run, scenario.hear(match, EnemySpawned)
    encounters.begin_event(run, "comet", None)
    scenario.do(match, Choose(0), PlayCard(len(run.state.deck.cards), scenario.at(match, 2, 1)))
    scenario.play(match, "river", scenario.at(match, -2, 0))
    scenario.play(match, "plain", scenario.at(match, -2, 1))
    assert [claim.recipe for claim in run.land.claims] == ["oasis"]
    gold, road = economy.income(run)["gold"], len(run.land.road)
    scenario.play(match, "windmill", scenario.at(match, -2, 1))
    assert economy.income(run)["gold"] == gold + 4
    scenario.play(match, "causeway", scenario.at(match, 4, -4))
    assert len(run.land.road) == road + 4
    run.state.round = 4
    scenario.fight_wave(match)
    assert "brute" in {spawned.type for spawned in heard}
    assert run.state.fight.history[-1].damage["ballista"] > 0
    with pytest.raises(BadSave, match="the card 'ballista'"):
        scenario.reloaded(match)


def test_check_lists_the_mistakes_of_all_of_a_packs_files_together(tmp_path):
    pack = write_frontier(tmp_path)
    for name, right, wrong in (("deck", "price: 35", "prise: 35"), ("encounters", "do: card", "do: crad")):
        file = pack / f"data/expedition/{name}.yaml"
        file.write_text(file.read_text().replace(right, wrong))
    found = [
        (each.origin.file.stem, each.origin.line, each.message[-21:])
        for each in data_mistakes(Library([pack]))
    ]
    assert found == [("deck", 2, "did you mean 'price'?"), ("encounters", 4, " did you mean 'card'?")]
