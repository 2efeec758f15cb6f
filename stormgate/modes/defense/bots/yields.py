"""What the expert expects of each attuned Link, read from its definition so that a pack's own count too."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stormgate.combat.specs import CombatSpec, LinkEffectSpec, StatusSpec
from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.builds import Build
from stormgate.modes.defense.bots.fronts import HELD, LINKS, Fronts
from stormgate.modes.defense.bots.threats import Threat

# The share of a status that is felt before the enemy is dead or at the Gate.
_FELT = 0.65
# Links stand close together, so an enemy is past most of them within this time.
_GAUNTLET_SECONDS = 4.0
# How far apart the enemies of a pack walk, in pixels.
_SPACING = 30.0
# The share of those that could burst that die in time, with others near.
_BURSTS = 0.4
# A pile is worth this many times the delay that makes it.
_PILING = 2.0


class _Yield(NamedTuple):
    """Of one crossing by one enemy."""

    hits: float = 0.0  # further damage, in crossing hits
    tear: float = 0.0
    seconds_lost: float = 0.0
    # What a second crossing is worth beside the first.
    again: float = 0.0


class Yields:
    """Attunements go by their order in the arsenal, with plain Links last."""

    def __init__(self, battle: Battle, fronts: Fronts, elements: Sequence[str | None], build: Build) -> None:
        arsenal, combat, self._fronts = battle.spec.arsenal, battle.spec.combat, fronts
        names = [*arsenal.attunements, None]
        self.of_pair: Ints = np.array(
            [[names.index(arsenal.attunement(one, other)) for other in elements] for one in elements],
            np.int64,
        )
        table = [
            [
                _expect(combat, combat.links[name], *threat) if name else _Yield()
                for threat in fronts.threats.items()
            ]
            for name in names
        ]
        by_field = np.array(table, np.float64).reshape(len(names), -1, len(_Yield._fields)).transpose(2, 0, 1)
        hits, tear, seconds_lost, self._again = fronts.spread(by_field)
        keenness = np.array([build.keenness(name) for name in names])[:, None]
        self._hits, self._tear = keenness * hits / fronts.hp, keenness * tear
        self._held = keenness * seconds_lost / fronts.way_seconds

    def effect(self, attunement: Ints, hit: Floats, passes: Floats) -> Floats:
        """Of whole networks, by network and Link. `passes` is how often each strikes an enemy, by front."""
        networks, (kinds, fronts) = len(attunement), self._again.shape
        cell = (
            (np.arange(networks)[:, None] * kinds + attunement)[..., None] * fronts + np.arange(fronts)
        ).ravel()
        met, damage = (
            np.bincount(cell, each.ravel(), networks * kinds * fronts).reshape(networks, kinds, fronts)
            for each in (np.broadcast_to(passes, (*attunement.shape, fronts)), hit[..., None] * passes)
        )
        first = np.minimum(met, 1.0)
        more = met - first
        felt = first + more * self._again / (1 + more * (1 - self._again))
        effect = self._fronts.nothing(networks)
        effect[:, LINKS] = (felt * (self._hits * damage / np.maximum(met, 1e-9) + self._tear)).sum(axis=1)
        effect[:, HELD] = (felt * self._held).sum(axis=1)
        return effect


def _expect(combat: CombatSpec, spec: LinkEffectSpec, kind: str, threat: Threat) -> _Yield:
    hits, seconds_lost, lasts = 0.0, 0.0, 0.0
    others = min(_neighbours(threat, spec.jump.radius), spec.jump.most) if spec.jump else 0.0
    stays: list[tuple[StatusSpec, float]] = []
    if spec.status:
        status = combat.statuses[spec.status]
        stays.append((status, spec.status_seconds or status.seconds))
    if spec.pool:
        status = combat.statuses[spec.pool.status]
        # Those behind the first wade through all of it.
        pixels = spec.pool.radius * (2 if threat.column_seconds else 1)
        stays.append((status, status.seconds + pixels / (threat.speed * max(status.speed, 0.25))))
    for status, seconds in stays:
        lasts = max(lasts, seconds)
        felt = seconds if status.stuns or spec.pool else seconds * _FELT
        # A jump finds most of the pack alight already.
        hits += status.burn * felt * (1 + others / 4)
        hits += status.burst.share * _BURSTS * _neighbours(threat, status.burst.radius) if status.burst else 0
        seconds_lost += felt * (1 if status.stuns else 1 - status.speed)
        if status.stops_blinks and combat.enemies[kind].blink:
            seconds_lost += felt * max(1 - combat.enemies[kind].speed / threat.speed, 0)
    hits += others * spec.jump.share if spec.jump else 0
    # One that is pushed back crosses again.
    hits += bool(spec.push)
    seconds_lost += (spec.push + spec.pull * _PILING * min(_neighbours(threat, spec.pull), 1)) / threat.speed
    again = 0.0 if spec.once else _GAUNTLET_SECONDS / (_GAUNTLET_SECONDS + lasts * lasts)
    return _Yield(hits, spec.tear_by_kind.get(kind, spec.tear), seconds_lost, again)


def _neighbours(threat: Threat, radius: float) -> float:
    """Of its own kind, ahead and behind."""
    if not threat.column_seconds:
        return 0.0
    spacing = max(threat.speed * threat.column_seconds / (threat.together - 1), _SPACING)
    return min(2 * radius / spacing, threat.together - 1) * (1 - 1 / threat.together)
