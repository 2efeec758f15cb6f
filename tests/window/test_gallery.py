"""An artist's first minute, in a real window."""

import pytest

from tests.graphics.artwork import write
from tests.window.desktop import Desktop

pytestmark = pytest.mark.window

VORTEX = "shaders/world/gate.frag"
SHADER = '#version 330\n#include "lib/fragment.glsl"\nvoid main() { emit(vec3(%s), 1.0); }\n'
# In the window: the Gate, and a stretch of the border of the list of mistakes.
GATE, NOTICE = (346, 597), (slice(628, 634), slice(400, 800))


def test_a_shader_is_saved_broken_and_mended_and_nothing_of_the_players_is_touched(installed, tmp_path):
    command, environment = installed
    pack, home = tmp_path / "mine", tmp_path / "own home"
    (pack / "shaders").mkdir(parents=True)
    with Desktop(tmp_path) as desktop:

        def gate_is(channel):
            color = desktop.picture()[GATE].astype(int)
            return color[channel] > 150 and color.sum() - color[channel] < 60

        def notice_is_up():
            red, _, blue = desktop.picture()[NOTICE].mean(axis=1).T
            return (red - blue > 200).any()

        words = ["gallery", "--pack", "mine", "--quality", "low", "--show", "gate/damage"]
        desktop.start([*command, *words], environment | {"STORMGATE_HOME": str(home)})
        desktop.click((60, 70))
        write(pack, VORTEX, SHADER % "0, 0.5, 0")
        desktop.wait_until(lambda: gate_is(1), "the saved shader")
        write(pack, VORTEX, SHADER % "glitter")
        desktop.wait_until(notice_is_up, "the list of mistakes")
        assert gate_is(1)
        write(pack, "shaders/world/draft", SHADER % "0.5, 0, 0").replace(pack / VORTEX)
        desktop.wait_until(lambda: gate_is(0) and not notice_is_up(), "the mended shader")
        desktop.xdotool("key", "Escape")
        assert desktop.exit_status() == 0
    assert not home.exists()
