"""Where the top bar's parts go, and what it folds away when they would not fit."""

from functools import partial

from stormgate.modes.expedition.state import LIVES, RESOURCES, Phase
from stormgate.screens.expedition.panels.base import Voice
from stormgate.screens.expedition.session import Session
from stormgate.screens.hud.bar import AFTER_ICON, LABELS, HudPlaces, counter_width, lay_out
from stormgate.screens.speed_controls import SpeedPlaces
from stormgate.ui.fitting import widest
from stormgate.ui.measure import remembered

_PURSE = (LIVES, *RESOURCES)
_ONE_ROW = ((*_PURSE, "level", "elements", "round", "boss", "speed", "menus"),)
_TWO_ROWS = ((*_PURSE, "speed"), ("level", "elements", "round", "boss", "menus"))
_ELEMENT = 27


def speed_places(session: Session) -> SpeedPlaces:
    return hud_places(session).speeds


@remembered
def hud_places(session: Session) -> HudPlaces:
    voice = Voice(session)
    return lay_out(voice, (_ONE_ROW, _TWO_ROWS), partial(_widths, voice), rigid=("elements",))


def _widths(voice: Voice, folds: frozenset[str]) -> dict[str, float]:
    """For the largest numbers that are usual, so that nothing moves as a run goes on."""
    kit, say, bare = voice.session.kit, voice.say, LABELS in folds
    styles = kit.theme.styles
    phases = widest(kit, [say(f"phase.{phase}") for phase in Phase], styles.tiny)
    boss = widest(kit, (say("boss_in", count=8), say("boss_now")), styles.tiny)
    return {
        LIVES: counter_width(kit, 88, folds),
        **{resource: counter_width(kit, 888, folds) for resource in RESOURCES},
        "elements": _ELEMENT * len(voice.spec.map.elements),
        "round": max(kit.width(say("round", round=88), styles.button if bare else styles.heading), phases),
        "boss": AFTER_ICON + (kit.width("88", styles.small_number) if bare else boss + 2),
    }
