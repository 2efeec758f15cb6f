"""A plate of the settings panel: a heading over rows, each with a name, a remark and a control."""

from collections.abc import Sequence

from stormgate.content.text import Text
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

ROW, HEADING = 56, 30
_CONTROL_HEIGHT = 36


def paint_rows(
    painter: Painter,
    text: Text,
    rect: Rect,
    section: str,
    keys: Sequence[str],
    control: float,
    **values: object,
) -> dict[str, Rect]:
    """From the top of `rect`. Returns where each row's control goes, which is `control` wide."""
    colors, styles = painter.colors, painter.styles
    painter.text(text(f"settings.{section}"), (rect.x, rect.y + 14), styles.label, colors.charge)
    plate = Rect(rect.x, rect.y + HEADING, rect.width, ROW * len(keys))
    painter.box(plate, colors.card)
    places, room = {}, rect.width - control - 44
    for key, row in zip(keys, plate.inset(16, 0).rows([1] * len(keys)), strict=True):
        if key != keys[0]:
            painter.box(row._replace(height=1), colors.outline, alpha=0.6, corner=0)
        painter.text(text(f"settings.{key}"), (row.x, row.y + 19), styles.lead, colors.text, room=room)
        about = text(f"settings.{key}_about", **values)
        painter.text(about, (row.x, row.y + 39), styles.small, colors.muted, room=room)
        places[key] = Rect.around((row.right - control / 2, row.centre[1]), control, _CONTROL_HEIGHT)
    return places
