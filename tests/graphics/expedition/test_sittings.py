"""An Expedition from one start of the game to the next: saving, continuing, giving up and unlocking."""

import pytest

from stormgate.match.match import Setup
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.expedition import encounters
from stormgate.modes.expedition.commands import Choose, EndTurn
from stormgate.modes.expedition.state import Phase, Topic
from stormgate.storage import export, save_format
from tests.expedition import scenario
from tests.graphics.legibility import overflows
from tests.graphics.sights import CANVASES
from tests.replays.expeditions import before_the_boss, face_the_boss
from tests.storage.progress import match_at, resealed, sitting


def test_an_expedition_is_begun_left_continued_and_given_up_beside_a_run_of_defense(begin, tmp_path):
    sitting(tmp_path, defense := match_at(10, resonance=4))
    player = begin()
    player.choose("game expedition", "title new run")
    player.type("8")
    player.choose("difficulty calm", "begin", "option 1")
    assert (player.match.setup, player.commands) == (Setup("expedition", 8, {}, "calm"), [Choose(1)])
    offered = player.state.choices
    player.key("escape")
    assert player.sees("Round 1 · Calm Seed 8")
    player.choose("pause quit")
    assert player.app.shell.quitting

    player = begin()
    assert player.sees("In progress, at wave 1")
    assert player.sees("Continue Round 1 · Calm")
    player.choose("title continue")
    assert (player.commands, player.state.choices) == ([Choose(1)], offered)
    player.key("escape")
    player.choose("pause restart")
    assert player.sees("This expedition (Round 1 · Calm) will be lost")
    player.choose("yes")
    assert (player.match.setup.seed, player.commands) == (8, [])

    player.key("escape")
    player.choose("pause title", "title new run")
    player.type("9")
    player.choose("begin", "no")
    assert player.on_disk().runs["expedition"].setup.seed == 8
    player.choose("begin", "yes")
    assert player.on_disk().runs["expedition"].setup.seed == 9
    assert (player.saved_hash(DEFENSE), player.saves.grants("defense")["resonance"]) == (defense.hash(), 4)
    assert begin("defense").match.hash() == defense.hash()


def test_each_phase_reaches_the_disk_by_itself_and_goes_on_as_it_was(begin):
    player = begin("expedition", 3)
    player.settings.change(autosave_seconds=10)
    player.choose("option 0")
    player.skip(1.5)
    assert (player.state.phase, player.saved_hash()) == (Phase.DRAFT, player.match.hash())

    match = player.match
    while player.state.phase is Phase.DRAFT or player.state.choices:
        scenario.do(match, Choose(0))
    scenario.do(match, EndTurn())
    player.skip(1.5)
    called = player.on_disk().runs["expedition"].tick
    player.skip(10)
    assert player.on_disk().runs["expedition"].tick > called + 200
    player.app.shell.save()
    left = match.hash()
    assert len(player.run.world.enemies)

    player = begin("expedition")
    player.skip(0.5)
    assert player.match.hash() == left, "a wave waits for the player"
    while player.state.phase is Phase.MONSTER:
        player.match.step()
    player.frames(1)
    assert (player.state.phase, player.saved_hash()) == (Phase.CLEARED, player.match.hash())


def test_an_open_choice_comes_back_with_the_same_offers_and_a_called_wave_runs(begin, tmp_path):
    match = scenario.staged()
    encounters.begin_event(match.run, next(iter(match.run.spec.encounters.events)), None)
    sitting(tmp_path, match)
    player = begin("expedition")
    assert player.state.choices == match.run.state.choices != []
    assert player.has("option 0")
    while player.state.choices:
        scenario.do(player.match, Choose(len(player.state.choices[0].options) - 1))
    player.choose("end turn")
    player.skip(2)
    assert len(player.run.world.enemies)


def test_both_games_go_through_an_export_to_another_computer(begin, tmp_path, clipboard):
    sitting(tmp_path, defense := match_at(10), run := scenario.drafted(grants={"won.storm": 1}))
    player = begin()
    player.choose("title settings", "page saves", "export", "yes", "hard reset", "yes", "yes")
    assert player.on_disk() == save_format.NOTHING
    player.choose("title settings", "page saves", "import")
    assert player.sees("Expedition: Round 1 · Storm")
    assert player.sees("Tiers won: 1")
    player.choose("yes")
    assert (player.saved_hash(), player.saved_hash(DEFENSE)) == (run.hash(), defense.hash())

    def cheat(save):
        save["runs"]["expedition"]["state"]["expedition"]["resources"]["gold"] = -5

    kept = player.on_disk()
    clipboard.text = export.to_text(save_format.decode(resealed(save_format.encode(kept), cheat)))
    player.choose("yes", "title settings", "page saves", "import")
    assert player.sees("an amount is out of range")
    assert player.on_disk() == kept


def test_a_run_that_needs_a_lost_pack_says_so_and_the_other_game_goes_on(begin, tmp_path):
    def repack(save):
        save["runs"]["expedition"]["state"]["expedition"]["deck"]["cards"][0]["kind"] = "ballista"

    sitting(tmp_path, defense := match_at(10), scenario.drafted())
    file = tmp_path / "save.json"
    file.write_bytes(stranded := resealed(file.read_bytes(), repack))
    player = begin("expedition")
    player.frames(1)
    assert player.sees("the card 'ballista'")
    player.choose("close notice", "game defense", "title continue")
    assert player.match.hash() == defense.hash()
    player.app.shell.save()
    assert player.on_disk().runs["expedition"] == save_format.decode(stranded).runs["expedition"]


def test_a_won_tier_opens_the_next_and_its_cards(begin):
    player = begin("expedition", 1)
    spec = player.run.spec
    card = next(one.card for one in spec.progress.unlocks.values() if (one.wins, one.quests) == (1, 0))
    player.key("escape")
    player.choose("pause title", "title new run", "difficulty tempest")
    assert player.sees("Beat the boss on Storm to open it.")
    assert not player.sees("In the draft")
    player.choose("begin", "yes")
    assert (player.match.setup.difficulty, player.state.unlocked) == ("storm", [])

    player.show(match := face_the_boss(before_the_boss()))
    while match.run.state.choices[0].topic is not Topic.VICTORY:
        scenario.do(match, Choose(0))
    player.choose("option 1")
    player.wait_until(lambda: player.has("to title"), 10)
    assert (player.on_disk().runs, player.on_disk().profile["expedition"]["won.storm"]) == ({}, 1)

    player = begin()
    assert player.sees("Tiers won 1")
    player.choose("title new run", "difficulty tempest")
    assert player.sees("Boss beaten")
    assert player.sees("In the draft")
    player.choose("begin")
    assert (player.match.setup.difficulty, card in player.state.unlocked) == ("tempest", True)


def test_the_version_number_opens_what_this_version_offers(begin):
    player = begin()
    player.choose("title about")
    counts = "5 terrains · 21 towers · 10 buildings · 6 recipes · 12 points of interest · 13 events"
    assert player.sees(counts)
    player.key("escape")
    assert not player.app.shell.covered


@pytest.mark.parametrize("language", ["en", "de"])
def test_expeditions_menus_fit_the_smallest_and_the_usual_canvas(begin, tmp_path, language):
    sitting(tmp_path, match_at(10), scenario.drafted(grants={"won.storm": 1, "quest.founder": 1}))
    player = begin()
    shell, faults = player.app.shell, {}
    shell.choose_game("expedition")
    for canvas in ("100%", "200%"):
        player.set_canvas(*CANVASES[canvas], language)
        for show in (lambda: None, shell.open_new_run, shell.open_about):
            show()
            player.frames(1)
            faults[canvas, show.__name__] = overflows(player)
            player.key("escape")
    assert {name: found for name, found in faults.items() if found} == {}
