"""What the recorded player does in an Expedition, and where."""

from stormgate.match.commands import Command
from stormgate.modes.expedition import commands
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


def choice_of(match: ExpeditionMatch, command: Command) -> Choice | None:
    """The one that it is about to answer."""
    return match.run.state.choices[0] if isinstance(command, commands.Choose) else None


def deed_of(session: Session, command: Command, tick: int, choice: Choice | None) -> Deed:
    text, key, names = ModeText(session.text, session.match.setup.mode), key_of(type(command)), {}
    icon, cards, point = _ICONS.get(key, key), session.state.deck.cards, None
    if isinstance(command, commands.PlayCard | commands.HoldCard):
        # An undo can take a card away again, and a replay's first commands are taken on trust.
        if command.card not in range(len(cards)):
            return Deed("cards", text("deed.other"), tick)
        kind = cards[command.card].kind
        icon = card_symbol(session.services.library, session.run.spec, kind).icon
        names["card"] = describe.name(session.text, "card", kind)
        key = "release_card" if isinstance(command, commands.HoldCard) and not command.held else key
    elif choice and isinstance(command, commands.Choose):
        key, names["option"] = "choose_option", option_name(session, choice, command.option)
    if isinstance(command, commands.PlayCard | commands.Visit) and command.at in session.run.grid.hexes:
        point = session.point_of(command.at)
    return Deed(icon, brief(text(f"deed.{key}", **names)), tick, point)


def option_name(session: Session, choice: Choice, number: int) -> str:
    option, land = choice.options[number], session.run.land
    if option.at is None:
        return describe.option(session.text, session.run.spec, choice, option).name
    tower = land.towers.get(option.at)
    kind = tower.kind if tower else land.terrain.get(option.at)
    return describe.name(session.text, "card", kind) if kind else session.text("expedition.replay.a_hex")
