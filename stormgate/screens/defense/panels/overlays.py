"""How the things that lie over the field keep out of one another's way."""

from typing import Protocol

from stormgate.content.spec import Point
from stormgate.screens.defense.layout import Form
from stormgate.screens.defense.session import Session
from stormgate.ui.rect import Rect

_COVERING = ("toast ", "warning", "paused", "hint")


class Sign(Protocol):
    def place(self) -> Rect:
        """One place for the whole run, so that the eye learns where to look."""


def corner(session: Session, size: Point, right: bool, avoid: tuple[Rect, ...] = ()) -> Rect:
    """A top corner of the field, unless the map reaches that far."""
    layout, field, map_spec = session.layout, session.layout.field, session.battle.spec.map
    place = Rect(field.right - size[0] - 6 if right else field.x + 6, field.y + 8, *size)
    inner_edge, lower_edge = layout.to_field((place.x if right else place.right, place.bottom))
    if abs(inner_edge) >= map_spec.width / 2 or lower_edge >= map_spec.height / 2:
        return place
    return session.clearings.nearest(size, (field.right if right else field.x, field.y), avoid, standing=True)


def covers(session: Session, names: tuple[str, ...] = _COVERING) -> tuple[Rect, ...]:
    """Where notices are now, for what must give way to them. A full-sized field has room for all."""
    if session.layout.form is Form.ROW:
        return ()
    return tuple(each.rect for each in session.services.interface.controls if each.name.startswith(names))
