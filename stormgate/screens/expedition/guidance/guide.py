"""Leads a new player through an Expedition."""

from stormgate.modes.expedition import events
from stormgate.modes.expedition.commands import Redraw
from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition import orders
from stormgate.screens.expedition.guidance.lessons import ASIDES, LESSONS, PREFIX, Spot
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.turn_tutor import TurnTutor


class Guide(TurnTutor):
    _pressing = ("stealth", "boss")

    def __init__(self, session: Session) -> None:
        super().__init__(session, LESSONS, ASIDES, PREFIX)
        self._session = session
        # The hex that a hint last brought into view. The player is free to look away from it.
        self._brought: Hex | None = None
        session.match.bus.subscribe(events.TerrainChanged, self._on_terrain)

    def update(self, seconds: float) -> None:
        session = self._session
        super().update(seconds)
        aim = self.lesson and self.lesson.aim
        session.hinted = aim.at if isinstance(aim, Spot) and not session.interrupted else None
        busy = session.dragging or session.modal or session.camera.moving
        if session.hinted != self._brought and not busy:
            self._brought = session.hinted
            # A mouse is already on its way to the next hex, so the bubble shows the way instead.
            if session.hinted is not None and not session.by_mouse:
                session.bring_into_view([session.hinted])

    @property
    def _turn(self) -> object:
        return self._session.state.round, self._session.state.phase

    @property
    def _followed(self) -> str | None:
        session = self._session
        if session.dialog is Dialog.DECK:
            return "deck"
        if any(isinstance(command, Redraw) for _, command in session.match.log[-1:]):
            return "redraw"
        return "speed" if session.running and session.clock.speed != 1 else None

    def _time_runs(self) -> bool:
        """A turn waits for the player, and so does a hint that asks for a deed."""
        hidden = self._session.interrupted or orders.reads_a_card(self._session)
        return self._shows_an_aside and not hidden

    def _situation(self) -> object:
        return self._step, self._session.held_card, self._settings.values.hints_seen

    def _on_terrain(self, event: events.TerrainChanged) -> None:
        if event.terrain and event.at in self._session.run.land.towers:
            self._learn("terrain")
