"""What every panel of a Bastion has to hand."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.state import Phase, Piece
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.symbols import cells_of, paint_piece, symbol
from stormgate.screens.hud.voice import HudVoice
from stormgate.ui.painter import Action, Painter, Tip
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

    def symbol(self, section: str, name: str) -> Symbol:
        return symbol(self.session.services.library, section, name)

    def title(self, piece: Piece) -> str:
        title = describe.piece_title(self.text, piece)
        return self.say("at_level", name=title, level=piece.level) if piece.level > 1 else title

    def paint_piece(self, painter: Painter, rect: Rect, piece: Piece, largest: float = 18) -> None:
        paint_piece(painter, rect, cells_of(self.spec, piece), self.symbol("type", piece.type), largest)


class BastionPanel(Voice, Panel[M]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tips: tuple[object, dict[str, Tip]] = None, {}

    def lasting_tip(self, key: str, write: Callable[[], Tip]) -> Tip:
        """For a panel that a fight paints again and again. A new phase or boon has it written afresh."""
        state = self.state
        if self._tips[0] != (basis := (state.wave, state.phase, len(state.boons), self.session.wording)):
            self._tips = basis, {}
        tips = self._tips[1]
        if key not in tips:
            tips[key] = write()
        return tips[key]

    @property
    def in_a_break(self) -> bool:
        return self.state.phase is Phase.BUILD

    def lights(self, control: str) -> Iterable[Cell]:
        """The cells to light while the player points at that control."""
        return ()

    def order(self, give: Callable[..., object], *arguments: object) -> Action | None:
        """One of `orders` as a control's action. In a replay the control has none."""
        return None if self.session.watching else partial(give, self.session, *arguments)


class SettledPanel(BastionPanel[M], CachedPanel[M]):
    """For what neither the course of a fight nor a turn of the piece in hand changes."""

    def basis(self) -> object:
        session, state, hand = self.session, self.state, self.session.hand
        holding = hand and (hand.id, hand.stall), session.mutation
        steps = len(session.match.log), session.reacted_at, state.phase, state.wave
        return *steps, holding, session.wording, session.layout
