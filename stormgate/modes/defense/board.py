"""A map, made from the seed: jagged Ley Lines of equal length, and the junctions beside them."""

from collections.abc import Sequence
from dataclasses import dataclass

from stormgate.content.errors import UserError
from stormgate.content.spec import Point
from stormgate.match.chance import Stream
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.mapping.branches import draw_branches
from stormgate.modes.defense.mapping.drafts import Draft
from stormgate.modes.defense.mapping.expansions import find_clearings, place_expansions
from stormgate.modes.defense.mapping.trunks import draw_trunks

_ATTEMPTS = 60
# What to tell a pack's author, by the furthest step that any attempt reached.
_ADVICE = (
    "loosen its spacings, or match its guides to the line length",
    "the branches find no room; loosen the spacings under `branches`, or have fewer",
    "too few of the `clearings` stay free; lower their count or radius, or add spots",
    "the `expansions` find no room; loosen their spacings, or have fewer",
)


@dataclass(frozen=True)
class LeyLine:
    # From the entry to the rim of the Gate.
    path: tuple[Point, ...]
    wakes_on_wave: int
    # It can be seen from the break before this wave.
    shown_on_wave: int = 1
    # For a branch, how many points of the path are its own, the one where it joins included.
    own_corners: int | None = None

    @property
    def own_path(self) -> tuple[Point, ...]:
        return self.path[: self.own_corners]


@dataclass(frozen=True)
class Junction:
    point: Point
    line: int
    # The level of Ley Line Expansion that it needs.
    expansion: int = 0


@dataclass(frozen=True)
class Board:
    lines: tuple[LeyLine, ...]
    junctions: tuple[Junction, ...]

    def awake_lines(self, wave: int) -> list[int]:
        return [index for index, line in enumerate(self.lines) if line.wakes_on_wave <= wave]


def make_board(spec: MapSpec, chance: Stream) -> Board:
    furthest = 0
    for _ in range(_ATTEMPTS):
        if (trunks := draw_trunks(spec, chance)) is None:
            break
        if (branches := draw_branches(spec, chance, trunks)) is None:
            furthest = max(furthest, 1)
        elif (clearings := find_clearings(spec, trunks + branches)) is None:
            furthest = max(furthest, 2)
        elif (expansions := place_expansions(spec, trunks + branches, clearings)) is None:
            furthest = 3
        else:
            return _assemble(spec, trunks, branches, [Junction(*placed) for placed in expansions])
    raise UserError(f"no map fits defense/map.yaml: {_ADVICE[furthest]}")


def _assemble(
    spec: MapSpec, trunks: Sequence[Draft], branches: Sequence[Draft], expansions: Sequence[Junction]
) -> Board:
    lines = [LeyLine(trunk.path, wave) for trunk, wave in zip(trunks, spec.lines.wake_on_waves, strict=True)]
    for branch, wave in zip(branches, spec.branches.wake_on_waves, strict=True):
        shown = max(wave - spec.branches.shown_waves_ahead, 1)
        lines.append(LeyLine(branch.path, wave, shown, len(branch.own)))
    base = [
        Junction(point, line) for line, draft in enumerate((*trunks, *branches)) for point in draft.junctions
    ]
    return Board(tuple(lines), (*base, *expansions))
