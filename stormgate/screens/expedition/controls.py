"""The shape of `data/expedition/controls.yaml`, and the actions that keys and pad buttons can be bound to."""

from typing import Annotated

from stormgate.content.spec import NonNegative, Positive
from stormgate.screens.screen import Services
from stormgate.screens.turn_controls import SPEED_ACTIONS, TurnControls, action_among, turn_bindings
from stormgate.ui.bindings import Bindings
from stormgate.ui.key_names import KeyName, PadButtonName

MODE = "expedition"
GROUPS = {
    "cards": ("previous_card", "next_card", "hold", "redraw", "undo"),
    "time": ("end_turn", "pause", *SPEED_ACTIONS, "faster", "slower"),
    "map": ("pan_up", "pan_down", "pan_left", "pan_right", "zoom_in", "zoom_out", "home"),
    "cursor": ("up", "down", "left", "right", "use", "back", "next_hex", "panel"),
    "screen": ("deck", "recipes", "peek", "inspector", "codex", "help", "cancel"),
}
_require_action = action_among(GROUPS)
_Action = Annotated[str, _require_action]


class ControlsSpec(TurnControls, frozen=True):
    pan_speed: Positive
    cursor_margin: NonNegative
    keys: dict[_Action, tuple[KeyName, ...]]
    pad: dict[_Action, tuple[PadButtonName, ...]]


def expedition_bindings(services: Services) -> Bindings:
    return turn_bindings(services, MODE, GROUPS, services.library.spec("expedition/controls", ControlsSpec))
