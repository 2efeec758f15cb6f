"""What a new player has to learn: when each lesson applies, where it points, what shows it is learnt."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from stormgate.combat.units import ticks
from stormgate.modes.bastion import events, grid, plans, powers
from stormgate.modes.bastion.commands import Lift, Overload
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import Phase
from stormgate.screens.bastion import describe, glance, orders
from stormgate.screens.bastion.hand import Stall, boon_control, piece_control
from stormgate.screens.bastion.session import Session
from stormgate.screens.tutor import Lesson

PREFIX = "bastion-"
# With an enemy's kind, it names the lesson about that enemy.
FOE = "foe-"
# The fight is held once a barrage's mark has had time to show, and while there is time to get away.
_MARK_SHOWS, _TIME_TO_DODGE = ticks(0.4), ticks(0.6)
# So many enemies are worth an Overload, and so few gaps make a row worth filling.
_CROWD, _FEW_GAPS = 2, 3
_SOON = ticks(3)


class Aim(NamedTuple):
    """At cells of the board, or at controls. Cells beside controls are only marked."""

    cells: tuple[Cell, ...] = ()
    controls: tuple[str, ...] = ()
    # Whether what the lesson is about has been taken up, which has words of its own.
    aiming: bool = False


def _idle(session: Session, after_wave: int = 0) -> bool:
    state = session.state
    return state.phase is Phase.BUILD and state.wave >= after_wave and not session.holding


def _settled(session: Session, after_wave: int = 0) -> bool:
    """With nothing left that must be chosen."""
    return _idle(session, after_wave) and not (session.state.draft or session.state.boon_offer)


def _watching_the_fight(session: Session) -> bool:
    return session.fighting and session.hand is None


def _a_place(session: Session, enemies: Counter[int], touching: bool = False) -> Aim | None:
    cells = glance.good_place(session.run, session.hand, enemies, touching) if session.hand else ()
    return Aim(cells, aiming=True) if cells else None


# Between waves


def _tray(session: Session) -> Aim | None:
    # The keys begin on the draft, and are left there.
    led = session.state.draft and not session.by_mouse
    tray = session.run.tray if _idle(session) and not led else []
    return Aim(controls=(piece_control(tray[0]),)) if tray else None


def _place(session: Session) -> Aim | None:
    return None if session.fighting else _a_place(session, glance.coming(session.run)) or _tray(session)


def _turn(session: Session) -> Aim | None:
    """It keeps to the sky, since the piece is on the move."""
    return Aim() if session.hand and not session.fighting else None


def _synergy(session: Session) -> Aim | None:
    return None if session.fighting else _a_place(session, glance.coming(session.run), touching=True)


def _draft(session: Session) -> Aim | None:
    offers = len(session.state.draft) if _idle(session) and not session.state.boon_offer else 0
    return Aim(controls=tuple(Stall("draft", each).control for each in range(offers))) if offers else None


def _boon(session: Session) -> Aim | None:
    offers = len(session.state.boon_offer) if _idle(session) else 0
    return Aim(controls=tuple(map(boon_control, range(offers)))) if offers else None


def _call(session: Session) -> Aim | None:
    return Aim(controls=("call wave",)) if _settled(session) else None


def _rearrange(session: Session) -> Aim | None:
    run = session.run
    open_ = glance.unguarded(run, glance.coming(run)) if _settled(session, 1) else None
    return Aim(glance.column_cells(run, [open_.most_common(1)[0][0]])) if open_ else None


def _affordable(session: Session, after_wave: int, pieces: bool) -> Aim | None:
    for number, offer in enumerate(session.state.market if _settled(session, after_wave) else ()):
        stall = Stall("market", number)
        if offer and (pieces or offer.ware != "piece") and orders.availability(session, stall).allowed:
            return Aim(controls=(stall.control,))
    return None


def _mutation(session: Session) -> Aim | None:
    if (stall := session.mutation) is None:
        return None
    suited = [id_ for id_ in session.run.spots if session.match.check(stall.command(id_)).allowed]
    return Aim(glance.cells_of(session.run, suited))


def _row(session: Session) -> Aim | None:
    board, owners = session.run.spec.board, session.run.network.owners
    rows = (
        tuple((column, row) for column in range(board.columns) if (column, row) not in owners)
        for row in range(board.rows if _settled(session, 1) else 0)
    )
    gaps = min(filter(None, rows), key=len, default=())
    return Aim(gaps) if 0 < len(gaps) <= _FEW_GAPS else None


def _sell(session: Session) -> Aim | None:
    run, board = session.run, session.run.spec.board
    crowded = len(run.tray) >= board.tray or 4 * len(run.network.owners) > 3 * board.columns * board.rows
    return Aim(controls=("sell",)) if crowded and _idle(session) else None


def _codex(session: Session) -> Aim | None:
    return Aim(controls=("open codex", "open menu")) if _settled(session, 4) else None


def _foe(kind: str, session: Session) -> Aim | None:
    """In the break before it comes, while there is time to read and to build."""
    falls = session.state.falls if _idle(session) else []
    if (column := next((fall.column for fall in falls if fall.kind == kind), None)) is None:
        return None
    boss = plans.is_boss(session.run, kind)
    return Aim(() if boss else glance.column_cells(session.run, [column]), (f"foe {kind}", "telegraph"))


# In a wave


def _dodge(session: Session) -> Aim | None:
    run, hand = session.run, session.hand
    if not session.fighting:
        return None
    if hand:
        # With no place to go to, holding it is the dodge.
        return (
            (_a_place(session, glance.falling(run)) or Aim(aiming=True)) if run.state.fight.evaded else None
        )
    for mark in glance.marks(run):
        piece = None if mark.falls else run.network.owners.get(mark.cell)
        timely = mark.age >= _MARK_SHOWS and mark.left >= _TIME_TO_DODGE
        # A hold that the player could not end by lifting would be a trap.
        if piece is not None and timely and session.match.check(Lift(piece)).allowed:
            return None if piece in glance.dark(run) else Aim(glance.cells_of(run, [piece]))
    return None


def _block(session: Session) -> Aim | None:
    run = session.run
    lances = Counter(mark.cell[0] for mark in glance.marks(run) if mark.falls)
    open_ = glance.unguarded(run, lances) if lances else None
    return Aim(glance.column_cells(run, open_)) if open_ else None


def _move(session: Session) -> Aim | None:
    run = session.run
    if not session.fighting:
        return None
    soon = Counter(fall.column for fall in run.state.falls if fall.tick <= run.state.fight.ticks + _SOON)
    open_ = glance.unguarded(run, glance.falling(run) + soon) if run.state.fight.ticks > _SOON else None
    if open_ and (hand := session.hand) and hand.piece.spot:
        # Not back to the columns that it has just left open.
        for column, _ in grid.cells_at(hand.shape, hand.piece.spot):
            del open_[column]
        return _a_place(session, open_) if open_ else None
    if not open_:
        return None
    return Aim(glance.column_cells(run, [open_.most_common(1)[0][0]])) if run.spots else None


def _focus(session: Session) -> Aim | None:
    return Aim(controls=("focus meter",)) if session.fighting and session.state.fight.focus < 1 else None


def _overload(session: Session) -> Aim | None:
    run = session.run
    if not (_watching_the_fight(session) and session.match.check(Overload(0)).allowed):
        return None
    crowded = [column for column, count in glance.falling(run).most_common(1) if count >= _CROWD]
    return Aim(glance.column_cells(run, crowded)) if crowded else None


def _one_of(find: Callable[[Run], list[int]], session: Session) -> Aim | None:
    pieces = find(session.run)[:1] if _watching_the_fight(session) else []
    return Aim(glance.cells_of(session.run, pieces)) if pieces else None


def _gust(session: Session) -> Aim | None:
    return Aim() if _watching_the_fight(session) and session.state.fight.gust else None


def _health(session: Session) -> Aim | None:
    return Aim(controls=("health",)) if session.state.breaches and _watching_the_fight(session) else None


def lessons(spec: BastionSpec) -> dict[str, Lesson]:
    """Each boss has one, and so has whatever falls through stone."""
    foes = [
        kind
        for kind, foe in spec.combat.enemies.items()
        if foe.phases or describe.rank(spec, kind) != "enemy"
    ]
    return {
        "dodge": Lesson(_dodge, events.Dodged, urgent=True),
        "block": Lesson(_block),
        "gust": Lesson(_gust),
        "petrified": Lesson(partial(_one_of, glance.petrified)),
        "move": Lesson(_move),
        "focus": Lesson(_focus),
        "overload": Lesson(_overload, events.BeamFired, lambda event: event.source == powers.OVERLOAD),
        "dark": Lesson(partial(_one_of, glance.dark)),
        "health": Lesson(_health),
        **{FOE + kind: Lesson(partial(_foe, kind)) for kind in foes},
        "boon": Lesson(_boon, events.BoonChosen),
        "place": Lesson(_place, events.PiecePlaced),
        "turn": Lesson(_turn),
        "synergy": Lesson(_synergy, events.PiecePlaced, lambda event: event.edges > 0),
        "mutation": Lesson(_mutation, events.PieceChanged),
        "tray": Lesson(_tray, events.WaveStarted),
        "draft": Lesson(_draft),
        "call": Lesson(_call, events.WaveStarted),
        "rearrange": Lesson(_rearrange),
        "market": Lesson(partial(_affordable, after_wave=1, pieces=True)),
        "row": Lesson(_row, events.RowArmed),
        "upgrade": Lesson(partial(_affordable, after_wave=2, pieces=False), events.PieceChanged),
        "sell": Lesson(_sell, events.PieceSold),
        "codex": Lesson(_codex),
    }


# They ask for no deed, or for one that is not always wise, so having read them is enough. So it is for a foe.
ASIDES = (
    *("block", "gust", "petrified", "focus", "dark", "health"),
    *("rearrange", "market", "row", "upgrade", "sell", "codex"),
)
