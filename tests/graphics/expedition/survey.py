"""An Expedition's map with no panels and nothing moving, so that two pictures differ only where it does."""

import numpy as np

from stormgate.render.capture import pixels
from tests.graphics.player import luminance, patch

# Field pixels in one of the window, at which a hex is 61 pixels across.
SPAN = 0.9


class Survey:
    def __init__(self, player):
        self.player, self.match, self.session = player, player.match, player.session
        self.at = player.at
        player.settings.change(reduced_motion=True)
        player.frames(1)
        player.app.services.interface.show([])
        half_height = SPAN * self.session.layout.free.height / 2 - 95
        self.session.camera.take_in([(0, -half_height), (0, half_height)], at_once=True)

    def picture(self):
        """Nobody steers meanwhile, so what a test has put in the session stays there."""
        app = self.player.app
        self.match.bus.drain()
        # Until the ring that stands for each effect has faded.
        for _ in range(2):
            app.services.stage.advance(5)
            app.services.interface.update()
            app.screen.field.draw(5)
        app.services.stage.finish_frame()
        app.graphicsEngine.render_frame()
        return pixels(app.win).astype(np.int16)

    def about(self, picture, place, reach=20, across=0, up=0):
        """The square about a hex's centre. Distances are field pixels."""
        x, y = self.session.point_of(place)
        scale = picture.shape[1] / self.player.app.services.stage.camera.view.width
        return patch(picture, self.player.on_screen((x + across, y + up)), round(reach * scale))

    def changed(self, before, after, place, reach=20, **shift):
        """The share of that square that is plainly different."""
        return unlike(*(self.about(picture, place, reach, **shift) for picture in (before, after)))

    def aim(self, kind, place):
        self.session.held_card, self.session.cursor = self.player.card_id(kind), place


def unlike(one, other):
    return (np.abs(one - other).max(axis=-1) > 30).mean()


def standing_out(one, other):
    """How many pixels differ by 3:1 in luminance, as they do for any eye."""
    dark, light = np.sort([luminance(one), luminance(other)], axis=0) + 0.05
    return (light / dark >= 3).sum()
