"""A match on screen whose player may think for ever between waves: its dialogs, and when it runs."""

from abc import abstractmethod
from enum import Enum
from functools import partial

from stormgate.screens.match_session import M, MatchSession
from stormgate.screens.prompts import Prompts
from stormgate.screens.screen import Services
from stormgate.screens.turn_controls import SPEED_ACTIONS, TurnControls
from stormgate.ui.painter import Action
from stormgate.ui.rect import NOWHERE
from stormgate.ui.widgets import NEVER

_TICKS_A_STAMP = 8


class TurnSession(MatchSession[M]):
    controls: TurnControls

    def __init__(self, services: Services, match: M, prompts: Prompts, watching: bool) -> None:
        super().__init__(services, match, prompts, watching)
        self.dialog: Enum | None = None
        # When the run ended.
        self.climax_at = NEVER
        self.hint_rect = NOWHERE

    @property
    @abstractmethod
    def fighting(self) -> bool: ...

    @property
    def speeds(self) -> tuple[float, ...]:
        return self.controls.speeds

    @property
    def time_scale(self) -> float:
        """A factor of the clock's speed in a fight."""
        return 1.0

    @property
    def interrupted(self) -> bool:
        """Whether a dialog or a menu is up, or on its way."""
        return bool(self.dialog or self.services.shell.covered or self.match.outcome)

    @property
    def modal(self) -> bool:
        """Whether a panel has put the field out of reach."""
        return self.services.interface.modal

    @property
    def running(self) -> bool:
        """Whether enemies are on the move."""
        return self.fighting and not (self.clock.paused or self.interrupted)

    @property
    def climax_over(self) -> bool:
        return self.now - self.climax_at >= self.controls.defeat_seconds

    @property
    def wording(self) -> tuple[object, ...]:
        """It changes whenever the same thing would be put in other words."""
        return self.kit.scientific, self.text.language, self.prompts.revision

    def stamp(self) -> tuple[object, ...]:
        """It changes whenever anything in the state could; in a running fight, about four times a second."""
        tick = self.match.tick
        return self.situation(), tick // _TICKS_A_STAMP if self.running else tick * self.fighting

    def situation(self) -> tuple[object, ...]:
        """The stamp, but for what merely runs on in a fight."""
        return len(self.match.log), self.reacted_at, *self.wording

    def speed_hotkeys(self) -> dict[str, Action]:
        speeds = zip(SPEED_ACTIONS, self.speeds, strict=False)
        return {action: partial(self.set_speed, speed) for action, speed in speeds}

    def begin_climax(self, _: object = None) -> None:
        """The field has the stage for a moment. It can handle an event."""
        self.climax_at, self.dialog = self.now, None

    def skip_climax(self) -> None:
        self.climax_at = NEVER

    def open_dialog(self, dialog: Enum) -> None:
        self.dialog, self.refusal = dialog, None
        self.services.sound.play("dialog_open")
        self.services.interface.focus.name = None
        self.services.input.muffle_double_click()

    def close_dialog(self) -> None:
        self.dialog = self.services.interface.focus.name = None
        self.services.sound.play("dialog_close")
        self.services.input.muffle_double_click()
