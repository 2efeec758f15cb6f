"""Names the keys or the pad's buttons for actions, following the bindings and the device in use."""

from stormgate.screens.device_text import DeviceText
from stormgate.screens.screen import Services
from stormgate.ui.badges import Badge
from stormgate.ui.bindings import SIDES, Bindings, Side, Table, side_of
from stormgate.ui.key_names import key_label
from stormgate.ui.legends import Legend
from stormgate.ui.pad import PAD_SHIFT

WAYS = "up left down right"
# The key of its text, and the actions whose keys are shown.
Prompt = tuple[str, str]


class Prompts:
    """Actions go by their names within the mode: `pause` for `defense.pause`."""

    def __init__(self, services: Services, mode: str, bindings: Bindings) -> None:
        self.text = DeviceText(services.text, services.input, self._key_labels)
        # It counts up whenever a prompt may have changed.
        self.revision = 0
        self._services = services
        self._prefix = f"{mode}."
        self._bindings = bindings
        self._basis: object = None
        self._tables: dict[Side, Table] = {}
        self._labels: tuple[object, dict[str, str]] = None, {}
        self.update()

    @property
    def side(self) -> Side:
        return "pad" if self._services.input.device == "pad" else "keys"

    @property
    def table(self) -> Table:
        """For the device in use."""
        return self._tables[self.side]

    def update(self) -> None:
        hardware, values = self._services.input, self._services.settings.values
        basis = hardware.device, hardware.keyboard, hardware.pads.is_playstation, values.keys, values.pad
        if basis != self._basis:
            self._basis = basis
            self._tables = {
                side: {
                    name.removeprefix(self._prefix): keys for name, keys in self._bindings.table(side).items()
                }
                for side in SIDES
            }
            self.revision += 1
            self._services.interface.repaint()

    def action_of(self, key: str) -> str | None:
        return next((name for name, keys in self._tables[side_of(key)].items() if key in keys), None)

    def key_label(self, key: str | None) -> str:
        return key_label(self._services.text, self._services.input, key)

    def label(self, action: str) -> str:
        """Of its first key."""
        return self.key_label(next(iter(self.table[action]), None))

    def badge(self, action: str) -> Badge | None:
        """For an action, or for `shift`."""
        keys = (self._shift,) if action == "shift" else self.table.get(action)
        return Badge(keys[0], self.key_label(keys[0])) if keys else None

    def legends(self, prompts: list[Prompt], section: str = "prompt") -> list[Legend]:
        """Without those that have no key on the device in use."""
        found = (Legend(self.text(f"{section}.{key}"), self._badges(actions)) for key, actions in prompts)
        return [legend for legend in found if legend.badges]

    def _badges(self, actions: str) -> tuple[Badge, ...]:
        badges = [badge for action in actions.split() if (badge := self.badge(action))]
        if actions != WAYS:
            return tuple(badges)
        if self.side == "pad":
            return (Badge("pad_stick", self.key_label("pad_stick")),)
        return (Badge("ways", " ".join(badge.label for badge in badges)),)

    def _key_labels(self) -> dict[str, str]:
        basis = self.revision, self.side, self._services.text.language
        if self._labels[0] != basis:
            labels = {action: self.label(action) for action in self.table}
            self._labels = basis, labels | {"shift": self.key_label(self._shift)}
        return self._labels[1]

    @property
    def _shift(self) -> str:
        return PAD_SHIFT if self.side == "pad" else "shift"
