"""The veil between one run and the next."""

from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter


class Veil(DefensePanel[bool]):
    """Its model is whether the run is ending, not beginning."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._begins = bool(self.state.legacy.prestiges) and not session.match.tick and not session.match.log

    def model(self) -> bool | None:
        if self.state.phase is Phase.PRESTIGE:
            return True
        self._begins &= self.session.now - self.session.climax_at < self.session.controls.prestige_seconds / 2
        return False if self._begins else None

    def paint(self, painter: Painter, model: bool) -> None:
        session, colors, whole = self.session, painter.colors, painter.canvas.inset(-2)
        seconds = session.controls.prestige_seconds
        if not model:
            painter.box(whole, colors.backdrop, alpha=painter.since(session.climax_at, seconds / 2), corner=0)
            return
        painter.backdrop("veil")
        # One slow swell of light, then dark. With flashes off there is only the dark.
        passed, veil = 1 - painter.since(session.climax_at, seconds), painter.theme.veil
        if session.services.stage.jolts.enabled:
            painter.box(whole, colors.text, alpha=veil.strength * min(passed / veil.peak, 1) ** 2, corner=0)
        painter.box(whole, colors.backdrop, alpha=max(passed - veil.peak, 0) / (1 - veil.peak), corner=0)
