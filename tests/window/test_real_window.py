"""The installed game, in a real window, played by xdotool's clicks and drags alone.

The test sees only what a player's machine would: the screen, and the hints that the settings file ticks off.
"""

import json
from pathlib import Path

import numpy as np
import pytest

from stormgate.screens.defense.layout import Layout
from stormgate.screens.defense.panels.frame import panel_places
from stormgate.ui.rect import Rect
from tests.defense.scenario import Scene, write_pack
from tests.window.desktop import Desktop

pytestmark = pytest.mark.window

SEED = 5
# Brings the tools of wave 6 forward to wave 2, with the means to pay for them.
SHORT_GAME = {
    "arsenal": {"unlocks": {"links": 1, "overload": 1}, "overload": {"radius": 600}},
    "currencies": {"energy": {"start": 120}, "charge": {"start": 100}},
    "waves": {"timing": {"spread_seconds": [4]}},
}
GOT_IT, PAUSE, NORMAL_SPEED, TEN_TIMES = (780, 552), (962, 23), (1047, 23), (1202, 23)


def test_a_short_game_by_mouse_alone(installed, tmp_path):
    command, environment = installed
    settings = Path(environment["STORMGATE_HOME"], "settings.json")
    battle = Scene(SEED).battle
    layout = Layout(Rect(0, 0, 1280, 720), battle.spec.map)
    junctions = [layout.to_canvas(junction.point) for junction in battle.board.junctions]
    places = panel_places(layout)
    call_wave, damage_card = (
        (places.wave.centre[0], places.wave.bottom - 20),
        places.upgrades.columns([1] * 3)[0].centre,
    )

    def learnt(hint):
        return settings.exists() and hint in json.loads(settings.read_bytes())["hints_seen"]

    with Desktop(tmp_path) as desktop:

        def expect(hint):
            desktop.wait_until(lambda: learnt(hint), f"the hint '{hint}' to be ticked off")

        def brightness(point):
            x, y = map(round, point)
            return desktop.picture()[y - 8 : y + 9, x - 8 : x + 9].mean()

        pack = write_pack(tmp_path / "pack", **SHORT_GAME)
        desktop.start([*command, "--mode", "defense", "--seed", str(SEED), "--pack", pack], environment)
        desktop.click(GOT_IT)
        desktop.click(PAUSE)
        empty = brightness(junctions[3])
        desktop.click(junctions[3])
        desktop.click(junctions[4])
        expect("build")
        assert brightness(junctions[3]) > empty + 15

        desktop.click(call_wave)
        desktop.settle()
        desktop.click(PAUSE)
        # The first enemy is somewhere on the first stretch of the line, and a miss is free.
        for pixels in range(0, 200, 14):
            if not learnt("zap"):
                desktop.click(layout.to_canvas(battle.world.routes.point(0, pixels * 1024)))
        expect("zap")

        desktop.click(TEN_TIMES)
        expect("break-1")
        assert not any(map(learnt, ("upgrade", "link", "overload")))
        desktop.click(junctions[3])
        desktop.click(damage_card)
        expect("upgrade")
        desktop.drag(junctions[3], junctions[4])
        expect("link")
        desktop.click(NORMAL_SPEED)
        desktop.click(call_wave)
        desktop.wait_until(
            lambda: desktop.click(layout.to_canvas((0, 0))) or learnt("overload"), "an Overload"
        )

        assert desktop.game.poll() is None
        assert "Traceback" not in desktop.log.read_text()


def test_clicks_follow_a_resized_window(installed, tmp_path):
    command, environment = installed
    battle = Scene(SEED).battle
    home = tmp_path / "own home"
    with Desktop(tmp_path, (1280, 1000)) as desktop:
        desktop.start(
            [*command, "--mode", "defense", "--seed", str(SEED), "--size", "1280x720"],
            environment | {"STORMGATE_HOME": str(home)},
        )
        window = desktop.xdotool("search", "--name", "Storm Gate Defenders").split()[0]
        desktop.xdotool("windowmove", window, 0, 0, "windowsize", window, 960, 1000)
        desktop.wait_until(lambda: desktop.picture()[990, 20:900].max() > 0, "the taller picture")
        desktop.settle()
        desktop.click((20, 500))
        layout = Layout(Rect(0, 0, 1280, 1000 / 0.75), battle.spec.map)
        x, y = np.multiply(layout.to_canvas((0, 0)), 0.75).round().astype(int)
        desktop.wait_until(lambda: desktop.picture()[y, x].min() > 230, "the Gate to be drawn in the middle")
        desktop.click(np.multiply(layout.to_canvas(battle.board.junctions[0].point), 0.75))
        assert json.loads((home / "settings.json").read_bytes())["hints_seen"] == ["build"]
