"""The parts of a Defense match that its rules work on, and the questions they all ask."""

from dataclasses import dataclass
from typing import NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World
from stormgate.content.spec import Point
from stormgate.match import rules
from stormgate.match.bus import EventBus
from stormgate.match.commands import Price, Verdict, afford, refuse
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.progress_specs import LEY_LINE_EXPANSION, DifficultySpec
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.state import CHARGE, ENERGY, FIGHTING, Arrival, Conduit, DefenseState, Orbs


class ScriptedWave(NamedTuple):
    arrivals: tuple[Arrival, ...]
    hp: dict[str, int]  # of every kind, since one may release another


@dataclass(frozen=True)
class Battle:
    spec: DefenseSpec
    board: Board
    state: DefenseState
    world: World
    orbs: Orbs
    bus: EventBus
    difficulty: DifficultySpec
    # Written waves, in place of those that the formulas give.
    script: tuple[ScriptedWave, ...] = ()

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def fighting(self) -> bool:
        return self.state.phase in FIGHTING

    @property
    def last_wave(self) -> int | None:
        """A run has none."""
        return len(self.script) or None

    @property
    def overflow_is_next(self) -> bool:
        """As the meter stands. A Purify can still put it off."""
        return not self.fighting and self.state.corruption >= self.spec.currencies.corruption.cap

    @property
    def overflow_wave(self) -> int:
        """The wave whose enemies an Overflow would bring."""
        return max(self.state.wave, self.spec.waves.overflow.least_wave)

    @property
    def enemy_wave(self) -> int:
        """The wave whose enemies are on the field."""
        return self.overflow_wave if self.state.in_overflow else self.state.wave

    @property
    def wave_is_perfect(self) -> bool:
        """So far."""
        perfect = self.spec.waves.perfect
        forgiven = perfect.forgiven_leaks if self.state.wave <= perfect.forgiven_until_wave else 0
        return self.state.wave_leaks <= forgiven

    def line_is_open(self, line: int) -> bool:
        """A line can be built on from the break before it wakes."""
        return self.board.lines[line].wakes_on_wave <= self.state.waves_done + 1

    def line_is_shown(self, line: int) -> bool:
        return self.board.lines[line].shown_on_wave <= self.state.waves_done + 1

    def junction_exists(self, index: int) -> bool:
        """Whether it can be seen. Its line may still be dormant."""
        if not 0 <= index < len(self.board.junctions):
            return False
        junction = self.board.junctions[index]
        if junction.expansion and junction.expansion > self.perk(LEY_LINE_EXPANSION):
            # Other content may have allowed it when the run was saved.
            return self.conduit_at(index) is not None
        return self.line_is_shown(junction.line)

    def junctions(self) -> list[int]:
        return [index for index in range(len(self.board.junctions)) if self.junction_exists(index)]

    def perk(self, name: str) -> float:
        """Its value at the level owned."""
        prestige = self.spec.prestige
        return prestige.perks.get(name, prestige.mastery).value(self.state.legacy.perks.get(name, 0))

    def conduit_at(self, junction: int) -> Conduit | None:
        return next(
            (conduit for conduit in self.state.conduits.values() if conduit.junction == junction), None
        )

    def point_of(self, conduit: Conduit) -> Point:
        return self.board.junctions[conduit.junction].point

    def afford(self, price: Price) -> Verdict:
        return afford(price, self.state.balances[price.currency])

    def recharging(self, ability: str, ready_at: int, price: Price) -> Verdict | None:
        if self.tick >= ready_at:
            return None
        return refuse(f"{ability}_recharging", price, seconds=-((self.tick - ready_at) // TICK_RATE))

    def barred(self, tool: str, price: Price | None) -> Verdict | None:
        """For a tool that this match does without. A run does without none."""
        return None

    def locked(self, tool: str, price: Price | None) -> Verdict | None:
        if tool in self.state.unlocked:
            return None
        unlock = self.spec.progression.unlocks[tool]
        if self.state.waves_done >= unlock.waves:
            # Only the purse holds it back, and saying so is more use than naming a wave that is over.
            for currency, amount in ((ENERGY, unlock.energy), (CHARGE, unlock.charge)):
                if (missing := amount - self.state.balances[currency]) > 0:
                    return refuse(f"needs_{currency}", price, missing=missing)
        reason = "element_locked" if tool in self.spec.arsenal.elements else f"{tool}_locked"
        return refuse(reason, price, wave=unlock.waves)


# `apply` also gets the price that `check` named.
Rule = rules.Rule[Battle, int]
