"""The shape of `data/bastion/controls.yaml`, and the actions that keys and pad buttons can be bound to."""

from typing import Annotated

from stormgate.screens.screen import Services
from stormgate.screens.turn_controls import SPEED_ACTIONS, TurnControls, action_among, turn_bindings
from stormgate.ui.bindings import Bindings
from stormgate.ui.key_names import KeyName, PadButtonName

MODE = "bastion"
GROUPS = {
    "pieces": ("turn_right", "turn_left", "stow", "sell", "reroll", "overload"),
    "time": ("call_wave", "pause", *SPEED_ACTIONS, "faster", "slower"),
    "cursor": ("up", "down", "left", "right", "use", "back", "next_piece", "panel"),
    "screen": ("codex", "help", "cancel"),
}
_require_action = action_among(GROUPS)
_Action = Annotated[str, _require_action]


class ControlsSpec(TurnControls, frozen=True):
    keys: dict[_Action, tuple[KeyName, ...]]
    pad: dict[_Action, tuple[PadButtonName, ...]]


def bastion_bindings(services: Services) -> Bindings:
    return turn_bindings(services, MODE, GROUPS, services.library.spec("bastion/controls", ControlsSpec))
