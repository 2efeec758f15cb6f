"""What the recorded player does in a Bastion, and where."""

from typing import NamedTuple

from msgspec.structs import replace

from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.modes.bastion import commands, grid
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.state import Offer, Piece
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.symbols import offer_symbol, symbol
from stormgate.screens.mode_text import ModeText
from stormgate.screens.notice import brief
from stormgate.screens.replays.deeds import Deed, key_of

# Among the run's symbols, by the command's key in the text. One that has none is an icon's name.
_SYMBOLS = {
    "place_piece": "dodge",
    "stow_piece": "tray",
    "sell_piece": "sell",
    "take_draft": "draft",
    "skip_draft": "gold",
    "buy": "market",
    "reroll": "reroll",
    "choose_boon": "xp",
    "call_wave": "wave",
    "lift": "focus",
    "drop": "dodge",
    "overload": "overload",
}


class Subject(NamedTuple):
    """What a command's numbers stood for, before it was given."""

    piece: Piece | None = None
    offer: Offer | None = None
    boon: str | None = None
    point: Point | None = None


def subject_of(match: BastionMatch, command: Command) -> Subject:
    state, spec, offer = match.run.state, match.run.spec, None
    match command:
        case commands.ChooseBoon(option):
            return Subject(boon=state.boon_offer[option])
        case commands.Overload(column):
            return Subject(point=grid.point(spec.board, (column, -1)))
        case commands.TakeDraft(number):
            offer = state.draft[number]
        case commands.Buy(stall):
            offer = state.market[stall]
    id_ = state.fight.lifted if isinstance(command, commands.Drop) else getattr(command, "piece", None)
    if id_ is None or id_ not in state.pieces:
        return Subject(offer=offer)
    piece, point = replace(state.pieces[id_]), None
    if spot := getattr(command, "spot", None) or piece.spot:
        columns, rows = zip(*grid.cells_at(spec.pieces.shapes[piece.shape], spot), strict=True)
        point = grid.point(spec.board, (sum(columns) / len(columns), sum(rows) / len(rows)))
    return Subject(piece, offer, point=point)


def deed_of(session: Session, command: Command, tick: int, subject: Subject | None) -> Deed:
    text, library, key = session.text, session.services.library, key_of(type(command))
    piece, offer, boon, point = subject or Subject()
    if isinstance(command, commands.PlacePiece) and not command.spot:
        key = "stow_piece"
    icon, name = symbol(library, "run", _SYMBOLS[key]).icon if key in _SYMBOLS else key, ""
    if offer:
        icon, name = offer_symbol(library, offer).icon, describe.offer(text, session.run.spec, offer).name
    elif boon:
        icon, name = symbol(library, "boon", boon).icon, describe.name(text, "boon", boon)
    elif piece:
        name = describe.piece_title(text, piece)
        key = "move_piece" if key == "place_piece" and piece.spot else key
    words = ModeText(text, session.match.setup.mode)(f"deed.{key}{'_named' * bool(name)}", name=name)
    return Deed(icon, brief(words), tick, point)
