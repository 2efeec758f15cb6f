"""Where the top bar's parts go."""

from stormgate.screens.bastion.panels.base import Voice
from stormgate.screens.bastion.session import Session
from stormgate.screens.hud.bar import AFTER_ICON, LABELS, HudPlaces, counter_width, lay_out
from stormgate.screens.speed_controls import SpeedPlaces
from stormgate.ui.measure import remembered

_ONE_ROW = (("health", "gold", "level", "track", "speed", "menus"),)
_TWO_ROWS = (("health", "gold", "level", "speed"), ("track", "menus"))
# With labels, and without.
_HEALTH, _TRACK = (120, 64), (300, 230)


def speed_places(session: Session) -> SpeedPlaces:
    return bar_places(session).speeds


@remembered
def bar_places(session: Session) -> HudPlaces:
    def widths(folds: frozenset[str]) -> dict[str, float]:
        bare = LABELS in folds
        gold = counter_width(session.kit, 888, folds)
        return {"health": AFTER_ICON + _HEALTH[bare], "gold": gold, "track": _TRACK[bare]}

    return lay_out(Voice(session), (_ONE_ROW, _TWO_ROWS), widths, rigid=("gold",))
