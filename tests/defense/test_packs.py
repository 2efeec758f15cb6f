"""Packs that change Defense, well or badly."""

import pytest

from stormgate.content.errors import UserError
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave
from tests.defense.scenario import Scene

GOLEM = {"hp": 200, "reward": 9, "gate_damage": 7, "share": 0.2}


def test_a_pack_adds_an_enemy_with_data_alone():
    scene = Scene(
        waves={"enemies": {"golem": GOLEM}}, combat={"enemies": {"golem": {"speed": 60, "radius": 9}}}
    )
    scene.do(CallWave())
    scene.until(events.WaveComplete)
    assert [spawn.hp for spawn in scene.of(events.EnemySpawned) if spawn.type == "golem"] == [60]
    assert scene.state.gate_hp == 100 - 4 * 5 - 7


def test_a_wave_with_nobody_in_it_still_ends():
    scene = Scene(waves={"enemies": {"spawn": {"share": 0}}})
    scene.do(CallWave())
    assert scene.until(events.WaveComplete, within=1).wave == 1


def test_starting_charge_is_held_to_the_cap():
    assert Scene(currencies={"charge": {"start": 500}}).charge == 100


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        ({"waves": {"enemies": {"golem": GOLEM}}}, "'golem' must be in both"),
        ({"arsenal": {"overload": {"status": "dazed"}}}, "names the status 'dazed'"),
        ({"arsenal": {"elements": {"ice": {"price": 5}}}}, "names the unlock 'ice'"),
        ({"arsenal": {"advanced": {"choices": ["laser"]}}}, "names the impact 'laser'"),
        ({"combat": {"impacts": {"frost": {"status": "dazed"}}}}, "unknown status 'dazed'"),
        ({"waves": {"overflow": {"enemies": {"imp": 1}}}}, "names the enemy 'imp'"),
        ({"progression": {"milestones": {"first_blood": {"feat": "dances"}}}}, "feat must be one of"),
        ({"prestige": {"mastery": {"prices": [1]}}}, "1 prices but 5 values"),
        ({"currencies": {"overcharge": {"leaves": 80}}}, "must leave less Charge than it needs"),
        ({"arsenal": {"conduit": {"refund": 1.5}}}, "conduit.refund: expected a number <= 1"),
        ({"combat": {"enemies": {"titan": {"brood": {"kind": "imp"}}}}}, "unknown kind 'imp'"),
        ({"map": {"lines": {"wake_on_waves": [2, 2, 3]}}}, "one line must wake on wave 1"),
        ({"map": {"lines": {"wake_on_waves": [1, 2]}}}, "each layout needs 2 guides"),
        ({"waves": {"timing": {"spread_seconds": []}}}, "spread_seconds needs at least one value"),
        ({"currencies": {"crystal": {"spots": []}}}, "spots needs at least one point"),
    ],
)
def test_a_pack_that_could_not_be_played_is_refused_with_the_cause(pack, message):
    with pytest.raises(UserError, match=message):
        Scene(**pack)


@pytest.mark.parametrize(
    ("guide", "message"),
    [([[0, 0]], "a point on the Gate"), ([[430, 0], [430, 0], [200, 90]], "the same point twice")],
)
def test_a_guide_with_a_stretch_of_no_length_is_refused(guide, message):
    lone_line = {"lines": {"wake_on_waves": [1]}, "layouts": [[guide]]}
    with pytest.raises(UserError, match=message):
        Scene(map={"jitter": 0, "junctions": {"between": [0, 0.8]}, **lone_line})
