"""The strip under the field that always says what the mouse, the keys or the pad do."""

from stormgate.screens.defense.legends import legends
from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.ui.legends import fitting, paint_legend
from stormgate.ui.painter import Painter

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
        shown = fitting(painter, legends(self.session), room.width, _LEAST_SPACE)
        used = sum(width for _, width in shown)
        space = min((room.width - used) / max(len(shown) - 1, 1), _MOST_SPACE)
        # Keys change with the cursor, and from a fixed start the eye finds the first again.
        spare = room.width - used - space * (len(shown) - 1)
        x = room.x + (spare / 2 if self.session.by_mouse else 0)
        for legend, width in shown:
            paint_legend(painter, legend, (x, layout.strip.centre[1]))
            x += width + space
