"""Lays each sight of a tour out on several canvases."""

from tests.graphics.legibility import overflows
from tests.graphics.sights import CANVASES


def faults_on_canvases(player, sights, canvases=CANVASES):
    """By sight and canvas. No placeholder or key may show on any."""
    interface, faults, key = player.app.services.interface, {}, f"{player.mode.name}."
    for sight in sights:
        for name in canvases:
            window, scale = CANVASES[name]
            interface.scale = scale / 100
            interface.resize(*window)
            player.session.resize()
            interface.update()
            faults[sight, name] = overflows(player)
            assert not any("{" in each.text or key in each.text for each in interface.captions)
    return faults
