"""Where the HUD's parts go, and what it folds away when they would not fit."""

from typing import NamedTuple

from stormgate.screens.defense.session import Session
from stormgate.screens.speed_controls import SpeedPlaces, menus_width, speed_width
from stormgate.ui import numbers
from stormgate.ui.fitting import folded, widest
from stormgate.ui.measure import button_room, place_row, remembered, row_length
from stormgate.ui.rect import NOWHERE, Rect

ICON, AFTER_ICON = 22, 29

# In the order in which they are given up. The codex and the settings are in the menu too.
RATE, SPEEDS, SHORTCUTS, LABELS, LARGE_WAVE = _FOLDS = "rate", "speeds", "shortcuts", "labels", "large wave"
_PURIFY_LABEL = "purify label"

_ONE_ROW = (("energy", "charge", "resonance", "corruption", "purify", "gate", "wave", "speed", "menus"),)
_TWO_ROWS = (("energy", "charge", "resonance", "speed"), ("corruption", "purify", "gate", "wave", "menus"))
# A Trial has no Resonance and no Corruption, and shows its stars in their place.
_TRIAL_ROW = (("energy", "charge", "trial", "gate", "wave", "speed", "menus"),)
_TRIAL_ROWS = (("energy", "charge", "speed"), ("trial", "gate", "wave", "menus"))
_FIXED = ("purify", "speed", "menus")
_GAP = 8
# Each stands beside what it belongs to.
_CLOSE_UP = {"purify": 8, "menus": 6}
_LEAST_METER, _TRIAL_BADGE, _LEAST_BADGE = 44, 280, 110


class HudPlaces(NamedTuple):
    energy: Rect
    charge: Rect
    resonance: Rect
    corruption: Rect
    purify: Rect
    trial: Rect
    gate: Rect
    wave: Rect
    speed: Rect
    menus: Rect
    folds: frozenset[str]


def speed_places(session: Session) -> SpeedPlaces:
    places = hud_places(session)
    return SpeedPlaces(places.speed, places.menus, SPEEDS in places.folds, SHORTCUTS in places.folds)


@remembered
def hud_places(session: Session) -> HudPlaces:
    layout = session.layout
    one, two = (_TRIAL_ROW, _TRIAL_ROWS) if session.match.setup.trial else (_ONE_ROW, _TWO_ROWS)
    rows = one if layout.hud_rows == 1 else two
    bands = layout.content(layout.hud).inset(0, 7 if len(rows) == 1 else 3).rows([1] * len(rows), gap=4)

    def need(folds: frozenset[str]) -> float:
        widths = _widths(session, folds)
        return max(row_length([widths[name] for name in row], _GAP) for row in rows)

    folds = folded(bands[0].width, (*_FOLDS, _PURIFY_LABEL), need)
    widths = _widths(session, folds)
    places = dict.fromkeys(widths, NOWHERE)
    for row, band in zip(rows, bands, strict=True):
        places |= place_row(band, {name: widths[name] for name in row}, _FIXED, _CLOSE_UP)
    return HudPlaces(**places, folds=folds)


def _widths(session: Session, folds: frozenset[str]) -> dict[str, float]:
    """For the largest numbers that are usual, so that nothing moves as a run goes on."""
    text, kit, styles, spec = session.text, session.kit, session.kit.theme.styles, session.battle.spec

    def meter(key: str, value: str) -> float:
        label = kit.width(text(f"hud.{key}"), styles.label) + 6 + kit.width(value, styles.small_number)
        return AFTER_ICON + (_LEAST_METER if LABELS in folds else label + 1)

    hp, bare_purify = spec.map.gate.hp, _PURIFY_LABEL in folds
    rate = 0 if RATE in folds else 16 + kit.width(text("hud.rate", rate=numbers.decimal(88.8)), styles.small)
    counter = text("trials.wave" if session.match.setup.trial else "hud.wave", wave=88, waves=8)
    wave = kit.width(counter, styles.button if LARGE_WAVE in folds else styles.heading)
    return {
        "energy": AFTER_ICON + kit.width(numbers.whole(88_888), styles.number) + rate,
        "charge": AFTER_ICON + kit.width(text("hud.of", value=100, most=100), styles.number),
        "resonance": AFTER_ICON + kit.width(numbers.whole(8888), styles.small_number),
        "corruption": meter("corruption", numbers.whole(spec.currencies.corruption.cap)),
        "purify": button_room(kit, "" if bare_purify else text("tool.purify"), bare_purify, 1888),
        "trial": _LEAST_BADGE if LABELS in folds else _TRIAL_BADGE,
        "gate": meter("gate", text("hud.of", value=hp, most=hp)),
        "wave": max(wave, widest(kit, text("hud.overflow"), styles.caption)) + 1,
        "speed": speed_width(session, SPEEDS in folds),
        "menus": menus_width(SHORTCUTS in folds),
    }
