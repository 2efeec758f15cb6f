"""Lets the viewer look at a Conduit. Each is a control, so keys, pad and speech reach it like a button."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.defense import links
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Conduit
from stormgate.modes.defense.stats import conduit_stats
from stormgate.screens.defense import describe, targets
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import Sign
from stormgate.screens.defense.panels.selection import conduit_hue, conduit_icon, conduit_name, record_line
from stormgate.screens.defense.session import Aim, Session
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_WIDTH, _HEAD, _ROW, _PADDING = 228, 26, 18, 10
_SPOT, _LEAST_REACH = "conduit ", 9
# What the card leaves free around its Conduit, and how far it goes to uncover one more thing.
_AROUND, _DETOUR = 60, 25


class Facts(NamedTuple):
    name: str
    icon: str
    hue: str | None
    point: Point
    rows: tuple[tuple[str, str], ...]
    record: str


def facts_of(session: Session, conduit: Conduit) -> Facts:
    text, battle = session.text, session.battle
    stats, rows = conduit_stats(battle, conduit), []
    for stat in UPGRADE_STATS:
        value = describe.stat_value(text, stat, getattr(stats, stat), conduit.hammer)
        level = text("replay.at_level", value=value, level=conduit.levels[stat])
        rows.append((describe.stat_name(text, stat, conduit.hammer), level))
    if not conduit.hammer:
        rows.append((text("replay.targets"), text(f"priority.{conduit.priority}")))
    rows.append((text("replay.links"), str(len(links.links_of(battle, conduit.id)))))
    name, record = conduit_name(session, conduit), record_line(session, conduit.id)
    point = battle.point_of(conduit)
    return Facts(name, conduit_icon(conduit), conduit_hue(conduit), point, tuple(rows), record)


def aim_of(session: Session) -> Aim | None:
    """The Conduit or the Link that the mouse or the focus is on. It carries no command."""
    interface, layout = session.services.interface, session.layout
    control = interface.focus.control or interface.hovered
    if control and not control.name.startswith(_SPOT):
        return None
    at = control.rect.centre if control else session.mouse
    if at is None or not layout.field.contains(at) or session.services.shell.covered:
        return None
    target = targets.menu_target(session.battle, session.controls.reach, point := layout.to_field(at))
    return Aim(point, target) if target and target.kind is not targets.Kind.JUNCTION else None


class ConduitSpots(DefensePanel[tuple[tuple[int, int, str | None], ...]]):
    def model(self) -> tuple[tuple[int, int, str | None], ...]:
        return tuple((key, one.junction, one.element) for key, one in self.state.conduits.items())

    def paint(self, painter: Painter, model: tuple[tuple[int, int, str | None], ...]) -> None:
        session, layout = self.session, self.session.layout
        radius = max(session.controls.reach.conduit * layout.scale, _LEAST_REACH)
        for conduit in self.state.conduits.values():
            centre = layout.to_canvas(self.battle.point_of(conduit))
            rect, name = Rect.around(centre, 2 * radius, 2 * radius), f"{_SPOT}{conduit.id}"
            action = partial(self._inspect, conduit.id)
            if hover := painter.control(name, rect, action, label=conduit_name(session, conduit)):
                painter.box(rect, None, painter.colors.charge, corner=radius, thickness=2 * hover)

    def _inspect(self, conduit: int) -> None:
        self.session.selected_id = None if self.session.selected_id == conduit else conduit


class ConduitCard(DefensePanel[tuple[Facts, Rect]]):
    """As near to its Conduit as it can be without hiding a Ley Line or another sign."""

    def __init__(self, session: Session, others: Sequence[Sign]) -> None:
        super().__init__(session)
        self._others = others
        self._read: tuple[object, tuple[Facts, Rect] | None] = None, None

    def model(self) -> tuple[Facts, Rect] | None:
        session = self.session
        if session.dialog or not (conduit := session.selected):
            return None
        if (stamp := (session.stamp(), session.layout)) != self._read[0]:
            self._read = stamp, self._card(facts_of(session, conduit))
        return self._read[1]

    def _card(self, facts: Facts) -> tuple[Facts, Rect]:
        size, at = (
            (_WIDTH, _HEAD + _ROW * (len(facts.rows) + 1) + _PADDING + 4),
            self.session.layout.to_canvas(facts.point),
        )
        avoid = [Rect.around(at, _AROUND, _AROUND), *(other.place() for other in self._others)]
        return facts, self.session.clearings.nearest(size, at, avoid, _DETOUR)

    def paint(self, painter: Painter, model: tuple[Facts, Rect]) -> None:
        colors, styles, kit, (facts, rect) = painter.colors, painter.styles, painter.kit, model
        painter.control("inspected", rect)
        painter.box(rect, colors.backdrop, colors.charge, alpha=0.94, corner=9, glow=6)
        head, body = rect.inset(_PADDING, _PADDING / 2).split_top(_HEAD)
        painter.icon(
            facts.icon, (head.x + 9, head.centre[1]), 18, painter.theme.color(facts.hue, colors.energy)
        )
        style = style_for(kit, facts.name, head.width - 24, styles.button, styles.strong)
        painter.text(facts.name, (head.x + 24, head.centre[1]), style, colors.text, room=head.width - 24)
        for number, (label, value) in enumerate(facts.rows):
            middle = body.y + _ROW * (number + 0.5)
            painter.text(label, (body.x, middle), styles.small, colors.secondary)
            painter.text(value, (body.right, middle), styles.caption, colors.text, "right")
        at = body.x, body.y + _ROW * (len(facts.rows) + 0.5) + 2
        style = style_for(kit, facts.record, body.width, styles.small, styles.tiny)
        painter.text(facts.record, at, style, colors.muted, room=body.width)
