"""The actions of Defense that keys and pad buttons can be bound to."""

from copy import deepcopy

from msgspec.structs import force_setattr

from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.defense.controls import ControlsSpec
from stormgate.screens.prompts import Prompts
from stormgate.screens.screen import Services
from stormgate.screens.shortcuts import app_actions
from stormgate.ui.bindings import Bindable, Bindings

_GROUPS = {
    "cursor": (
        "up",
        "down",
        "left",
        "right",
        "use",
        "options",
        "back",
        "panel",
        "next_conduit",
        "next_enemy",
    ),
    "time": ("pause", "call_wave", "faster", "slower"),
    "powers": ("zap", "overload", "purify", "purge", "overcharge"),
    "conduits": ("link", "move", "sell", "undo", "priority", "upgrades", "elements"),
    "screen": ("tabs", "previous_tab", "next_tab", "collapse", "codex", "help", "cancel"),
}
# With these, everything else can be reached on the screen.
_ESSENTIAL = ("up", "down", "left", "right", "use")
# The section of the catalogue that names each member of a group of keys.
_NAMED_IN = {"tabs": "tab", "upgrades": "upgrade", "elements": "element"}


def defense_bindings(services: Services) -> Bindings:
    text, spec = services.text, services.library.spec("defense/controls", ControlsSpec)
    keys, actions = spec.keys.by_action(), []
    for group, kinds in _GROUPS.items():
        for kind in kinds:
            for name in (
                [name for name in keys if name.startswith(f"{kind}.")] if kind in _NAMED_IN else [kind]
            ):
                member = text(f"{_NAMED_IN[kind]}.{name.partition('.')[2]}") if kind in _NAMED_IN else ""
                titles = text(f"controls.group_{group}"), text(f"codex.key_{kind}", name=member)
                bound = keys[name], spec.pad.get(name, ())
                actions.append(Bindable(f"{DEFENSE.name}.{name}", *titles, *bound, name in _ESSENTIAL))
    return Bindings(services.settings, [*actions, *app_actions(text)])


class DefensePrompts(Prompts):
    """Its `controls` are the data's, but their `keys` are those of the player and of the device in use."""

    def __init__(self, services: Services) -> None:
        self.controls = deepcopy(services.library.spec("defense/controls", ControlsSpec))
        super().__init__(services, DEFENSE.name, defense_bindings(services))

    def update(self) -> None:
        before, keys = self.revision, self.controls.keys
        super().update()
        # In place, since the panels hold on to them.
        for name in keys.by_action() if self.revision != before else ():
            group, _, member = name.partition(".")
            if member:
                getattr(keys, group)[member] = self.table[name]
            else:
                force_setattr(keys, name, self.table[name])
