"""From the first start to the run after a prestige, by clicks and keys alone, in a shortened game."""

from dataclasses import replace

from stormgate.modes.defense.bots import BOTS
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile
from tests.defense.scenario import library
from tests.graphics.career import Career

SHORT = {
    "currencies": {"energy": {"start": 400}, "corruption": {"floor": {"base": 0, "per_wave": 50}}},
    "waves": {
        "timing": {"spread_seconds": [3], "break_seconds": 3},
        "overflow": {"enemies": {"spawn": 8, "wraith": 1, "titan": 0}, "least_wave": 2, "spread_seconds": 3},
        "mercy": {"extra_seconds": 1},
    },
}


def test_a_new_player_can_reach_prestige_and_find_it_all_saved(sit_down, tmp_path):
    player = sit_down(
        settings=SettingsFile(tmp_path / "settings.json"), saves=SaveFile(tmp_path), launch=(None, None)
    )
    shell = player.app.shell
    services = shell.services
    shell.services = replace(services, library=library(**SHORT))
    try:
        shell.show_title()
        career = Career(player, BOTS["expert"])
        career.begin(seed=7)
        first = player.match
        career.play_until(lambda: first.wave == 2)
        career.tour("early")
        career.play_until(lambda: first.goal_reached)
        career.prestige("void")
        career.play_until(lambda: player.match.wave == 1)
        second = player.match
    finally:
        shell.save()
        shell.services = services
        player.saves.close()

    assert (first.setup.seed, first.battle.state.tally.overflows) == (7, 1)
    assert career.landed["PlaceConduit"] > 5
    reopened = SaveFile(tmp_path)
    grants, run = reopened.grants("defense"), reopened.run("defense")
    reopened.close()
    assert (grants["prestiges"], grants["legendary.void"], run.tick) == (1, 1, second.tick)
    assert second.setup.grants["resonance"] == first.battle.state.balances["resonance"] > 40
