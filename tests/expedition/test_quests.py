"""The boss, victory and defeat, the side quests, and what lasts between runs."""

import pytest

from stormgate.content.errors import UserError
from stormgate.match.commands import Rewind
from stormgate.match.match import Outcome
from stormgate.modes.expedition import events, quests, unlocks
from stormgate.modes.expedition.commands import Choose, Decline, EndTurn, NextRound, Retire, Visit
from stormgate.modes.expedition.fight import waves
from stormgate.modes.expedition.fight.state import Arrival
from stormgate.modes.expedition.state import Choice, Effect, Option, Phase, Topic
from tests.expedition.scenario import (
    SPEC,
    at,
    choose,
    dismiss,
    do,
    fresh,
    gains,
    hear,
    kinds_in,
    offered,
    pass_round,
    pass_wave,
    play,
    put,
    refusal,
    staged,
)

QUESTS = SPEC.progress.quests


def facing(element="fire", **setup):
    """In the boss's turn, with his element chosen."""
    match = staged(round_=9, **setup)
    pass_round(match)
    choose(match, element)
    return match


def meet_boss(match, falls=True, leaks=0):
    """He alone comes, and dies or gets through in the first tick, as do that many others."""
    run = match.run
    do(match, EndTurn())
    (boss,) = (each for each in run.state.fight.arrivals if each.kind.startswith("boss"))
    run.state.fight.arrivals.clear()
    for arrival in (Arrival(0, boss.kind, 0, 1), *[Arrival(0, "normal", 0, 1)] * leaks):
        waves.spawn(run, arrival, int(run.world.routes.length[0]) - 1)
    run.world.enemies.arrives_at[:] = 0
    if falls:
        run.world.enemies.hp[0] = 0
    match.step()
    return boss.kind


def won(**setup):
    match = facing(**setup)
    meet_boss(match)
    return match


def test_round_10_asks_for_the_bosss_element_and_shows_what_its_mine_would_give():
    match = staged(round_=8)
    pass_round(match)
    assert (match.run.state.choices, quests.rounds_to_boss(match.run)) == ([], 1)
    pass_round(match)
    options = match.run.state.choices[0].options
    assert {each.name: each.card for each in options} == {
        "water": "ice",
        "fire": "flame",
        "nature": "thorn",
        "earth": "boulder",
    }
    assert (refusal(match, EndTurn()), refusal(match, Decline())) == ("choice_open", "must_choose")


def test_beating_him_wins_the_quest_and_the_player_may_end_the_run():
    match = facing()
    assert refusal(match, Retire()) == "boss_unbeaten"
    heard = hear(match, events.QuestCompleted, events.Retired)
    assert meet_boss(match) == "boss_fire"
    assert (match.goal_reached, match.outcome, offered(match)) == (True, None, ["play_on", "retire"])
    choose(match, "retire")
    assert heard == [events.QuestCompleted("boss"), events.Retired(10)]
    assert (match.outcome, refusal(match, NextRound())) == (Outcome.WON, "match_over")


def test_who_plays_on_gets_a_free_mine_and_may_end_the_run_between_later_waves():
    match = won()
    assert gains(match, choose, "play_on") == {}
    assert (kinds_in(match, "deck")[-1], offered(match)) == ("flame", ["steam"])
    do(match, Decline(), NextRound(), EndTurn())
    assert not any(each.kind.startswith("boss") for each in match.run.state.fight.arrivals)
    assert refusal(match, Retire()) == "wave_running"
    match.run.state.fight.arrivals.clear()
    match.step()
    do(match, NextRound(), Retire())
    assert (match.outcome, match.wave, match.grants()["best_wave"]) == (Outcome.WON, 11, 11)


def test_the_wave_that_is_shown_beside_the_victory_is_the_one_that_comes():
    match = won()
    shown = waves.coming(match.run)
    dismiss(match)
    do(match, NextRound())
    assert (shown, shown.boss_due) == (waves.coming(match.run), False)


def test_another_boss_comes_ten_waves_on_and_pays_gold_if_his_element_is_mastered():
    match = won()
    dismiss(match)
    state = match.run.state
    state.round, state.elements["earth"] = 19, 3
    do(match, NextRound())
    choose(match, "earth")
    assert gains(match, meet_boss) == {"gold": SPEC.progress.boss_gold}
    assert (state.tally.bosses, state.choices) == (2, [])


def test_a_boss_who_gets_through_comes_again_with_the_next_wave():
    match = facing("nature")
    assert gains(match, meet_boss, False) == {"lives": -SPEC.waves.monsters["boss_nature"].lives}
    assert not match.goal_reached
    do(match, NextRound())
    assert (meet_boss(match), match.goal_reached) == ("boss_nature", True)


@pytest.mark.parametrize(("leaks", "outcome", "reached"), [(1, None, True), (2, Outcome.LOST, False)])
def test_a_boss_who_falls_together_with_the_gate_wins_nothing(leaks, outcome, reached):
    match = facing()
    match.run.state.lives = 2
    meet_boss(match, leaks=leaks)
    assert (match.outcome, match.goal_reached) == (outcome, reached)


def test_the_run_is_lost_with_the_last_life():
    match = facing()
    state, heard = match.run.state, hear(match, events.GateDestroyed)
    state.lives, state.rewards_owed = 1, ["level"]
    meet_boss(match, falls=False, leaks=3)
    assert (heard, state.lives, state.choices) == ([events.GateDestroyed(10)], 0, [])
    assert (match.outcome, match.grants()) == (Outcome.LOST, {"best_wave": 10})


def test_a_win_is_kept_by_one_who_plays_on_and_falls():
    match = won()
    dismiss(match)
    state = match.run.state
    state.round, state.lives = 19, 1
    do(match, NextRound(), Choose(0))
    meet_boss(match, falls=False)
    assert (match.outcome, match.goal_reached, match.grants()["won.storm"]) == (Outcome.LOST, True, 1)


def _use(match, kind, **details):
    place = _free(match)
    put(match, kind, place, **details)
    do(match, Visit(place), Choose(0))
    dismiss(match)


def _free(match):
    land = match.run.land
    return next(
        at(match, q, -3) for q in range(-2, 6) if at(match, q, -3) not in {*land.sites, *land.buildings}
    )


def _build(match):
    put(match, "forest", place := _free(match))
    play(match, "woodcutter", place)


def _lay(match):
    end = max(match.run.land.road, key=lambda each: match.run.grid.cells[each][::-1])
    play(match, "path", match.run.grid.moved(end, (-1, 1)))


def _explore(match):
    run = match.run
    edge = (each for each in run.grid.hexes if not run.land.fog[each] and each not in run.land.terrain)
    play(
        match,
        "plain",
        next(each for each in edge if any(run.land.fog[one] for one in run.grid.neighbours[each])),
    )


def _form(match):
    row = 1 + len(match.run.land.claims)
    play(match, "river", *(at(match, q, -row) for q in range(3)))


DEEDS = {
    "landscaper": _form,
    "architect": lambda match: play(match, "arrow", at(match, 2, 1)),
    "long_way_round": _lay,
    "pathfinder": _explore,
    "founder": _build,
    "unbroken": pass_round,
    "prospector": lambda match: _use(match, "element_source", element="earth"),
    "wayfarer": lambda match: _use(match, "holy_spring"),
}


@pytest.mark.parametrize("name", QUESTS)
def test_a_side_quest_is_done_at_its_goal_and_pays_a_reward_after_the_wave(name):
    match = staged(sight=4 if name == "pathfinder" else 11)
    run, done = match.run, hear(match, events.QuestCompleted)
    asked, run.state.quests = hear(match, events.ChoiceOffered), {name: False}
    while (reached := quests.progress(run, name)[0]) < QUESTS[name].goal:
        assert not done
        DEEDS[name](match)
        assert quests.progress(run, name)[0] > reached
    pass_round(match, 2)
    assert done == [events.QuestCompleted(name)]
    assert asked.count(events.ChoiceOffered("reward", name)) == 1
    assert match.grants()[f"quest.{name}"] == 1


def test_a_wave_with_a_leak_is_not_flawless_even_if_it_cost_no_life():
    match = facing()
    match.run.state.fortification = 50
    assert gains(match, meet_boss, False) == {}
    assert quests.progress(match.run, "unbroken")[0] == 1


def test_a_quest_that_a_reward_completes_is_paid_before_the_next_round():
    match = staged()
    state = match.run.state
    for row in range(1, QUESTS["landscaper"].goal):
        put(match, "river", *(at(match, q, -row) for q in range(3)))
    put(match, "mountain", *(at(match, -q, 0) for q in (4, 5, 6)))
    state.quests = {"landscaper": False}
    pass_wave(match)
    state.choices = [
        Choice(Topic.REWARD, "level", (Option("recipe_bonus", (Effect("reveal_terrain", "", 1),)),))
    ]
    do(match, Choose(0))
    assert (state.phase, state.choices[0].subject) == (Phase.CLEARED, "landscaper")


def test_the_seed_draws_the_side_quests():
    drawn = [frozenset(fresh(seed).run.state.quests) for seed in range(4)]
    assert {len(each) for each in drawn} == {SPEC.progress.side_quests}
    assert len(set(drawn)) > 1


def records(wins, done):
    return {f"won.{tier}": 1 for tier in list(SPEC.tiers)[:wins]} | {
        f"quest.{name}": 1 for name in list(QUESTS)[:done]
    }


def draft_offers(grants):
    match, seen = fresh(grants=grants), set()
    while match.run.state.phase is Phase.DRAFT:
        seen.update(offered(match))
        do(match, Choose(0))
    return seen


@pytest.mark.parametrize("unlock", SPEC.progress.unlocks.values(), ids=SPEC.progress.unlocks)
def test_wins_and_quests_bring_further_cards_to_the_draft(unlock):
    assert unlock.card in draft_offers(records(unlock.wins, unlock.quests))
    assert unlock.card not in draft_offers(records(max(unlock.wins - 1, 0), max(unlock.quests - 1, 0)))


def test_a_win_opens_the_next_tier():
    def open_tiers(grants):
        return [tier for tier in SPEC.tiers if unlocks.tier_open(SPEC, grants, tier)]

    assert open_tiers({}) == open_tiers(won(difficulty="calm").grants()) == ["calm", "storm"]
    grants = won().grants()
    assert open_tiers(grants) == ["calm", "storm", "tempest"]
    assert open_tiers(won(difficulty="tempest", grants=grants).grants()) == list(SPEC.tiers)


@pytest.mark.parametrize("tier", SPEC.tiers)
def test_a_tier_scales_lives_health_and_numbers(tier):
    usual, own = (staged(round_=8, difficulty=each).run for each in ("storm", tier))
    spec, before, after = SPEC.tiers[tier], waves.coming(usual), waves.coming(own)
    assert own.state.lives == round(spec.lives * usual.state.lives)
    assert after.groups[0].hp == pytest.approx(spec.hp * before.groups[0].hp, abs=1.5)
    assert after.total == pytest.approx(spec.monsters * before.total, abs=1.2)


def test_a_tier_that_does_not_exist_is_named():
    with pytest.raises(UserError, match=r"'tempset'.*tempest"):
        fresh(difficulty="tempset")


def test_records_only_rise_and_a_rewind_keeps_them():
    match = staged(grants={"best_wave": 14, "won.calm": 1})
    do(match, Rewind(1, {"best_wave": 3, "won.storm": 1}, {}))
    assert match.grants() == {"best_wave": 14, "won.calm": 1, "won.storm": 1}
