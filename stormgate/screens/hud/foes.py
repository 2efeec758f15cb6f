"""The enemies of a wave: their kinds in a row, how many are left, and the bar of a boss."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from stormgate.combat.gear import GearedWorld
from stormgate.screens.hud.voice import HudVoice
from stormgate.ui import numbers, widgets
from stormgate.ui.fitting import one_line, style_for
from stormgate.ui.painter import Kit, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

BOSS_BAR = 40
# The boss's bar is painted again only when it has moved by one of these.
_BOSS_STEPS = 200
_WIDEST_CELL, _ICON = 64, 20


class Flock(NamedTuple):
    key: str
    # Its page in the codex.
    entry: str
    symbol: Symbol
    heads: int
    name: str
    tip: Tip


def _counted_width(kit: Kit, flock: Flock) -> float:
    return _ICON + 8 + kit.width(str(flock.heads), kit.theme.styles.small_number)


def named_width(kit: Kit, flock: Flock) -> float:
    return _counted_width(kit, flock) + kit.width(flock.name, kit.theme.styles.small) + 8


def paint_flocks(
    painter: Painter,
    voice: HudVoice[Any],
    row: Rect,
    flocks: Sequence[Flock],
    name: str,
    may_name: bool = True,
) -> None:
    """Each is named if all can be. Each count stands beside its icon if all can, and otherwise under it."""
    if not flocks:
        return
    colors, styles, kit = painter.colors, painter.styles, painter.kit
    width = min(row.width // len(flocks), _WIDEST_CELL)
    counted, full = ([measure(kit, flock) for flock in flocks] for measure in (_counted_width, named_width))
    named = may_name and sum(full) <= row.width
    beside = named or max(counted) <= width
    for flock, across in zip(flocks, full if named else [width] * len(flocks), strict=True):
        (cell, row), look = row.split_left(across), flock.symbol
        look_up = partial(voice.session.services.shell.open_codex, flock.entry)
        hover = painter.control(f"{name} {flock.key}", cell, look_up, flock.tip, label=flock.tip.title)
        (x, y), color, figure = cell.centre, look.color.towards(colors.text, 0.5 * hover), str(flock.heads)
        ink = colors.warning if flock.tip.warning else colors.text
        if beside:
            icon, size = (cell.x + _ICON / 2, y), float(_ICON)
            left = cell.x + _ICON + 4
            left += painter.text(figure, (left, y), styles.small_number, ink) + 4
            if named:
                painter.text(flock.name, (left, y), styles.small, colors.secondary)
        else:
            size = min(_ICON, width - 3, cell.height - 15)
            icon = x, y - 7
            painter.text(figure, (x, y + size / 2), styles.tiny, ink, "centre", width)
        painter.icon(look.icon, icon, size, color)
        if flock.tip.warning:
            painter.icon(
                "warning", (icon[0] + size * 0.4, icon[1] - size * 0.32), size * 0.55, colors.warning
            )


def paint_tally(painter: Painter, track: Rect, kills: int, leaks: int, left: int) -> None:
    """Kills fill it from the left, and leaks from the right."""
    colors, total = painter.colors, max(kills + leaks + left, 1)
    painter.box(track, colors.outline, corner=1.5)
    if kills:
        painter.box(track._replace(width=track.width * kills / total), colors.success, corner=1.5)
    if leaks:
        painter.box(track.split_right(track.width * leaks / total)[1], colors.danger, corner=1.5)


class Vigour(NamedTuple):
    """Shares of the whole."""

    health: float
    shield: float


def vigour_of(world: GearedWorld, kind: str) -> Vigour | None:
    """Of the first enemy of that kind."""
    if not len(rows := np.flatnonzero(world.enemies.kind == world.kinds.index(kind))):
        return None
    enemies, row = world.enemies, rows[0]
    shares = enemies.hp[row] / enemies.max_hp[row], enemies.shield[row] / max(enemies.max_shield[row], 1)
    return Vigour(*(math.ceil(_BOSS_STEPS * share) / _BOSS_STEPS for share in shares))


def paint_boss_bar(painter: Painter, rect: Rect, look: Symbol, tip: Tip, vigour: Vigour) -> None:
    """It shows the tip's title."""
    colors, styles = painter.colors, painter.styles
    painter.control("boss bar", rect, tip=tip)
    painter.box(rect, colors.backdrop, look.color, alpha=0.9, glow=8)
    painter.icon(look.icon, (rect.x + 22, rect.y + BOSS_BAR / 2), 26, look.color)
    head, track = Rect(rect.x + 42, rect.y + 4, rect.width - 52, 30).split_top(19)
    figure, room = numbers.with_percent_sign(math.ceil(round(100 * vigour.health, 1))), head.width - 6
    room -= painter.text(figure, (head.right, head.y + 9), styles.caption, colors.text, "right")
    style = style_for(painter.kit, tip.title, room, styles.button, styles.strong)
    painter.text(one_line(painter.kit, tip.title, style, room), (head.x, head.y + 9), style, look.color)
    widgets.bar(painter, track, (vigour.health, colors.danger))
    if vigour.shield:
        band = Rect(track.x + 1, track.y - 1, (track.width - 2) * vigour.shield, 4)
        painter.box(band, colors.air, corner=2)
