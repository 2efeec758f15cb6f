"""The mistakes in the files being edited, shown over every screen until they are mended."""

from collections.abc import Callable

from stormgate.content.errors import Mistake, Origin
from stormgate.content.library import Library, built_in_root
from stormgate.content.text import Text
from stormgate.screens.notice import brief
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

# At the left edge under the HUD, which leaves the middle of the picture in sight.
_LEFT, _TOP, _WIDTH, _PADDING, _GAP = 12, 56, 470, 14, 8
_HEADING = 26
_MOST_SHOWN = 3

Faults = tuple[Mistake, ...]


class FaultList(Panel[Faults]):
    def __init__(self, text: Text, library: Library, faults: Callable[[], Faults]) -> None:
        self._text = text
        self._library = library
        self._faults = faults

    def model(self) -> Faults | None:
        return self._faults() or None

    def paint(self, painter: Painter, model: Faults) -> None:
        colors, styles, width = painter.colors, painter.styles, _WIDTH - 2 * _PADDING
        lines = []
        for mistake in model[:_MOST_SHOWN]:
            lines.append((self._place(mistake.origin), styles.strong, colors.warning, 0))
            lines.append((brief(mistake.message), styles.body, colors.text, _GAP))
        if len(model) > _MOST_SHOWN:
            lines.append(
                (self._text("faults.more", count=len(model) - _MOST_SHOWN), styles.body, colors.text, _GAP)
            )
        lines.append((self._text("faults.advice"), styles.small, colors.secondary, 0))
        height = sum(painter.kit.height(words, style, width) + gap for words, style, _, gap in lines)
        box = Rect(_LEFT, _TOP, _WIDTH, height + _HEADING + 2 * _PADDING)
        painter.box(box, colors.bar, colors.warning, alpha=0.96, glow=10)
        body = box.inset(_PADDING)
        painter.icon("warning", (body.x + 8, body.y + 8), 16, colors.warning)
        painter.text(self._text("faults.title"), (body.x + 24, body.y + 8), styles.button, colors.warning)
        down = float(_HEADING)
        for words, style, color, gap in lines:
            down += painter.paragraph(words, body.moved(0, down), style, color) + gap

    def _place(self, origin: Origin) -> str:
        """From the pack's own folder, which is short and says whose file it is."""
        for root in (
            *(pack.parent for pack in self._library.packs if origin.file.is_relative_to(pack)),
            built_in_root(),
        ):
            if origin.file.is_relative_to(root):
                return f"{origin.file.relative_to(root).as_posix()}:{origin.line}"
        return str(origin)
