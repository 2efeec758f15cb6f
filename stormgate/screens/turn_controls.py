"""The controls of a mode that takes turns: the common part of its `controls.yaml`, and its bindings."""

from collections.abc import Callable, Mapping
from typing import Annotated

from msgspec import Meta

from stormgate.content.spec import NonNegative, Positive, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.screens.screen import Services
from stormgate.screens.shortcuts import app_actions
from stormgate.ui.bindings import Bindable, Bindings, require_unshared
from stormgate.ui.key_names import KeyName, PadButtonName

SPEED_ACTIONS = tuple(f"speed_{number}" for number in range(1, 6))
# With these, everything else can be reached on the screen.
_ESSENTIAL = ("up", "down", "left", "right", "use", "panel")

# The actions, under the headings that the settings show.
Groups = Mapping[str, tuple[str, ...]]


def action_among(groups: Groups) -> Callable[[str], None]:
    actions = [action for group in groups.values() for action in group]

    def require(name: str) -> None:
        if name not in actions:
            raise ValueError(f"there is no action '{name}'{did_you_mean(name, actions)}")

    return require


class TurnControls(Spec, frozen=True):
    """A mode declares `keys` and `pad` again, with the names of its actions."""

    speeds: Annotated[tuple[Positive, ...], Meta(max_length=len(SPEED_ACTIONS))]
    drag_threshold: NonNegative
    drag_slip: NonNegative
    keys: dict[str, tuple[KeyName, ...]]
    pad: dict[str, tuple[PadButtonName, ...]]
    seconds_a_command: NonNegative
    defeat_seconds: NonNegative
    confirm_after_seconds: NonNegative
    hint_seconds: Positive
    hint_reading_seconds: NonNegative

    def __post_init__(self) -> None:
        if 1 not in self.speeds:
            raise ValueError("speeds must include 1")
        require_unshared("key", self.keys)
        require_unshared("button", self.pad)


def turn_bindings(services: Services, mode: str, groups: Groups, spec: TurnControls) -> Bindings:
    text, speeds = services.text, dict(zip(SPEED_ACTIONS, spec.speeds, strict=False))

    def title(name: str) -> str:
        if name in speeds:
            return text(f"{mode}.action.speed", speed=f"{speeds[name]:g}")
        return text(f"{mode}.action.{name}")

    actions = [
        Bindable(
            f"{mode}.{name}",
            text(f"{mode}.action_group.{group}"),
            title(name),
            spec.keys.get(name, ()),
            spec.pad.get(name, ()),
            name in _ESSENTIAL,
        )
        for group, names in groups.items()
        for name in names
        if name in speeds or name not in SPEED_ACTIONS
    ]
    return Bindings(services.settings, [*actions, *app_actions(text)])
