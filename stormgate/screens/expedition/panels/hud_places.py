"""Where the top bar's parts go, and what it folds away when they would not fit."""

from typing import NamedTuple

from stormgate.modes.expedition.state import LIVES, RESOURCES, Phase
from stormgate.screens.expedition.session import Session
from stormgate.screens.speed_controls import SpeedPlaces, menus_width, speed_width
from stormgate.ui.fitting import folded, widest
from stormgate.ui.measure import place_row, remembered, row_length
from stormgate.ui.rect import Rect

ICON, AFTER_ICON = 22, 27

# In the order in which they are given up. What a counter has beside it can go under it.
SHORTCUTS, BESIDE, SPEEDS, LABELS = _FOLDS = "shortcuts", "beside", "speeds", "labels"

_PURSE = (LIVES, *RESOURCES)
_ONE_ROW = ((*_PURSE, "level", "elements", "round", "boss", "speed", "menus"),)
_TWO_ROWS = ((*_PURSE, "speed"), ("level", "elements", "round", "boss", "menus"))
_RIGID, _CLOSE_UP = ("elements", "speed", "menus"), {"menus": 6}
_GAP, _MARGIN, _WIDEST_BAR = 8, 10, 1480
_ELEMENT, _LEAST_METER = 27, 44


class HudPlaces(NamedTuple):
    rects: dict[str, Rect]
    folds: frozenset[str]


def speed_places(session: Session) -> SpeedPlaces:
    rects, folds = hud_places(session)
    return SpeedPlaces(rects["speed"], rects["menus"], SPEEDS in folds, SHORTCUTS in folds)


@remembered
def hud_places(session: Session) -> HudPlaces:
    hud, rows = session.layout.hud, _ONE_ROW if session.layout.hud_rows == 1 else _TWO_ROWS
    inside = hud.inset(max(hud.width - _WIDEST_BAR, 0) / 2 + _MARGIN, 7 if len(rows) == 1 else 3)

    def need(folds: frozenset[str]) -> float:
        widths = _widths(session, folds)
        return max(row_length([widths[name] for name in row], _GAP) for row in rows)

    folds = folded(inside.width, _FOLDS, need)
    widths = _widths(session, folds)
    rects: dict[str, Rect] = {}
    for row, band in zip(rows, inside.rows([1] * len(rows), gap=4), strict=True):
        rects |= place_row(band, {name: widths[name] for name in row}, _RIGID, _CLOSE_UP)
    return HudPlaces(rects, folds)


def _widths(session: Session, folds: frozenset[str]) -> dict[str, float]:
    """For the largest numbers that are usual, so that nothing moves as a run goes on."""
    kit, styles, bare = session.kit, session.kit.theme.styles, LABELS in folds

    def say(key: str, /, **values: object) -> str:
        return session.text(f"expedition.hud.{key}", **values)

    def counter(amount: int) -> float:
        if BESIDE in folds:
            return AFTER_ICON + kit.width(kit.whole(amount), styles.small_number) + 2
        return AFTER_ICON + kit.width(kit.whole(amount), styles.number) + kit.width(" +888", styles.small)

    level = kit.width(say("level", level=88), styles.label) + kit.width(" 888/888", styles.tiny)
    phases = widest(kit, [say(f"phase.{phase}") for phase in Phase], styles.tiny)
    boss = widest(kit, (say("boss_in", count=8), say("boss_now")), styles.tiny)
    return {
        LIVES: counter(88),
        **{resource: counter(888) for resource in RESOURCES},
        "level": AFTER_ICON + (_LEAST_METER if bare else level),
        "elements": _ELEMENT * len(session.run.spec.map.elements),
        "round": max(kit.width(say("round", round=88), styles.button if bare else styles.heading), phases),
        "boss": AFTER_ICON + (kit.width("88", styles.small_number) if bare else boss + 2),
        "speed": speed_width(session, SPEEDS in folds),
        "menus": menus_width(SHORTCUTS in folds),
    }
