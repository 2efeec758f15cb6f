"""The selected Conduit as it would be after a purchase."""

from msgspec.structs import replace

from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Conduit
from stormgate.modes.defense.stats import Stats, conduit_stats
from stormgate.screens.defense.session import Session


def upgraded(battle: Battle, conduit: Conduit, stat: str) -> Stats:
    level = min(conduit.levels[stat] + 1, battle.spec.arsenal.upgrades[stat].levels)
    return conduit_stats(battle, replace(conduit, levels=conduit.levels | {stat: level}))


def attuned(battle: Battle, conduit: Conduit, element: str | None) -> Stats:
    return conduit_stats(battle, replace(conduit, element=element))


def range_preview(session: Session) -> float | None:
    """For the control under the mouse or the focus, if it would change the range."""
    battle, conduit, interface = session.battle, session.selected, session.services.interface
    control = interface.focus.control or interface.hovered
    if conduit is None or control is None:
        return None
    kind, _, name = control.name.partition(" ")
    if control.name == "upgrade range":
        reach = upgraded(battle, conduit, name).range
    elif kind == "element" and not (conduit.legendary or conduit.hammer):
        reach = attuned(battle, conduit, name if name in battle.spec.arsenal.elements else None).range
    else:
        return None
    return None if reach == conduit_stats(battle, conduit).range else reach
