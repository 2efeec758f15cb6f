"""Players who have no mouse. They look at the screen, and press towards what they want."""

from collections import Counter

from stormgate.modes.defense import commands as c
from stormgate.modes.defense.geometry import GATE
from stormgate.screens.defense import targets
from stormgate.screens.defense.zones import Zones
from tests.graphics.hands import Hands

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_PATIENCE = 90


class Typist:
    """Stands in for a `Player`, with the usual keys and nothing else."""

    KEYS = {"use": "enter", "options": "u", "back": "backspace", "panel": "i", "next_enemy": "j", "zap": "k"}  # noqa: RUF012

    def __init__(self, player):
        self.player = player
        self.interface = player.app.services.interface
        self.presses = 0

    def __getattr__(self, name):
        assert name not in ("click", "drag", "move", "release"), "there is no mouse"
        return getattr(self.player, name)

    def do(self, action):
        self.presses += 1
        self.player.key(self.KEYS.get(action, f"arrow_{action}"))

    def choose(self, *names):
        for name in names:
            self.wait(0.1)
            self.focus_on(name)
            self.do("use")

    def focus_on(self, name):
        focus, tried = self.interface.focus, Counter()
        for _ in range(_PATIENCE):
            if focus.name == name:
                return
            here, there = focus.control, next(stop for stop in focus.stops() if stop.name == name)
            if here is None:
                self.do("down" if self._in_a_menu() else "panel")
            elif not self._in_a_menu() and self._band(here) != self._band(there):
                self.do("down")
            else:
                ways = towards(here.rect.centre, there.rect.centre)
                way = min(ways, key=lambda way: tried[here.name, way] + 9 * bool(here.nudge and WAYS[way][0]))
                tried[here.name, way] += 1
                self.do(way)
        raise AssertionError(f"the focus does not get to {name}")

    def go_to(self, point):
        """On the field."""
        session = self.session
        for _ in range(_PATIENCE):
            if self.interface.focus.name:
                self.do("back")
            elif session.by_mouse or session.aim is None:
                self.do("left")
            elif session.aim.point == point:
                return
            else:
                self.do(towards(*map(session.layout.to_canvas, (session.aim.point, point)))[0])
        raise AssertionError(f"the cursor does not get to {point}")

    def _in_a_menu(self):
        screen = self.app.screen
        return not hasattr(screen, "session") or screen.session.interrupted or screen.session.menu

    def _band(self, control):
        return Zones(self.session, self.app.screen.guide).zone_of(control)


class TurnTypist(Typist):
    """In a mode that takes turns."""

    def _in_a_menu(self):
        return self.session.modal or self.app.shell.covered

    def _band(self, control):
        return None


class OnPad(Typist):
    """Its `KEYS` name a pad's buttons."""

    def __init__(self, player, pad):
        super().__init__(player)
        self.pad = pad

    def do(self, action):
        self.presses += 1
        self.pad.tap(self.KEYS.get(action, f"dpad_{action}"))


class PadPlayer(OnPad):
    KEYS = {  # noqa: RUF012
        **{"use": "face_a", "options": "face_x", "back": "face_b"},
        **{"panel": "rshoulder", "next_enemy": "lstick"},
    }

    def do(self, action):
        if action == "zap":
            self.presses += 1
            self.pad.flick(right_trigger=1.0)
        else:
            super().do(action)

    def key(self, name):
        """The few that a `Career` presses."""
        if name == "b":
            self.choose("collapse")
        else:
            self.pad.tap({"space": "back", "escape": "face_b"}[name])

    def type(self, digits):
        self.choose("seed", *(f"keypad {digit}" for digit in digits), "keypad done")


class CursorHands(Hands):
    """For a `Typist` or a `PadPlayer`."""

    def push(self, name, tab=None):
        if name == "popup":
            self.player.do("back")
            return
        if tab and self.player.session.tabs.showing != tab:
            self.push(f"tab {tab}")
        self.player.choose(name)

    def select(self, conduit):
        player = self.player
        while conduit is None and player.session.selected:
            player.do("back")
        if conduit is not None and player.session.selected_id != conduit:
            self._click(self._conduit(conduit))

    def _click(self, point):
        self.player.go_to(point)
        self.player.do("use")

    def _carry(self, conduit, handling, point):
        self._from_menu(self._conduit(conduit), handling)
        if self.player.session.carry:
            self._click(point)

    def _place_hammer(self, point):
        self._from_menu(point, "hammer")
        if self.player.session.menu:
            self.player.do("back")

    def _remove(self, link):
        stops = targets.stops(self.battle, self.player.session.controls.reach)
        self._from_menu(next(stop.point for stop in stops if stop[:2] == (targets.Kind.LINK, link)), "unlink")

    def _from_menu(self, point, entry):
        self.player.go_to(point)
        self.player.do("options")
        self.player.choose(f"menu {entry}")

    def _gesture(self, command):
        player = self.player
        match command:
            case c.Zap():
                for _ in self.battle.world.enemies.id.tolist():
                    player.do("next_enemy")
                    if player.session.aim and player.session.aim.command == command:
                        player.do("zap")
                        return
            case c.Overload():
                self._click(GATE)
            case _:
                super()._gesture(command)


def towards(here, there):
    """The four ways, the best first."""
    across, down = there[0] - here[0], there[1] - here[1]
    return sorted(WAYS, key=lambda way: -(WAYS[way][0] * across + WAYS[way][1] * down))
