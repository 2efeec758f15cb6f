"""Leads a new player through an Expedition."""

from stormgate.modes.expedition import events
from stormgate.modes.expedition.commands import Redraw
from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition import orders
from stormgate.screens.expedition.guidance.lessons import ASIDES, LESSONS, PREFIX, Spot
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.tutor import Tutor


class Guide(Tutor):
    def __init__(self, session: Session) -> None:
        super().__init__(session, LESSONS, session.controls, PREFIX)
        self._session = session
        self._step: object = None
        # The round and the phase in which an aside was last read. One is enough for a turn.
        self._aside_in: object = None
        # The hex that a hint last brought into view. The player is free to look away from it.
        self._brought: Hex | None = None
        session.match.bus.subscribe(events.TerrainChanged, self._on_terrain)

    def update(self, seconds: float) -> None:
        session, state = self._session, self._session.state
        step = len(session.match.log), state.phase, session.clock.speed
        if step != self._step and self.lesson and self.lesson.name in ASIDES and self._had_time_to_read:
            self.dismiss()
        self._step = step
        if not self.enabled:
            self.lesson = None
        elif self._followed and PREFIX + self._followed not in self._settings.values.hints_seen:
            self._learn(self._followed)
        super().update(seconds)
        aim = self.lesson and self.lesson.aim
        session.hinted = aim.at if isinstance(aim, Spot) and not session.interrupted else None
        busy = session.dragging or session.modal or session.camera.moving
        if session.hinted != self._brought and not busy:
            self._brought = session.hinted
            # A mouse is already on its way to the next hex, so the bubble shows the way instead.
            if session.hinted is not None and not session.by_mouse:
                session.bring_into_view([session.hinted])

    def dismiss(self) -> None:
        if self.lesson and self.lesson.name in ASIDES:
            self._aside_in = self._turn
        super().dismiss()

    @property
    def _turn(self) -> object:
        return self._session.state.round, self._session.state.phase

    @property
    def _followed(self) -> str | None:
        """The aside whose advice is being taken, where no event tells of that."""
        session = self._session
        if session.dialog is Dialog.DECK:
            return "deck"
        if any(isinstance(command, Redraw) for _, command in session.match.log[-1:]):
            return "redraw"
        return "speed" if session.running and session.clock.speed != 1 else None

    def _time_runs(self) -> bool:
        """A turn waits for the player, and so does a hint that asks for a deed."""
        hidden = self._session.interrupted or orders.reads_a_card(self._session)
        return self.lesson is not None and self.lesson.name in ASIDES and not hidden

    def _situation(self) -> object:
        return self._step, self._session.held_card, self._settings.values.hints_seen

    def _withheld(self, name: str) -> bool:
        return name in ASIDES and name not in ("stealth", "boss") and self._aside_in == self._turn

    def _on_terrain(self, event: events.TerrainChanged) -> None:
        if event.terrain and event.at in self._session.run.land.towers:
            self._learn("terrain")
