"""A Trial as it is played: its file, worked out against the rules of Defense."""

from dataclasses import dataclass
from dataclasses import replace as with_files
from typing import Any

import msgspec
from msgspec.structs import replace

from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import ScriptedWave
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.geometry import length
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.trials.conditions import Condition
from stormgate.modes.defense.trials.specs import TrialSpec
from stormgate.modes.defense.trials.steps import Moment, Step


@dataclass(frozen=True)
class Trial:
    id: str
    file: TrialSpec
    spec: DefenseSpec
    board: Board
    # The index of each junction, by its name.
    sites: dict[str, int]
    waves: tuple[ScriptedWave, ...]
    # Besides holding every wave.
    goal: tuple[Condition, ...]
    stars: tuple[Condition, ...]
    solution: tuple[tuple[Moment, Step], ...]

    @property
    def tools(self) -> tuple[str, ...]:
        """An element that the player starts with may be used."""
        return tuple(dict.fromkeys((*self.file.tools, *self.file.purse.elements)))

    @property
    def enemies(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(arrival.kind for wave in self.waves for arrival in wave.arrivals))

    def rules(self) -> Any:
        """All of its file that can change a match, in values that JSON can hold."""
        rules = msgspec.to_builtins(
            replace(self.file, name=None, teaches=None, advice=None, order=0, solution={})
        )
        # Indices and ids follow the order of these, which a hash of a mapping need not see.
        return rules | {"order": [list(rules["map"][part]) for part in ("lines", "junctions", "conduits")]}


def rules_for(file: TrialSpec, board: Board, run: DefenseSpec) -> DefenseSpec:
    """Those of a run, with the Trial's own numbers, so that every preview and tooltip shows them."""

    def paid(amount: int) -> int:
        return max(formulas.rounded(amount * formulas.exact(file.income)), min(amount, 1))

    field, waves, arsenal, energy = run.map, run.waves, run.arsenal, run.currencies.energy
    rest = waves.timing.break_seconds if file.break_seconds is None else file.break_seconds
    return with_files(
        run,
        map=replace(
            field,
            gate=replace(field.gate, hp=file.gate_hp or field.gate.hp),
            lines=replace(field.lines, length=max(length(line.path) for line in board.lines)),
        ),
        waves=replace(
            waves,
            enemies={
                kind: replace(foe, reward=paid(foe.reward), resonance_per_level=0)
                for kind, foe in waves.enemies.items()
            },
            timing=replace(waves.timing, break_seconds=rest),
            perfect=replace(waves.perfect, forgiven_leaks=0),
        ),
        arsenal=replace(
            arsenal,
            conduit=replace(arsenal.conduit, limit=file.limits.conduits or arsenal.conduit.limit),
            link=replace(arsenal.link, limit=file.limits.links or arsenal.link.limit),
        ),
        currencies=replace(
            run.currencies,
            energy=replace(
                energy,
                wave_bonus=paid(energy.wave_bonus),
                per_conduit_second=formulas.product(energy.per_conduit_second, file.income),
            ),
        ),
    )
