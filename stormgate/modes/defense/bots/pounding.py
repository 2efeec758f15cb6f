"""What the expert expects of Hammers. *Pounds* are how many land a second, by line and spot."""

import numpy as np

from stormgate.combat.table import Floats
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.fronts import HELD, LINKS, Fronts
from stormgate.modes.defense.bots.survey import SPOTS

_MOST_STUNNED = 0.75
# The share of its rest between two repeats that an enemy would have spent in Links.
_RESTING = 0.6


class Pounding:
    def __init__(self, battle: Battle, fronts: Fronts, keenness: float) -> None:
        self._fronts, self._bands, self._keenness = fronts, fronts.survey.bands, keenness
        status = battle.spec.combat.statuses[battle.spec.arsenal.hammer.status]
        self._stun_seconds = status.seconds * (1 if status.stuns else max(1 - status.speed, 0))
        # An enemy is stunned, and struck again, only so often. Hammers on one spot soon add little.
        self._most = 1 / (status.seconds + status.immunity_seconds)
        self._rest = battle.spec.combat.repeat_rest_seconds * _RESTING

    def standing_seconds(self, weights: Floats) -> Floats:
        """By gap and front: how long an enemy is in its Link, with each spot weighed."""
        bands, (gaps, lines) = self._bands, self._fronts.survey.gaps.crossings.shape
        pixels = np.bincount(
            bands.gap * lines + bands.line, bands.pixels * weights[bands.line, bands.spot], gaps * lines
        )
        seconds: Floats = pixels.reshape(gaps, lines)[:, self._fronts.line] / self._fronts.speed
        return seconds

    def repeats(self, pounds: Floats) -> Floats:
        """By gap and front: how often an enemy would take its crossing hit again."""
        return self.standing_seconds(self._repeating(pounds))

    def stakes(self, hits: Floats) -> Floats:
        """By line and spot: the Links that lie there, as their hits (given by gap) times their width."""
        bands, lines = self._bands, len(self._fronts.survey.line_length)
        stakes = np.bincount(bands.line * SPOTS + bands.spot, bands.pixels * hits[bands.gap], lines * SPOTS)
        return stakes.reshape(lines, SPOTS).astype(np.float64)

    def effect(self, pounds: Floats, stakes: Floats | float) -> Floats:
        fronts, felt = self._fronts, self._repeating(pounds)
        stunned = np.minimum(np.minimum(pounds, self._most) * self._stun_seconds, _MOST_STUNNED)
        effect = fronts.nothing(*pounds.shape[:-2])
        effect[..., LINKS, :] = (felt * stakes).sum(axis=-1)[..., fronts.line] / (fronts.speed * fronts.hp)
        effect[..., HELD, :] = (stunned / (1 - stunned)).sum(axis=-1)[..., fronts.line] / SPOTS
        return effect * self._keenness

    def _repeating(self, pounds: Floats) -> Floats:
        wasted = pounds * self._rest
        repeating: Floats = pounds / np.sqrt(1 + wasted * wasted)
        return repeating
