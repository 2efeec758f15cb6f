"""The music and the volleys of a mode that takes turns."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from stormgate.combat.gear import GearedWorld
from stormgate.match.blows import TowersFired
from stormgate.match.events import Event
from stormgate.match.match import Outcome
from stormgate.screens.sound_table import ModeSounds
from stormgate.screens.soundtrack import MatchSoundtrack
from stormgate.screens.turn_session import TurnSession
from stormgate.screens.turn_sound_table import TurnTable, TurnThreat

T = TypeVar("T", bound=TurnTable)


class TurnSoundtrack(MatchSoundtrack[T]):
    _shown: TurnSession[Any]

    def __init__(self, session: TurnSession[Any], sounds: ModeSounds[T], world: GearedWorld) -> None:
        super().__init__(session, sounds)
        self._world = world

    def _music(self, table: T) -> dict[str, float]:
        outcome, music, threat = self._shown.match.outcome, table.music, self._threat(table.threat)
        unrest = self._unrest(threat) if self._shown.fighting else 0.0
        air = {piece: calm + (height - calm) * unrest for piece, (calm, height) in table.air.items()}
        if outcome:
            return air | {music.defeat if outcome is Outcome.LOST else music.victory: 0.0}
        return air | {music.playing: threat}

    def _threat(self, weights: TurnThreat) -> float:
        total = weights.wounds * max(1 - self._health(), 0)
        if self._shown.fighting:
            total += weights.of(self._world, self._is_boss)
        elif self._boss_is_ahead():
            total += weights.boss_ahead
        return min(total, 1.0)

    def _unrest(self, threat: float) -> float:
        """How far a fight has stirred the air, from 0 to 1."""
        return 1.0

    def _in_dialog(self) -> bool:
        return self._shown.dialog is not None

    def _shooters(self, event: Event) -> Sequence[int] | None:
        return event.tower.tolist() if isinstance(event, TowersFired) else None

    def _x_of_enemy(self, enemy: int) -> float | None:
        row = self._world.enemies.row(enemy)
        return None if row is None else self._world.enemy_point(row)[0]

    @abstractmethod
    def _health(self) -> float:
        """The Gate's, as a share of the whole."""

    @abstractmethod
    def _is_boss(self, kind: str) -> bool: ...

    @abstractmethod
    def _boss_is_ahead(self) -> bool: ...
