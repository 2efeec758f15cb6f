"""The strip under the field that always says what the mouse, the keys or the pad do."""

from stormgate.content.spec import Point
from stormgate.screens.defense.legends import Legend, legends
from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.ui.badges import badge_width, paint_badge
from stormgate.ui.painter import Painter

_ICON, _GAP, _BETWEEN_BADGES = 15, 6, 3
_LEAST_SPACE, _MOST_SPACE = 14, 30


class ControlsStrip(DockedPanel[tuple[object, ...]]):
    def model(self) -> tuple[object, ...]:
        """What the legends depend on, which is cheaper than they are."""
        session, unlocked = self.session, len(self.state.unlocked)
        if session.by_mouse:
            return session.prompts.revision, unlocked, session.placing
        target = session.aim.target if session.aim else None
        on = target and (target.kind, target.id == session.selected_id)
        busy = (
            session.menu,
            session.carry,
            session.placing,
            bool(session.services.interface.focus.name),
            bool(session.selected),
        )
        return session.prompts.revision, unlocked, on, busy, self.battle.fighting

    def paint(self, painter: Painter, model: tuple[object, ...]) -> None:
        layout = self.session.layout
        if layout.strip.height <= 0:
            return
        room = layout.content(layout.strip).within(layout.strip.inset(8, 0))
        shown: list[tuple[Legend, float]] = []
        used = 0.0
        for legend in legends(self.session):
            if used + (width := legend_width(painter, legend)) + len(shown) * _LEAST_SPACE <= room.width:
                shown.append((legend, width))
                used += width
        space = min((room.width - used) / max(len(shown) - 1, 1), _MOST_SPACE)
        # Keys change with the cursor, and from a fixed start the eye finds the first again.
        spare = room.width - used - space * (len(shown) - 1)
        x = room.x + (spare / 2 if self.session.by_mouse else 0)
        for legend, width in shown:
            paint_legend(painter, legend, (x, layout.strip.centre[1]))
            x += width + space


def legend_width(painter: Painter, legend: Legend) -> float:
    kit, styles = painter.kit, painter.styles
    badges = sum(badge_width(painter, badge) + _BETWEEN_BADGES for badge in legend.badges) - _BETWEEN_BADGES
    how = badges if legend.badges else _ICON + _GAP + kit.width(legend.how, styles.small)
    return how + _GAP + kit.width(legend.what, styles.strong)


def paint_legend(painter: Painter, legend: Legend, at: Point) -> None:
    """From `at` rightwards."""
    (x, y), colors, styles, lit = at, painter.colors, painter.styles, legend.unlocked
    if legend.badges:
        for badge in legend.badges:
            x += paint_badge(painter, badge, (x, y)) + _BETWEEN_BADGES
        x -= _BETWEEN_BADGES
    else:
        icon, tint = (legend.icon, colors.charge) if lit else ("lock", colors.muted)
        painter.icon(icon, (x + _ICON / 2, y), _ICON, tint)
        x += _ICON + _GAP
        x += painter.text(legend.how, (x, y), styles.small, colors.secondary if lit else colors.muted)
    painter.text(legend.what, (x + _GAP, y), styles.strong, colors.text if lit else colors.muted)
