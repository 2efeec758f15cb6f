"""Where the tab bar's parts go, and what it folds away when they would not fit."""

from typing import NamedTuple

from stormgate.screens.defense.layout import Form
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.fitting import folded, spread, widest
from stormgate.ui.measure import button_room, remembered, row_length
from stormgate.ui.rect import Rect
from stormgate.ui.theme import TextStyle

TOOLS = ("zap", "link", "overload", "hammer")
BEFORE_WORDS = 27

# In the order in which they are given up.
UNDO_LABEL, TOOL_DETAIL, TAB_CAPITALS, TOOL_NAMES, OTHER_TABS, PRESTIGE_LABEL, OPEN_TAB, LINK_PRICE = (
    _FOLDS
) = (
    "undo label",
    "tool detail",
    "tab capitals",
    "tool names",
    "other tabs",
    "prestige label",
    "open tab",
    "link price",
)

_ICON_ONLY, _AFTER_WORDS, _GAP, _INNER_GAP = 30, 9, 6, 4
# For a price, a countdown or the wave that a tool waits for.
_TERSE_STATUS, _HAMMER_PRICE = 32, 43
# How much more than it needs a part takes, when there is room.
_MOST_EASE = 1.25


class BarPlaces(NamedTuple):
    tabs: Rect
    tools: dict[str, Rect]
    undo: Rect
    prestige: Rect
    call: Rect  # while the wave's card does not have it
    collapse: Rect
    folds: frozenset[str]


def tab_style(session: Session, folds: frozenset[str]) -> TextStyle:
    styles = session.kit.theme.styles
    return styles.caption if TAB_CAPITALS in folds else styles.label


def is_named(tab: Tab, current: Tab | None, folds: frozenset[str]) -> bool:
    return OTHER_TABS not in folds or (tab is current and OPEN_TAB not in folds)


def tab_places(session: Session, current: Tab | None) -> list[Rect]:
    places = bar_places(session)
    return spread(places.tabs, _tab_widths(session, current, places.folds), _INNER_GAP)


@remembered
def bar_places(session: Session) -> BarPlaces:
    layout = session.layout
    drawer = layout.form is Form.DRAWER
    # Under a drawer the tabs keep to its edge, however wide the window.
    bar = layout.tab_bar.inset(8, 4) if drawer else layout.content(layout.tab_bar).inset(0, 4)
    bar = bar.moved(0, 0 if drawer or layout.panel_body.height <= 0 else 2)
    folds = folded(bar.width, _FOLDS, lambda folds: row_length([*_widths(session, folds).values()], _GAP))
    widths = _widths(session, folds)
    spare = bar.width - row_length([*widths.values()], _GAP)
    for name in ("call", "tabs", "tools"):
        eased = max(min(widths[name] * (_MOST_EASE - 1), spare / 3), 0)
        widths[name] += eased
    widths["gap"] = max(bar.width - row_length([*widths.values()], _GAP) - _GAP, 0)
    order = ["tabs", "tools", "undo", "prestige", *["gap"] * bool(widths["gap"]), "call"]
    order.insert(1 if drawer else len(order), "collapse")
    places = dict(zip(order, bar.columns([widths[name] for name in order], _GAP), strict=True))
    tools = dict(zip(TOOLS, places["tools"].columns(_tool_widths(session, folds), _INNER_GAP), strict=True))
    return BarPlaces(
        places["tabs"], tools, places["undo"], places["prestige"], places["call"], places["collapse"], folds
    )


def _widths(session: Session, folds: frozenset[str]) -> dict[str, float]:
    text, kit, style = session.text, session.kit, session.kit.theme.styles.button
    undo, prestige = text("undo.title"), text("prestige.title")
    return {
        "tabs": max(row_length(_tab_widths(session, tab, folds), _INNER_GAP) for tab in Tab),
        "tools": row_length(_tool_widths(session, folds), _INNER_GAP),
        "undo": _ICON_ONLY if UNDO_LABEL in folds else button_room(kit, undo, icon=True),
        "prestige": _ICON_ONLY
        if PRESTIGE_LABEL in folds
        else max(kit.width(prestige, style) + 18, button_room(kit, prestige, icon=True)),
        "call": widest(kit, (text("wave.call"), text("wave.call_in", seconds=88)), style) + 18,
        "collapse": _ICON_ONLY,
    }


def _tab_widths(session: Session, current: Tab | None, folds: frozenset[str]) -> list[float]:
    style = tab_style(session, folds)
    return [
        BEFORE_WORDS + session.kit.width(session.text(f"tab.{tab}"), style) + _AFTER_WORDS
        if is_named(tab, current, folds)
        else _ICON_ONLY
        for tab in Tab
    ]


def _tool_widths(session: Session, folds: frozenset[str]) -> list[float]:
    text, kit, styles = session.text, session.kit, session.kit.theme.styles
    status = kit.width(text("progress.waves", value=8, most=8), styles.tiny) + 8

    def width(tool: str) -> float:
        if tool == "link" and LINK_PRICE in folds:
            return _ICON_ONLY
        terse = _HAMMER_PRICE if tool == "hammer" else _TERSE_STATUS
        name = 0 if TOOL_NAMES in folds else kit.width(text(f"tool.{tool}"), styles.strong) + 6
        return BEFORE_WORDS + name + (terse if TOOL_DETAIL in folds else status) + _AFTER_WORDS - 2

    return list(map(width, TOOLS))
