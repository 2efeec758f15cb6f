"""The game's modes, by name. Modes never import one another, and each is imported on its first use."""

from typing import Any

from stormgate.content.on_demand import OnDemand
from stormgate.match.mode import Mode


def _defense() -> Mode[Any]:
    from stormgate.modes.defense.mode import DEFENSE

    return DEFENSE


def _expedition() -> Mode[Any]:
    from stormgate.modes.expedition.mode import EXPEDITION

    return EXPEDITION


def _bastion() -> Mode[Any]:
    from stormgate.modes.bastion.mode import BASTION

    return BASTION


MODES = OnDemand(defense=_defense, expedition=_expedition, bastion=_bastion)
