"""One Trial in the list: a tile with its map, or a row where the canvas is small."""

from typing import NamedTuple

from stormgate.content.text import Text
from stormgate.modes.defense.trials import words
from stormgate.modes.defense.trials.grants import STARS
from stormgate.modes.defense.trials.trial import Trial
from stormgate.screens.defense.trials.stars import paint_stars, stars_width
from stormgate.screens.defense.trials.thumbnail import paint_thumbnail
from stormgate.screens.menus.title_look import Emblem
from stormgate.ui import widgets
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

TILE_HEIGHT, ROW_HEIGHT = 160, 52
_CAPTION, _LESSON, _ROW_PICTURE, _STAR, _EMBLEM = 64, 16, 68, 14, 24


class Listed(NamedTuple):
    id: str
    emblem: Emblem
    # A broken one has its mistakes instead.
    trial: Trial | None
    faults: str = ""
    stars: int = 0
    in_progress: bool = False

    @property
    def control(self) -> str:
        return f"trial {self.id}"

    def name(self, text: Text) -> str:
        return words.name(self.trial, text) if self.trial else self.id


def paint_card(
    painter: Painter, text: Text, rect: Rect, listed: Listed, chosen: bool, action: Action
) -> None:
    colors, styles, sky = painter.colors, painter.styles, listed.emblem.color
    rect = widgets.card(
        painter, listed.control, rect, colors.outline, action, label=_spoken(text, listed), chosen=chosen
    )
    if lit := painter.ease(listed.control, chosen):
        opacity, painter.opacity = painter.opacity, painter.opacity * lit
        painter.box(rect, colors.raised, colors.energy, thickness=2, glow=10)
        painter.opacity = opacity
    tile = rect.height > ROW_HEIGHT
    picture, caption = (
        rect.inset(5).split_bottom(_CAPTION - 5) if tile else rect.inset(5).split_left(_ROW_PICTURE)
    )
    caption = caption.inset(5, 0) if tile else caption.split_left(4)[1].inset(4, 0)
    if listed.trial:
        paint_thumbnail(painter, picture, listed.trial, sky)
    else:
        painter.box(picture, colors.backdrop, corner=5)
        painter.icon("warning", picture.centre, picture.height / 2.5, colors.warning)
    if tile and listed.trial:
        caption, lesson = caption.split_bottom(_LESSON)
        teaches = one_line(
            painter.kit, words.teaches(listed.trial, text), styles.tiny, lesson.width * SQUEEZE
        )
        painter.text(teaches, (lesson.x, lesson.y + 7), styles.tiny, colors.secondary, room=lesson.width)
        emblem, caption = caption.split_left(_EMBLEM + 8)
        painter.icon(listed.emblem.icon, (emblem.x + _EMBLEM / 2, emblem.centre[1] + 2), _EMBLEM, sky)
    name, upper, lower = listed.name(text), caption.centre[1] - 8, caption.centre[1] + 10
    name = one_line(painter.kit, name, styles.strong, caption.width * SQUEEZE)
    painter.text(name, (caption.x, upper), styles.strong, colors.text, room=caption.width)
    if not listed.trial:
        painter.text(
            text("trials.broken"), (caption.x, lower), styles.small, colors.warning, room=caption.width
        )
        return
    paint_stars(painter, (caption.x, lower), _STAR, listed.stars)
    note = text("trials.in_progress" if listed.in_progress else "trials.waves", count=len(listed.trial.waves))
    ink, room = (
        colors.charge if listed.in_progress else colors.secondary,
        caption.width - stars_width(_STAR) - 6,
    )
    painter.text(note, (caption.right, lower), styles.tiny, ink, "right", room)


def _spoken(text: Text, listed: Listed) -> str:
    stars = text("trials.of_stars", stars=listed.stars, most=STARS)
    return text.listed([listed.name(text), *[stars] * bool(listed.trial)])
