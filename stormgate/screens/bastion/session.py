"""A Bastion on screen, and what the player is doing with it. `orders` writes here; views and panels read."""

from enum import Enum, auto

from stormgate.modes.bastion import moving, previews
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.network import Network
from stormgate.modes.bastion.previews import Preview
from stormgate.modes.bastion.state import Phase, Spot
from stormgate.screens.bastion.controls import MODE, ControlsSpec, bastion_bindings
from stormgate.screens.bastion.hand import Hand, Stall, piece_control
from stormgate.screens.bastion.layout import Layout
from stormgate.screens.prompts import Prompts
from stormgate.screens.screen import Services
from stormgate.screens.turn_session import TurnSession
from stormgate.ui.rect import Rect


class Dialog(Enum):
    HELP = auto()


class Session(TurnSession[BastionMatch]):
    controls: ControlsSpec

    def __init__(
        self, services: Services, match: BastionMatch, watching: bool = False, foot: float = 0
    ) -> None:
        """`foot` is a band along the bottom that the layout keeps free."""
        super().__init__(services, match, Prompts(services, MODE, bastion_bindings(services)), watching)
        self.run = match.run
        self.state = match.run.state
        self.controls = services.library.spec("bastion/controls", ControlsSpec)
        self.lay_out(foot)

        # At most one of these three is set. In a break, a piece in hand still has its spot in the state.
        self.hand: Hand | None = None
        # An upgrade or a mutation that waits for its piece.
        self.mutation: Stall | None = None
        self.aiming_overload = False
        # Whether a held button carries it.
        self.dragging = False
        # Whether the sale of the piece in hand waits for a second press.
        self.selling = False
        # The cell under the mouse, or the one that the keys are on. It may be in the sky or the Gate.
        self.cursor: Cell | None = None
        # The cells that a panel wants lit, and those that a hint is about. The steering leaves both alone.
        self.spotlight: tuple[Cell, ...] = ()
        self.hinted: tuple[Cell, ...] = ()
        # Whether the fight waits for a lesson. Unlike a pause, that lets a piece be lifted.
        self.held = False
        self._preview: tuple[object, Preview | None] = None, None
        self._rest: tuple[object, Network] = None, self.run.network

    @property
    def field_rect(self) -> Rect:
        return self.layout.field

    @property
    def fighting(self) -> bool:
        return self.state.phase is Phase.FIGHT

    @property
    def time_scale(self) -> float:
        """While a piece is lifted, fast-forward is set aside too."""
        if self.held:
            return 0.0
        return 1.0 if self.state.fight.lifted is None else moving.pace(self.run) / self.clock.speed

    @property
    def slowed(self) -> bool:
        """Whether it is slow motion."""
        return moving.pace(self.run) < 1

    @property
    def pointed_control(self) -> str | None:
        return self.services.interface.pointed

    @property
    def stall(self) -> Stall | None:
        """Of the offer that is being tried."""
        return self.hand.stall if self.hand else self.mutation

    @property
    def holding(self) -> bool:
        return bool(self.hand or self.mutation)

    @property
    def held_control(self) -> str | None:
        """The card or the tray's socket that what is held would have come from."""
        return self.stall.control if self.stall else piece_control(self.hand.id) if self.hand else None

    @property
    def pointed(self) -> int | None:
        """The piece under the cursor or, in the tray, under the mouse or the focus."""
        if self.cursor:
            return (self.network if self.hand else self.run.network).owners.get(self.cursor)
        name = self.pointed_control
        return next((id_ for id_ in self.run.tray if piece_control(id_) == name), None) if name else None

    @property
    def spot(self) -> Spot | None:
        """Where the piece in hand would go."""
        return self.hand.spot_at(self.run.spec.board, self.cursor) if self.hand and self.cursor else None

    @property
    def preview(self) -> Preview | None:
        """Of the piece in hand, or of the mutation. It is the same object while nothing has changed."""
        if self.hand and (spot := self.spot):
            if self._preview[0] != (basis := (len(self.match.log), self.hand, spot)):
                self._preview = basis, previews.placed(self.run, self.hand.id, self.hand.piece, spot)
            return self._preview[1]
        offer = self.mutation.offer(self.state) if self.mutation else None
        if offer is None or (piece := self.pointed) is None:
            return None
        if self._preview[0] != (changing := (len(self.match.log), offer, piece)):
            self._preview = changing, previews.changed(self.run, offer, piece)
        return self._preview[1]

    @property
    def network(self) -> Network:
        """The board as it should be drawn: with the preview, or else without the piece in hand."""
        if preview := self.preview:
            return preview.network
        if self.hand is None or self.hand.id not in self.run.network.edges:
            return self.run.network
        if self._rest[0] != (basis := (len(self.match.log), self.hand.id)):
            self._rest = basis, previews.without(self.run, self.hand.id)
        return self._rest[1]

    def situation(self) -> tuple[object, ...]:
        holding = self.hand, self.mutation, self.aiming_overload
        return *super().situation(), self.state.phase, self.state.wave, self.state.health, *holding

    def resize(self) -> None:
        self.lay_out(self.layout.foot.height)

    def lay_out(self, foot: float) -> None:
        self.layout: Layout = Layout(self.services.interface.canvas, self.run.spec.board, foot)
        self.services.stage.frame(self.layout.view, self.layout.uncovered)
