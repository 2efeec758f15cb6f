"""A new player's first two sittings with a build, by xdotool's clicks alone.

A twin of the game runs offscreen from the checkout, gets the same clicks, and says where things are.
"""

import json
import os
from pathlib import Path

import numpy as np
from panda3d.core import Filename, Texture

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.verify import verify
from stormgate.modes.defense.mode import DEFENSE
from stormgate.storage.saves import SaveFile
from tests.audio import tape
from tests.audit import exports
from tests.builds.proof import passed
from tests.graphics.artwork import plain_png
from tests.graphics.player import Desk, Player
from tests.window import desktop as desktops

SEED = 5
JUNCTIONS = (3, 4)
PACK = "Schönes Tor"
# Room for a window of the usual size and its frame.
SCREEN = (1600, 900)
# On a busy machine, Wine can take over a minute to show a first frame.
desktops.PATIENCE *= 3


def _violet(picture):
    """How many pixels the dropped-in model has. Nothing else on the field is so short of green."""
    red, green, blue = np.moveaxis(picture, 2, 0)
    return ((green < 20) & (red > 30) & (blue > 110)).sum()


def _outline(match):
    built = sorted(conduit.junction for conduit in match.battle.state.conduits.values())
    return match.setup.seed, match.wave, tuple(built)


class Visit:
    """`home` is where the build should keep the player's files."""

    def __init__(self, desktop, folder, home):
        self.desktop, self.folder, self.home = desktop, folder, home
        self._desk = None

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if kind and (self.folder / "Xvfb_screen0").exists():
            self._look("failure")

    def setting(self, name):
        file = self.home / "settings.json"
        return json.loads(file.read_bytes()).get(name, ()) if file.exists() else ()

    def first_sitting(self):
        """The game has just been started, for the first time."""
        self._desk = Desk(self.desktop.area[2:], "low")
        assert _violet(Player(self._desk, SEED).picture()) < 100
        self.twin = Player(self._desk, first_run=True, launch=(None, None))
        self._read_title()
        self._install_packs()
        self._play_a_wave()
        self._choose("open menu")
        self._quit("pause quit")
        self._saved = self._saved_run()
        assert _outline(self._saved) == (SEED, 1, JUNCTIONS[:1]), _outline(self._saved)
        passed(f"the save holds that run, and its clicks replay in the checkout to hash {self._saved.hash()}")

    def second_sitting(self):
        """The game has just been started again."""
        self.twin = Player(
            self._desk, settings=self.twin.settings, saves=self.twin.saves, launch=(None, None)
        )
        self._choose("title continue")
        self._await_model()
        self._build(JUNCTIONS[1])
        self._run_until("break-2")
        self._look("continued")
        self._choose("open menu")
        self._quit("pause quit")
        later = self._saved_run()
        assert _outline(later) == (SEED, 2, JUNCTIONS), _outline(later)
        assert later.log[: len(self._saved.log)] == self._saved.log
        passed("the next start has the packs, and continues the run through wave 2")
        self._verify_replay(later)
        passed("it has recorded both sittings in one replay, which verifies in the checkout")

    def listen(self, recording):
        sides = recording.cut()
        heard, unheard = (
            tape.find(name, sides, seconds=1)[1] for name in ("heralds/wave_start.ogg", "fight/gate_fall.ogg")
        )
        assert heard > max(0.5, 1.5 * unheard), (heard, unheard)
        passed(f"in a recording the wave's horn fits by {heard:.2f}, and a cue not played by {unheard:.2f}")

    def change_setting(self, **values):
        """While the game is closed."""
        file = self.home / "settings.json"
        file.write_text(json.dumps(json.loads(file.read_bytes()) | values), encoding="utf-8")

    def memory_map(self):
        process = self.desktop.xdotool("getwindowpid", self.desktop.window).strip()
        return os.fsdecode(Path("/proc", process, "maps").read_bytes())

    def await_speech(self):
        for part in ("_prism_cffi", "_cffi_backend"):
            self.desktop.wait_until(lambda part=part: part in self.memory_map(), "the speech library")
        passed("with speech switched on, it loads the speech library")

    def _read_title(self):
        """The lettering is the twin's, pixel for pixel."""
        self.twin.wait(4)
        captions = self.twin.app.services.interface.captions
        assert len(captions) >= 6
        wanted = self.twin.picture()
        ground = np.median(wanted[:, wanted.shape[1] // 2 :])
        scale = wanted.shape[1] / self.twin.app.services.interface.canvas.width
        lettered = np.zeros(wanted.shape[:2], bool)
        for x, y, width, height in (np.multiply(each.rect, scale).round().astype(int) for each in captions):
            lettered[max(y, 0) : y + height, max(x, 0) : x + width] = True
        wanted = lettered & (wanted.min(axis=2) > 170)

        def likeness():
            seen = lettered & (self._picture().min(axis=2) > 170)
            return (seen & wanted).sum() / (seen | wanted).sum()

        self.desktop.wait_until(lambda: likeness() > 0.95, "the title's lettering")
        self._look("title")
        # It is baked in the first frame, which a window that is still being placed does not draw.
        assert np.median(self._picture()[:, wanted.shape[1] // 2 :]) > 0.7 * ground, "the title has no ground"
        passed(f"the title's lettering is the checkout's, in {wanted.sum()} pixels")

    def _install_packs(self):
        """One that comes with the game, and a .glb dropped in while it runs."""
        models = self.home / "packs" / PACK / "models"
        models.mkdir(parents=True)
        (models / "gate.glb").write_bytes(exports.binary(plain_png(255, 0, 255, 255)))
        self.twin.app.shell.packs.folder = self.home / "packs"
        self._choose("title settings", "packs", "pack aurora", f"pack {PACK}")
        self._look("packs")
        self._choose("apply packs")
        self.desktop.wait_until(lambda: len(self.setting("packs")) == 2, "the packs to be applied")
        self.desktop.settle()
        if self.twin.has("close settings"):
            self._choose("close settings")
        passed(f"its menu switches on the packs {self.setting('packs')}")

    def _play_a_wave(self):
        self._choose("title new run")
        self.twin.type(str(SEED))
        self.desktop.keys(*str(SEED))
        self._choose("begin", "got it", "pause")
        self._build(JUNCTIONS[0])
        self.desktop.wait_until(lambda: "build" in self.setting("hints_seen"), "a Conduit")
        self._await_model()
        passed("it draws the dropped-in .glb")
        self._look("built")
        self._run_until("break-1")
        self._look("after-wave")
        passed("by clicks it starts a run, builds a Conduit and holds wave 1")

    def _build(self, index):
        self._click(self.twin.on_screen(self.twin.match.battle.board.junctions[index].point))

    def _run_until(self, hint):
        """The game pauses by itself at its first breaks, so the twin ends up in the same place."""
        self._choose("call wave")
        if self.twin.session.clock.paused:
            self._choose("pause")
        self._choose("speed 10")
        self.twin.wait_until(lambda: hint in self.twin.settings.values.hints_seen)
        self.desktop.wait_until(lambda: hint in self.setting("hints_seen"), "the wave to end")

    def _saved_run(self):
        saves = SaveFile(self.home)
        match = saves.resume(Library(), DEFENSE, EventBus())
        saves.close()
        assert match, saves.problems
        replayed = DEFENSE.start(Library(), match.setup, EventBus())
        for tick, command in [*match.log, (match.tick, None)]:
            while replayed.tick < tick:
                assert not replayed.outcome
                replayed.step()
            assert command is None or replayed.submit(command).allowed
        assert replayed.hash() == match.hash()
        return match

    def _verify_replay(self, match):
        saves = SaveFile(self.home)
        playback = saves.replays.open(Library(), saves.replays.path_of(match.replay))
        saves.close()
        verify(playback)
        assert (playback.first_tick, playback.replay.about.hash) == (0, match.hash())

    def _quit(self, button):
        self.twin.wait(1)
        self.desktop.xdotool("mousemove", *self._on_desktop(self.twin.control(button)), "click", 1)
        self.twin.app.shell.save()
        assert self.desktop.game.wait(60) == 0
        assert "Traceback" not in self.desktop.log.read_text(errors="replace")

    def _choose(self, *names):
        for name in names:
            self.twin.wait(2)
            assert self.twin.has(name), f"there is no control '{name}'"
            self._click(self.twin.control(name))

    def _click(self, point):
        self.twin.click(point)
        self.desktop.move(self._on_desktop(point))
        # Within one frame, like a tap on a touchpad. A click that is heard twice then undoes a switch.
        self.desktop.click(self._on_desktop(point))

    def _on_desktop(self, point):
        left, top, _, _ = self.desktop.area
        return round(left + point[0]), round(top + point[1])

    def _picture(self):
        left, top, width, height = self.desktop.area
        return self.desktop.picture()[top : top + height, left : left + width].astype(int)

    def _await_model(self):
        self.desktop.wait_until(lambda: _violet(self._picture()) > 800, "the dropped-in model")

    def _look(self, name):
        picture, texture = self.desktop.picture(), Texture()
        texture.setup_2d_texture(*SCREEN, Texture.T_unsigned_byte, Texture.F_rgb)
        texture.set_ram_image_as(picture[::-1].tobytes(), "RGB")
        texture.write(Filename.from_os_specific(str(self.folder / f"{name}.png")))
