"""Leads the player: one hint at a time, and a pause at some breaks."""

from stormgate.modes.defense import events
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import Phase
from stormgate.modes.defense.trials.conditions import AT_MOST
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.screens.defense.lessons import LESSONS, Spot
from stormgate.screens.defense.session import Session
from stormgate.screens.tutor import Tutor

# The lessons that urge more of what a Trial's condition may limit, by that condition's measure.
_RATIONED = {
    "zaps": ("zap",),
    "overloads": ("overload",),
    "energy_spent": ("upgrade", "hammer"),
    "conduits": ("hammer",),
    "links": ("circuit",),
}


def _misleading(match: DefenseMatch) -> set[str]:
    """The lessons that would go against a Trial's own advice, or cost one of its stars."""
    if not isinstance(match, TrialMatch):
        return set()
    rationed = {each.measure for each in (*match.trial.goal, *match.trial.stars) if each.bound == AT_MOST}
    return {"line", *(lesson for measure in rationed for lesson in _RATIONED.get(measure, ()))}


class Guide(Tutor):
    def __init__(self, session: Session) -> None:
        super().__init__(session, LESSONS, session.controls)
        # Whether the present pause is the guide's own.
        self.waiting = False
        self._session = session
        self._battle = session.battle
        self._pause_due = False
        self._misleading = _misleading(session.match)
        bus = session.match.bus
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

    def after_tick(self) -> None:
        # Once the last orb is in, so that the player has the whole purse to spend.
        if self._pause_due and not len(self._battle.orbs):
            self._pause_due = False
            if not self._battle.fighting:
                self._session.clock.paused = self.waiting = True
                if self._guided_break:
                    self._settings.remember_hint(f"break-{self._battle.state.waves_done}")

    def update(self, seconds: float) -> None:
        self.waiting &= self._session.clock.paused
        super().update(seconds)

    def _time_runs(self) -> bool:
        return not self._session.clock.paused and self._battle.state.phase is not Phase.WAITING

    def _situation(self) -> object:
        session, match = self._session, self._session.match
        return match.tick, len(match.log), session.selected_id, session.tabs.showing, session.sight.outlook

    def _withheld(self, name: str) -> bool:
        return name in self._misleading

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
