"""Carries a command out as a player would: with the mouse, with the keys alone or with a pad alone."""

from collections import Counter

from stormgate.modes.expedition import commands as c
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.session import card_control, option_control
from tests.graphics.mouseless import OnPad, TurnTypist, towards
from tests.graphics.player import RIGHT

_PATIENCE = 60


class Hands:
    """With the mouse. Every other card is dragged."""

    def __init__(self, player):
        self.player = player
        self.landed = Counter()

    def play_until(self, bot, done):
        """The bot decides, and the hands do it. Waves are fought without frames."""
        player = self.player
        while not (done() or player.match.outcome):
            if (command := next(bot(player.match), None)) is None:
                player.match.step()
                if player.state.phase is not Phase.MONSTER:
                    player.frames(1)
            else:
                self.perform(command)

    def perform(self, command):
        player = self.player
        before = len(player.match.log)
        player.wait(0.4)
        self._gesture(command)
        assert player.commands[before:] == [command], (
            command,
            player.commands[before:],
            player.session.refusal,
        )
        self.landed[type(command).__name__] += 1

    def _gesture(self, command):
        session = self.player.session
        match command:
            case c.PlayCard(card, at):
                self.play(card, at)
            case c.HoldCard(card):
                self.hold(card)
            case c.Visit(at):
                self.use(at)
            case c.Choose(option) if session.picking:
                self.use(session.choice.options[option].at)
            case c.Choose(option):
                self.push(option_control(option))
            case _:
                self.push(_BUTTONS[type(command)])

    def push(self, name):
        self.player.click(self.player.control(name))

    def use(self, at):
        self.player.click(self.player.hex(at))

    def hold(self, card):
        self.player.click(self.player.card(card), RIGHT)

    def play(self, card, at):
        player = self.player
        if self.landed["PlayCard"] % 2:
            end = player.hex(at)
            player.drag(player.card(card), end)
        else:
            player.play(card, at)


class KeyPresser(TurnTypist):
    """With the usual keys and nothing else."""

    KEYS = {"use": "enter", "back": "x", "panel": "i", "next_card": "e", "hold": "f", "end_turn": "space"}  # noqa: RUF012

    def go_to(self, at):
        session = self.session
        for _ in range(_PATIENCE):
            if self.interface.focus.name:
                self.do("back")
            elif session.by_mouse:
                self.do("use")
            elif session.cursor == at:
                return
            else:
                self.do(towards(*map(session.canvas_point, (session.cursor, at)))[0])
                self.wait_until(
                    lambda: session.layout.field.contains(session.canvas_point(session.cursor)), 3
                )
        raise AssertionError(f"the cursor does not get to {at}")


class PadPresser(OnPad, KeyPresser):
    KEYS = {  # noqa: RUF012
        **{"use": "face_a", "back": "face_b", "hold": "face_x", "end_turn": "face_y"},
        **{"panel": "rstick", "next_card": "rshoulder"},
    }


class CursorHands(Hands):
    """For a `KeyPresser` or a `PadPresser`."""

    def push(self, name):
        if name in ("end turn", "next round"):
            self.player.do("end_turn")
        else:
            self.player.choose(name)

    def use(self, at):
        self.player.go_to(at)
        self.player.do("use")

    def hold(self, card):
        self._take(card)
        self.player.do("hold")
        self.player.do("back")

    def play(self, card, at):
        self._take(card)
        self.use(at)

    def _take(self, card):
        for _ in self.player.state.deck.hand:
            if self.player.session.held_card != card:
                self.player.do("next_card")
        assert self.player.has(card_control(card))


_BUTTONS = {
    c.EndTurn: "end turn",
    c.NextRound: "next round",
    c.Redraw: "redraw",
    c.Undo: "undo",
    c.Decline: "choice decline",
    c.Retire: "retire",
}
