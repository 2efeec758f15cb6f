"""Plays an Expedition on the real screen offscreen, through Panda3D's own input path.

player = Explorer(the_desk(), match)        # any match, such as a staged one; with none, a new run
player.click(player.card("arrow"))
player.move(player.hex(at))
assert player.sees("Damage a second")
player.photograph("/tmp/aiming.png")
"""

from pathlib import Path

from direct.showbase.MessengerGlobal import messenger
from msgspec.structs import replace

from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.render.capture import png
from stormgate.screens.expedition.guidance.lessons import LESSONS, PREFIX
from stormgate.screens.expedition.session import card_control
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import Settings, SettingsFile
from tests.expedition import scenario
from tests.graphics.player import VETERAN as DEFENDER
from tests.graphics.player import Player

VETERAN = replace(DEFENDER, hints_seen=(*DEFENDER.hints_seen, *(PREFIX + name for name in LESSONS)))


def dealt(*kinds, **staging):
    """A staged match whose hand is those cards."""
    match = scenario.staged(**staging)
    deck = match.run.state.deck
    deck.discard += deck.hand
    deck.hand.clear()
    for kind in kinds:
        scenario.give(match, kind)
    return match


class Explorer(Player):
    """All that `Player` does, but for Defense's `scene` and places."""

    def __init__(self, desk, match=None, seed=1, first_run=False, settings=None, saves=None):
        self.app, self._mouse = desk.app, desk.mouse
        self.settings = settings or SettingsFile(None, Settings() if first_run else VETERAN)
        self.saves = saves or SaveFile(None)
        self.app.shell.use_files(self.settings, self.saves)
        desk.wind_clock()
        match = match or EXPEDITION.start(self.app.services.library, Setup(EXPEDITION.name, seed), EventBus())
        match.bus.move_to(messenger)
        self.app.shell.show_match(match)
        self.frames(2)

    @property
    def run(self):
        return self.match.run

    @property
    def state(self):
        return self.match.run.state

    @property
    def commands(self):
        return [command for _, command in self.match.log]

    def settle(self):
        """Until the cards and the camera are at rest, and a new phase listens to the keys."""
        self.wait(0.5)
        self.wait_until(lambda: not self.session.camera.moving, 5)

    def at(self, q, r):
        """The hex at those axial coordinates."""
        return scenario.at(self.match, q, r)

    def hex(self, at):
        """Brings it into view first, if a panel or the window's edge hides it."""
        session, controls = self.session, self.app.services.interface.controls
        point = session.canvas_point(at)
        if not session.layout.free.inset(8).contains(point) or any(
            control.is_under(point) for control in controls if not control.is_backdrop
        ):
            session.look_at(at)
            self.wait_until(lambda: not session.camera.moving, 5)
        return self.on_screen(self.run.grid.points[at])

    def card_id(self, kind):
        deck = self.state.deck
        return next(card for card in deck.hand if deck.cards[card].kind == kind)

    def card(self, card):
        """A point on the part of it that shows. It goes by its id, or the first of a kind by that kind."""
        interface, name = self.app.services.interface, card_control(self._id(card))
        controls, scale = interface.controls, self.app.win.get_x_size() / interface.canvas.width
        (rect,) = (control.rect.within(interface.canvas) for control in controls if control.name == name)
        for down in (0.5, 0.75, 0.25):
            for across in (0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95):
                point = rect.x + across * rect.width, rect.y + down * rect.height
                if next(each.name for each in reversed(controls) if each.is_under(point)) == name:
                    return point[0] * scale, point[1] * scale
        raise AssertionError(f"nothing shows of {name}")

    def play(self, card, at):
        """By a click on the card and one on the hex."""
        self.click(self.card(card))
        self.click(self.hex(at))

    def photograph(self, file):
        self.app.task_mgr.step()
        self.app.task_mgr.step()
        Path(file).write_bytes(png(self.app.win))

    def _id(self, card):
        return self.card_id(card) if isinstance(card, str) else card
