"""The top bar: its surface, where its parts go, a counter, and the meter of the player's level."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from stormgate.content.spec import Color
from stormgate.screens.hud.voice import HudVoice
from stormgate.screens.speed_controls import SpeedPlaces, menus_width, speed_width
from stormgate.ui import widgets
from stormgate.ui.canvas import hud_height, hud_rows
from stormgate.ui.fitting import folded, style_for
from stormgate.ui.measure import place_row, row_length
from stormgate.ui.painter import Kit, Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

ICON, AFTER_ICON = 22, 27

# In the order in which they are given up. What a counter has beside it can go under it.
SHORTCUTS, BESIDE, SPEEDS, LABELS = _FOLDS = "shortcuts", "beside", "speeds", "labels"

_CLOSE_UP = {"menus": 6}
_GAP, _MARGIN, _WIDEST_BAR, _LEAST_METER = 8, 10, 1480, 44

Rows = Sequence[Sequence[str]]
Widths = Callable[[frozenset[str]], dict[str, float]]


class HudPlaces(NamedTuple):
    rects: dict[str, Rect]
    folds: frozenset[str]

    @property
    def speeds(self) -> SpeedPlaces:
        rects, folds = self
        return SpeedPlaces(rects["speed"], rects["menus"], SPEEDS in folds, SHORTCUTS in folds)


def lay_out(
    voice: HudVoice[Any], forms: tuple[Rows, Rows], own: Widths, rigid: Sequence[str] = ()
) -> HudPlaces:
    """`forms` names its parts in one row, and in two. `own` measures all but the level, speeds and menus."""
    session, kit, styles = voice.session, voice.session.kit, voice.session.kit.theme.styles
    hud = session.layout.hud
    rows = forms[hud_rows(hud) - 1]
    inside = hud.inset(max(hud.width - _WIDEST_BAR, 0) / 2 + _MARGIN, 7 if len(rows) == 1 else 3)
    level = kit.width(voice.say("level", level=88), styles.label) + kit.width(" 888/888", styles.tiny)

    def measure(folds: frozenset[str]) -> dict[str, float]:
        return own(folds) | {
            "level": AFTER_ICON + (_LEAST_METER if LABELS in folds else level),
            "speed": speed_width(session, SPEEDS in folds),
            "menus": menus_width(SHORTCUTS in folds),
        }

    def need(folds: frozenset[str]) -> float:
        widths = measure(folds)
        return max(row_length([widths[name] for name in row], _GAP) for row in rows)

    folds = folded(inside.width, _FOLDS, need)
    widths = measure(folds)
    rects: dict[str, Rect] = {}
    for row, band in zip(rows, inside.rows([1] * len(rows), gap=4), strict=True):
        rects |= place_row(band, {name: widths[name] for name in row}, (*rigid, "speed", "menus"), _CLOSE_UP)
    return HudPlaces(rects, folds)


def counter_width(kit: Kit, amount: int, folds: frozenset[str]) -> float:
    styles = kit.theme.styles
    if BESIDE in folds:
        return AFTER_ICON + kit.width(kit.whole(amount), styles.small_number) + 2
    return AFTER_ICON + kit.width(kit.whole(amount), styles.number) + kit.width(" +888", styles.small)


class Bar(Panel[bool]):
    docked = True

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        hud = painter.canvas.split_top(hud_height(painter.canvas))[0]
        painter.control("hud", hud)
        painter.slab(hud.inset(-1, -0.5), painter.colors.bar)
        paint_edge(painter, Rect(-10, hud.bottom - 0.5, hud.width + 20, 1))


def paint_edge(painter: Painter, edge: Rect) -> None:
    colors = painter.colors
    painter.box(edge, colors.outline, colors.outline.towards(colors.charge, 0.3), corner=0, glow=7)


def paint_emblem(painter: Painter, rect: Rect, look: Symbol, moment: float, rose: bool = True) -> Color:
    """A counter's icon, which swells and glows after the moment of a change. Returns its colour."""
    glow, colors = painter.since(moment, painter.theme.seconds.glow), painter.colors
    color = look.color.towards(colors.text if rose else colors.warning, glow * 0.7)
    swell = 0 if painter.kit.calm else 6 * glow
    painter.icon(look.icon, (rect.x + ICON / 2, rect.centre[1]), ICON + swell, color)
    return color


def paint_amount(
    painter: Painter, rect: Rect, amount: int, color: Color, extra: tuple[str, Color], stacked: bool
) -> None:
    """It counts its way there. `extra` stands beside it if it can, and otherwise under it."""
    kit, styles, (words, ink) = painter.kit, painter.styles, extra
    shown, final = kit.whole(painter.ease("amount", amount, painter.theme.seconds.count)), kit.whole(amount)
    left, middle, room = rect.x + AFTER_ICON, rect.centre[1], rect.width - AFTER_ICON
    wide = max(kit.width(each, styles.number) for each in (shown, final))
    if stacked or wide + 5 + kit.width(words, styles.small) > room:
        style = style_for(kit, (shown, final), room, styles.small_number, styles.tiny)
        painter.text(shown, (left, middle - 7 * bool(words)), style, color, room=room)
        painter.text(words, (left, middle + 8), styles.tiny, ink, room=room)
    else:
        painter.text(shown, (left, middle), styles.number, color)
        painter.text(words, (left + wide + 5, middle + 2), styles.small, ink)


class Standing(NamedTuple):
    level: int
    xp: int
    needed: int
    # Rewards that wait to be chosen.
    owed: int


def paint_level(
    painter: Painter, voice: HudVoice[Any], places: HudPlaces, look: Symbol, at: Standing
) -> None:
    (level, xp, needed, owed), whole, styles = at, painter.kit.whole, painter.styles
    rect, title = places.rects["level"], voice.say("level", level=level)
    about = voice.say("level_tip", xp=whole(xp), needed=whole(needed))
    tip = Tip(title, f"{about}\n{voice.say('rewards_owed', count=owed)}" if owed else about)
    painter.control("level", rect, tip=tip, label=title)
    painter.icon("upgrade" if owed else look.icon, (rect.x + ICON / 2, rect.centre[1]), ICON, look.color)
    left, middle = rect.x + AFTER_ICON, rect.centre[1] - 6
    if LABELS in places.folds:
        painter.text(str(level), (left, middle), styles.small_number, look.color)
    else:
        room = rect.right - left - 5 - painter.text(title, (left, middle), styles.label, look.color)
        figure = voice.text("hud.of", value=whole(xp), most=whole(needed))
        if painter.kit.width(figure, styles.tiny) <= room:
            painter.text(figure, (rect.right, middle), styles.tiny, painter.colors.secondary, "right")
    share = painter.ease(f"xp {level}", xp / needed, painter.theme.seconds.count, start=0)
    widgets.bar(painter, Rect(left, middle + 10, rect.right - left, 8), (share, look.color))
