"""The bots keep to what a player can do, and a small sample of the balance holds."""

from functools import cache
from itertools import pairwise

import pytest

from stormgate.combat.units import ticks
from stormgate.match.balance.findings import judge
from stormgate.match.balance.players import Player
from stormgate.match.balance.targets import cast
from stormgate.match.mode import play_tick
from stormgate.modes.bastion import events, plans
from stormgate.modes.bastion.balance.runs import play_seed
from stormgate.modes.bastion.balance.targets import load_targets
from stormgate.modes.bastion.bots import BOTS
from stormgate.modes.bastion.bots.appraisal import Appraiser
from stormgate.modes.bastion.commands import Lift
from stormgate.modes.bastion.state import Piece
from tests.bastion.scenario import (
    LIBRARY,
    SPEC,
    TOUGH,
    begin,
    fresh,
    harm,
    health,
    hear,
    put,
    reloaded,
    send,
    staged,
    wait,
)

SEED, WAVES = 3, 2
ROWS = load_targets(LIBRARY)


@cache
def opening(bot):
    """The match after its first waves, and the verdict on each command."""
    match, verdicts = fresh(SEED), []
    while len(match.run.state.history) < WAVES and not match.outcome:
        verdicts += [(command, match.submit(command)) for command in BOTS[bot](match)]
        match.step()
    return match, verdicts


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_sends_only_commands_that_are_allowed_and_moves_no_quicker_than_a_person(bot):
    match, verdicts = opening(bot)
    assert [(command, verdict) for command, verdict in verdicts if not verdict.allowed] == []
    lifts = [tick for tick, command in match.log if isinstance(command, Lift)]
    assert bool(lifts) == (bot in ("average", "expert", "expert-no-synergies"))
    assert all(late - early >= ticks(2) for early, late in pairwise(lifts))


def test_the_experts_run_is_the_same_again_though_it_is_saved_and_loaded_on_the_way():
    first, again = opening("expert")[0], fresh(SEED)
    while again.tick < first.tick:
        play_tick(again, BOTS["expert"])
        if again.tick % 400 == 0:
            again = reloaded(again)
    assert again.hash() == first.hash()


@pytest.mark.parametrize(("bot", "dodges"), [("expert", True), ("average", True), ("expert-no-moves", False)])
def test_a_bot_that_moves_dodges(bot, dodges):
    match = staged()
    piece = put(match, "O", 5, 0)
    landed = hear(match, events.BarrageLanded)
    send(begin(match), "spitter", 10, hp=TOUGH)
    while not landed:
        play_tick(match, BOTS[bot])
    assert (health(match, piece) == SPEC.pieces.health) == dodges


def test_only_an_expert_who_sees_synergies_values_a_neighbour_for_its_type():
    def worth(neighbour, blind):
        match = staged()
        put(match, "O", 5, 2, type=neighbour)
        judge = Appraiser(match.run, [1] * SPEC.board.columns, blind)
        return judge.best_spot(Piece("L", "fire"))[1]

    assert worth("fire", blind=False) > worth("fire", blind=True)
    assert worth("hammer", blind=False) == worth("hammer", blind=True)


def test_a_crowd_of_shooters_takes_turns():
    match = staged()
    put(match, "O", 5, 0, 2, "earth", level=5)
    begin(match)
    landings = []
    match.bus.subscribe(events.BarrageLanded, lambda _: landings.append(match.tick))
    for column, kind in enumerate(["spitter", "bomber"] * 3):
        send(match, kind, column, hp=TOUGH)
    wait(match, 9)
    first, second, *_ = sorted(set(landings))
    assert second - first >= ticks(SPEC.combat.barrage_gap_seconds) >= ticks(2)


@pytest.mark.parametrize("traits", [(), ("heavy", "heavy")])
def test_a_beam_with_a_splash_hurts_what_stands_beside_its_first_enemy(traits):
    match = staged()
    put(match, "I", 5, 0, traits=traits)
    begin(match)
    _, beside = (send(match, "blot", column, 10, TOUGH, still=True) for column in (5, 6))
    wait(match, 1)
    assert (harm(match, beside) > 0) == bool(traits)


def test_each_kind_comes_in_the_first_wave_that_may_have_it():
    firsts = {kind: foe.from_wave for kind, foe in SPEC.waves.foes.items() if foe.weight}
    for seed in range(5):
        run = fresh(seed).run
        for kind, wave in firsts.items():
            assert kind in {fall.kind for fall in plans.plan(run, wave)}
            assert wave == 1 or kind not in {fall.kind for fall in plans.plan(run, wave - 1)}


def test_the_targets_of_the_idle_and_the_novice_hold_on_one_seed():
    checks = [check for row in ROWS.values() for check in row if check.bot in ("idle", "novice")]
    runs = play_seed(LIBRARY, cast(checks), SEED)
    assert [check.says for check in checks if not judge("", check, [runs]).holds] == []
    novice = runs[Player("novice")]
    assert 360 <= novice.encounters[0] <= 720
    assert 0 < novice.longest_lull < 7
    weakest, strongest = (
        judge("", check, [{check.player: novice}]).value for check in ROWS["pieces"] if not check.after
    )
    assert weakest < 1 < strongest


def test_the_second_scenario_is_played_with_what_a_win_in_the_first_leaves():
    assert list(cast(ROWS["eclipse"])) == [Player("expert", "eclipse", "expert"), Player("expert", "storm")]
