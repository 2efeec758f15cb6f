"""Which moment `stormgate shot` shows. Its pictures are in test_drawing.py."""

import pytest

from stormgate.cli import main, shot
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.modes.defense.mode import DEFENSE
from tests.defense.scenario import BUSY, Scene, library

BRIEF = BUSY | {
    "combat": {"enemies": {kind: {"speed": 200} for kind in ("spawn", "wraith", "titan")}},
    "currencies": {"corruption": {"cap": 1}},
    "waves": BUSY["waves"]
    | {"overflow": {"enemies": {"spawn": 5, "wraith": 0, "titan": 0}, "spread_seconds": 6}},
}


@pytest.mark.parametrize(("wave", "overflow"), [(1, False), (None, True)])
def test_the_snapshot_leads_in_to_a_busy_moment_of_what_was_asked_for(wave, overflow):
    bot = DEFENSE.bots["idle"]
    moment, before = shot._busiest_tick(Scene(**BRIEF).match, bot, wave)
    assert before.tick <= max(moment - shot._LEAD_IN, 0)
    match = DEFENSE.resume(library(**BRIEF), before, EventBus())
    while match.tick < moment:
        play_tick(match, bot)
    assert (match.battle.state.in_overflow, len(match.battle.world.enemies) > 0) == (overflow, True)


def test_an_overflow_that_the_bot_never_sees_says_so(tmp_path, capsys):
    assert main(["shot", "--bot", "idle", "--overflow", "--out", str(tmp_path / "overflow.png")]) == 1
    assert "before the Overflow" in capsys.readouterr().err


def test_a_wave_and_the_overflow_together_are_bad_usage():
    with pytest.raises(SystemExit, match="2"):
        main(["shot", "--wave", "1", "--overflow", "--out", "overflow.png"])


def test_prestiges_start_the_run_as_a_veterans_with_a_legendary_conduit():
    setup = shot._after_prestiges(Setup("defense", 1), library(), 3)
    state = DEFENSE.start(library(), setup, EventBus()).battle.state
    assert state.legacy.prestiges == 3
    assert [(one.legendary, one.element) for one in state.conduits.values()] == [(True, "earth")]
