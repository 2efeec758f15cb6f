"""The mistakes in the files being edited, shown over every screen until they are mended."""

from collections.abc import Callable

from stormgate.content.errors import Mistake, Origin, UserError
from stormgate.content.library import Library, built_in_root
from stormgate.content.safety import SHADER_SUFFIXES
from stormgate.content.text import Text
from stormgate.render.shader_source import read_text
from stormgate.screens.notice import brief
from stormgate.ui.canvas import hud_height
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

# At the left edge under the HUD, which leaves the middle of the picture in sight.
_MARGIN, _WIDTH, _PADDING, _GAP = 12, 470, 14, 8
_HEADING = 26
_MOST_SHOWN = 3
_LONGEST_QUOTE = 110

Faults = tuple[Mistake, ...]


class FaultList(Panel[Faults]):
    def __init__(self, text: Text, library: Library, faults: Callable[[], Faults]) -> None:
        # With one, the list lies along the bottom of that rectangle.
        self.room: Callable[[], Rect] | None = None
        self._text = text
        self._library = library
        self._faults = faults

    def model(self) -> Faults | None:
        faults = self._faults()
        return _without_echoes(faults) if faults else None

    def paint(self, painter: Painter, model: Faults) -> None:
        colors, styles = painter.colors, painter.styles
        usual = Rect(_MARGIN, hud_height(painter.canvas) + _MARGIN, _WIDTH, 0)
        room = self.room().inset(_MARGIN) if self.room else usual
        width = room.width - 2 * _PADDING
        lines = []
        for before, mistake in zip((None, *model), model[:_MOST_SHOWN], strict=False):
            if not (before and before.origin == mistake.origin):
                lines.append((self._place(mistake.origin), styles.strong, colors.warning, 0))
                if quote := _quote(mistake.origin):
                    lines.append((quote, styles.small, colors.charge, 2))
            lines.append((brief(mistake.message), styles.body, colors.text, _GAP))
        if len(model) > _MOST_SHOWN:
            lines.append(
                (self._text("faults.more", count=len(model) - _MOST_SHOWN), styles.body, colors.text, _GAP)
            )
        lines.append((self._text("faults.advice"), styles.small, colors.secondary, 0))
        height = sum(painter.kit.height(words, style, width) + gap for words, style, _, gap in lines)
        height += _HEADING + 2 * _PADDING
        box = room._replace(y=room.bottom - height if self.room else room.y, height=height)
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


def _without_echoes(faults: Faults) -> Faults:
    """A compiler's later complaints about a line follow from its first, unless that announces them."""
    return tuple(
        mistake
        for before, mistake in zip((None, *faults), faults, strict=False)
        if not (before and before.origin == mistake.origin and mistake.origin.file.suffix in SHADER_SUFFIXES)
        or (before.message.endswith(":") and before is faults[0])
    )


def _quote(origin: Origin) -> str:
    """The line of a shader that the compiler means. Line 1 stands for a whole file, which may be unsafe."""
    if origin.line == 1 or origin.file.suffix not in SHADER_SUFFIXES:
        return ""
    try:
        line = " ".join("".join(read_text(origin.file).split("\n")[origin.line - 1 : origin.line]).split())
    except UserError:
        return ""
    return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"
