"""What a Bastion sounds like: its events, the stone in the hand, slow motion, and music for each phase."""

from typing import NamedTuple

from stormgate.match.events import BatchEvent, Event
from stormgate.modes.bastion import events, grid, plans
from stormgate.modes.bastion.state import Phase, Spot
from stormgate.screens.bastion.hand import Hand
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.sound_outcomes import outcome
from stormgate.screens.bastion.sound_table import SOUNDS, SoundTable
from stormgate.screens.turn_soundtrack import TurnSoundtrack

# Of the way to a speaker, for what happens at the board's edge.
_WIDTH = 0.9


class _Signs(NamedTuple):
    """What no event announces. A change in one of these is news."""

    drafting: bool = False
    boss_ahead: bool = False
    slowed: bool = False
    focus: float = 1.0
    health: float = 1.0


class Soundtrack(TurnSoundtrack[SoundTable]):
    def __init__(self, session: Session) -> None:
        self._session, self._run = session, session.run
        super().__init__(session, SOUNDS, session.run.world)
        self._hand: Hand | None = None
        self._spot: Spot | None = None
        self._signs = _Signs(health=self._health())
        # The tick and the commands at which they were read. Nothing else can change them.
        self._signs_at = -1, -1

    def catch_up(self) -> None:
        super().catch_up()
        self._signs = self._read_signs()

    def _hear(self, event: Event) -> None:
        super()._hear(event)
        placed = isinstance(event, events.PiecePlaced) and event.edges
        if placed and (table := self._sound.table(self._read_table)):
            self._sound.play(table.edge, self._pan_of(event), range(placed))

    def _play_news(self, table: SoundTable) -> None:
        session = self._session
        if session.hand or self._hand:
            self._follow_hand(table)
        if self._signs_at != (moment := (session.match.tick, len(session.match.log))):
            before, self._signs, self._signs_at = self._signs, self._read_signs(), moment
            if before != self._signs:
                self._tell(table, before, self._signs)
        if self._signs.health <= table.peril_at and session.running:
            self._sound.play(table.heartbeat)

    def _follow_hand(self, table: SoundTable) -> None:
        session, play = self._session, self._sound.play
        was, hand, spot = self._hand, session.hand, session.spot
        pan = self._pan_at(self._x_of_column(session.cursor[0])) if session.cursor else 0.0
        if hand is None:
            play(table.put_back, pan)
        elif was is None or (was.id, was.stall) != (hand.id, hand.stall):
            play(table.lift, pan)
        elif was.turns != hand.turns:
            play(table.turn, pan, _note(hand.turns))
        if was and hand and spot != self._spot and (preview := session.preview) and preview.verdict.allowed:
            if edges := sum(count for _, count in preview.network.edges.get(preview.id, ())):
                play(table.edge_preview, pan, _note(edges - 1))
            else:
                play(table.aim, pan)
        self._hand, self._spot = hand, spot

    def _read_signs(self) -> _Signs:
        session, state = self._session, self._run.state
        # A replay that is sped up has no slow motion.
        slowed = session.fighting and session.slowed and not (session.watching and session.clock.speed > 1)
        return _Signs(bool(state.draft), self._boss_is_ahead(), slowed, state.fight.focus, self._health())

    def _tell(self, table: SoundTable, before: _Signs, now: _Signs) -> None:
        play = self._sound.play
        if now.drafting > before.drafting:
            play(table.draft)
        if now.boss_ahead > before.boss_ahead:
            play(table.omen)
        if before.health > table.peril_at >= now.health > 0:
            play(table.peril)
        if now.slowed != before.slowed:
            play(table.slow_in if now.slowed else table.slow_out if now.focus else table.slow_spent)
        elif now.slowed:
            passed, ticked = (sum(share > each.focus for share in table.ticks_at) for each in (now, before))
            if passed > ticked:
                play(table.slow_tick, 0.0, _note(passed - 1))

    def _slowed(self) -> bool:
        return self._signs.slowed

    def _unrest(self, threat: float) -> float:
        return threat

    def _health(self) -> float:
        return self._run.state.health / self._run.most_health

    def _is_boss(self, kind: str) -> bool:
        return plans.is_boss(self._run, kind)

    def _boss_is_ahead(self) -> bool:
        state = self._run.state
        return state.phase is Phase.BUILD and plans.boss_of(self._run, state.wave + 1) is not None

    def _outcome_of(self, event: Event) -> str:
        return outcome(event, self._run.spec.combat)

    def _kind_of(self, shooter: int, by: str) -> str:
        piece = self._run.state.pieces[shooter]
        return piece.shape if by == "shape" else piece.type

    def _x_of_shooter(self, shooter: int) -> float:
        towers = self._world.towers
        return 0.0 if (row := towers.row(shooter)) is None else float(towers.x[row])

    def _x_of(self, event: Event) -> float | None:
        if isinstance(event, events.BarrageAimed):
            # Where it will land, which is where the player must look.
            threats = self._run.world.threats
            aimed = threats.x[threats.enemy == event.enemy]
            return float(aimed[-1]) if len(aimed) else None
        if isinstance(event, events.GustWarned):
            return self._x_of_column(0 if event.columns > 0 else self._run.spec.board.columns - 1)
        if (column := getattr(event, "column", None)) is not None:
            return self._x_of_column(column)
        if (piece := getattr(event, "piece", None)) is not None:
            return self._x_of_shooter(int(piece[0] if isinstance(event, BatchEvent) else piece))
        return None

    def _x_of_column(self, column: int) -> float:
        return grid.point(self._run.spec.board, (column, 0))[0]

    def _pan_at(self, x: float) -> float:
        return _WIDTH * x / self._run.world.arena.half_width


def _note(place: int) -> range:
    return range(place, place + 1)
