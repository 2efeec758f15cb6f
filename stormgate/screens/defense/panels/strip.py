"""The strip under the field that always says what the mouse does."""

from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.ui.painter import Painter

# The text's key, its icon, and the tool that it waits for.
_ENTRIES = (
    ("build", "conduit", None),
    ("zap", "zap", None),
    ("link", "link", "links"),
    ("overload", "overload", "overload"),
    ("menu", "move", None),
)
_ICON, _GAP = 15, 7


class ControlsStrip(DockedPanel[tuple[bool, ...]]):
    def model(self) -> tuple[bool, ...]:
        return tuple(tool is None or tool in self.state.unlocked for _, _, tool in _ENTRIES)

    def paint(self, painter: Painter, model: tuple[bool, ...]) -> None:
        colors, styles, kit = painter.colors, painter.styles, painter.kit
        layout = self.session.layout
        words = [(self.text(f"strip.{key}_how"), self.text(f"strip.{key}")) for key, _, _ in _ENTRIES]
        widths = [
            _ICON + 2 * _GAP + kit.width(how, styles.small) + kit.width(what, styles.strong)
            for how, what in words
        ]
        places = layout.content(layout.strip).columns(widths)
        for (_, icon, _), (how, what), width, place, unlocked in zip(
            _ENTRIES, words, widths, places, model, strict=True
        ):
            x, y = place.centre[0] - width / 2, place.centre[1]
            painter.icon(
                icon if unlocked else "lock",
                (x + _ICON / 2, y),
                _ICON,
                colors.charge if unlocked else colors.muted,
            )
            x += _ICON + _GAP
            x += _GAP + painter.text(
                how, (x, y), styles.small, colors.secondary if unlocked else colors.muted
            )
            painter.text(what, (x, y), styles.strong, colors.text if unlocked else colors.muted)
