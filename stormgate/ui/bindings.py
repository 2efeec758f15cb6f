"""Which keys and pad buttons do what: the data's, with the player's changes laid over them."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from stormgate.storage.settings import SettingsFile
from stormgate.ui.key_names import MODIFIER_KEYS, is_key
from stormgate.ui.pad import PAD_BUTTONS, PAD_SHIFT

# As the settings name them.
Side = Literal["keys", "pad"]
SIDES: tuple[Side, ...] = ("keys", "pad")
Table = dict[str, tuple[str, ...]]

# They keep their meaning, so that the way back to the menus is always open.
FIXED = {
    *("escape", "page_up", "page_down", "wheel_up", "wheel_down", *MODIFIER_KEYS),
    *("pad_start", "pad_up", "pad_down", "pad_left", "pad_right", "pad_rs_up", "pad_rs_down", PAD_SHIFT),
}
_OF_MENUS = {
    *("arrow_up", "arrow_down", "arrow_left", "arrow_right", "tab", "enter", "space"),
    *("backspace", "delete", "home", "end", "pad_a", "pad_b", "pad_x", "pad_lb", "pad_rb"),
}


class Bindable(NamedTuple):
    name: str
    group: str
    title: str
    keys: tuple[str, ...]
    pad: tuple[str, ...] = ()
    # The game cannot be played without it, so it never loses its last key.
    essential: bool = False
    # It works in menus too.
    everywhere: bool = False


class Change(NamedTuple):
    """What a new binding would lead to. With a `refusal`, which is a key of the text, nothing."""

    side: Side
    table: Table
    refusal: str | None = None
    # The action that had the key.
    loser: str | None = None


class Bindings:
    def __init__(self, settings: SettingsFile, actions: Iterable[Bindable]) -> None:
        self.actions = {action.name: action for action in actions}
        self._settings = settings

    def table(self, side: Side) -> Table:
        """No key is in it twice, whatever the settings hold and whatever a pack has done to the data."""
        usual = self._usual(side)
        chosen = {
            name: self._usable(self.actions[name], side, keys)
            for name, keys in getattr(self._settings.values, side).items()
            if name in usual
        }
        table = _shared_out(chosen, usual)
        if any(self._stranded(name, side, table) for name in table):
            table = _shared_out({name: usual[name] for name in usual if self.actions[name].essential}, table)
        return {name: table[name] for name in usual}

    def binding(self, name: str, side: Side, slot: int, key: str | None) -> Change:
        """None empties the slot. An action that loses the key gets the slot's old one in return."""
        table = self.table(side)
        old = table[name][slot] if slot < len(table[name]) else None
        if key == old:
            return Change(side, table)
        if old in FIXED or key in FIXED:
            return Change(side, table, "fixed")
        if key and not self._may_have(self.actions[name], side, key):
            return Change(side, table, "of_menus" if key in _OF_MENUS else "unknown")
        loser = next((other for other, keys in table.items() if key in keys), None)
        mine = [old if each == key else each for each in table[name]]
        mine[slot : slot + 1] = [key]
        table[name] = tuple(filter(None, mine))
        if loser and loser != name:
            given = old if old and self._may_have(self.actions[loser], side, old) else None
            table[loser] = tuple(filter(None, (given if each == key else each for each in table[loser])))
        if stranded := next((each for each in table if self._stranded(each, side, table)), None):
            return Change(side, self.table(side), "essential", stranded)
        return Change(side, table, None, None if loser == name else loser)

    def apply(self, change: Change) -> None:
        """What is stored for another mode's actions stays."""
        usual, stored = self._usual(change.side), getattr(self._settings.values, change.side)
        others = {name: keys for name, keys in stored.items() if name not in usual}
        mine = {name: keys for name, keys in change.table.items() if keys != usual[name]}
        self._settings.change(**{change.side: others | mine})

    def reset(self) -> None:
        for side in SIDES:
            self.apply(Change(side, self._usual(side)))

    def _usual(self, side: Side) -> Table:
        return {name: getattr(action, side) for name, action in self.actions.items()}

    def _stranded(self, name: str, side: Side, table: Table) -> bool:
        action = self.actions[name]
        return action.essential and bool(getattr(action, side)) and not table[name]

    def _usable(self, action: Bindable, side: Side, keys: tuple[str, ...]) -> tuple[str, ...]:
        usual: tuple[str, ...] = getattr(action, side)
        kept = [key for key in keys if self._may_have(action, side, key)]
        # Emptied on purpose is one thing, and full of names that mean nothing is another.
        return (*(key for key in usual if key in FIXED), *kept) if kept or not keys else usual

    def _may_have(self, action: Bindable, side: Side, key: str) -> bool:
        known = key in PAD_BUTTONS if side == "pad" else is_key(key)
        return known and key not in FIXED and not (action.everywhere and key in _OF_MENUS)


def side_of(key: str) -> Side:
    return "pad" if key in PAD_BUTTONS else "keys"


def require_unshared(noun: str, bound: Table) -> None:
    actions: dict[str, str] = {}
    for action, keys in bound.items():
        for key in keys:
            if actions.setdefault(key, action) != action:
                raise ValueError(f"the {noun} '{key}' is bound to both {actions[key]} and {action}")


def _shared_out(*claims: Mapping[str, tuple[str, ...]]) -> Table:
    """The first claim for an action counts, and the first action to claim a key has it."""
    table: Table = {}
    taken: set[str] = set()
    for claim in claims:
        for name, keys in claim.items():
            if name not in table:
                table[name] = tuple(key for key in dict.fromkeys(keys) if key not in taken)
                taken.update(keys)
    return table
