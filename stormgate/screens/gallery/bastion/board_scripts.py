"""What happens in the exhibits of Bastion's sky, wall and pieces."""

from stormgate.modes.bastion import events, plans
from stormgate.modes.bastion.commands import Buy, CallWave, Drop, Lift, PlacePiece, SellPiece
from stormgate.modes.bastion.previews import ON_OFFER
from stormgate.modes.bastion.state import Breach, Offer, Phase, Piece, Spot
from stormgate.screens.bastion.hand import Stall, grasp
from stormgate.screens.gallery.bastion.cast import Cast
from stormgate.screens.gallery.scripts import Script

_LATE_WAVE = 12


def _take_up(cast: Cast, id_: int | None, shape: str = "T", type_: str = "fire") -> None:
    """One of the board, or else a new one."""
    piece = Piece(shape, type_) if id_ is None else cast.state.pieces[id_]
    if piece.shape in cast.spec.pieces.shapes and piece.type in cast.spec.pieces.types:
        held = ON_OFFER if id_ is None else id_
        cast.session.hand = grasp(held, piece, cast.spec.pieces.shapes[piece.shape], None)


def _rampart(cast: Cast) -> int | None:
    """Returns the piece on top."""
    cast.put("I", 2, 0, 1)
    cast.put("O", 6, 0, type_="earth")
    cast.put("J", 8, 0, type_="air")
    return cast.put("T", 3, 1, type_="fire")


def sky(scenario: str, cast: Cast) -> Script:
    cast.run.scenario_name = scenario
    cast.frame(cast.framing.centre, 2 * cast.framing.width, cast.framing.height)
    cast.pose(1)
    yield 0


def omens(cast: Cast) -> Script:
    """The sky of each boss, and of both endings."""
    run, state = cast.run, cast.state
    cast.frame(cast.framing.centre, 2 * cast.framing.width, cast.framing.height)
    for name, scenario in cast.spec.scenarios.items():
        run.scenario_name, state.lengths = name, tuple(each.waves[0] for each in scenario.encounters)
        for wave in range(1, sum(state.lengths) + 1):
            if plans.boss_of(run, wave):
                state.wave = wave - 1
                cast.pose(2.4)
                yield 2.8
    for ending in (Phase.DEFEAT, Phase.VICTORY):
        state.phase = ending
        yield 3


def slow_motion(cast: Cast) -> Script:
    piece = _rampart(cast)
    cast.begin()
    yield 1
    if piece is not None:
        cast.do(Lift(piece))
        _take_up(cast, piece)
        cast.session.cursor = 7, 4
        cast.pose(0.6)
        yield 2.2
        cast.session.hand = cast.session.cursor = None
        cast.do(Drop(Spot(5, 2)))


def gate(cast: Cast) -> Script:
    state, whole, columns = cast.state, cast.state.health, cast.spec.board.columns
    cast.frame_cells(-1, -3, columns, 2)
    cast.begin()
    state.fight.charge = 0.9
    yield 2.6
    for share, column in ((0.8, 1), (0.5, columns - 3), (0.25, 1), (0, columns // 2 + 1)):
        lost = state.health - round(whole * share)
        state.health -= lost
        state.breaches.append(Breach(state.wave, next(iter(cast.spec.combat.enemies)), column, lost))
        cast.emit(events.GateDamaged(lost, state.health, state.breaches[-1].kind, column))
        if share == 0.5:
            cast.pose(0.8)
            cast.emit(events.EncounterComplete(1, 1))
        yield 1.2 if share else 0.1
    state.phase = Phase.DEFEAT
    cast.emit(events.GateDestroyed(state.wave))


def material(type_: str, cast: Cast) -> Script:
    """New, with honours, and worn."""
    pieces = cast.spec.pieces
    cast.frame_cells(0.5, -0.5, 10.5, 4)
    cast.put("T", 1, 1, type_=type_)
    cast.put(
        "O", 5, 1, type_=type_, level=pieces.highest_level, traits=tuple(pieces.traits)[: pieces.most_traits]
    )
    if (worn := cast.put("S", 8, 1, type_=type_, level=min(2, pieces.highest_level))) is not None:
        cast.world.change_tower(worn, hp=pieces.health / 3)
    cast.pose(1)
    yield 0


def states(cast: Cast) -> Script:
    cast.frame_cells(0, -0.5, 10, 6)
    ids = [
        cast.put(*each) for each in (("T", 1, 0, 0, "fire"), ("O", 5, 0, 0, "air"), ("L", 8, 0, 0, "earth"))
    ]
    cast.begin()
    yield 1
    if None not in ids:
        cast.say("piece_worn")
        cast.send(next(iter(cast.spec.combat.enemies)), 5, height=3, hp=1e6)
        for share in (0.7, 0.35, 0):
            cast.pose(1.3)
            yield 1.2
            cast.world.change_tower(ids[1] or 0, hp=cast.spec.pieces.health * share)
        cast.say("piece_dark")


def dealings(cast: Cast) -> Script:
    """Put down, upgraded and sold."""
    session, piece = cast.session, _rampart(cast)
    cast.frame_cells(1, -0.5, 10, 5)
    yield 0.6
    if piece is not None:
        cast.do(PlacePiece(piece, Spot(5, 2)))
        cast.pose(0.15)
        yield 1.2
        cast.state.market = [Offer("upgrade")]
        session.mutation = Stall("market", 0)
        yield 1.4
        session.mutation = None
        cast.do(Buy(0, piece))
        yield 1.4
        cast.do(SellPiece(piece))


def current(cast: Cast) -> Script:
    cast.frame_cells(-1, -0.5, cast.spec.board.columns, 4)
    cast.put("I", 0, 0, 1)
    cast.put("I", 8, 0, 1, "earth")
    moves = (("I", 0, 1, 1, "fire"), ("I", 8, 1, 1, "air"), ("I", 4, 0, 1, "fire"), ("T", 1, 2, 0, "air"))
    for shape, column, row, turns, type_ in moves:
        yield 1
        if (piece := cast.put(shape, 4, 4, 1, type_)) is not None:
            cast.do(PlacePiece(piece, Spot(column, row, turns)))
    cast.pose(0.9)
    yield 1
    cast.begin()


def ghost(cast: Cast) -> Script:
    session, piece = cast.session, _rampart(cast)
    cast.pose(1)
    for shape, cursor in (("S", (7, 2)), ("O", (7, 2)), ("I", (6, 4)), ("L", (4, 1))):
        _take_up(cast, None, shape)
        session.cursor = cursor
        yield 1.6
    session.hand, session.cursor = None, None
    cast.say("cells_hinted")
    session.hinted, session.spotlight = ((0, 0), (1, 0), (0, 1), (1, 1)), ((6, 0), (7, 0), (6, 1), (7, 1))
    yield 1.6
    cast.say("overload_aimed")
    session.hinted = session.spotlight = ()
    cast.begin()
    session.aiming_overload, session.cursor = piece is not None, (1, 5)


def telegraph(cast: Cast) -> Script:
    _rampart(cast)
    cast.state.falls = plans.plan(cast.run, min(_LATE_WAVE, sum(cast.state.lengths)))
    cast.pose(1)
    yield 4
    cast.do(CallWave())
