"""The Trials as a player meets them: the menu, the briefing, the stars and the result."""

import pytest
import yaml

from stormgate.match.match import TRIALS
from stormgate.modes.defense.forecast import foresee
from stormgate.screens.defense.lessons import LESSONS
from tests.defense.foresight import foreseen, really
from tests.graphics.artwork import write
from tests.graphics.gamepad import Gamepad
from tests.graphics.legibility import overflows
from tests.graphics.listener import Listener

# Won in a few seconds with one Conduit, and lost without.
TINY = {
    "order": 1,
    "name": "Tiny {wave} \\1",
    "map": {"lines": {"way": {"points": [[170, 0], [0, 0]]}}, "junctions": {"a": [130, 30], "b": [130, -30]}},
    "purse": {"energy": 200, "charge": 50},
    "tools": ["conduits", "zap"],
    "gate_hp": 4,
    "break_seconds": 1,
    "waves": [[{"kind": "spawn", "hp": 5}]] * 2,
    "stars": ["win", "zaps <= 0", "conduits <= 1"],
}
WORDY = TINY | {"order": 2, "name": "W" * 190, "advice": "Go on and on. " * 130, "goal": ["conduits <= 1"]}


@pytest.fixture(scope="module")
def pack(desk, tmp_path_factory):
    folder, library = tmp_path_factory.mktemp("pack"), desk.app.services.library
    for name, trial in {"tiny": TINY, "wordy": WORDY, "torn": TINY | {"tools": ["conduit"]}}.items():
        write(folder, f"data/trials/{name}.yaml", yaml.safe_dump(trial))
    return library, folder


@pytest.fixture
def arrive(start, pack):
    """Starts the game, with the pack, and opens the Trials."""
    library, folder = pack

    def arrive(player=None):
        player = player or start()
        if not library.packs:
            library.use([folder])
        player.settings.change(reduced_motion=True)
        player.choose("title trials")
        return player

    yield arrive
    library.use([])


def build(player, *sites):
    for site in sites:
        player.wait(0.4)
        trial = player.match.trial
        player.click(player.on_screen(trial.board.junctions[trial.sites[site]].point))


def play_out(player):
    player.choose("call wave")
    while not player.match.outcome:
        player.match.step()
    player.session.climax_at -= player.session.controls.defeat_seconds
    player.frames(2)


def test_stars_reach_the_profile_and_survive_a_restart_beside_an_untouched_run(start, arrive):
    player = start("defense", 7)
    player.click(player.on_screen(player.match.battle.board.junctions[3].point))
    player.choose("open menu", "pause title")
    run = player.saves.run("defense")
    arrive(player).choose("begin trial")
    assert player.sees("Hold the Gate for 2 waves")
    assert player.sees("Wave 1/2")
    assert not any(map(player.has, ("corruption", "purify", "resonance")))
    build(player, "a", "b")
    play_out(player)
    assert player.sees("Tiny {wave} \\1: 2 of 3 stars")
    assert player.sees("Use at most 1 Conduit at a time 2 / 1 Missed")
    assert player.sees("Your best yet!")
    player.choose("watch replay")
    player.wait_until(lambda: player.has("trial badge") and not player.has("retry trial"), seconds=1)
    player.key("end")
    player.wait_until(lambda: player.sees("Wave 2 · Won with 2 stars"), seconds=2)
    player.choose("leave replay")
    player.frames(2)
    assert player.sees("2 of 3 stars")
    player.choose("retry trial")
    play_out(player)
    assert player.sees("the Gate fell in wave 1 of 2")
    player.choose("to trials")

    player = arrive(start())
    assert player.saves.grants(TRIALS) == {"trial.tiny": 2}
    assert player.sees("2 of 36 stars")
    saved = player.saves.run("defense")
    assert (saved.setup, saved.tick, len(saved.log)) == (run.setup, run.tick, 1)


def test_a_trial_in_progress_goes_on_and_is_not_given_up_unasked(start, arrive):
    player = arrive()
    player.choose("begin trial")
    build(player, "a")
    player.choose("open menu", "pause title")
    player = arrive(start())
    player.choose("trial blink", "begin trial")
    assert player.sees("Give up the Trial in progress?")
    player.choose("no", "trial tiny", "begin trial")
    player.frames(1)
    assert (player.match.trial.id, len(player.match.battle.state.conduits)) == ("tiny", 1)
    assert not player.has("close briefing")
    player.choose("trial badge")
    assert player.has("close briefing")


def test_a_pad_gets_from_the_menu_to_the_next_trial_and_hears_the_stars_land(arrive, monkeypatch):
    player, played = arrive(), []
    listener = Listener(player)
    player.settings.change(speech=True)
    with Gamepad(player) as pad:
        pad.tap("dpad_right")
        pad.tap("dpad_left")
        assert "0 of 3 stars. 2 waves. selected" in listener.hears()
        pad.tap("face_a")
        player.wait(0.4)
        pad.tap("face_a")
        assert not player.session.dialog
        build(player, "a")
        play_out(player)
        monkeypatch.setattr(
            player.app.services.sound, "play", lambda cue: played.append((cue, player.session.now))
        )
        assert "3 of 3 stars" in listener.hears(2)
        monkeypatch.undo()
        first, _, third = (moment for cue, moment in played if cue == "star")
        assert third - first > 1
        pad.tap("face_a", "face_a")
        player.frames(1)
    assert player.match.trial.id == "wordy"


def test_a_lost_star_is_news_and_no_hint_urges_what_would_cost_one(arrive):
    player = arrive()
    player.settings.change(hints_seen=("build", "sight"))
    player.choose("begin trial", "call wave")
    player.wait_until(lambda: player.match.battle.world.vulnerable().any())
    player.frames(2)
    assert player.app.screen.guide.lesson is None
    player.key("space")
    build(player, "a", "b")
    player.wait_until(lambda: player.sees("Star lost Use at most 1 Conduit"), seconds=5)


@pytest.mark.parametrize(("star", "hint"), [("leaks <= 0", "circuit"), ("links <= 2", "sight")])
def test_no_hint_urges_a_third_link_where_a_star_allows_two(start, tmp_path_factory, request, star, hint):
    corners = {"a": [130, 30], "b": [130, -30], "c": [90, 40]}
    standing = {"conduits": dict.fromkeys(corners), "links": [["a", "b"], ["b", "c"]], "junctions": corners}
    trial = TINY | {"map": TINY["map"] | standing, "tools": ["links"], "stars": ["win", "seconds <= 9", star]}
    player, folder = start(), tmp_path_factory.mktemp("pack")
    write(folder, "data/trials/open.yaml", yaml.safe_dump(trial))
    player.app.services.library.use([folder])
    request.addfinalizer(lambda: player.app.services.library.use([]))
    player.settings.change(hints_seen=tuple(LESSONS.keys() - {"circuit", "sight"}), storm_sight=True)
    player.app.shell.start_trial("open")
    player.frames(2)
    player.choose("close briefing")
    player.session.sight.finish()
    player.wait(6)
    lesson = player.app.screen.guide.lesson
    assert (lesson and lesson.name) == hint


@pytest.mark.parametrize(("scale", "briefs"), [(100, False), (200, True)])
def test_a_briefing_is_not_repeated_where_the_menu_had_room_for_it(arrive, scale, briefs):
    player = arrive()
    player.set_canvas((1280, 720), scale, "en")
    player.choose("begin trial")
    player.frames(2)
    assert player.has("close briefing") == briefs


def test_the_first_hint_points_inside_a_bend_as_the_advice_does(start):
    player = start()
    player.settings.change(hints_seen=())
    player.app.shell.start_trial("first-light")
    player.frames(2)
    player.choose("close briefing")
    trial = player.match.trial
    sites = {trial.board.junctions[index].point: name for name, index in trial.sites.items()}
    assert sites[player.app.screen.guide.hint.anchor] in ("horseshoe", "oxbow", "hook")


def test_the_pause_menu_leads_back_to_the_trials_and_keeps_the_attempt(arrive):
    player = arrive()
    player.choose("begin trial", "call wave", "open menu")
    for scale in (200, 125, 100):
        player.set_canvas((1280, 720), scale, "de")
        assert overflows(player) == []
    player.choose("pause trials")
    assert player.has("trial wordy")
    assert player.saves.run(TRIALS).setup.trial == "tiny"


def test_every_page_fits_and_a_broken_trial_names_its_cause(arrive):
    player = arrive()

    def press(name):
        next(each for each in player.app.services.interface.reachable if each.name == name).action()
        player.frames(2)

    def fits():
        for scale, language in ((200, "de"), (125, "en"), (100, "de")):
            player.set_canvas((1280, 720), scale, language)
            assert overflows(player) == []

    press("trial torn")
    assert player.sees("torn.yaml:")
    assert player.sees("did you mean 'conduits'")
    assert not player.has("begin trial")
    press("trial wordy")
    assert player.sees("Go on and on. " * 28), "as much advice as `check` allows"
    for name in ("trial titanfall", "trial wordy", "begin trial", "trial badge", "close briefing"):
        fits()
        press(name)
    fits()
    build(player, "a", "b")
    play_out(player)
    assert player.sees("Das Ziel wurde in Welle 1 von 2 verfehlt")
    fits()


def test_storm_sight_foresees_joined_lines_and_a_missed_goal(arrive):
    player = arrive()
    library = player.app.services.library
    for trial in ("landslide", "wordy"):
        player.app.shell.start_trial(trial)
        player.frames(2)
        player.choose("close briefing")
        if trial == "wordy":
            build(player, "a", "b")
        forecast = foresee(library, player.match)
        assert player.match.battle.state.wave == 0
        assert foreseen(forecast) == really(player.match)[0]
        assert forecast.defeat or trial != "wordy"
