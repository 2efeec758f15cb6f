"""The expert's estimate of its defence: the damage that each line deals to one enemy of a pack."""

import math
from collections.abc import Iterable, Mapping

from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.survey import Pair, survey
from stormgate.modes.defense.links import all_links
from stormgate.modes.defense.specs import UPGRADE_STATS

Damage = list[float]  # by line

NEW_CONDUIT = dict.fromkeys(UPGRADE_STATS, 0)
# Keeps the danger of a bare line finite.
_BARE_LINE = 10.0


class Appraisal:
    """Goes by junction, so that what is not built yet can be valued like what is."""

    def __init__(self, battle: Battle) -> None:
        self.survey = survey(battle)
        self._arsenal = battle.spec.arsenal
        conduits, timing = battle.state.conduits, battle.spec.waves.timing
        self.conduits = {conduit.junction: conduit for conduit in conduits.values()}
        self.links: dict[Pair, int] = {}
        for link, ends in all_links(battle).items():
            one, other = sorted(conduits[end].junction for end in ends)
            self.links[one, other] = link

        self.open_lines = battle.board.awake_lines(battle.state.waves_done + 1)
        self._pack_size = formulas.pack_size(battle.spec.waves, battle.state.waves_done + 1)
        self._pack_seconds = (self._pack_size - 1) * timing.spawn_gap_seconds
        commonest = max(battle.spec.waves.enemies.items(), key=lambda item: item[1].share)[0]
        self._speed = battle.spec.combat.enemies[commonest].speed

        self._no_damage = [0.0] * len(battle.board.lines)
        built = [self.shots(junction, conduit.levels) for junction, conduit in self.conduits.items()]
        self._damage = self.total(built + [self.crossings(pair) for pair in self.links])

    def shots(self, junction: int, levels: Mapping[str, int]) -> Damage:
        """A pack shares a Conduit's fire, from when its head comes in range until its tail leaves."""
        rate = formulas.conduit_stat(self._arsenal, "speed", levels["speed"])
        each = self.shot_damage(levels["damage"]) * rate / self._pack_size
        return [
            each * (pixels / self._speed + self._pack_seconds * min(pixels / self._speed, 1.0))
            for pixels in self.survey.reach[levels["range"]][junction]
        ]

    def crossings(self, pair: Pair, shot_damages: float | None = None) -> Damage:
        """A Link strikes every enemy of a pack in full."""
        gap = self.survey.gaps.get(pair)
        if gap is None:
            return self._no_damage
        if shot_damages is None:
            shot_damages = self._shot_damage_at(pair[0]) + self._shot_damage_at(pair[1])
        each = formulas.crossing_damage(self._arsenal.link, shot_damages, gap.length)
        return [each * count for count in gap.crossings]

    def shot_damage(self, level: int) -> float:
        return formulas.conduit_stat(self._arsenal, "damage", level)

    def total(self, parts: Iterable[Damage]) -> Damage:
        return [math.fsum(line) for line in zip(self._no_damage, *parts, strict=True)]

    def worth(self, gained: Damage, lost: Damage | None = None) -> float:
        """The fall in danger. A line's danger is 1 / damage squared, so the weakest line counts most."""
        lost = lost or self._no_damage
        fall = 0.0
        for line in self.open_lines:
            before = self._damage[line] + _BARE_LINE
            after = before + gained[line] - lost[line]
            fall += 1 / (before * before) - 1 / (after * after)
        return fall

    def links_at(self, junction: int) -> list[Pair]:
        return [pair for pair in self.links if junction in pair]

    def _shot_damage_at(self, junction: int) -> float:
        conduit = self.conduits.get(junction)
        return self.shot_damage(conduit.levels["damage"] if conduit else 0)
