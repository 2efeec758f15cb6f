"""Changes one binding: waits for the key, asks about a conflict, and says what came of it."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.screen import Services
from stormgate.ui.bindings import FIXED, Bindings, Change, Side, side_of
from stormgate.ui.input import RIGHT, WHEEL_DOWN, WHEEL_UP
from stormgate.ui.key_names import MODIFIER_KEYS, key_label


class Slot(NamedTuple):
    action: str
    side: Side
    place: int


class Rebinder:
    def __init__(self, services: Services, host: Host, games: Mapping[str, Bindings], game: str) -> None:
        self.waiting: Slot | None = None
        # What last happened, and whether it is a refusal.
        self.remark: tuple[str, bool] | None = None
        self._services = services
        self._text = services.text
        self._host = host
        self._games = games
        self._bindings = games[game]

    def wait_for(self, slot: Slot) -> None:
        self.give_up()
        keys = self._bindings.table(slot.side)[slot.action][slot.place : slot.place + 1]
        if keys and keys[0] in FIXED:
            self._refuse("fixed", key=self._label(keys[0]))
        elif slot.side == "pad" and not self._services.input.pads.connected:
            self._refuse("no_pad")
        else:
            self.waiting = slot

    def give_up(self) -> None:
        self.waiting = self.remark = None

    def take(self, key: str) -> None:
        """The other device gives up too, so that nobody waits for a keyboard that they do not have."""
        slot = self.waiting
        if slot is None or key in (WHEEL_UP, WHEEL_DOWN):
            return
        if key in ("escape", "pad_start", RIGHT) or side_of(key) != slot.side:
            self.give_up()
        elif key in MODIFIER_KEYS:
            # It may be on its way to a sign that needs it.
            self.remark = self._text("controls.refused_fixed", key=self._label(key)), True
        else:
            self.bind(slot, key)

    def bind(self, slot: Slot, key: str | None) -> None:
        self.give_up()
        text, change = self._text, self._bindings.binding(*slot, key)
        action, other = (self._title(name) for name in (slot.action, change.loser))
        if change.refusal:
            old = self._bindings.table(slot.side)[slot.action][slot.place :]
            self._refuse(change.refusal, key=self._label(key or old[0]), other=other)
        elif change.loser:
            left = text("codex.or").join(map(self._label, change.table[change.loser]))
            values = {"key": self._label(key), "action": action, "other": other, "left": left}
            body = text("controls.taken_body" if left else "controls.taken_last", **values)
            yes = Option(text("controls.taken_yes"), partial(self._apply, change, action, key))
            title = text("controls.taken", key=self._label(key))
            self._host.ask(Question(title, body, yes, Option(text("question.cancel"))))
        else:
            self._apply(change, action, key)

    def reset(self) -> None:
        for bindings in self._games.values():
            bindings.reset()
        self.remark = self._text("controls.was_reset"), False

    def _apply(self, change: Change, action: str, key: str | None) -> None:
        before = self._holders(key)
        self._bindings.apply(change)
        entry = "controls.bound" if key else "controls.cleared"
        self.remark = self._text(entry, action=action, key=self._label(key)), False
        # The keys that work everywhere belong to every game.
        after = self._holders(key)
        if losses := [self._loss(game, loser) for game, loser in before.items() if after.get(game) != loser]:
            words = self._text(
                "controls.bound_elsewhere", key=self._label(key), losses=self._text.series(losses)
            )
            self.remark = words, True
        self._services.sound.play("select")

    def _loss(self, game: str, action: str) -> str:
        title = self._games[game].actions[action].title
        return self._text("controls.lost_in", other=title, game=self._text(f"games.{game}"))

    def _holders(self, key: str | None) -> dict[str, str]:
        """The action of its own that has the key in each of the other games."""
        return {
            game: name
            for game, bindings in self._games.items()
            if key and bindings is not self._bindings
            for name, keys in bindings.table(side_of(key)).items()
            if key in keys and not bindings.actions[name].everywhere
        }

    def _refuse(self, reason: str, **values: object) -> None:
        self.remark = self._text(f"controls.refused_{reason}", **values), True
        self._services.sound.play("refusal")

    def _title(self, action: str | None) -> str:
        return self._bindings.actions[action].title if action else ""

    def _label(self, key: str | None) -> str:
        return key_label(self._text, self._services.input, key)
