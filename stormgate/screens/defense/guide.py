"""Leads the player: one hint at a time, and a pause at some breaks."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from stormgate.match.events import Event
from stormgate.modes.defense import events
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import Phase
from stormgate.modes.defense.trials.conditions import AT_MOST
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.screens.defense.lessons import LESSONS, Spot
from stormgate.screens.defense.session import Session

# The lessons that urge more of what a Trial's condition may limit, by that condition's measure.
_RATIONED = {
    "zaps": ("zap",),
    "overloads": ("overload",),
    "energy_spent": ("upgrade", "hammer"),
    "conduits": ("hammer",),
    "links": ("circuit",),
}


class Hint(NamedTuple):
    name: str
    aim: Spot | str  # or the name of a control


def _misleading(match: DefenseMatch) -> set[str]:
    """The lessons that would go against a Trial's own advice, or cost one of its stars."""
    if not isinstance(match, TrialMatch):
        return set()
    rationed = {each.measure for each in (*match.trial.goal, *match.trial.stars) if each.bound == AT_MOST}
    return {"line", *(lesson for measure in rationed for lesson in _RATIONED.get(measure, ()))}


class Guide:
    def __init__(self, session: Session) -> None:
        self.enabled = True
        self.lesson: Hint | None = None
        # Whether the present pause is the guide's own.
        self.waiting = False
        self._session = session
        self._battle = session.battle
        self._settings = session.services.settings
        self._seconds_shown: dict[str, float] = defaultdict(float)
        self._shown_at = 0.0
        self._asked: object = None
        self._pause_due = False
        self._misleading = _misleading(session.match)
        bus = session.match.bus
        for name, lesson in LESSONS.items():
            if lesson.learnt:
                bus.subscribe(lesson.learnt, partial(self._on_evidence, name))
        bus.subscribe(events.ResonanceCollected, self._on_resonance)
        bus.subscribe(events.ConduitPlaced, self._on_conduit)
        bus.subscribe(events.WaveStarted, self._on_wave)
        bus.subscribe(events.BreakStarted, self._on_break)

    @property
    def first_run(self) -> bool:
        return f"break-{self._session.controls.guided_breaks}" not in self._settings.values.hints_seen

    @property
    def hint(self) -> Spot | None:
        """Where the lesson points, if that is on the field."""
        return self.lesson.aim if self.lesson and isinstance(self.lesson.aim, Spot) else None

    @property
    def _guided_break(self) -> bool:
        """Those of a first run. A Trial neither has them nor uses them up."""
        session = self._session
        return (
            not session.match.setup.trial and self._battle.state.waves_done <= session.controls.guided_breaks
        )

    @property
    def _had_time_to_read(self) -> bool:
        return self._session.now - self._shown_at >= self._session.controls.hint_reading_seconds

    def dismiss(self) -> None:
        if self.lesson:
            self._learn(self.lesson.name)

    def after_tick(self) -> None:
        # Once the last orb is in, so that the player has the whole purse to spend.
        if self._pause_due and not len(self._battle.orbs):
            self._pause_due = False
            if not self._battle.fighting:
                self._session.clock.paused = self.waiting = True
                if self._guided_break:
                    self._settings.remember_hint(f"break-{self._battle.state.waves_done}")

    def update(self, seconds: float) -> None:
        session, match = self._session, self._session.match
        self.waiting &= session.clock.paused
        # Not in game time, so that fast-forward cannot use a hint up before it is read.
        if self.lesson and not session.clock.paused and self._battle.state.phase is not Phase.WAITING:
            self._seconds_shown[self.lesson.name] += seconds
            if self._seconds_shown[self.lesson.name] > session.controls.hint_seconds:
                self.dismiss()
        situation = (
            match.tick,
            len(match.log),
            session.selected_id,
            session.tabs.showing,
            session.sight.outlook,
        )
        if self.enabled and self._asked != situation:
            self._asked = situation
            self._choose_hint()

    def _choose_hint(self) -> None:
        seen = self._settings.values.hints_seen
        names = [name for name in LESSONS if name not in seen and name not in self._misleading]
        shown = self.lesson.name if self.lesson else None
        if shown in names and not self._had_time_to_read:
            names.sort(key=lambda name: name != shown)
        found = ((name, LESSONS[name].aim(self._session)) for name in names)
        self.lesson = next((Hint(name, aim) for name, aim in found if aim), None)
        if self.lesson and self.lesson.name != shown:
            self._shown_at = self._session.now

    def _on_evidence(self, name: str, event: Event) -> None:
        if LESSONS[name].proof(event):
            self._learn(name)

    def _learn(self, name: str) -> None:
        self._settings.remember_hint(name)
        self._asked = None

    def _on_resonance(self, _: events.ResonanceCollected) -> None:
        if self.lesson and self.lesson.name == "crystal":
            self.dismiss()

    def _on_wave(self, _: events.WaveStarted) -> None:
        """Storm Sight asks for no deed, and its hint's time does not run in a break that waits."""
        if self.lesson and self.lesson.name == "sight" and self._had_time_to_read:
            self.dismiss()

    def _on_conduit(self, event: events.ConduitPlaced) -> None:
        board = self._battle.board
        if board.lines[board.junctions[event.junction].line].wakes_on_wave > 1:
            self._learn("line")

    def _on_break(self, _: events.BreakStarted) -> None:
        """Fast-forward must not run through the choices before and after an Overflow."""
        state, settings = self._battle.state, self._settings.values
        done = state.waves_done
        guided = self._guided_break and f"break-{done}" not in settings.hints_seen
        momentous = self._battle.overflow_is_next or done == state.last_overflow_after
        self._pause_due = self.enabled and done > 0 and (guided or momentous or settings.pause_at_breaks)
