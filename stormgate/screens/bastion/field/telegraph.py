"""The columns, and what is to fall down them. In a break the flurries hang in the sky, the first lowest."""

import math
from collections import Counter

from msgspec.structs import replace

from stormgate.combat.units import ticks
from stormgate.content.spec import Point
from stormgate.modes.bastion import grid, plans
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.network import Network
from stormgate.modes.bastion.state import Phase
from stormgate.render import instances
from stormgate.render.floating_text import letter_batch, lettered
from stormgate.render.instances import Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import NumberSpec
from stormgate.screens.bastion.field.board_look import TelegraphLook
from stormgate.screens.bastion.field.fittings import Glyphs
from stormgate.screens.bastion.field.shapes import BOX, Row, table
from stormgate.screens.bastion.session import Session

Flurry = list[Counter[str]]

# In cells: what is left free over the board, and at the top for a toast in a break or the rift in a wave.
_FOOT, _FOR_A_TOAST, _FOR_THE_RIFT = 0.7, 1.3, 1.0
_IN_A_WAVE = 1.05 * CELL
_MOST_IN_A_WAVE = 1.5
_TALLEST = 2.2 * CELL
# Between a plate and its badges.
_PADDING = 7
# From one pooled badge to the next, in their sizes.
_POOLED_PITCH = 2.3
# A column that this many come down has the strongest curtain.
_CROWD = 6
# In a wave, a curtain and a plate are this strong.
_FAINT, _PLATE_IN_A_WAVE = 0.5, 0.7
# A flurry counts as falling from this long before its first.
_NOTICE = ticks(0.8)
_GRID_FADE = 2 * CELL


class TelegraphView:
    def __init__(self, scene: Scene, session: Session, look: TelegraphLook, glyphs: Glyphs) -> None:
        self._session, self._run, self._look, self._glyphs = session, session.run, look, glyphs
        self._fonts = scene.stage.fonts
        self._columns = scene.batch("ley_lines", "bastion/column.frag", BOX)
        self._plates = scene.batch("ley_lines", "bastion/flurry.frag", BOX)
        self._badges = glyphs.batch(scene, "ley_lines")
        self._lettering = letter_batch(scene, "ley_lines")
        # The last flurry that has begun to fall.
        self._begun = -1
        self._basis: object = None
        self._board: tuple[Network | None, bool] = None, False
        self._shown: tuple[list[Flurry], bool, float] | None = None
        # The field pixels in one of the interface's units.
        self._unit = 1.0
        self._curtains, self._falling = [0.0], [False]
        # By column, the height of its highest plate.
        self._hung_at: dict[int, float] = {}

    def draw(self, network: Network, jumped: bool) -> None:
        """`network` is the session's: a curtain ends on the piece that would stop it."""
        state, holding = self._run.state, self._session.hand is not None
        if jumped or state.phase is not Phase.FIGHT:
            self._begun = -1
        if state.phase is Phase.FIGHT and state.falls and state.falls[0].tick < state.fight.ticks + _NOTICE:
            self._begun = state.falls[0].flurry
        begun, self._unit = self._begun, 1 / self._session.layout.scale
        stale = (
            basis := (state.phase, state.wave, len(state.falls), begun, self._unit)
        ) != self._basis or jumped
        if stale:
            self._basis = basis
            self._foresee(begun)
        if stale or network is not self._board[0] or holding != self._board[1]:
            self._board = network, holding
            self._show_columns(network, holding)

    def _foresee(self, begun: int) -> None:
        run, fighting = self._run, self._session.fighting
        falls = run.state.falls if run.state.phase in (Phase.BUILD, Phase.FIGHT) else []
        coming = sorted({fall.flurry for fall in falls if fall.flurry > begun})[: 1 if fighting else None]
        flurries = [plans.telegraph(run, number) for number in coming]
        columns, falling = (
            range(run.spec.board.columns),
            {each.column for each in falls if 0 <= each.flurry <= begun},
        )
        counts = [sum(flurry[column].total() for flurry in flurries) for column in columns]
        most = _FAINT if fighting else 1.0
        self._curtains = [most * (0.5 + 0.5 * min(count / _CROWD, 1)) * bool(count) for count in counts]
        self._falling = [column in falling for column in columns]
        if (shown := (flurries, fighting, self._unit)) != self._shown:
            self._shown = shown
            self._show_flurries(flurries, fighting)

    def _show_columns(self, network: Network, holding: bool) -> None:
        board, height, light = self._run.spec.board, self._run.world.arena.height, self._look.threat.light
        tops = Counter[int]()
        for column, row in network.owners:
            tops[column] = max(tops[column], row + 1)
        rows = []
        for column, (curtain, falling) in enumerate(zip(self._curtains, self._falling, strict=True)):
            half = (height if curtain or falling else board.rows * CELL + _GRID_FADE) / 2
            box = grid.point(board, (column, 0))[0], half, CELL / 2, half
            state = curtain, tops[column] * CELL, holding, falling
            rows.append((*box, *light, self._hung_at.get(column, 0), *state, *[0] * 4))
        self._columns.show(table(rows))

    def _show_flurries(self, flurries: list[Flurry], fighting: bool) -> None:
        board, look, head = self._run.spec.board, self._look, _FOR_THE_RIFT if fighting else _FOR_A_TOAST
        top, room = self._run.world.arena.height - head * CELL, max(board.sky_rows - head - _FOOT, 1) * CELL
        # The field shrinks as the interface grows, and its numbers must not.
        growth = max(self._unit * look.pooled_badge / look.badge_size, 1)
        step = (
            _IN_A_WAVE * min(growth, _MOST_IN_A_WAVE)
            if fighting
            else min(room / max(len(flurries), 1), _TALLEST)
        )
        order = replace(look.order, size=max(min(look.order.size * growth, step * 0.6), look.order.size))
        plates, badges, letters = [], list[Row](), list[Rows]()
        self._hung_at = {}
        for number, flurry in enumerate(flurries):
            y = top - (len(flurries) - number - 0.5) * step
            xs = {column: grid.point(board, (column, 0))[0] for column, kinds in enumerate(flurry) if kinds}
            span = left, right = min(xs.values()) - CELL / 2, max(xs.values()) + CELL / 2
            self._hung_at |= dict.fromkeys(xs, y)
            deepest = max(map(len, flurry))
            half = min(step / 2, deepest * look.badge_size + _PADDING)
            if self._stacked_size(deepest, 2 * half - _PADDING) >= look.smallest_badge * self._unit:
                for column, x in xs.items():
                    self._stack(flurry[column], x, y, 2 * half - _PADDING, badges, letters)
            else:
                half = min(step / 2, look.badge_size * growth + _PADDING)
                left, right = self._pool(
                    sum(flurry, Counter()), span, y, half - _PADDING / 2, badges, letters
                )
            box = (left + right) / 2, y - 2, (right - left) / 2 + 2, half + 2
            strength = _PLATE_IN_A_WAVE if fighting else 1
            plates.append((*box, *look.threat.light, strength, number == 0, *span, *[0] * 5))
            if not fighting:
                # On the side that is nearer the middle, where no tower stands.
                x = right + order.size * 0.6 if left + right <= 0 else left - order.size * 0.6
                letters.append(self._lettered(number + 1, x, y - order.size * 0.36, order))
        self._plates.show(table(plates))
        self._badges.show(table(badges))
        self._lettering.show(instances.joined(letters))

    def _stacked_size(self, many: int, room: float) -> float:
        return min(self._look.badge_size, room / 2 / math.sqrt(many) * (1 if many == 1 else 0.85))

    def _stack(
        self, kinds: Counter[str], x: float, y: float, room: float, badges: list[Row], letters: list[Rows]
    ) -> None:
        """The kinds in one column. Where they are many, they zigzag and shrink."""
        size = self._stacked_size(many := len(kinds), room)
        pitch = min(2 * size, (room - 2 * size) / max(many - 1, 1))
        for number, (kind, count) in enumerate(kinds.items()):
            aside = (CELL / 2 - size) * (1 if number % 2 else -1) * (pitch < 1.8 * size and many > 1)
            self._badge(
                kind, count, (x + aside, y + (number - (many - 1) / 2) * pitch), size, badges, letters
            )

    def _pool(
        self, kinds: Counter[str], span: Point, y: float, size: float, badges: list[Row], letters: list[Rows]
    ) -> Point:
        """A whole flurry's kinds side by side, about its columns. Returns the plate's left and right."""
        wall, many = self._run.world.arena.half_width, len(kinds)
        pitch = min(size * _POOLED_PITCH, 2 * (wall - CELL / 2) / many)
        half = max(pitch * many + _PADDING, span[1] - span[0]) / 2
        middle = min(max(sum(span) / 2, half - wall), wall - half)
        for number, (kind, count) in enumerate(kinds.items()):
            at = middle + (number - (many - 1) / 2) * pitch, y
            self._badge(kind, count, at, pitch / _POOLED_PITCH, badges, letters)
        return middle - half, middle + half

    def _badge(
        self, kind: str, count: int, at: Point, size: float, badges: list[Row], letters: list[Rows]
    ) -> None:
        badges.append(self._glyphs.badge("enemy", kind, at, size))
        if count > 1:
            style = replace(
                self._look.count, size=self._look.count.size * max(size / self._look.badge_size, 1)
            )
            letters.append(self._lettered(count, at[0] + size * 0.7, at[1] - size * 0.95, style))

    def _lettered(self, number: int, x: float, y: float, spec: NumberSpec) -> Rows:
        return lettered(self._fonts, str(number), x, y, spec)
