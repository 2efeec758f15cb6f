"""How fast a fight's picture runs, and how large its bars and numbers are."""

from typing import Any

from stormgate.screens.turn_session import TurnSession

# Zoomed in, bars and numbers grow by this power of the zoom. Zoomed out, numbers keep their size.
_GROWTH = 0.3


def haste(session: TurnSession[Any]) -> float:
    """How many times as fast as usual things come and go. It is never below 1."""
    speed = session.clock.speed * session.time_scale
    return max(speed * session.services.settings.values.animation_speed, 1.0)


def bar_unit(session: TurnSession[Any]) -> float:
    """The field pixels in one of a bar or a number."""
    services = session.services
    span: float = services.stage.camera.view.width / services.interface.canvas.width
    return max(span, float(span ** (1 - _GROWTH)))
