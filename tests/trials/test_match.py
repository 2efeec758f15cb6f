"""How a Trial differs from a run."""

import msgspec
import pytest

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.hashing import differences
from stormgate.match.match import Outcome
from stormgate.match.saved import BadSave, SavedMatch
from stormgate.modes.defense import circuits, commands, composition, events
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.state import Phase
from stormgate.modes.defense.trials.catalogue import load_trial
from stormgate.modes.defense.trials.events import TrialLost, TrialWon
from tests.trials.levels import FILE, heard, play, start

VETERAN = {"resonance": 500, "prestiges": 3, "perk.energy_affinity": 3, "legendary.fire": 1}


def endings(news):
    return [event for event in news if isinstance(event, TrialWon | TrialLost)]


def through_a_file(match):
    return msgspec.json.decode(msgspec.json.encode(SavedMatch.of(match)), type=SavedMatch)


def test_wave_one_waits_however_much_is_built(workshop):
    match = workshop.match()
    match.submit(commands.PlaceConduit(0))
    for _ in range(900):
        match.step()
    assert (match.battle.state.phase, match.battle.state.balances["energy"]) == (Phase.WAITING, 275)


def test_enemies_come_as_written_and_as_previewed(workshop):
    lines = {"west": {"points": [[-200, 0], [0, 0]]}, "east": {"points": [[200, 0], [0, 0]]}}
    groups = [
        {"kind": "spawn", "count": 3, "hp": 7, "every": 0.5},
        {"kind": "wraith", "hp": 9, "line": "east", "at": 0.2},
    ]
    match = workshop.match(map={"lines": lines}, waves=[groups, [{"kind": "wraith"}]], gate_hp=100)
    coming = composition.coming_wave(match.battle)
    assert (coming.counts, coming.hp["spawn"], coming.hp["wraith"]) == ({"spawn": 3, "wraith": 1}, 7, 9)
    came = []
    match.bus.subscribe(
        events.EnemySpawned, lambda each: came.append((match.tick, each.type, each.hp, each.line))
    )
    play(match, "idle")
    assert came[:4] == [(1, "spawn", 7, 0), (7, "wraith", 9, 1), (16, "spawn", 7, 1), (31, "spawn", 7, 0)]
    assert [each[1:] for each in came[4:]] == [("wraith", 9, 0)]
    assert composition.coming_wave(match.battle).counts == {}


def test_a_win_is_announced_once_and_nothing_of_a_run_happens(workshop):
    match = workshop.match(waves=[[{"kind": "titan", "hp": 10}], [{"kind": "spawn", "hp": 10}]])
    news = heard(match)
    play(match).step()
    assert endings(news) == [TrialWon("small", 3)] == news[-1:]
    of_runs = (events.MilestoneReached, events.CorruptionChanged, events.CrystalSpawned, events.ToolUnlocked)
    assert [event for event in news if isinstance(event, of_runs)] == []
    assert [event.wave for event in news if isinstance(event, events.BreakStarted)] == [2]
    assert match.submit(commands.CallWave()).reason == "match_over"


def test_a_gate_that_falls_to_the_last_enemy_loses(workshop):
    match = workshop.match()
    news = heard(match)
    play(match, "idle")
    assert (endings(news), match.stars_earned, match.grants()) == ([TrialLost("small", "gate")], 0, {})
    assert [star.state for star in match.stars()] == ["failed"] * 3


@pytest.mark.parametrize(("goal", "wave"), [("leaks <= 0", 1), ("zap_kills >= 1", 2)])
def test_a_missed_goal_loses_as_soon_as_that_is_certain(workshop, goal, wave):
    match = workshop.match(goal=[goal], gate_hp=100)
    news = heard(match)
    play(match, "idle")
    assert (match.outcome, match.wave, endings(news)) == (Outcome.LOST, wave, [TrialLost("small", "goal")])


def test_what_would_miss_the_goal_can_be_undone_in_the_break(workshop):
    match = workshop.match(goal=["conduits <= 1", "energy_spent <= 25"])
    for command in (commands.PlaceConduit(0), commands.PlaceConduit(1)):
        match.submit(command)
        match.step()
    assert [goal.state for goal in match.goals()] == ["failed", "failed"]
    match.submit(commands.Undo())
    assert play(match).stars_earned == 3


def test_it_is_the_same_whatever_the_profile_the_seed_and_the_difficulty(workshop):
    library = workshop.library()
    fresh, veteran = play(start(library)), play(start(library, seed=9, grants=VETERAN, difficulty="calm"))
    assert {path.split(".")[0] for path in differences(fresh.snapshot(), veteran.snapshot())} == {"setup"}
    assert veteran.grants() == VETERAN | {"trial.small": 3}


@pytest.mark.parametrize(("had", "kept"), [(1, 2), (2, 2), (3, 3)])
def test_stars_never_fall(workshop, had, kept):
    library = workshop.library(solution={"before 1": ["build a", "build b"]})
    match = start(library, grants={"trial.small": had, "trial.blink": 1})
    assert match.grants()["trial.small"] == had
    assert play(match).grants() == {"trial.small": kept, "trial.blink": 1}


FORBIDDEN = [
    commands.PlaceConduit(1),
    commands.PlaceHammer(1),
    commands.MoveConduit(0, 1),
    commands.SellConduit(0),
    commands.UpgradeConduit(0, "damage"),
    commands.UpgradeMany("range"),
    commands.CreateLink(0, 1),
    commands.RemoveLink(2),
    commands.Zap(3),
    commands.Overload(),
    commands.BuyElement("fire"),
    commands.Attune(0, "fire"),
    commands.Attune(0, None),
    commands.ChooseAdvanced("splash"),
    commands.Purify(),
    commands.PurgeEnergy(),
    commands.Overcharge(),
    commands.SetAutoOvercharge(True),
    commands.BuyPerk("energy_affinity"),
    commands.Prestige("fire"),
]


def test_with_no_tools_every_purchase_and_ability_is_refused_as_such(workshop):
    match = workshop.match(
        tools=[], map={"conduits": {"a": {}}}, stars=["win", "leaks <= 0", "leaks <= 1"], solution={}
    )
    assert {match.check(command).reason for command in FORBIDDEN} == {"not_in_trial"}
    left = {kind.__name__ for kind in DEFENSE.commands} - {type(each).__name__ for each in FORBIDDEN}
    assert left <= {"CallWave", "SetPriority", "Undo", "CollectCrystal", "Rewind", "TakeOver"}
    assert match.submit(commands.SetPriority(0, "last")).allowed


def test_allowed_tools_work_before_wave_one(workshop):
    match = workshop.match(
        tools=["hammer", "conduits", "void", "advanced"],
        purse={"energy": 200, "charge": 100, "elements": ["air"]},
    )
    wishes = [
        commands.PlaceConduit(0),
        commands.PlaceHammer(1),
        commands.Attune(0, "air"),
        commands.BuyElement("void"),
        commands.ChooseAdvanced("splash"),
        commands.BuyElement("fire"),
    ]
    assert [match.submit(wish).reason for wish in wishes] == [None] * 5 + ["not_in_trial"]


def test_what_stands_at_the_start_is_whole_and_refunds_nothing(workshop):
    standing = {
        "a": {"element": "fire", "damage": 2},
        "b": {"element": "air"},
        "c": None,
        "d": {"hammer": True},
    }
    match = workshop.match(map={"conduits": standing, "links": [["a", "b"], ["b", "c"], ["c", "a"]]})
    battle, world = match.battle, match.battle.world
    assert world.effect_names[world.links.effect[0]] == "wildfire"
    assert circuits.all_circuits(battle) == ((0, 1, 2),)
    assert world.towers.rate[2] == battle.spec.arsenal.conduit.rate * battle.spec.arsenal.circuit.rate
    assert (battle.state.conduits[0].levels["damage"], battle.state.conduits[3].hammer) == (2, True)
    assert match.check(commands.SellConduit(0)).price.amount == 0


def test_its_own_limits_and_income_hold(workshop):
    match = workshop.match(limits={"conduits": 2}, income=2, waves=[[{"kind": "spawn", "hp": 10}]])
    verdicts = [match.submit(commands.PlaceConduit(junction)) for junction in range(3)]
    assert [verdict.reason for verdict in verdicts] == [None, None, "conduit_limit"]
    news = heard(play(match, until=lambda: match.wave))
    play(match)
    assert [event.energy for event in news if isinstance(event, events.WaveComplete)] == [50]
    assert [event.value for event in news if isinstance(event, events.OrbAbsorbed)] == [11]


def test_a_line_that_wakes_later_is_announced_and_closed_until_then(workshop):
    lines = {"east": {"points": [[200, 0], [0, 0]]}, "west": {"points": [[-200, 0], [0, 0]], "wakes": 2}}
    match = workshop.match(map={"lines": lines}, gate_hp=100)
    news = heard(match)
    assert match.check(commands.PlaceConduit(0)).reason == "line_dormant"
    play(match, until=lambda: match.battle.state.conduits)
    assert (match.wave, match.battle.fighting, events.LineOpened(1) in news) == (1, False, True)


@pytest.mark.parametrize("tick", [0, 40, 75])
def test_a_saved_trial_ends_as_one_that_was_not(workshop, tick):
    library = workshop.library(stars=["win", "energy_spent <= 25", "seconds <= 60"])
    match = start(library)
    resumed = DEFENSE.resume(
        library, through_a_file(play(match, until=lambda: match.tick == tick)), EventBus()
    )
    assert play(resumed).hash() == play(match).hash()
    assert (resumed.stars(), resumed.stars_earned) == (match.stars(), 3)


def test_a_save_names_the_trial_that_is_gone_broken_or_changed(workshop):
    match = workshop.match()
    saved = through_a_file(play(match, until=lambda: match.wave == 2))
    others = [
        (Library(), "the Trial 'small', which"),
        (workshop.library({FILE: "map: ["}), "without mistakes"),
        (workshop.library(map={"junctions": {"a": [-150, 50], "b": [-90, 50]}}), "as it was then"),
        (workshop.library(waves=[[{"kind": "spawn"}]]), "as it was then"),
    ]
    for library, cause in others:
        with pytest.raises(BadSave, match=cause):
            DEFENSE.resume(library, saved, EventBus())


def test_a_save_cannot_bring_perks_into_a_trial(workshop):
    library = workshop.library()
    saved = through_a_file(start(library))
    saved.state["defense"]["legacy"]["perks"] = {"energy_affinity": 3}
    with pytest.raises(BadSave, match="no perks"):
        DEFENSE.resume(library, saved, EventBus())


def test_words_and_the_solution_are_no_part_of_its_rules(workshop):
    def rules(**changes):
        return load_trial(workshop.library(**changes), "small").rules()

    assert rules(name="New", advice="Try.", order=3, solution={}) == rules() != rules(gate_hp=13)


@pytest.mark.parametrize("bot", [name for name in DEFENSE.bots if name != "solution"])
def test_every_bot_plays_a_trial_to_its_end(workshop, bot):
    assert play(workshop.match(), bot).wave == 2


def test_the_solution_bot_says_when_it_has_nothing_to_play(workshop):
    with pytest.raises(UserError, match="'small' has no solution"):
        play(workshop.match(solution={}))
    with pytest.raises(UserError, match="plays only Trials"):
        play(start(Library(), trial=None))
