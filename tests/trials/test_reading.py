"""A Trial's file: the manual's example, and every way to get it wrong."""

import json
import random
from copy import deepcopy
from functools import partial

import pytest
import yaml

from stormgate.audit import strays
from stormgate.audit.admission import require_playable
from stormgate.audit.defense.trials import trial_mistakes, trial_notes
from stormgate.audit.findings import fatal_mistakes
from stormgate.cli import main
from stormgate.content.errors import UserError, mistakes_of
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense.geometry import distance, distance_to
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.trials.catalogue import all_trials, broken_trials, load_trial
from stormgate.storage.packs import PackShelf
from tests.audit.mutations import places, put
from tests.trials.levels import EXAMPLE, play, start

RIVERS = "data/trials/two-rivers.yaml"


def edited(old, new):
    assert EXAMPLE.count(old) == 1
    return EXAMPLE.replace(old, new), EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1


def test_the_manuals_example_is_sound_and_its_solution_earns_three_stars(pack, capsys):
    folder = pack({RIVERS: EXAMPLE})
    library = Library([folder])
    assert [*trial_mistakes(library), *strays.stray_files(library)] == []
    assert list(trial_notes(library)) == [
        "two-rivers: doing nothing loses this Trial; its solution earns three stars"
    ]
    assert all_trials(library)[-1].id == "two-rivers"
    assert main(["sim", "--pack", str(folder), "--trial", "two-rivers", "--bot", "solution", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["stars"] == 3


def test_a_joining_line_goes_on_along_the_other_and_junctions_stand_on_alternate_sides(workshop):
    lines = {
        "main": {"points": [[-400, 0], [0, 0]], "junctions": 3},
        "side": {"points": [[-200, 200], [-200, 12]], "joins": "main"},
    }
    trial = load_trial(workshop.library(map={"lines": lines, "junctions": {}}, solution={}), "small")
    side = trial.board.lines[1]
    assert (side.path, side.own_corners) == (((-200, 200), (-200, 0), (-24, 0)), 2)
    assert list(trial.sites) == ["main1", "main2", "main3"]
    assert [junction.point[1] for junction in trial.board.junctions] == [30, -30, 30]


def test_a_zigzag_keeps_the_authors_points_and_swings_no_further_than_asked(workshop):
    points = [[-400, 100], [-250, 0], [0, 0]]
    trial = load_trial(workshop.library(map={"lines": {"west": {"points": points, "zigzag": 9}}}), "small")
    path = trial.board.lines[0].path
    assert {(-400, 100), (-250, 0)} < set(path)
    assert max(distance_to(points, corner) for corner in path) == pytest.approx(9)
    assert distance(path[-1], (0, 0)) == 24


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("gate_hp:", "gate_hps:", "unknown key 'gate_hps'; did you mean 'gate_hp'?"),
        ("kind: wraith", "kind: wraithe", "did you mean 'wraith'?"),
        ("line: south", "line: suoth", "unknown line 'suoth'; did you mean 'south'?"),
        ("upgrades, links]", "upgrade, links]", "tools[1]: unknown tool 'upgrade'; did you mean 'upgrades'?"),
        ("left: {damage: 2}", "lefft: {damage: 2}", "unknown junction 'lefft'; did you mean 'left'?"),
        ("{damage: 2}", "{damage: 20}", "this is a level, and the highest is 10"),
        ("{damage: 2}", "{hammer: yes, element: air}", "a Hammer takes no element"),
        (
            "[-400, 150]",
            "[-460, 150]",
            "[-460, 150] is off the field, which runs from [-450, -250] to [450, 250]",
        ),
        ("[-280, 110]", "[-400, 150]", "comes twice in a row"),
        ("[-200, 0], [0, 0]]", "[-200, 0], [-60, 0]]", "it ends at [-60, 0] and misses the Gate"),
        ("[[-400, 150], [-280, 110]", "[[0, 0], [-280, 110]", "it starts on the Gate"),
        ("[[-400, 150], [-280, 110]", "[[100, 0], [-200, 1]", "it runs through the Gate"),
        ("[-200, 0]], zigzag: 8, joins", "[-200, -60]], zigzag: 8, joins", "misses 'north'"),
        ("joins: north", "joins: south", "can join only one above it"),
        ("junctions: 2", "junctions: 30", "no room for 30 junctions"),
        ("[-130, 70]", "[-130, 10]", "it stands on the line 'north'"),
        ("[-130, -70]", "[-130, 80]", "it stands on the junction 'left': 10 from it, and needs 36"),
        ("[-130, -70]", "[10, -40]", "it stands on the Gate"),
        ("[-130, -70]", "[-130, -270]", "is off the field"),
        ("charge: 20", "charge: 200", "at most 100 Charge"),
        ("count: 6", "count: 401", "a wave has 1 to 400 enemies, not 401"),
        ("north, every: 0.5", "north, every: 61", "comes after 305 s, past the limit of 300"),
        ("kind: wraith", "kind: spawn", "a group above gives 28"),
        ("leaks <= 0", "leeks <= 0", "unknown measure 'leeks'; did you mean 'leaks'?"),
        ("leaks <= 0", "leaks < 1", "leaks takes <=, not <"),
        ("leaks <= 0", "leaks <= 0.5", "expected a whole number"),
        ("leaks <= 0", "gate_hp >= 50%", "gate_hp is no percentage"),
        ("leaks <= 0", "win", "'win' is there twice"),
        ("leaks <= 0", "zap_kills >= 3", "needs the tool 'zap', which 'tools' does not allow"),
        ("leaks <= 0", "attunements >= 1", "needs an element"),
        ("leaks <= 0", "merges <= 0", "is about enemies that merge, and no wave has one"),
        ("leaks <= 0", "gate_hp >= 31", "can never hold: the most in this Trial is 30"),
        ("leaks <= 0", "conduits <= 4", "always holds: the most in this Trial is 4"),
        ("win, leaks <= 0", "win", "expected 3 values, found 2"),
        ("build right", "biuld right", "unknown step 'biuld'; did you mean 'build'?"),
        ("build right", "build rihgt", "did you mean 'right'?"),
        ("build right", "hammer right", "'hammer' needs the tool 'hammer'"),
        ("right damage 3", "right damage", "expected 'upgrade JUNCTION STAT N'"),
        ("right damage 3", "right damage 11", "the highest level of damage is 10"),
        ("link left right", "link left south1", "apart, and a Link reaches 160"),
        ("before 2", "before 3", "the waves run from 1 to 2"),
        ("before 2", "after 1", "expected a moment such as 'before 2'"),
        ("de: Zwei", "german: Zwei", "unknown language 'german'"),
        ("Two Rivers", "Two Rivers " * 4, "the screens have room for 40"),
        ("Two Rivers", "二", "the fonts have no '二'"),
    ],
)
def test_a_mistake_is_named_with_its_line(pack, old, new, message):
    text, line = edited(old, new)
    folder = pack({RIVERS: text})
    [mistake] = trial_mistakes(Library([folder]))
    assert message in mistake.message
    assert mistake.origin == (folder / RIVERS, line)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"gate_hp": 13}, "waves: doing nothing wins, with 1 Gate HP left"),
        ({"solution": {"before 1": ["build a", "build b"]}}, "it misses the star 'conduits <= 1', with 2"),
        ({"purse": {"energy": 5}, "income": 0.1}, "it loses the Gate in wave 2; it never got to 'build a'"),
        ({"goal": ["zap_kills >= 1"]}, "it misses the goal 'zap_kills >= 1' in wave 2, with 0"),
        ({"map": {"conduits": {"a": {}}, "links": [["a", "b"]]}}, "no Conduit stands on 'b'"),
        ({"map": {"junctions": {}}}, "a Trial has 1 to 80 junctions, not 0"),
        ({"map": {"lines": {}}}, "a Trial has 1 to 8 lines, not 0"),
        ({"waves": []}, "a Trial has 1 to 30 waves, not 0"),
    ],
)
def test_a_trial_that_cannot_be_lost_won_or_built_is_a_mistake(workshop, changes, message):
    [mistake] = trial_mistakes(workshop.library(**changes))
    assert message in mistake.message


def test_a_broken_trial_leaves_the_others_and_the_game_alone(pack):
    files = {RIVERS: EXAMPLE, "data/trials/torn.yaml": "map: [", "data/trials/My Trial.yaml": EXAMPLE}
    library = Library([pack(files)])
    require_playable(library)
    assert len(all_trials(library)) == 11
    broken = broken_trials(library)
    assert list(broken) == ["My Trial", "torn"]
    assert "small letters, digits and hyphens" in str(broken["My Trial"])
    with pytest.raises(UserError, match="there is no Trial 'two-river'; did you mean 'two-rivers'"):
        load_trial(library, "two-river")


def test_rules_that_outgrow_a_built_in_trial_are_a_note_and_no_mistake(pack):
    library = Library([pack({"data/defense/arsenal.yaml": "link: {reach: 90}"})])
    assert list(trial_mistakes(library)) == []
    [note] = trial_notes(library)
    assert note.startswith("closed-circuit: under these rules this Trial cannot be played")


@pytest.mark.parametrize(
    "name", ["data/trials/mine.yml", "data/trial/mine.yaml", "data/trials/old/mine.yaml"]
)
def test_a_misplaced_file_is_told_where_to_go(pack, name):
    [mistake] = strays.stray_files(Library([pack({name: EXAMPLE})]))
    assert mistake.message.endswith("did you mean 'data/trials/mine.yaml'?")


def test_the_packs_menu_says_that_a_pack_has_trials(pack):
    folder = pack({RIVERS: EXAMPLE})
    assert [
        each.changes
        for each in PackShelf(Library(), folder.parent, fatal_mistakes).packs([])
        if not each.shipped
    ] == [("trials",)]


RIVALS = [None, 0, -1, 0.001, 1, 24, 449, 1_000_000, "", "north", "left", [], {}, [0, 0], [[0, 0], [0, 0]]]


def test_any_change_is_refused_with_a_line_or_plays_and_saves(pack):
    chance, example, played = random.Random(6), yaml.safe_load(EXAMPLE), 0
    rules = Library()
    DefenseSpec.load(rules)
    spots = [path for path, _ in places(example)]
    for _ in range(120):
        changed = put(deepcopy(example), chance.choice(spots), chance.choice(RIVALS))
        folder = pack({RIVERS: json.dumps(changed, indent=1)})
        library = Library([folder])
        library.adopt_all(rules)
        if mistakes := mistakes_of(partial(load_trial, library, "two-rivers")):
            assert {mistake.origin.file for mistake in mistakes} == {folder / RIVERS}
            continue
        match = start(library, "two-rivers")
        play(match, "idle", until=lambda match=match: match.tick == 20)
        assert DEFENSE.resume(library, SavedMatch.of(match), EventBus()).hash() == match.hash()
        played += 1
    assert 20 < played < 100
