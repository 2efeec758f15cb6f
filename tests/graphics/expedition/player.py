"""Plays an Expedition on the real screen offscreen, through Panda3D's own input path.

player = Explorer(the_desk(), match)        # any match, such as a staged one; with none, a new run
player.click(player.card("arrow"))
player.move(player.hex(at))
assert player.sees("Damage a second")
player.photograph("/tmp/aiming.png")
"""

from msgspec.structs import replace

from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.screens.expedition.guidance.lessons import LESSONS, PREFIX
from stormgate.screens.expedition.session import card_control
from tests.expedition import scenario
from tests.graphics.player import VETERAN as DEFENDER
from tests.graphics.player import TurnPlayer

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


class Explorer(TurnPlayer):
    mode, veteran = EXPEDITION, VETERAN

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

    def _id(self, card):
        return self.card_id(card) if isinstance(card, str) else card
