"""The shape of `data/expedition/controls.yaml`, and the actions that keys and pad buttons can be bound to."""

from typing import Annotated

from msgspec import Meta

from stormgate.content.spec import NonNegative, Positive, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.screens.screen import Services
from stormgate.screens.shortcuts import app_actions
from stormgate.ui.bindings import Bindable, Bindings, require_unshared
from stormgate.ui.key_names import KeyName, PadButtonName

MODE = "expedition"
SPEED_ACTIONS = tuple(f"speed_{number}" for number in range(1, 6))
# With these, everything else can be reached on the screen.
_ESSENTIAL = ("up", "down", "left", "right", "use", "panel")
GROUPS = {
    "cards": ("previous_card", "next_card", "hold", "redraw", "undo"),
    "time": ("end_turn", "pause", *SPEED_ACTIONS, "faster", "slower"),
    "map": ("pan_up", "pan_down", "pan_left", "pan_right", "zoom_in", "zoom_out", "home"),
    "cursor": ("up", "down", "left", "right", "use", "back", "next_hex", "panel"),
    "screen": ("deck", "recipes", "peek", "inspector", "codex", "help", "cancel"),
}
_ACTIONS = [action for group in GROUPS.values() for action in group]


def _require_action(name: str) -> None:
    if name not in _ACTIONS:
        raise ValueError(f"there is no action '{name}'{did_you_mean(name, _ACTIONS)}")


_Action = Annotated[str, _require_action]


class ControlsSpec(Spec, frozen=True):
    speeds: Annotated[tuple[Positive, ...], Meta(max_length=len(SPEED_ACTIONS))]
    drag_threshold: NonNegative
    drag_slip: NonNegative
    pan_speed: Positive
    cursor_margin: NonNegative
    keys: dict[_Action, tuple[KeyName, ...]]
    pad: dict[_Action, tuple[PadButtonName, ...]]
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


def expedition_actions(services: Services) -> list[Bindable]:
    text, spec = services.text, services.library.spec("expedition/controls", ControlsSpec)
    speeds = dict(zip(SPEED_ACTIONS, spec.speeds, strict=False))

    def title(name: str) -> str:
        if name in speeds:
            return text("expedition.action.speed", speed=f"{speeds[name]:g}")
        return text(f"expedition.action.{name}")

    return [
        Bindable(
            f"{MODE}.{name}",
            text(f"expedition.action_group.{group}"),
            title(name),
            spec.keys.get(name, ()),
            spec.pad.get(name, ()),
            name in _ESSENTIAL,
        )
        for group, names in GROUPS.items()
        for name in names
        if name in speeds or name not in SPEED_ACTIONS
    ]


def expedition_bindings(services: Services) -> Bindings:
    return Bindings(services.settings, [*expedition_actions(services), *app_actions(services.text)])
