"""The expert's model of a wave: what any Conduit, Hammer or Link would do on each front."""

from typing import NamedTuple

import numpy as np

from stormgate.combat.specs import StatusSpec
from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense import abilities, formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.builds import CIRCUIT, HAMMER, Build
from stormgate.modes.defense.bots.fronts import EXPOSED, HELD, LINKS, SHOTS, SLOWED, Fronts
from stormgate.modes.defense.bots.pounding import Pounding
from stormgate.modes.defense.bots.yields import Yields
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Conduit
from stormgate.modes.defense.stats import conduit_stats, element_spec

# The makes of Conduit.
MAKES = ORDINARY, LEGENDARY, POUNDER = range(3)
# Keeps the danger of a bare line finite.
_BARE_LINE = 0.15
# The head of a column dies on the way, so a Conduit by the Gate sees this much less of it.
_THINNING = 0.3
# How much the groups on different lines get in the way of one another.
_CLASH = 2.0
# What it expects to build on a branch, once it may.
_BRANCH_CREDIT = 0.8
# A pack that is held up closes ranks, which adds this much to shots that spread.
_CROWDING = 0.8
_NO_STATUS = StatusSpec(seconds=1)


class Guns(NamedTuple):
    """Conduits, built or imagined, as arrays that broadcast together."""

    junction: Ints
    make: Ints
    element: Ints  # in `Outlook.elements`
    in_circuit: Ints
    damage: Ints
    range: Ints
    speed: Ints


class Outlook:
    def __init__(self, battle: Battle, build: Build) -> None:
        arsenal = battle.spec.arsenal
        self.elements = (None, *arsenal.elements)
        self.fronts = fronts = Fronts(battle)
        self.survey = fronts.survey
        self.yields = Yields(battle, fronts, self.elements, build)
        self.pounding = Pounding(battle, fronts, build.keenness(HAMMER))
        junctions = battle.board.junctions
        self.sites: Ints = np.array(
            [index for index in battle.junctions() if battle.line_is_open(junctions[index].line)], np.int64
        )
        # Slowing stretches the way, but not the time that a column takes to pass.
        self._slow_share = fronts.way_seconds / (fronts.way_seconds + 2 * fronts.column_seconds)
        impact = battle.spec.combat.impacts.get(battle.state.holdings.advanced or "")
        self._held_gain = self._slow_share + _CROWDING * bool(impact and impact.share) * (
            1 - self._slow_share
        )
        dormant = np.array([not battle.line_is_open(line) for line in fronts.line.tolist()])
        self._head_start = _BARE_LINE + _BRANCH_CREDIT * dormant
        self._tabulate_conduits(battle, build)
        self._tabulate_gaps(battle, build)

    def effect(self, guns: Guns, link_weight: Floats | float) -> Floats:
        """Apart from pounds and attunements. `link_weight` is the sum of its Links' `gap_weight`."""
        kind = guns.make, guns.element
        shots = self._shots[(*kind, guns.range, guns.junction)] * self._rate(guns)[..., None]
        damage = self._damage[(*kind, guns.damage)][..., None]
        effect = self.fronts.nothing(*np.broadcast_shapes(shots.shape, damage.shape)[:-1])
        effect[..., SHOTS, :] = shots * damage / self.fronts.hp
        effect[..., LINKS, :] = self.link_damage(guns)[..., None] * link_weight
        effect[..., SLOWED:, :] = shots[..., None, :] * self._status_share[guns.element]
        return effect

    def pounds(self, hammers: Guns) -> Floats:
        """How many a second each would land, by line and spot."""
        reach = self._radius[POUNDER, 0, hammers.range][..., None, None]
        pounds: Floats = (self.survey.spot_distance[hammers.junction] <= reach) * self._rate(hammers)[
            ..., None, None
        ]
        return pounds

    def link_damage(self, guns: Guns) -> Floats:
        damage: Floats = self._link_damage[guns.make, guns.element, guns.damage]
        return damage

    def way_left(self, guns: Guns) -> Floats:
        """From the last point in range to the Gate, on the line where that is least."""
        left: Floats = self._way_left[guns.make, guns.element, guns.range, guns.junction]
        return left

    def danger(self, effect: Floats) -> Floats:
        """Each front adds (health / damage) to the eighth, so the weakest counts most."""
        share = effect[..., SLOWED:, :]
        share = share / np.sqrt(1 + share * share)
        longer = 1 + self._slow_gain * share[..., 0, :] + self._held_gain * effect[..., HELD, :]
        dealt = (effect[..., SHOTS, :] * longer + effect[..., LINKS, :]) * (
            1 + self._exposure_gain * share[..., EXPOSED - SLOWED, :]
        )
        odds = 1 / (dealt + self._head_start)
        # Not a power, whose rounding differs between platforms.
        for _ in range(3):
            odds *= odds
        danger: Floats = odds.sum(axis=-1)
        return danger

    def _rate(self, guns: Guns) -> Floats:
        rate: Floats = self._rates[guns.make, 0, guns.speed] * self._circuit_rate[guns.in_circuit]
        return rate

    def _tabulate_conduits(self, battle: Battle, build: Build) -> None:
        """By make, element and level."""
        arsenal, fronts = battle.spec.arsenal, self.fronts
        levels = range(max(upgrade.levels for upgrade in arsenal.upgrades.values()) + 1)
        samples = [
            Conduit(
                -1,
                -1,
                0,
                dict.fromkeys(UPGRADE_STATS, level),
                element,
                legendary=make == LEGENDARY,
                hammer=make == POUNDER,
            )
            for make in MAKES
            for element in self.elements
            for level in levels
        ]
        shape = len(MAKES), len(self.elements), len(levels)
        stats = np.array([conduit_stats(battle, sample) for sample in samples], np.float64)
        self._damage, self._radius, self._rates, self._link_damage = stats.T.reshape(4, *shape)
        self._circuit_rate = np.array([1, 1 + (arsenal.circuit.rate - 1) * build.keenness(CIRCUIT)])
        radii, which = np.unique(self._radius, return_inverse=True)
        which = which.reshape(shape)
        reaches = np.array([self.survey.reach(radius) for radius in radii.tolist()])
        covered, at_first, at_last = np.moveaxis(reaches[..., fronts.lines], 1, 0)
        self._shots = self._shots_each(covered, at_first).reshape(*covered.shape[:2], len(fronts))[which]
        self._shots[POUNDER] = 0
        self._way_left = at_last.min(axis=-1, initial=np.inf)[which]

        names = [element_spec(battle, sample).status for sample in samples[: shape[1] * shape[2] : shape[2]]]
        statuses = [battle.spec.combat.statuses[name] if name else _NO_STATUS for name in names]
        seconds = [[s.seconds * (s.speed < 1), s.seconds * (s.damage_taken > 1)] for s in statuses]
        self._status_share = np.array(seconds, np.float64)[..., None] / fronts.way_seconds
        self._slow_gain = max(1 / max(status.speed, 0.25) - 1 for status in statuses) * self._slow_share
        self._exposure_gain = max(status.damage_taken - 1 for status in statuses)

    def _shots_each(self, covered: Floats, way_left: Floats) -> Floats:
        """At a shot a second. A group shares the fire, from when its head comes until its tail leaves."""
        lines, threats = self.fronts.lines, np.array([*self.fronts.threats.values()], np.float64)
        _, speed, together, column_seconds, groups_per_second = threats.reshape(-1, 5).T[:, :, None]
        passing = covered[..., None, :] / speed
        seen = 1 - _THINNING * (1 - way_left / self.survey.line_length[lines])[..., None, :]
        busy = passing + column_seconds * seen * np.minimum(passing, 1.0)
        load = busy.sum(axis=-1, keepdims=True) * groups_per_second / max(len(lines), 1)
        shots: Floats = busy / together / np.sqrt(1 + _CLASH * load * load)
        return shots

    def _tabulate_gaps(self, battle: Battle, build: Build) -> None:
        gaps, arsenal, fronts = self.survey.gaps, battle.spec.arsenal, self.fronts
        # For each point of its two Conduits' damage.
        self.gap_hit: Floats = np.array(
            [formulas.crossing_damage(arsenal.link, 1, length) for length in gaps.length.tolist()]
        )
        self.gap_crossings: Floats = gaps.crossings[:, fronts.line].astype(np.float64)
        # An Overload catches an enemy on a Circuit's ground by chance. Its sides stand for that ground.
        seconds = self.pounding.standing_seconds(np.ones(self.survey.spot_distance.shape[1:]))
        chance = seconds / max(arsenal.overload.cooldown_seconds, 1) * build.keenness(CIRCUIT)
        self.gap_eruption: Floats = (
            chance * arsenal.circuit.erupts * abilities.overload_damage(battle) / fronts.hp
        )
