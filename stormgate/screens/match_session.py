"""What every mode's screen keeps about its match: the clock, the prompts and how the last command went."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from stormgate.content.spec import Point
from stormgate.match.clock import Clock
from stormgate.match.commands import Command, Verdict, refuse
from stormgate.match.match import Match
from stormgate.screens.prompts import Prompts
from stormgate.screens.screen import Services
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import NEVER, NO_REACTION, Reaction

M = TypeVar("M", bound=Match)


class Refusal(NamedTuple):
    message: str
    at: Point  # on the canvas
    moment: float


class MatchSession(ABC, Generic[M]):
    def __init__(self, services: Services, match: M, prompts: Prompts, watching: bool) -> None:
        self.services = services
        # Whether it is a replay, which the player can look at but not change.
        self.watching = watching
        self.prompts = prompts
        self.text = prompts.text
        self.match = match
        self.kit = services.interface.kit
        self.clock = Clock()
        # Where the player points on the canvas: the mouse, or else the cursor or the focus.
        self.mouse: Point | None = None
        self.refusal: Refusal | None = None
        self.reactions: dict[str, Reaction] = {}
        self.reacted_at = NEVER

    @property
    @abstractmethod
    def speeds(self) -> Sequence[float]: ...

    @property
    @abstractmethod
    def field_rect(self) -> Rect:
        """The part of the canvas in which the field shows."""

    @abstractmethod
    def resize(self) -> None:
        """After the canvas has changed."""

    @property
    def now(self) -> float:
        return self.services.stage.now

    @property
    def by_mouse(self) -> bool:
        """False while the keys or a pad steer."""
        return self.services.input.device == "mouse"

    @property
    def fresh_refusal(self) -> Refusal | None:
        """For as long as it shows."""
        refusal = self.refusal
        return refusal if refusal and self.now - refusal.moment < self.kit.theme.seconds.refusal else None

    def attempt(self, command: Command, control: str | None = None) -> bool:
        """Submits a command, and shows why if it is refused. `control` is the button that it came from."""
        verdict = refuse("watching") if self.watching else self.match.submit(command)
        self.react(verdict, control)
        return verdict.allowed

    def react(self, verdict: Verdict, control: str | None = None) -> None:
        if control:
            self.reactions[control] = Reaction(verdict.allowed, self.now)
            self.reacted_at = self.now
        if verdict.allowed:
            self.refusal = None
        else:
            # After a hotkey the mouse may be anywhere.
            places = (each.rect.centre for each in self.services.interface.controls if each.name == control)
            self.complain(self.reason(verdict), next(places, None))

    def reaction(self, control: str) -> Reaction:
        return self.reactions.get(control, NO_REACTION)

    def complain(self, message: str, at: Point | None = None) -> None:
        self.refusal = Refusal(message, at or self.mouse or self.field_rect.centre, self.now)
        self.services.sound.play("refusal")

    def reason(self, verdict: Verdict) -> str:
        return self.text(f"refusal.{verdict.reason}", **verdict.details) if verdict.reason else ""

    def keyed(self, title: str, action: str) -> str:
        """A tooltip's title, with the action's hotkey if it has one."""
        badge = self.prompts.badge(action)
        return self.text("tip.keyed", title=title, key=badge.label) if badge else title

    def toggle_pause(self) -> None:
        self.clock.paused = not self.clock.paused
        self.services.sound.play("notch")

    def set_speed(self, speed: float) -> None:
        self.clock.speed, self.clock.paused = speed, False
        self.services.sound.play("notch")

    def shift_speed(self, steps: int) -> None:
        speeds = sorted(self.speeds)
        self.clock.speed = speeds[min(max(speeds.index(self.clock.speed) + steps, 0), len(speeds) - 1)]
        self.services.sound.play("notch")
