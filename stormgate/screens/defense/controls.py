"""The shape of `data/defense/controls.yaml`."""

from typing import Annotated

from msgspec.structs import asdict

from stormgate.content.spec import Count, NonNegative, Positive, PositiveCount, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.modes.defense.names import ElementName, MilestoneName, UpgradeName
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.bindings import require_unshared
from stormgate.ui.key_names import KeyName, PadButtonName


def _require_tab(name: str) -> None:
    if name not in list(Tab):
        raise ValueError(f"there is no tab '{name}'{did_you_mean(name, map(str, Tab))}")


_TabName = Annotated[str, _require_tab]
Bound = tuple[KeyName, ...]


class Reach(Spec, frozen=True):
    enemy_margin: NonNegative
    conduit: Positive
    junction: Positive
    gate: Positive
    link: Positive
    drop: Positive
    slip: NonNegative


class Keys(Spec, frozen=True):
    up: Bound
    down: Bound
    left: Bound
    right: Bound
    use: Bound
    options: Bound
    back: Bound
    panel: Bound
    next_enemy: Bound
    zap: Bound
    previous_tab: Bound
    next_tab: Bound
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
    hammer: Bound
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
        require_unshared("key", self.by_action())

    def by_action(self) -> dict[str, Bound]:
        """A member of a group goes by both names, as `tabs.mastery`."""
        actions = {
            f"{name}.{part}".rstrip("."): keys
            for name, bound in asdict(self).items()
            for part, keys in (bound.items() if isinstance(bound, dict) else [("", bound)])
        }
        # It has the last free letter, which a pack may have given to another.
        taken = {key for name, keys in actions.items() if name != "hammer" for key in keys}
        return actions | {"hammer": tuple(key for key in self.hammer if key not in taken)}


class ControlsSpec(Spec, frozen=True):
    speeds: tuple[Positive, ...]
    reach: Reach
    drag_threshold: NonNegative
    keys: Keys
    pad: dict[str, tuple[PadButtonName, ...]]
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
        actions = self.keys.by_action()
        for action in self.pad.keys() - actions.keys():
            raise ValueError(f"pad: there is no action '{action}'{did_you_mean(action, actions)}")
        require_unshared("button", self.pad)
