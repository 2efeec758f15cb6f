"""The installed game, in a real window, played by xdotool's clicks and drags alone.

The test sees only what a player's machine would: the screen, and the settings file, which ticks hints off.
It finds controls by name in a twin of the game that runs offscreen.
"""

import json
import time

import numpy as np
import pytest
from panda3d.core import MouseButton

from stormgate.screens.defense.layout import Layout
from stormgate.screens.expedition.guidance.lessons import LESSONS, PREFIX
from stormgate.ui.canvas import canvas_for
from tests.defense.scenario import PINNED, Scene, write_pack
from tests.graphics.expedition.player import Explorer
from tests.graphics.player import the_desk
from tests.window.desktop import Desktop

pytestmark = pytest.mark.window

SEED = 5
STRAIGHT_IN = ("--mode", "defense", "--seed", str(SEED), "--pack", PINNED)
# Brings the tools of wave 6 forward to wave 2, with the means to pay for them.
SHORT_GAME = {
    "progression": {"unlocks": {"links": {"waves": 1}, "overload": {"waves": 1}}},
    "arsenal": {"overload": {"radius": 600}},
    "currencies": {"energy": {"start": 120}, "charge": {"start": 100}},
    "waves": {"timing": {"spread_seconds": [4]}},
}


@pytest.fixture
def game(installed, tmp_path):
    """The command, and an environment in which it has never run."""
    command, environment = installed
    return command, environment | {"STORMGATE_HOME": str(tmp_path / "home")}


@pytest.fixture
def setting(tmp_path):
    file = tmp_path / "home" / "settings.json"
    return lambda name: json.loads(file.read_bytes())[name] if file.exists() else ()


def test_a_short_game_by_mouse_alone(game, twin, setting, tmp_path):
    (command, environment), player = game, twin(seed=SEED, first_run=True, **SHORT_GAME)

    def learnt(hint):
        return hint in setting("hints_seen")

    with Desktop(tmp_path) as desktop:

        def expect(hint):
            desktop.wait_until(lambda: learnt(hint), f"the hint '{hint}' to be ticked off")

        def click(point):
            player.click(point)
            desktop.click(point)

        def choose(name):
            player.wait(0.5)
            click(player.control(name))

        def brightness(point):
            x, y = map(round, point)
            return desktop.picture()[y - 8 : y + 9, x - 8 : x + 9].mean()

        desktop.start(
            [*command, *STRAIGHT_IN, "--pack", write_pack(tmp_path / "pack", **SHORT_GAME)], environment
        )
        choose("got it")
        choose("pause")
        empty = brightness(player.junction(3))
        click(player.junction(3))
        click(player.junction(4))
        expect("build")
        assert brightness(player.junction(3)) > empty + 15

        choose("call wave")
        desktop.settle()
        choose("pause")
        # The first enemy is somewhere on the first stretch of the line, and a miss is free.
        for pixels in range(0, 200, 14):
            if not learnt("zap"):
                desktop.click(player.on_screen(player.scene.world.routes.point(0, pixels * 1024)))
        expect("zap")

        choose("speed 10")
        player.wait_until(lambda: "break-1" in player.settings.values.hints_seen)
        expect("break-1")
        assert not any(map(learnt, ("upgrade", "link", "overload")))
        click(player.junction(3))
        choose("upgrade damage")
        expect("upgrade")
        desktop.drag(player.junction(3), player.junction(4))
        expect("link")
        choose("speed 1")
        choose("call wave")
        desktop.wait_until(lambda: desktop.click(player.gate) or learnt("overload"), "an Overload")

        assert desktop.game.poll() is None
        assert "Traceback" not in desktop.log.read_text()


def test_an_expeditions_first_turn(game, setting, tmp_path):
    """`expedition_playthrough.py` goes on to the boss."""
    (command, environment), player = game, Explorer(the_desk(), seed=SEED, first_run=True)
    with Desktop(tmp_path) as desktop:
        desktop.callback(the_desk().tidy)

        def expect(hint):
            desktop.wait_until(lambda: PREFIX + hint in setting("hints_seen"), f"the hint '{hint}' to go")

        def rest():
            """Until cards and camera lie still in both games. A frame counts for at most a quarter second."""
            player.wait(1)
            for _ in range(2):
                time.sleep(0.4)
                desktop.settle()

        def click(point, button=1):
            player.click(point, MouseButton.button(button - 1))
            desktop.click(point, button)
            rest()

        def hinted_card(lesson):
            return player.card(int(LESSONS[lesson].aim(player.session).split()[1]))

        desktop.start(
            [*command, "--mode", "expedition", "--seed", str(SEED), "--quality", "low"], environment
        )
        rest()
        while player.session.choice:
            click(player.control("option 0"))
        expect("draft")
        click(hinted_card("tower"))
        tower = player.session.hinted
        click(player.on_screen(player.session.point_of(tower)))
        expect("tower")

        # The terrain lands under the tower only if the window's map has moved as the twin's has.
        start, end = np.add(player.session.layout.free.centre, ((-150, 0), (-30, 20)))
        player.press(start, MouseButton.two())
        player.release(end, MouseButton.two())
        player.wheel(1)
        desktop.drag(start, end, button=2)
        desktop.click(end, button=4)
        rest()
        card, target = hinted_card("terrain"), player.on_screen(player.session.point_of(tower))
        player.drag(card, target)
        desktop.drag(card, target)
        expect("terrain")

        rest()
        click(player.card(player.state.deck.hand[0]), button=3)
        expect("hold")
        for key, hint in (("BackSpace", "undo"), ("space", "end_turn")):
            desktop.keys(key)
            expect(hint)
        assert "Traceback" not in desktop.log.read_text()


def test_quality_switches_in_a_real_window_and_quit_closes_it(game, twin, setting, tmp_path):
    (command, environment), player = game, twin(launch=(None, None))
    with Desktop(tmp_path) as desktop:

        def choose(name):
            player.wait(2)
            point = player.control(name)
            desktop.click(point)
            # The twin shares its stage with other tests, so it keeps its quality.
            if not name.startswith("quality"):
                player.click(point)

        desktop.start([*command, "--quality", "low"], environment)
        for quality in ("high", "low", "high"):
            choose("title settings")
            choose(f"quality {quality}")
            choose("close settings")
            assert (setting("quality") or "high") == quality
            desktop.wait_until(lambda: desktop.picture()[360, 896].min() > 230, "the Gate's heart")
        player.wait(1)
        desktop.xdotool("mousemove", *map(round, player.control("title quit")), "click", 1)
        assert desktop.exit_status() == 0


def test_clicks_follow_a_resized_window(game, setting, tmp_path):
    (command, environment), battle = game, Scene(SEED).battle
    with Desktop(tmp_path, (1280, 1000)) as desktop:
        desktop.start([*command, *STRAIGHT_IN, "--size", "1280x720"], environment)
        window = desktop.window
        desktop.xdotool("windowmove", window, 0, 0, "windowsize", window, 960, 1000)
        desktop.wait_until(lambda: desktop.picture()[990, 20:900].max() > 0, "the taller picture")
        desktop.settle()
        desktop.click((20, 500))
        layout = Layout(canvas_for((960, 1000), 1), battle.spec.map)
        unit = 960 / layout.canvas.width
        x, y = np.multiply(layout.to_canvas((0, 0)), unit).round().astype(int)
        desktop.wait_until(lambda: desktop.picture()[y, x].min() > 230, "the Gate to be drawn in the middle")
        desktop.click(np.multiply(layout.to_canvas(battle.board.junctions[0].point), unit))
        assert setting("hints_seen") == ["build"]
