"""Lets the viewer look at a Conduit. Each is a control, so keys, pad and speech reach it like a button."""

from functools import partial
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.defense import links
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Conduit
from stormgate.modes.defense.stats import conduit_stats
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import corner
from stormgate.screens.defense.panels.selection import conduit_icon, conduit_name, record_line
from stormgate.screens.defense.session import Session
from stormgate.ui import numbers
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_WIDTH, _HEAD, _ROW, _PADDING = 228, 26, 18, 10
_LEAST_REACH = 9


class Facts(NamedTuple):
    name: str
    icon: str
    element: str | None
    rows: tuple[tuple[str, str], ...]
    record: str


def facts_of(session: Session, conduit: Conduit) -> Facts:
    text, battle = session.text, session.battle
    stats, rows = conduit_stats(battle, conduit), []
    for stat in UPGRADE_STATS:
        value = text(f"upgrade.{stat}_value", value=numbers.decimal(getattr(stats, stat)))
        rows.append(
            (text(f"upgrade.{stat}"), text("replay.at_level", value=value, level=conduit.levels[stat]))
        )
    if not conduit.hammer:
        rows.append((text("replay.targets"), text(f"priority.{conduit.priority}")))
    rows.append((text("replay.links"), str(len(links.links_of(battle, conduit.id)))))
    name, record = conduit_name(session, conduit), record_line(session, conduit.id)
    return Facts(name, conduit_icon(conduit), conduit.element, tuple(rows), record)


class ConduitSpots(DefensePanel[tuple[tuple[int, int, str | None], ...]]):
    def model(self) -> tuple[tuple[int, int, str | None], ...]:
        return tuple((key, one.junction, one.element) for key, one in self.state.conduits.items())

    def paint(self, painter: Painter, model: tuple[tuple[int, int, str | None], ...]) -> None:
        session, layout = self.session, self.session.layout
        radius = max(session.controls.reach.conduit * layout.scale, _LEAST_REACH)
        for conduit in self.state.conduits.values():
            centre: Point = layout.to_canvas(self.battle.point_of(conduit))
            rect, name = Rect.around(centre, 2 * radius, 2 * radius), f"conduit {conduit.id}"
            action = partial(self._inspect, conduit.id)
            if hover := painter.control(name, rect, action, label=conduit_name(session, conduit)):
                painter.box(rect, None, painter.colors.charge, corner=radius, thickness=2 * hover)

    def _inspect(self, conduit: int) -> None:
        self.session.selected_id = None if self.session.selected_id == conduit else conduit


class ConduitCard(DefensePanel[Facts]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._read: tuple[object, Facts | None] = None, None

    def model(self) -> Facts | None:
        session = self.session
        if session.dialog or not (conduit := session.selected):
            return None
        if (stamp := session.stamp()) != self._read[0]:
            self._read = stamp, facts_of(session, conduit)
        return self._read[1]

    def paint(self, painter: Painter, model: Facts) -> None:
        colors, styles, kit = painter.colors, painter.styles, painter.kit
        size = _WIDTH, _HEAD + _ROW * (len(model.rows) + 1) + _PADDING + 4
        rect = corner(self.session, size, right=False)
        painter.control("inspected", rect)
        painter.box(rect, colors.backdrop, colors.charge, alpha=0.94, corner=9, glow=6)
        head, body = rect.inset(_PADDING, _PADDING / 2).split_top(_HEAD)
        painter.icon(
            model.icon, (head.x + 9, head.centre[1]), 18, painter.theme.color(model.element, colors.energy)
        )
        style = style_for(kit, model.name, head.width - 24, styles.button, styles.strong)
        painter.text(model.name, (head.x + 24, head.centre[1]), style, colors.text, room=head.width - 24)
        for number, (label, value) in enumerate(model.rows):
            middle = body.y + _ROW * (number + 0.5)
            painter.text(label, (body.x, middle), styles.small, colors.secondary)
            painter.text(value, (body.right, middle), styles.caption, colors.text, "right")
        at = body.x, body.y + _ROW * (len(model.rows) + 0.5) + 2
        style = style_for(kit, model.record, body.width, styles.small, styles.tiny)
        painter.text(model.record, at, style, colors.muted, room=body.width)
