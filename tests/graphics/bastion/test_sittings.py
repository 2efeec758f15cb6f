"""A Bastion from one start of the game to the next: saving, continuing, going back and unlocking."""

from stormgate.match.match import Setup
from stormgate.modes.bastion import plans
from stormgate.modes.bastion.commands import CallWave, ChooseBoon, PlacePiece, SkipDraft
from stormgate.modes.bastion.state import Phase, Spot
from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.bastion import describe
from stormgate.storage import save_format
from tests.bastion import scenario
from tests.bastion.scenario import SPEC
from tests.graphics.legibility import overflows
from tests.graphics.sights import CANVASES
from tests.storage.progress import TEXT, match_at, sitting


def call(match):
    """Past whatever the break asks."""
    state = match.run.state
    while state.boon_offer:
        scenario.do(match, ChooseBoon(0))
    scenario.do(match, *[SkipDraft()] * bool(state.draft), CallWave())


def test_a_run_is_begun_left_continued_and_restarted_beside_a_run_of_defense(begin, tmp_path):
    sitting(tmp_path, defense := match_at(10))
    player = begin()
    player.choose("game bastion", "title new run")
    player.type("8")
    player.choose("difficulty eclipse")
    assert player.sees("Win “The Falling Storm” to open it.")
    player.choose("begin")
    assert player.match.setup == Setup("bastion", 8, {}, "storm")
    scenario.do(player.match, SkipDraft())
    player.skip(1.5)
    assert player.saved_hash() == (left := player.match.hash())

    player = begin()
    assert player.sees("Continue Wave 1 · The Falling Storm")
    player.choose("title continue")
    assert player.match.hash() == left
    player.key("escape")
    player.choose("pause restart")
    assert player.sees("you start again against the same waves")
    player.choose("yes")
    assert (player.match.setup.seed, player.commands, player.saved_hash(DEFENSE)) == (8, [], defense.hash())


def test_a_power_cut_with_a_piece_in_the_air_puts_it_back_and_the_wave_waits(begin):
    player = begin("bastion", 3)
    match, piece = player.match, player.run.tray[0]
    scenario.do(match, PlacePiece(piece, spot := Spot(4, 2)))
    call(match)
    player.skip(3)
    player.press(player.cell(*min(player.run.network.owners)))
    player.skip(1.5)
    saved = player.on_disk().runs["bastion"]
    assert (saved.state["bastion"]["fight"]["lifted"], saved.tick > 60) == (piece, True)
    player.release(player.cell(9, 4))

    player = begin("bastion")
    player.skip(0.5)
    assert (player.match.tick, player.state.fight.lifted, player.run.spots) == (
        saved.tick,
        None,
        {piece: spot},
    )
    player.key("space")
    player.frames(2)
    assert player.match.tick > saved.tick
    scenario.finish(player.match)
    player.frames(1)
    assert (player.saved_hash(), player.saves.grants("bastion")["best_wave"]) == (player.match.hash(), 1)


def test_a_rewind_gives_back_the_break_as_it_was_and_keeps_the_records(begin):
    player = begin("bastion", 3)
    match, state = player.match, player.state
    opening = state.gold, state.xp, list(state.draft), list(state.market)
    for _ in range(2):
        call(match)
        scenario.finish(match)
    player.frames(1)
    player.key("escape")
    assert player.sees("Wave 3 · The Falling Storm")
    player.choose("pause rewind", "rewind to 1")
    assert player.sees("Health Gold Pieces")
    player.choose("confirm rewind")
    state = player.state
    assert (state.gold, state.xp, state.draft, state.market) == opening
    call(player.match)
    scenario.finish(player.match)
    player.frames(1)
    assert (state.records["best_wave"], player.on_disk().profile["bastion"]["best_wave"]) == (1, 2)


def test_a_victory_opens_the_next_scenario_and_what_its_records_earn(begin, tmp_path):
    match = scenario.staged()
    state = match.run.state
    state.wave = sum(state.lengths) - 1
    scenario.finish(scenario.begin(match))
    assert (state.phase, plans.stage(match.run, state.wave).encounter) == (Phase.VICTORY, 3)
    sitting(tmp_path, match)
    player, grants = begin(), match.grants() | {"wins": 1}
    player.choose("game bastion")
    assert (player.sees("Victories 1"), player.sees(f"Best wave {state.wave}")) == (True, True)

    player.choose("title new run", "difficulty eclipse")
    earned = []
    for name, perk in SPEC.progress.perks.items():
        done, title = grants.get(perk.needs.record, 0), describe.name(TEXT, "perk", name)
        earned += [name] * (done >= perk.needs.least)
        locked = f"{done}/{perk.needs.least} {title} {describe.goal(TEXT, perk.needs)}"
        assert player.sees(f"{title} {describe.gift(TEXT, perk)}" if name in earned else locked), name
    assert 0 < len(earned) < len(SPEC.progress.perks)
    player.choose("begin")
    assert (player.match.setup.difficulty, list(player.state.perks)) == ("eclipse", earned)
    assert "void" in player.state.types
    player.app.shell.next_run(None)
    player.frames(1)
    assert (player.match.setup.difficulty, list(player.state.perks)) == ("eclipse", earned)


def test_a_run_and_its_records_go_through_an_export(begin, tmp_path, clipboard):
    sitting(tmp_path, run := scenario.fresh(grants={"won.storm": 1, "best_wave": 21}, difficulty="eclipse"))
    player = begin()
    player.choose("title settings", "page saves", "export", "yes", "hard reset", "yes", "yes")
    assert player.on_disk() == save_format.NOTHING
    player.choose("title settings", "page saves", "import")
    assert player.sees("Bastion: Wave 1 · The Long Eclipse Victories: 1 · Best wave: 21")
    player.choose("yes")
    assert (player.saved_hash(), player.saves.grants("bastion")) == (run.hash(), run.grants())


def test_its_keys_are_rebound_on_their_own_page(begin):
    player = begin("bastion", 1)
    player.key("escape")
    player.choose("pause settings", "controls", "bind bastion.reroll keys 0")
    player.key("k")
    player.choose("close controls", "close settings", "pause resume")
    player.key("g")
    player.key("k")
    assert player.state.rerolls == 1


def test_its_menus_fit_the_smallest_and_the_usual_canvas(begin, tmp_path):
    sitting(tmp_path, scenario.fresh(grants={"best_wave": 9, "encounters": 1, "edges": 22}))
    player = begin()
    shell, faults = player.app.shell, {}
    shell.choose_game("bastion")
    for canvas, language in (("100%", "de"), ("200%", "de"), ("200%", "en")):
        player.set_canvas(*CANVASES[canvas], language)
        for show in (lambda: None, shell.open_new_run):
            show()
            player.frames(1)
            faults[canvas, language, show.__name__] = overflows(player)
            player.key("escape")
    assert {name: found for name, found in faults.items() if found} == {}
