"""One replay in the list."""

from pathlib import Path
from typing import NamedTuple

from stormgate.content.text import Text
from stormgate.match.match import Outcome
from stormgate.screens.notice import brief
from stormgate.screens.replays import words
from stormgate.screens.screen import Services
from stormgate.storage.replay_format import SUFFIX
from stormgate.storage.replays import Entry
from stormgate.ui import widgets
from stormgate.ui.fitting import one_line
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect

_HEIGHT, _TITLE, _INDENT, _MARGIN = 52, 28, 44, 12
_BUTTON, _GAP = 40, 6


class RowActions(NamedTuple):
    watch: Action
    keep: Action
    # That of a game in progress cannot be deleted, and offers to go on with it.
    delete: Action | None
    resume: Action | None


def row_name(path: Path) -> str:
    """In the names of its controls. No file's name has a slash, so no two rows share one."""
    return path.stem if path.suffix == SUFFIX else f"/{path.name}"


def row_height(painter: Painter, text: Text, entry: Entry, width: float) -> float:
    if not entry.fault:
        return _HEIGHT
    room = width - 2 * (_BUTTON + _GAP) - _INDENT - _MARGIN
    return max(_TITLE + painter.kit.height(_cause(text, entry), painter.styles.small, room) + 8, _HEIGHT)


def paint_row(
    painter: Painter, services: Services, rect: Rect, entry: Entry, actions: RowActions, in_view: bool
) -> None:
    """One that is out of view leaves only its controls, so that a long list scrolls smoothly."""
    text, colors, name = services.text, painter.colors, row_name(entry.path)
    plate, keep, last = rect.columns([rect.width - 2 * (_BUTTON + _GAP), _BUTTON, _BUTTON], _GAP)
    kept = "kept" if entry.kept else "keep"
    buttons = (
        (f"keep {name}", keep, "bookmark", actions.keep if entry.about else None, kept),
        (f"delete {name}", last, "bin", actions.delete, "delete"),
        (f"resume {name}", last, "take_over", actions.resume, "resume"),
    )
    if in_view:
        _paint_plate(
            painter,
            services,
            widgets.card(painter, f"watch {name}", plate, colors.outline, actions.watch),
            entry,
        )
    else:
        painter.control(f"watch {name}", plate, actions.watch)
    for control, place, icon, action, key in buttons:
        if action and not in_view:
            painter.control(control, place, action)
        elif action:
            tip, lit = Tip(text(f"replays.{key}"), text(f"replays.{key}_tip")), key == "kept"
            place = widgets.card(painter, control, place, colors.outline, action, tip)
            if lit:
                painter.box(place, colors.energy, colors.energy, glow=5)
            painter.icon(icon, place.centre, 17, colors.ink if lit else colors.secondary)


def _paint_plate(painter: Painter, services: Services, rect: Rect, entry: Entry) -> None:
    text, colors, styles, about = services.text, painter.colors, painter.styles, entry.about
    icon, color = ("warning", colors.warning) if entry.fault else ("play", colors.charge)
    painter.icon(icon, (rect.x + _INDENT / 2, rect.y + _HEIGHT / 2), 18, color)
    head, below = Rect(rect.x + _INDENT, rect.y, rect.width - _INDENT - _MARGIN, rect.height).split_top(
        _TITLE
    )
    middle, when = head.y + 17, words.when(text, about) if about else ""
    room = head.width - painter.kit.width(when, styles.small) - _MARGIN
    title = words.what(services, about) if about else entry.path.name
    title = one_line(painter.kit, title, styles.strong, room)
    painter.text(title, (head.x, middle), styles.strong, colors.text, room=room)
    painter.text(when, (head.right, middle), styles.small, colors.secondary, "right")
    if entry.fault:
        painter.paragraph(_cause(text, entry), below, styles.small, colors.warning)
    elif about:
        good = about.outcome is Outcome.WON or about.goal_reached
        ending = words.ending(text, about, entry.in_progress)
        painter.text(
            ending,
            (below.x, below.y + 9),
            styles.small,
            colors.success if good else colors.secondary,
            room=below.width,
        )


def _cause(text: Text, entry: Entry) -> str:
    return text("replays.cause", cause=brief(entry.fault.cause)) if entry.fault else ""
