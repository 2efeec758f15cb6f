"""Mistakes across Bastion's files that would stop or strand a run, each at the line that should change."""

import math
from collections.abc import Iterator

from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.limits import MAX_NUMBER, SMALLEST_POSITIVE
from stormgate.content.spec_files import Flaw, located
from stormgate.match.records import order_flaws
from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import Cell
from stormgate.modes.bastion.specs import BastionSpec, ScenarioSpec

# Across, for each cell up. A bot follows a shot to the top of the sky.
_FLATTEST = 100
_LONGEST_GNAW_SECONDS = 300
# Past these, a run could not be saved and loaded again.
_MOST_HEALTH, _MOST_XP = 10**15, 10**4


def mistakes(library: Library, spec: BastionSpec) -> list[Mistake]:
    checks = _shapes, _wares, _types, _foes, _growth, _gnawing, _order
    return located(library, "bastion", (flaw for check in checks for flaw in check(spec)))


def last_wave(scenario: ScenarioSpec) -> int:
    """Of its longest run."""
    return sum(encounter.waves[1] for encounter in scenario.encounters)


def _shapes(spec: BastionSpec) -> Iterator[Flaw]:
    board = spec.board
    for name, shape in spec.pieces.shapes.items():
        if not _is_joined(shape.cells):
            yield Flaw("pieces", ("shapes", name, "cells"), "each cell must share an edge with the rest")
        elif next(grid.every_spot(board, shape), None) is None:
            message = f"however it is turned, it fits on no board of {board.columns} by {board.rows}"
            yield Flaw("pieces", ("shapes", name, "cells"), message)
        if shape.fires == "homing" and not shape.range:
            yield Flaw("pieces", ("shapes", name), "a shape that fires homing shots needs a `range`")
        for turn, aim in enumerate(shape.aims):
            if any(max(abs(x), y) < SMALLEST_POSITIVE or 0 < y * _FLATTEST < abs(x) for x, y in aim.ways):
                message = f"a way must have a length, and be level or rise by 1 in {_FLATTEST} or more"
                yield Flaw("pieces", ("shapes", name, "aims", turn), message)


def _is_joined(cells: tuple[Cell, ...]) -> bool:
    reached, left = [cells[0]], set(cells[1:])
    for column, row in reached:
        beside = left & {(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)}
        reached += beside
        left -= beside
    return not left


def _wares(spec: BastionSpec) -> Iterator[Flaw]:
    progress, wares = spec.progress, spec.progress.wares
    if "piece" not in wares:
        yield Flaw("progress", ("wares",), "a draft offers pieces, so `piece` needs an entry")
    if progress.stalls and not any(ware.weight for ware in wares.values()):
        yield Flaw("progress", ("wares",), "the market has stalls, so one ware needs a `weight`")
    if not any(ware.draft_weight for ware in wares.values()):
        yield Flaw("progress", ("wares",), "for the draft's last place, one ware needs a `draft_weight`")
    if (trait := wares.get("trait")) and (trait.weight or trait.draft_weight) and not spec.pieces.traits:
        yield Flaw("progress", ("wares", "trait"), "pieces.yaml has no traits to sell")
    if progress.starting_pieces > spec.board.tray:
        message = f"they begin in the tray, which holds {spec.board.tray} by board.yaml"
        yield Flaw("progress", ("starting_pieces",), message)


def _types(spec: BastionSpec) -> Iterator[Flaw]:
    if spec.pieces.types.keys() <= spec.progress.unlocks.keys():
        yield Flaw("progress", ("unlocks",), "every block type is locked, so a first run would have none")


def _foes(spec: BastionSpec) -> Iterator[Flaw]:
    first = [kind for kind, foe in spec.waves.foes.items() if foe.weight and foe.from_wave == 1]
    if not first:
        yield Flaw(
            "waves", ("foes",), "nothing could fall in wave 1; give a foe a `weight` and no `from_wave`"
        )
    for name, scenario in spec.scenarios.items():
        if first and not any(scenario.weights.get(kind, 1) for kind in first):
            message = f"nothing could fall in wave 1, which has only {', '.join(first)}"
            yield Flaw("scenarios", (name, "weights"), message)


def _growth(spec: BastionSpec) -> Iterator[Flaw]:
    waves, last = spec.waves, max(map(last_wave, spec.scenarios.values()), default=1)
    hardest = max((scenario.hp for scenario in spec.scenarios.values()), default=1)
    stoutest = max((spec.foe(kind).hp for kind in spec.combat.enemies), default=1)
    for file, key, reached, most in (
        ("waves", "hp", waves.hp.at(last) * hardest * stoutest, _MOST_HEALTH),
        ("waves", "might", waves.might.at(last), MAX_NUMBER),
        ("waves", "xp", waves.xp.at(last), _MOST_XP),
        ("progress", "pay", spec.progress.pay.at(last), MAX_NUMBER),
    ):
        if reached > most:
            yield Flaw(file, (key,), f"by wave {last} it comes to {reached:,.0f}, past the limit of {most:,}")


def _gnawing(spec: BastionSpec) -> Iterator[Flaw]:
    """A piece that has been petrified cannot be lifted to let an enemy by."""
    statuses = spec.combat.statuses.values()
    sapped = math.prod(min(status.damage_dealt, 1) ** status.max_stacks for status in statuses)
    for kind, enemy in spec.combat.enemies.items():
        worn = enemy.gnaw * spec.waves.might.first * sapped * _LONGEST_GNAW_SECONDS
        if not enemy.phases and worn < spec.pieces.health:
            message = (
                f"it could hold its wave up, gnawing at a piece for over {_LONGEST_GNAW_SECONDS} s; "
                "see a piece's `health`, the waves' `might` and the statuses' `damage_dealt`"
            )
            yield Flaw("combat", ("enemies", kind), message)
            return


def _order(spec: BastionSpec) -> Iterator[Flaw]:
    return order_flaws("scenarios", "scenario", {name: each.after for name, each in spec.scenarios.items()})
