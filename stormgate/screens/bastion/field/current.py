"""The current along the edges that make synergies, and the threads of full rows."""

from collections import defaultdict
from collections.abc import Iterable

from stormgate.combat.units import ticks
from stormgate.content.spec import Point
from stormgate.modes.bastion import events, grid
from stormgate.modes.bastion.grid import CELL, Cell
from stormgate.modes.bastion.network import Network, Seam
from stormgate.modes.bastion.specs import BoardSpec
from stormgate.render.effects import Effects
from stormgate.render.scene import RIBBON, Scene
from stormgate.render.specs import EffectSpec
from stormgate.screens.bastion.field.board_look import CurrentLook
from stormgate.screens.bastion.field.fittings import Glyphs
from stormgate.screens.bastion.field.shapes import BOX, middle, strip, table
from stormgate.screens.bastion.session import Session

# A row's gems sit on the towers.
_OVERHANG = 18
# Half the height of a thread that is not flaring.
_GEM = 15


def seam_point(board: BoardSpec, seam: Seam) -> Point:
    return grid.point(board, middle((seam.cell, seam.other)))


class CurrentView:
    def __init__(
        self, scene: Scene, session: Session, look: CurrentLook, glyphs: Glyphs, effects: Effects
    ) -> None:
        self._session, self._run, self._stage = session, session.run, scene.stage
        self._look, self._glyphs, self._effects = look, glyphs, effects
        self._threads = scene.batch("ley_lines", "bastion/row.frag", BOX)
        self._seams = scene.batch("junctions", "bastion/seam.frag", RIBBON)
        self._real = self._run.network
        self._drawn: tuple[Network | None, bool, bytes] = None, False, b""
        # The cells of pieces that are dark, petrified or lifted, and the rows that cannot fire for them.
        self._out: set[Cell] = set()
        self._disarmed: set[int] = set()
        self._flared_at: dict[int, float] = {}
        self._threaded = False
        subscribe = self._run.bus.subscribe
        subscribe(events.SynergyFormed, self._on_synergy)
        subscribe(events.RowArmed, self._on_armed)
        subscribe(events.RowFired, lambda event: self._flare(event.row))

    def draw(self, network: Network) -> None:
        """`network` is the session's."""
        if (real := self._run.network) is not self._real:
            self._play(self._look.joined, sorted({*real.seams} - {*self._real.seams}))
            self._real = real
        standing, working = self._run.state.health > 0, self._run.world.working_towers()
        basis = network, standing, working.tobytes()
        if network is not self._drawn[0] or basis[1:] != self._drawn[1:]:
            self._drawn, idle = basis, set(self._run.world.towers.id[~working].tolist())
            self._out = {cell for cell, owner in network.owners.items() if owner in idle}
            self._disarmed = {row for _, row in self._out}
            self._show_seams(network, network.seams if standing else ())
        rows = network.full_rows if standing else ()
        if rows or self._threaded:
            self._threaded = bool(rows)
            self._show_threads(rows)

    def _show_seams(self, network: Network, seams: Iterable[Seam]) -> None:
        look, preview, edges, rows = self._look, self._session.preview, network.synergies, []
        promised = set(preview.seams) if preview else set()
        for seam in seams:
            x, y = seam_point(self._run.spec.board, seam)
            across, up = (0, CELL / 2) if seam.cell[1] == seam.other[1] else (CELL / 2, 0)
            light = self._glyphs.light("synergy", seam.synergy, look.glow)
            strength = min(edges[seam.synergy] / look.strongest_at, 1)
            ends = (x - across, y - up), (x + across, y + up)
            life = 1 if seam in promised else -(seam.cell in self._out or seam.other in self._out)
            rows.append(strip(*ends, look.width, light, strength, life))
        self._seams.show(table(rows))

    def _show_threads(self, full: Iterable[int]) -> None:
        run, look, rows = self._run, self._look, []
        whole, reach = ticks(run.spec.powers.row_beam.every_seconds), run.world.arena.half_width + _OVERHANG
        for row in full:
            charge = min(run.state.fight.rows.get(row, 0) / whole, 1) if self._session.fighting else 1
            flare = max(1 - (self._stage.now - self._flared_at.get(row, -1e9)) / look.flare_seconds, 0)
            box = 0, (row + 0.5) * CELL, reach, CELL / 2 if flare else _GEM
            rows.append(
                (*box, *look.row.light, 1, charge, flare * flare, row in self._disarmed, 0, 0, 0, 0, 0)
            )
        self._threads.show(table(rows))

    def _flare(self, row: int) -> None:
        """Under fast-forward it would flicker, so it rests between flares."""
        if self._stage.now - self._flared_at.get(row, -1e9) > 2 * self._look.flare_seconds:
            self._flared_at[row] = self._stage.now

    def _on_armed(self, event: events.RowArmed) -> None:
        board = self._run.spec.board
        xs, ys = zip(
            *(grid.point(board, (column, event.row)) for column in range(board.columns)), strict=True
        )
        self._flare(event.row)
        self._effects.play(self._look.armed, xs, ys)

    def _on_synergy(self, event: events.SynergyFormed) -> None:
        self._play(
            self._look.formed, (each for each in self._run.network.seams if each.synergy == event.synergy)
        )

    def _play(self, effect: EffectSpec, seams: Iterable[Seam]) -> None:
        points = defaultdict(list)
        for seam in seams:
            points[seam.synergy].append(seam_point(self._run.spec.board, seam))
        for synergy, own in points.items():
            xs, ys = zip(*own, strict=True)
            self._effects.play(effect, xs, ys, tint=self._glyphs.light("synergy", synergy))
