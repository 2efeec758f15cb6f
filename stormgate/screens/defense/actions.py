"""The actions of Defense that keys and pad buttons can be bound to."""

from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.defense.controls import ControlsSpec
from stormgate.screens.screen import Services
from stormgate.screens.shortcuts import app_actions
from stormgate.ui.bindings import Bindable, Bindings

# With these, everything else can be reached on the screen.
_ESSENTIAL = ("up", "down", "left", "right", "use")
_GROUPS = {
    "cursor": (*_ESSENTIAL, "options", "back", "panel", "next_conduit", "next_enemy"),
    "time": ("pause", "call_wave", "faster", "slower"),
    "powers": ("zap", "overload", "purify", "purge", "overcharge"),
    "conduits": ("hammer", "link", "move", "sell", "undo", "priority", "upgrades", "elements"),
    "screen": ("tabs", "previous_tab", "next_tab", "collapse", "codex", "help", "cancel"),
}
# The section of the catalogue that names each member of a group of keys.
_NAMED_IN = {"tabs": "tab", "upgrades": "upgrade", "elements": "element"}


def defense_bindings(services: Services) -> Bindings:
    text, spec = services.text, services.library.spec("defense/controls", ControlsSpec)
    keys, actions = spec.keys.by_action(), []
    for group, kinds in _GROUPS.items():
        heading = text(f"controls.group_{group}")
        for name in [name for kind in kinds for name in keys if name.partition(".")[0] == kind]:
            kind, _, member = name.partition(".")
            title = text(f"codex.key_{kind}", name=member and text(f"{_NAMED_IN[kind]}.{member}"))
            bound = keys[name], spec.pad.get(name, ())
            actions.append(Bindable(f"{DEFENSE.name}.{name}", heading, title, *bound, name in _ESSENTIAL))
    return Bindings(services.settings, [*actions, *app_actions(text)])
