"""Keeps Storm Sight's forecast up to date, with a slice of work each frame."""

import math
from enum import StrEnum
from time import perf_counter
from typing import NamedTuple

from stormgate.content.spec import Positive, Share, Spec
from stormgate.modes.defense.forecast import Forecast, Rehearsal, basis, can_foresee
from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.screen import Services

# The bar that shows the work moves in this many steps, each of which repaints the wave's card.
_PROGRESS_STEPS = 8


class Budget(Spec, frozen=True):
    share: Share
    least_ms: Positive
    most_ms: Positive


class MarksLook(Spec, frozen=True):
    gap: Positive
    dot: tuple[Positive, Positive]
    chevron: tuple[Positive, Positive]
    bar: Positive
    seal: Positive
    stale_opacity: Share
    close_call: Share


class SightLook(Spec, frozen=True):
    """The shape of `data/look/sight.yaml`."""

    budget: Budget
    marks: MarksLook


class Mood(StrEnum):
    IDLE = "idle"  # there is no coming wave
    BARRED = "barred"  # by the difficulty
    OFF = "off"
    WORKING = "working"
    READY = "ready"


class Outlook(NamedTuple):
    mood: Mood
    # While it works, this is the stale one.
    forecast: Forecast | None = None
    # The one that stood before the player's last change in this break.
    before: Forecast | None = None


def _work(rehearsal: Rehearsal, until: float) -> None:
    """At least a tick, however late it is."""
    while not rehearsal.forecast:
        rehearsal.step()
        if perf_counter() >= until:
            return


class Sight:
    def __init__(self, services: Services, match: DefenseMatch) -> None:
        # False where nobody is there to act on it.
        self.enabled = True
        self.outlook = Outlook(Mood.IDLE)
        self._services = services
        self._match = match
        self._rehearsal: Rehearsal | None = None
        self._break: object = None
        self._looked_at: object = None
        self._basis: object = None
        # Those of this break, so that an undo is answered at once.
        self._known: dict[object, Forecast] = {}
        self._rested_at = perf_counter()
        self._last_rest = 0.0

    @property
    def look(self) -> SightLook:
        return self._services.library.spec("look/sight", SightLook)

    @property
    def progress(self) -> float:
        return int(self._rehearsal.progress * _PROGRESS_STEPS) / _PROGRESS_STEPS if self._rehearsal else 0.0

    def toggle(self) -> None:
        settings = self._services.settings
        settings.change(storm_sight=not settings.values.storm_sight)

    def update(self) -> None:
        """Once a frame. A slow machine gets longer slices, so that the answer comes as soon."""
        began, rehearsal = perf_counter(), self._rehearsal
        # The shorter of two frames, so that one hitch does not earn a slice that makes another.
        rest, self._last_rest = min(began - self._rested_at, self._last_rest), began - self._rested_at
        self._follow()
        # The frames of a change and of its answer have cards and marks to repaint, so they get no slice.
        if rehearsal and rehearsal is self._rehearsal and not self._publish():
            budget = self.look.budget
            ms = min(max(1000 * rest * budget.share, budget.least_ms), budget.most_ms)
            _work(rehearsal, began + ms / 1000)
        self._rested_at = perf_counter()

    def finish(self) -> None:
        """However long it takes: for a picture that must not depend on the machine."""
        self._follow()
        if self._rehearsal:
            _work(self._rehearsal, math.inf)
            self._publish()

    def _follow(self) -> None:
        match, state = self._match, self._match.battle.state
        if mood := self._reason_to_rest():
            if mood is not self.outlook.mood:
                self._forget(mood)
            return
        if (this_break := (state.wave, state.tally.overflows)) != self._break:
            self._forget(Mood.WORKING)
            self._break = this_break
        if (situation := (len(match.log), state.corruption, state.gate_hp)) != self._looked_at:
            self._looked_at = situation
            if (now := basis(match)) != self._basis:
                self._basis = now
                self._start()

    def _reason_to_rest(self) -> Mood | None:
        match = self._match
        if not self.enabled or match.battle.fighting or match.outcome:
            return Mood.IDLE
        if not can_foresee(match):
            return Mood.BARRED
        return None if self._services.settings.values.storm_sight else Mood.OFF

    def _forget(self, mood: Mood) -> None:
        self._stop()
        self._known.clear()
        self._break = self._looked_at = self._basis = None
        self.outlook = Outlook(mood)

    def _start(self) -> None:
        self._stop()
        if known := self._known.get(self._basis):
            self._show(known)
        else:
            self._rehearsal = Rehearsal(self._services.library, self._match)
            self.outlook = Outlook(Mood.WORKING, self.outlook.forecast)

    def _publish(self) -> bool:
        """Returns whether the work was done."""
        forecast = self._rehearsal.forecast if self._rehearsal else None
        if forecast:
            self._known[self._basis], self._rehearsal = forecast, None
            self._show(forecast)
        return forecast is not None

    def _show(self, forecast: Forecast) -> None:
        self.outlook = Outlook(Mood.READY, forecast, self.outlook.forecast)

    def _stop(self) -> None:
        if self._rehearsal:
            self._rehearsal.close()
        self._rehearsal = None
