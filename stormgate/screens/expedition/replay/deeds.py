"""What the recorded player does in an Expedition, and where."""

from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.modes.expedition import commands, events
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.state import Choice
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.symbols import card_symbol
from stormgate.screens.mode_text import ModeText
from stormgate.screens.notice import brief
from stormgate.screens.replays.deeds import Deed, key_of

# By the command's key in the text. One that has none goes by its card or its key.
_ICONS = {
    "visit": "eye",
    "choose": "done",
    "decline": "unlink",
    "end_turn": "wave",
    "next_round": "next",
    "retire": "trial",
}


class Deeds:
    """A log holds only the number of an option, so its name is known once it has been seen to be chosen."""

    def __init__(self, session: Session, opening: ExpeditionMatch) -> None:
        """`opening` is the match before the replay's first command, which is never seen to be given."""
        self._session = session
        self._text = ModeText(session.text, session.match.setup.mode)
        # By their places in the log.
        self._chosen: dict[int, tuple[Choice, int]] = {}
        self._open = next(iter(opening.run.state.choices), None)
        self._note(len(opening.log))
        self.look()
        session.match.bus.subscribe(events.ChoiceMade, self._on_choice)
        session.match.on_settled = self.look

    def look(self) -> None:
        """Notes the choice that the next command may answer."""
        self._open = next(iter(self._session.state.choices), None)

    def deed(self, number: int, command: Command, tick: int) -> Deed:
        session, key, names = self._session, key_of(type(command)), {}
        icon, cards = _ICONS.get(key, key), session.state.deck.cards
        if isinstance(command, commands.PlayCard | commands.HoldCard):
            # An undo can take a card away again, and a replay's first commands are taken on trust.
            if command.card not in range(len(cards)):
                return Deed("cards", self._text("deed.other"), tick)
            kind = cards[command.card].kind
            icon = card_symbol(session.services.library, session.run.spec, kind).icon
            names["card"] = describe.name(session.text, "card", kind)
            key = "release_card" if isinstance(command, commands.HoldCard) and not command.held else key
        elif number in self._chosen:
            choice, option = self._chosen[number]
            key, names["option"] = "choose_option", option_name(session, choice, option)
        return Deed(icon, brief(self._text(f"deed.{key}", **names)), tick)

    def where(self, command: Command) -> Point | None:
        if isinstance(command, commands.PlayCard | commands.Visit):
            return self._session.point_of(command.at)
        return None

    def _on_choice(self, _: events.ChoiceMade) -> None:
        self._note(len(self._session.match.log) - 1)

    def _note(self, number: int) -> None:
        for _, command in self._session.match.log[number : number + 1]:
            if self._open and isinstance(command, commands.Choose):
                self._chosen[number] = self._open, command.option


def option_name(session: Session, choice: Choice, number: int) -> str:
    option, land = choice.options[number], session.run.land
    if option.at is None:
        return describe.option(session.text, session.run.spec, choice, option).name
    tower = land.towers.get(option.at)
    kind = tower.kind if tower else land.terrain.get(option.at)
    return describe.name(session.text, "card", kind) if kind else session.text("expedition.replay.a_hex")
