"""The shape of `data/defense/controls.yaml`."""

from typing import Annotated

from msgspec.structs import asdict

from stormgate.content.spec import Count, NonNegative, Positive, PositiveCount, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.content.text import Text
from stormgate.modes.defense.names import ElementName, MilestoneName, UpgradeName
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.key_names import KeyName


def _require_tab(name: str) -> None:
    if name not in list(Tab):
        raise ValueError(f"there is no tab '{name}'{did_you_mean(name, map(str, Tab))}")


_TabName = Annotated[str, _require_tab]
Bound = tuple[KeyName, ...]


def key_name(text: Text, key: str) -> str:
    return text(f"key.{key}") if f"key.{key}" in text else key.capitalize()


class Reach(Spec, frozen=True):
    enemy_margin: NonNegative
    conduit: Positive
    junction: Positive
    gate: Positive
    link: Positive
    drop: Positive
    slip: NonNegative


class Keys(Spec, frozen=True):
    pause: Bound
    call_wave: Bound
    faster: Bound
    slower: Bound
    cancel: Bound
    help: Bound
    codex: Bound
    collapse: Bound
    next_conduit: Bound
    priority: Bound
    link: Bound
    move: Bound
    sell: Bound
    undo: Bound
    overload: Bound
    purify: Bound
    purge: Bound
    overcharge: Bound
    tabs: dict[_TabName, Bound]
    upgrades: dict[UpgradeName, Bound]
    elements: dict[ElementName, Bound]

    def __post_init__(self) -> None:
        actions: dict[str, str] = {}
        for name, bound in asdict(self).items():
            for part, keys in bound.items() if isinstance(bound, dict) else [("", bound)]:
                action = f"{name}.{part}".rstrip(".")
                for key in keys:
                    if actions.setdefault(key, action) != action:
                        raise ValueError(f"the key '{key}' is bound to both {actions[key]} and {action}")


class ControlsSpec(Spec, frozen=True):
    speeds: tuple[Positive, ...]
    reach: Reach
    drag_threshold: NonNegative
    keys: Keys
    guided_breaks: Count
    hint_seconds: Positive
    hint_reading_seconds: NonNegative
    defeat_seconds: NonNegative
    prestige_seconds: Positive
    confirm_after_seconds: NonNegative
    breather_seconds: NonNegative
    rate_seconds: PositiveCount
    popups: tuple[MilestoneName, ...]

    def __post_init__(self) -> None:
        if 1 not in self.speeds:
            raise ValueError("speeds must include 1")
