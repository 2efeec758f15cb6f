"""Who is in a wave, by kind and by Ley Line: those to come in a break, and those left in a fight."""

from collections import Counter
from typing import NamedTuple

from stormgate.modes.defense import composition
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Phase


class Roster(NamedTuple):
    wave: int
    overflow: bool
    begun: bool
    hp: dict[str, int]
    # How many of each kind, on each line.
    foes: Counter[tuple[int, str]]

    def kinds(self, line: int | None = None) -> dict[str, int]:
        counts = {
            kind: sum(count for key, count in self.foes.items() if key[1] == kind and line in (None, key[0]))
            for kind in self.hp
        }
        return {kind: count for kind, count in counts.items() if count}


class RollCall:
    """Counts again only when the count can have changed."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._taken: tuple[object, Roster] | None = None

    @property
    def roster(self) -> Roster:
        battle, state = self._battle, self._battle.state
        begun = battle.fighting or state.phase in (Phase.DEFEAT, Phase.VICTORY)
        basis = (
            begun,
            state.wave,
            state.corruption,
            len(state.arrivals),
            len(battle.world.enemies),
            state.tally.kills,
        )
        if self._taken is None or self._taken[0] != basis:
            self._taken = basis, self._remaining() if begun else self._coming()
        return self._taken[1]

    def _coming(self) -> Roster:
        coming = composition.coming_wave(self._battle)
        foes = Counter((arrival.line, arrival.kind) for arrival in composition.plan(self._battle, coming))
        return Roster(coming.wave, coming.overflow, False, coming.hp, foes)

    def _remaining(self) -> Roster:
        world, state = self._battle.world, self._battle.state
        foes = Counter((arrival.line, arrival.kind) for arrival in state.arrivals)
        kinds = (world.kinds[kind] for kind in world.enemies.kind.tolist())
        foes.update(zip(world.enemies.route.tolist(), kinds, strict=True))
        return Roster(state.wave, state.in_overflow, True, state.wave_hp, foes)
