"""Looks at the field alone, with no panel in the way."""

from tests.graphics.player import patch


def field_picture(player):
    player.app.render2d.hide()
    try:
        return player.picture()
    finally:
        player.app.render2d.show()


def seen(player, picture, point, radius):
    """The pixels about a point of the field."""
    return patch(picture, player.on_screen(point), radius)
