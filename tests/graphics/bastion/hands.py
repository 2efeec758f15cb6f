"""Carries a command out as a player would: with the mouse, with the keys alone or with a pad alone."""

from collections import Counter

from stormgate.modes.bastion import commands as c
from stormgate.modes.bastion import grid
from stormgate.screens.bastion.hand import Stall, boon_control, piece_control
from tests.graphics.mouseless import OnPad, TurnTypist
from tests.graphics.player import RIGHT

_BUTTONS = {c.SkipDraft: "skip draft", c.Reroll: "reroll", c.CallWave: "call wave"}
_PATIENCE = 40


class Hands:
    """With the mouse. In a wave a piece is dragged, and in a break it is clicked."""

    def __init__(self, player):
        self.player = player
        self.landed, self.missed = Counter(), Counter()

    def play_until(self, bot, done):
        """The bot decides, and the hands do it. While they rest, a wave is fought without frames."""
        player = self.player
        while not (done() or player.match.outcome):
            for command in bot(player.match):
                self.perform(command)
            fighting = player.session.fighting
            player.match.step()
            if fighting != player.session.fighting:
                player.wait(0.5)
                self.let_go()

    def let_go(self):
        """A wave may end with the button down."""
        self.player.release(self.player.cell(0, 0))

    def perform(self, command):
        """A wave runs on meanwhile, so there a command may come too late."""
        player, fighting = self.player, self.player.session.fighting
        before = len(player.match.log)
        player.wait(0 if fighting else 0.4)
        if not player.match.check(command).allowed:
            return
        self._gesture(command)
        sent = player.commands[before:]
        # The hand always names a spot, even for a piece that goes back.
        landed = command in sent or (command == c.Drop() and any(isinstance(each, c.Drop) for each in sent))
        unmoved = (
            isinstance(command, c.PlacePiece) and player.state.pieces[command.piece].spot == command.spot
        )
        assert landed or fighting or unmoved, (command, sent, player.session.refusal)
        (self.landed if landed or unmoved else self.missed)[type(command).__name__] += 1

    def _gesture(self, command):
        match command:
            case c.TakeDraft(number, piece) | c.Buy(number, piece):
                self.push(Stall("draft" if isinstance(command, c.TakeDraft) else "market", number).control)
                self.push("tray") if self.player.session.hand else self.use_piece(piece)
            case c.PlacePiece(piece, spot):
                self.use_piece(piece)
                self.use(self._turned_to(spot)) if spot else self.push("tray")
            case c.SellPiece(piece):
                self.use_piece(piece)
                self.push("sell")
                if self.player.session.selling:
                    self.push("sell")
            case c.ChooseBoon(option):
                self.push(boon_control(option))
            case c.Lift(piece):
                self.lift(self._cell_of(piece))
            case c.Drop(spot):
                self.drop(spot or self.player.state.pieces[self.player.state.fight.lifted].spot)
            case c.Overload(column):
                self.overload(column)
            case _:
                self.push(_BUTTONS[type(command)])

    def push(self, name):
        self.player.click(self.player.control(name))

    def use(self, cell):
        self.player.click(self.player.cell(*cell))

    def use_piece(self, piece):
        on_board = self.player.state.pieces[piece].spot
        self.use(self._cell_of(piece)) if on_board else self.push(piece_control(piece))

    def lift(self, cell):
        self.player.press(self.player.cell(*cell))

    def drop(self, spot):
        player = self.player
        # Over the sky first, or a move of no distance would be a click.
        player.move(player.cell(0, player.run.spec.board.rows + 2))
        player.release(player.cell(*self._turned_to(spot)))

    def turn(self):
        self.player.key("r")

    def overload(self, column):
        self.player.click(self.player.cell(column, self.player.run.spec.board.rows + 2), RIGHT)

    def _cell_of(self, id_):
        piece = self.player.state.pieces[id_]
        return grid.cells_at(self.player.run.spec.pieces.shapes[piece.shape], piece.spot)[0]

    def _turned_to(self, spot):
        """Returns the cell at which the cursor puts it there."""
        session = self.player.session
        for _ in range((spot.turns - session.hand.turns) % grid.TURNS if session.hand else 0):
            self.turn()
        across, up = session.hand.pivot if session.hand else (0, 0)
        return spot.column + across, spot.row + up


class KeyPresser(TurnTypist):
    """With the usual keys and nothing else."""

    KEYS = {"use": "enter", "back": "x", "panel": "i", "turn": "r", "overload": "f", "next_piece": "tab"}  # noqa: RUF012

    def go_to(self, cell):
        session = self.session
        for _ in range(_PATIENCE):
            if self.interface.focus.name:
                self.do("panel")
            elif session.by_mouse:
                self.do("up")
            elif session.cursor == cell:
                return
            elif session.cursor[0] != cell[0]:
                self.do("left" if cell[0] < session.cursor[0] else "right")
            else:
                self.do("down" if cell[1] < session.cursor[1] else "up")
        raise AssertionError(f"the cursor does not get to {cell}")


class PadPresser(OnPad, KeyPresser):
    KEYS = {  # noqa: RUF012
        **{"use": "face_a", "back": "face_b", "overload": "face_x"},
        **{"panel": "rstick", "turn": "rshoulder", "next_piece": "rtrigger"},
    }


class CursorHands(Hands):
    """For a `KeyPresser` or a `PadPresser`."""

    def let_go(self):
        pass

    def push(self, name):
        self.player.choose(name)

    def use(self, cell):
        self.player.go_to(cell)
        self.player.do("use")

    def lift(self, cell):
        self.use(cell)

    def drop(self, spot):
        self.use(self._turned_to(spot))

    def turn(self):
        self.player.do("turn")

    def overload(self, column):
        self.player.go_to((column, 3))
        self.player.do("overload")
