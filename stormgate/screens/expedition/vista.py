"""A settled land and a hand of cards, behind the title. The game's own map draws it."""

from typing import Any

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.modes.expedition import placing
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Land, Secrets
from stormgate.render.camera import View
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.field.view import FieldView
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.vista_look import VISTA_LOOK, VistaLook
from stormgate.screens.screen import Services
from stormgate.ui.canvas import usual_canvas_for
from stormgate.ui.drawings import Pose
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel

# On a narrower canvas the menu would lie over the cards.
_ROOM_FOR_CARDS = 1180
# Of a card's width: from one to the next, from the bottom edge to the middle one, and the droop of the rest.
_STEP, _RISE, _DROOP = 0.9, 0.62, 0.045
_TILT, _DEAL_SECONDS = 0.085, 0.35


class Vista:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._look = services.library.spec(VISTA_LOOK, VistaLook)
        self._session = Session(services, _staged(services.library, self._look), watching=True)
        self._field = FieldView(self._session)
        self.panels: list[Panel[Any]] = [_Hand(services, self._session, self._look)]

    def draw(self, seconds: float) -> None:
        self._field.draw(seconds, False)

    def resize(self) -> None:
        canvas, look = usual_canvas_for(self._services.interface.canvas), self._look
        width, height, (across, down) = canvas.width / look.zoom, canvas.height / look.zoom, look.gate_at
        self._services.stage.frame(View(-width * across, -height * (1 - down), width, height))

    def close(self) -> None:
        self._session.match.close()
        self._field.close()


def _staged(library: Library, look: VistaLook) -> ExpeditionMatch:
    """Under a pack with a smaller map, it ends at the rim."""
    match = EXPEDITION.start(library, Setup(EXPEDITION.name, look.seed), EventBus())
    run, grid, road = match.run, match.run.grid, {}
    end = grid.centre
    for step in look.road:
        if (place := grid.moved(grid.centre, step)) is None:
            break
        road[place], end = end, place
    seen = {near for place in (grid.centre, *road) for near in grid.within(place, look.sight)}
    land = run.state.land = Land(grid.centre, [place not in seen for place in grid.hexes], road=road)
    run.state.secrets, run.state.choices, run.state.quests = Secrets(), [], {}
    for kind, steps in look.cards.items():
        for place in (grid.moved(grid.centre, step) for step in steps):
            free = place in seen and place not in road and place != land.base
            if place is not None and free and run.spec.deck.cards[kind].category != "path":
                placing.alter(run, land, kind, place)
    match.settle_land()
    return match


class _Hand(Panel[tuple[int, bool]]):
    def __init__(self, services: Services, session: Session, look: VistaLook) -> None:
        self._shell, self._look = services.shell, look
        self._interface = services.interface
        self._faces = Faces(services, session.run.spec)

    def model(self) -> tuple[int, bool] | None:
        if self._interface.canvas.width < _ROOM_FOR_CARDS:
            return None
        return self._faces.revision, self._shell.covered

    def paint(self, painter: Painter, model: tuple[int, bool]) -> None:
        look, canvas, width = self._look, painter.canvas, self._look.card_width
        middle = canvas.right - (len(look.hand) + 1) * _STEP * width / 2 - 20
        for number, kind in enumerate(look.hand):
            out = number - (len(look.hand) - 1) / 2
            dealt = painter.ease(f"dealt {number}", not model[1], _DEAL_SECONDS * (1 + number / 4), start=0)
            y = canvas.bottom - width * (_RISE - _DROOP * out * out) + 2 * width * (1 - dealt)
            if dealt:
                pose = Pose(middle + out * _STEP * width * dealt, y, angle=out * _TILT * dealt)
                self._faces.paint(painter, self._faces.of(kind), pose, width)
