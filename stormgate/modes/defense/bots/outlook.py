"""The expert's model of a wave: what any Conduit or Link would do to each threat on each line.

A *front* is one threat on one line. An *effect* is an array by part and front, and effects add up.
"""

from typing import NamedTuple

import numpy as np

from stormgate.combat.specs import StatusSpec
from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense import formulas
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.survey import survey
from stormgate.modes.defense.bots.threats import threats
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Conduit
from stormgate.modes.defense.stats import conduit_stats, element_spec

# The parts of an effect: damage as a share of the enemy's health, and statuses as a share of its way.
SHOTS, LINKS, SLOWED, EXPOSED = range(4)
# Keeps the danger of a bare line finite.
_BARE_LINE = 0.15
# The head of a column dies on the way, so a Conduit by the Gate sees this much less of it.
_THINNING = 0.3
# How much the groups on different lines get in the way of one another.
_CLASH = 2.0
# What it expects to build on a branch, once it may.
_BRANCH_CREDIT = 0.8
_NO_STATUS = StatusSpec(seconds=1)


class Guns(NamedTuple):
    """Conduits, built or imagined, as arrays that broadcast together."""

    junction: Ints
    legendary: Ints
    element: Ints  # in `Outlook.elements`
    damage: Ints
    range: Ints
    speed: Ints


class Outlook:
    def __init__(self, battle: Battle) -> None:
        arsenal = battle.spec.arsenal
        self.elements = (None, *arsenal.elements)
        self._survey = survey(battle.board, arsenal.link.reach)
        self._lines = [
            index
            for index, line in enumerate(battle.board.lines)
            if battle.line_is_open(index) or (battle.line_is_shown(index) and line.own_corners)
        ]
        junctions = battle.board.junctions
        self.sites: Ints = np.array(
            [index for index in battle.junctions() if battle.line_is_open(junctions[index].line)], np.int64
        )
        self._threats = np.array(threats(battle), np.float64).reshape(-1, 5).T[:, :, None]
        hp, speed, _, column_seconds, _ = self._threats
        self._hp = hp.repeat(len(self._lines))
        self._way_seconds = (self._survey.line_length[self._lines] / speed).ravel()
        # Slowing stretches the way, but not the time that a column takes to pass.
        self._slow_share = self._way_seconds / (
            self._way_seconds + 2 * column_seconds.repeat(len(self._lines))
        )
        dormant = [not battle.line_is_open(line) for line in self._lines]
        self._head_start = _BARE_LINE + _BRANCH_CREDIT * np.tile(dormant, len(hp))
        self._tabulate_conduits(battle)
        self._tabulate_gaps(battle)

    def effect(self, guns: Guns, link_weight: Floats | float) -> Floats:
        """`link_weight` is the sum of `gap_weight` over each one's Links."""
        kind = guns.legendary, guns.element
        shots = self._shots[(*kind, guns.range, guns.junction)] * self._rate[guns.speed][..., None]
        damage = self._damage[(*kind, guns.damage)][..., None]
        effect = np.empty((*np.broadcast_shapes(shots.shape, damage.shape)[:-1], 4, len(self._hp)))
        effect[..., SHOTS, :] = shots * damage / self._hp
        effect[..., LINKS, :] = self.link_damage(guns)[..., None] * link_weight
        effect[..., SLOWED:, :] = shots[..., None, :] * self._status_share[guns.element]
        return effect

    def link_damage(self, guns: Guns) -> Floats:
        damage: Floats = self._link_damage[guns.legendary, guns.element, guns.damage]
        return damage

    def way_left(self, guns: Guns) -> Floats:
        """From the last point in range to the Gate, on the line where that is least."""
        left: Floats = self._way_left[guns.legendary, guns.element, guns.range, guns.junction]
        return left

    def danger(self, effect: Floats) -> Floats:
        """Each front adds (health / damage) to the eighth, so the weakest counts most."""
        share = effect[..., SLOWED:, :]
        share = share / np.sqrt(1 + share * share)
        shots = effect[..., SHOTS, :] * (1 + self._slow_gain * self._slow_share * share[..., 0, :])
        dealt = (shots + effect[..., LINKS, :]) * (1 + self._exposure_gain * share[..., 1, :])
        odds = 1 / (dealt + self._head_start)
        # Not a power, whose rounding differs between platforms.
        for _ in range(3):
            odds *= odds
        danger: Floats = odds.sum(axis=-1)
        return danger

    def _tabulate_conduits(self, battle: Battle) -> None:
        """By legendary, element and level."""
        levels = range(max(upgrade.levels for upgrade in battle.spec.arsenal.upgrades.values()) + 1)
        samples = [
            Conduit(-1, -1, 0, dict.fromkeys(UPGRADE_STATS, level), element, legendary=legendary)
            for legendary in (False, True)
            for element in self.elements
            for level in levels
        ]
        shape = 2, len(self.elements), len(levels)
        stats = np.array([conduit_stats(battle, sample) for sample in samples], np.float64)
        self._damage, radii, rates, self._link_damage = stats.T.reshape(4, *shape)
        self._rate = rates[0, 0]
        reaches = np.array([self._survey.reach(radius) for radius in radii.ravel().tolist()])
        covered, at_first, at_last = np.moveaxis(reaches[..., self._lines], 1, 0)
        self._shots = self._shots_each(covered, at_first).reshape(*shape, covered.shape[1], len(self._hp))
        self._way_left = at_last.min(axis=-1, initial=np.inf).reshape(*shape, -1)

        names = [element_spec(battle, sample).status for sample in samples[: shape[1] * shape[2] : shape[2]]]
        statuses = [battle.spec.combat.statuses[name] if name else _NO_STATUS for name in names]
        seconds = [[s.seconds * (s.speed < 1), s.seconds * (s.damage_taken > 1)] for s in statuses]
        self._status_share = np.array(seconds, np.float64)[..., None] / self._way_seconds
        self._slow_gain = max(1 / max(status.speed, 0.25) - 1 for status in statuses)
        self._exposure_gain = max(status.damage_taken - 1 for status in statuses)

    def _shots_each(self, covered: Floats, way_left: Floats) -> Floats:
        """At a shot a second. A group shares the fire, from when its head comes until its tail leaves."""
        _, speed, together, column_seconds, groups_per_second = self._threats
        passing = covered[..., None, :] / speed
        seen = 1 - _THINNING * (1 - way_left / self._survey.line_length[self._lines])[..., None, :]
        busy = passing + column_seconds * seen * np.minimum(passing, 1.0)
        load = busy.sum(axis=-1, keepdims=True) * groups_per_second / max(len(self._lines), 1)
        shots: Floats = busy / together / np.sqrt(1 + _CLASH * load * load)
        return shots

    def _tabulate_gaps(self, battle: Battle) -> None:
        """A Link strikes every enemy in full."""
        gaps, link = self._survey.gaps, battle.spec.arsenal.link
        each = np.array([formulas.crossing_damage(link, 1, length) for length in gaps.length.tolist()])
        crossings = np.tile(gaps.crossings[:, self._lines], self._threats.shape[1])
        self.gap_ends = gaps.ends
        # For each point of its two Conduits' damage.
        self.gap_weight: Floats = each[:, None] * crossings / self._hp
