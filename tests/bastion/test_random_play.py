"""Seeded random commands, sound and senseless, with a twin that is saved and loaded along the way."""

import json
import random

import msgspec
import pytest

from stormgate.match.bus import EventBus
from stormgate.match.hashing import differences
from stormgate.match.mode import play_tick
from stormgate.match.saved import SavedMatch
from stormgate.modes.bastion import commands as c
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Phase, Spot
from tests.bastion.scenario import LIBRARY, SPEC, fresh

EVERYTHING = dict.fromkeys(("encounters", "bosses", "rows", "synergies", "edges", "dodges", "level"), 99)


def whim(match, dice):
    piece = dice.choice([*match.run.state.pieces, 10**6])
    spot = dice.choice([None, *[Spot(dice.randint(-1, 12), dice.randint(-1, 7), dice.randint(0, 4))] * 6])
    number = dice.randint(-1, 5)
    building = c.TakeDraft(number, piece), c.Buy(number, piece), c.ChooseBoon(number), c.Reroll()
    fighting = c.Lift(piece), c.Drop(spot), c.Overload(dice.randint(-1, 12))
    rare = c.SellPiece(piece), c.SkipDraft(), c.CallWave()
    return dice.choice(
        rare if dice.random() < 0.04 else [*[c.PlacePiece(piece, spot)] * 4, *building, *fighting]
    )


def through_json(match):
    written = json.dumps(msgspec.to_builtins(SavedMatch.of(match)), sort_keys=True)
    return BASTION.resume(LIBRARY, msgspec.json.decode(written, type=SavedMatch), EventBus())


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_and_a_loaded_run_goes_on_as_it_would_have(seed):
    dice, match = (
        random.Random(seed),
        fresh(seed, grants=EVERYTHING, difficulty=("storm", "eclipse")[seed % 2]),
    )
    state = match.run.state
    state.wave, state.gold, state.health = sum(state.lengths) - 9 + 3 * seed, 3000, 5000
    twin = through_json(match)
    for turn in range(1500):
        command = whim(match, dice)
        assert match.submit(command) == twin.submit(command)
        for _ in range(3):
            match.step()
            twin.step()
        assert state.gold >= 0
        assert len(match.run.tray) <= SPEC.board.tray
        assert len(match.run.network.owners) == 4 * len(match.run.spots)
        if turn % 100 == 0:
            assert differences(match.snapshot(), twin.snapshot()) == []
            twin = through_json(twin)
    assert {type(command) for _, command in match.log} >= {c.PlacePiece, c.Buy, c.CallWave, c.Lift, c.Drop}


@pytest.mark.parametrize("bot", BASTION.bots)
def test_a_bot_sends_only_what_is_allowed(bot):
    match = fresh()
    while match.tick < 600:
        for command in BASTION.bots[bot](match):
            assert match.submit(command).allowed
        match.step()
    assert match.run.state.phase is Phase.FIGHT


def test_idle_loses_the_first_encounter_and_the_defeat_names_what_got_through():
    match = fresh()
    while not match.outcome:
        play_tick(match, BASTION.bots["idle"])
    state = match.run.state
    assert match.wave == state.breaches[-1].wave <= 6
    assert sum(breach.damage for breach in state.breaches) >= SPEC.board.health
