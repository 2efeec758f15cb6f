"""What every panel of an Expedition has to hand."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards.figures import paint_figure
from stormgate.screens.expedition.pictures import Pictures
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.symbols import card_symbol, symbol
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

M = TypeVar("M")

# Of a plate: the map shows through, and text still stands out on snow.
PLATE_ALPHA = 0.88


class Voice:
    """The words and symbols of a run."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.text = session.text
        self.run = session.run
        self.state = session.state
        self.spec = session.run.spec

    def say(self, key: str, /, **values: object) -> str:
        return self.text(f"expedition.hud.{key}", **values)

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

    def forget(self) -> None:
        """After the state has changed without a command or a tick, as in a replay that jumps."""


class StampedPanel(ExpeditionPanel[M]):
    """Its model is built again only when `basis` changes."""

    docked = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._built: tuple[object, M | None] | None = None

    def basis(self) -> object:
        return self.session.stamp()

    def forget(self) -> None:
        self._built = None

    def model(self) -> M | None:
        basis = self.basis()
        if self._built is None or self._built[0] != basis:
            self._built = basis, self.build()
        return self._built[1]

    @abstractmethod
    def build(self) -> M | None: ...


class SettledPanel(StampedPanel[M]):
    """For what the course of a fight leaves alone."""

    def basis(self) -> object:
        session, state = self.session, self.state
        steps = len(session.match.log), state.phase, state.round, state.tally.bosses
        return *steps, session.text.language, session.prompts.revision, session.kit.scientific


def plate(painter: Painter, name: str, rect: Rect) -> None:
    """It keeps the mouse from the map beneath."""
    painter.control(f"{name} plate", rect)
    painter.box(rect, painter.colors.backdrop, painter.colors.outline, alpha=PLATE_ALPHA)


def paint_plate_head(painter: Painter, name: str, head: Rect, look: Symbol, tip: Tip, fold: Action) -> None:
    """It shows the tip's title, and a click folds the plate away."""
    colors, middle, hover = painter.colors, head.centre[1] + 1, painter.control(name, head, fold, tip)
    painter.icon(look.icon, (head.x + 16, middle), 13, look.color)
    painter.text(tip.title, (head.x + 30, middle), painter.styles.label, colors.secondary)
    painter.icon("up", (head.right - 14, middle), 11, colors.muted.towards(colors.charge, hover))
