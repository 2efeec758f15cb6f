"""The viewer's steering, with a cursor that looks at pieces and never takes one up."""

from collections.abc import Mapping

from stormgate.content.spec import Point
from stormgate.screens.bastion.session import Session
from stormgate.screens.replays.deck import Deck
from stormgate.screens.replays.steering import ReplaySteering
from stormgate.ui.painter import Action


class BoardSteering(ReplaySteering):
    def __init__(self, session: Session, deck: Deck, hotkeys: Mapping[str, Action]) -> None:
        # Nothing can be fired here, so the Overload's key is free.
        super().__init__(deck, {**hotkeys, "overload": self._look_at_next})
        self._session = session
        # The piece that the keys are on. The cursor goes wherever it is moved.
        self._followed: int | None = None

    def stop_looking(self) -> bool:
        followed, self._followed = self._followed, None
        return followed is not None

    def _point(self, mouse: Point | None) -> None:
        session = self._session
        covered = self._services.interface.point_at(mouse)
        if session.by_mouse:
            self._followed, session.mouse = None, mouse
            session.cursor = session.layout.cell_under(mouse) if mouse and not covered else None
            return
        owners = session.run.network.owners
        session.cursor = next((cell for cell, id_ in owners.items() if id_ == self._followed), None)
        session.mouse = session.layout.cell_rect(session.cursor).centre if session.cursor else None

    def _look_at_next(self) -> None:
        """From left to right."""
        self._services.input.steer_without_mouse()
        tour = list(dict.fromkeys(id_ for _, id_ in sorted(self._session.run.network.owners.items())))
        after = tour.index(self._followed) + 1 if self._followed in tour else 0
        self._followed = tour[after % len(tour)] if tour else None
