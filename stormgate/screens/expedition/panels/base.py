"""What every panel of an Expedition has to hand."""

from collections.abc import Iterable
from typing import TypeVar

from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards.figures import paint_figure
from stormgate.screens.expedition.pictures import Pictures
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.symbols import card_symbol, symbol
from stormgate.screens.hud.voice import HudVoice
from stormgate.ui.painter import Painter
from stormgate.ui.panel import CachedPanel, Panel
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

M = TypeVar("M")


class Voice(HudVoice[Session]):
    """The words and symbols of a run."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.run = session.run
        self.state = session.state
        self.spec = session.run.spec

    def name(self, section: str, name: str) -> str:
        return describe.name(self.text, section, name)

    def symbol(self, name: str) -> Symbol:
        return symbol(self.session.services.library, name)

    def card_symbol(self, kind: str) -> Symbol:
        return card_symbol(self.session.services.library, self.spec, kind)

    @property
    def models_revision(self) -> int:
        """For the model of a panel that uses `paint_model`."""
        return self.session.services.stage.portraits.atlas.revision

    def paint_model(self, painter: Painter, card: str, rect: Rect) -> None:
        stage = self.session.services.stage
        paint_figure(painter, stage, Pictures(stage).card(card), rect)


class ExpeditionPanel(Voice, Panel[M]):
    def lights(self, control: str) -> Iterable[Hex]:
        """The hexes to light on the map while the player points at that control."""
        return ()


class StampedPanel(ExpeditionPanel[M], CachedPanel[M]):
    def basis(self) -> object:
        return self.session.stamp()


class SettledPanel(StampedPanel[M]):
    """For what the course of a fight leaves alone."""

    def basis(self) -> object:
        session, state = self.session, self.state
        steps = len(session.match.log), state.phase, state.round, state.tally.bosses
        return *steps, session.wording
