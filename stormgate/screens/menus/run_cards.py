"""The cards of the new-run page: a difficulty, and what the profile has unlocked."""

from collections.abc import Sequence

from stormgate.screens.game import Difficulty, Unlock
from stormgate.screens.menus.title_look import Emblem
from stormgate.ui import widgets
from stormgate.ui.fitting import SQUEEZE, one_line, style_for
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_HEAD, _MARGIN, _LOCK_GAP = 46, 14, 6
_UNLOCK_HEAD, _UNLOCK_INDENT = 26, 10


def difficulty_height(painter: Painter, difficulties: Sequence[Difficulty], width: float) -> float:
    kit, styles, room = painter.kit, painter.styles, width - 2 * _MARGIN - 1
    return _HEAD + max(
        kit.height(each.about, styles.body, room)
        + (_LOCK_GAP + kit.height(each.note, styles.caption, room) if each.note else 0)
        for each in difficulties
    )


def paint_difficulty(
    painter: Painter,
    rect: Rect,
    difficulty: Difficulty,
    title: str,
    emblem: Emblem,
    chosen: bool,
    choose: Action,
    reaction: Reaction,
) -> None:
    colors, styles, name = painter.colors, painter.styles, f"difficulty {difficulty.id}"
    lit = painter.ease(name, chosen)
    rect = widgets.card(painter, name, rect, colors.outline, choose, reaction=reaction, chosen=chosen)
    opacity, painter.opacity = painter.opacity, painter.opacity * lit
    painter.box(rect, colors.card.towards(emblem.color, 0.12), emblem.color, thickness=2, glow=14)
    painter.icon("done", (rect.right - 17, rect.y + 25), 14, emblem.color)
    painter.opacity = opacity
    icon, tint = ("lock", colors.muted) if difficulty.locked else (emblem.icon, emblem.color)
    painter.icon(icon, (rect.x + 26, rect.y + 25), 24, tint)
    room, ink = rect.width - 72, colors.secondary if difficulty.locked else colors.text
    style = style_for(painter.kit, title, room * SQUEEZE, styles.heading, styles.button)
    painter.text(title, (rect.x + 46, rect.y + 25), style, ink, room=room)
    about = rect.inset(_MARGIN, 0).split_top(_HEAD)[1]
    used = painter.paragraph(difficulty.about, about, styles.body, colors.secondary.towards(colors.text, lit))
    if difficulty.note:
        ink = colors.warning if difficulty.locked else colors.success
        painter.paragraph(difficulty.note, about.split_top(used + _LOCK_GAP)[1], styles.caption, ink)


def unlock_height(painter: Painter, unlocks: Sequence[Unlock], width: float) -> float:
    room = width - 2 * _UNLOCK_INDENT - 1
    return (
        _UNLOCK_HEAD + max(painter.kit.height(each.note, painter.styles.tiny, room) for each in unlocks) + 10
    )


def paint_unlock(painter: Painter, rect: Rect, unlock: Unlock) -> None:
    colors, styles, shut = painter.colors, painter.styles, unlock.locked
    # It does nothing, but the focus and speech stop at it.
    painter.control(f"unlock {unlock.id}", rect, lambda: None, unlock.tip)
    painter.box(rect, colors.backdrop if shut else colors.card, colors.outline if shut else unlock.color)
    inside, middle = rect.inset(_UNLOCK_INDENT, 0), rect.y + 15
    painter.icon(
        "lock" if shut else unlock.icon, (inside.x + 7, middle), 14, colors.muted if shut else unlock.color
    )
    room = inside.width - 20
    if unlock.progress:
        done, goal = unlock.progress
        count = f"{painter.kit.whole(done)}/{painter.kit.whole(goal)}"
        room -= painter.text(count, (inside.right, middle), styles.tiny, colors.secondary, "right") + 4
        track = Rect(inside.x, rect.bottom - 5, inside.width, 2)
        painter.box(track, colors.outline, corner=1)
        if done:
            painter.box(track._replace(width=track.width * done / goal), unlock.color, corner=1)
    name = one_line(painter.kit, unlock.name, styles.strong, room * SQUEEZE)
    painter.text(
        name, (inside.x + 20, middle), styles.strong, colors.secondary if shut else colors.text, room=room
    )
    ink = colors.muted if shut else colors.success
    painter.paragraph(unlock.note, inside.split_top(_UNLOCK_HEAD)[1], styles.tiny, ink)
