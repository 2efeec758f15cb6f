"""Whatever rules the check passes can be played, saved and loaded."""

import random

import pytest

from stormgate.audit.admission import require_playable
from stormgate.audit.defense.examiner import EXAMINER
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense.commands import CallWave
from stormgate.modes.defense.mode import DEFENSE
from tests.audit.mutations import accepted, write_pack

VETERAN = {"prestiges": 5, "resonance": 99, "legendary.fire": 1, "perk.mastery.fire": 5}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(4))
def test_rules_at_their_limits(seed, tmp_path):
    passed = accepted(
        random.Random(seed), sorted(EXAMINER.rules.keys() - {"defense/map"}), 30, tmp_path / "trials"
    )
    assert 8 < len(passed) < 30
    library = Library([write_pack(tmp_path / "pack", passed)])
    require_playable(library)
    match = DEFENSE.start(library, Setup("defense", seed, VETERAN), EventBus())
    # The waves are skipped on paper, to where every kind of enemy comes.
    match.battle.state.wave = match.battle.state.waves_done = 19
    # Loading opens the tools that those waves would have.
    match = DEFENSE.resume(library, SavedMatch.of(match), EventBus())
    match.submit(CallWave())
    while match.tick < 150 and not match.outcome:
        if match.tick % 70 == 0:
            assert DEFENSE.resume(library, SavedMatch.of(match), EventBus()).hash() == match.hash()
        play_tick(match, DEFENSE.bots["expert"])
    assert match.wave == 20
