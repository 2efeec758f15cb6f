"""What the expert thinks things are worth, in Gold. Its sums are exact, so it plays alike everywhere."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from math import fsum

from stormgate.modes.expedition import bonuses, deck, economy, placing, quests, roads
from stormgate.modes.expedition.fight.towers import TowerStats, tower_stats
from stormgate.modes.expedition.hexes import SPACING, Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import CardSpec

_GOLD_PER_DPS = 0.3
# A stream of monsters keeps a tower busy for about as long as this much more road would.
_STREAM_HEXES = 2.0
_SPLASH_PER_DOUBLING, _CHAIN_WORTH, _DEBUFF_WORTH = 45.0, 0.6, 0.2
# Cards of a family that it expects to stack in a round.
_STACKS_A_ROUND = 0.5
_LEAST_ROUNDS_AHEAD = 2
_FIRST_SCOUT = 70.0
_AURA_WORTH = 0.6
# A resource is worth less, the more of it there is or will be next round.
_PLENTY = {"wood": (2.2, 40), "stone": (2.5, 14)}


class Appraisal:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.rounds_ahead = max(quests.rounds_to_boss(run), _LEAST_ROUNDS_AHEAD)
        # By kind of card, once `plays.best_play` has thought it through.
        self.plays: dict[str, tuple[float, Hex] | None] = {}

    @cached_property
    def traffic(self) -> dict[Hex, float]:
        """The share of the monsters that walks each hex of the road."""
        routes = roads.routes(self.run.land)
        return {
            at: count / len(routes) for at, count in Counter(at for one in routes for at in one[:-1]).items()
        }

    @cached_property
    def open_ends(self) -> list[Hex]:
        return roads.open_ends(self.run.land)

    @cached_property
    def owned(self) -> list[str]:
        piles = self.run.state.deck
        return [piles.cards[card].kind for card in deck.live_cards(piles)]

    @cached_property
    def homeless(self) -> list[str]:
        """Its cards that lack the ground they need."""
        cards = self.run.spec.deck.cards
        return [kind for kind in dict.fromkeys(self.owned) if cards[kind].ground and not self.has_room(kind)]

    @cached_property
    def income(self) -> dict[str, int]:
        return economy.income(self.run)

    @cached_property
    def defences(self) -> float:
        """All the towers, as tall as they are likely to get, and the auras that help them."""
        towers = fsum(self.standing(at) for at in self.run.land.towers)
        auras = [(bonuses.on_road(self.run, at), share) for at, share in self.traffic.items()]
        slowing = fsum(slow * share for (slow, _), share in auras) / max(fsum(self.traffic.values()), 1.0)
        return towers * (1 + _AURA_WORTH * slowing) + fsum(poison * share for (_, poison), share in auras)

    @cached_property
    def sees_stealth(self) -> bool:
        specs, towers = self.run.spec.towers.towers, self.run.land.towers
        return any(specs[tower.kind].reveals for tower in towers.values())

    def candidates(self, kind: str) -> Iterator[Hex]:
        """The hexes in sight that are worth asking the rules about."""
        land, spec = self.run.land, self.run.spec.deck.cards[kind]
        for at, hidden in enumerate(land.fog):
            if not (hidden or at in land.road) and (not spec.ground or land.terrain.get(at) in spec.ground):
                yield at

    def has_room(self, kind: str) -> bool:
        return any(placing.check_place(self.run, kind, at).allowed for at in self.candidates(kind))

    def resources(self, amounts: Mapping[str, int]) -> float:
        return fsum(self._rate(name) * amount for name, amount in amounts.items())

    def standing(self, at: Hex) -> float:
        tower = self.run.land.towers[at]
        return self.tower(at, tower.kind, tower.level + self.levels_to_come(tower.kind, at))

    def tower(self, at: Hex, kind: str, level: int) -> float:
        stats = tower_stats(self.run, at, kind, min(level, self.run.spec.deck.highest_level))
        covered = self.covered(at, stats.range)
        return _GOLD_PER_DPS * strength(stats) * (covered + _STREAM_HEXES * min(covered, 1.0))

    def scouting(self, kind: str) -> float:
        return _FIRST_SCOUT if self.run.spec.towers.towers[kind].reveals and not self.sees_stealth else 0.0

    def covered(self, at: Hex, reach: float) -> float:
        """Hexes of road in range, each by its traffic."""
        points, (x, y) = self.run.grid.points, self.run.grid.points[at]
        shares = []
        for other, share in self.traffic.items():
            across, up = points[other][0] - x, points[other][1] - y
            beyond = (across * across + up * up - reach * reach) / (2 * reach * SPACING)
            shares.append(share * min(max(0.5 - beyond, 0.0), 1.0))
        return fsum(shares)

    def levels_to_come(self, kind: str, at: Hex | None = None) -> int:
        """It stacks a family's cards on its tallest tower."""
        cards, highest = self.run.spec.deck.cards, self.run.spec.deck.highest_level
        kin = {
            place: tower.level
            for place, tower in self.run.land.towers.items()
            if related(tower.kind, kind, cards) and (tower.level < highest or place == at)
        }
        if kin and at != max(kin, key=lambda place: (kin[place], place)):
            return 0
        steps = sum(max(len(cards[own].elements), 1) for own in self.owned if related(own, kind, cards))
        return int(steps * _STACKS_A_ROUND * self.rounds_ahead)

    def _rate(self, name: str) -> float:
        if name not in _PLENTY:
            return 1.0
        most, plenty = _PLENTY[name]
        return most * max(1 - (self.run.state.resources[name] + self.income[name]) / (2 * plenty), 0.1)


def strength(stats: TowerStats) -> float:
    """Damage a second against a pack."""
    spread = (1 + stats.splash / _SPLASH_PER_DOUBLING) * (1 + _CHAIN_WORTH * stats.chain)
    return stats.dps * spread * (1 + _DEBUFF_WORTH * len(stats.debuffs))


def related(one: str, other: str, cards: Mapping[str, CardSpec]) -> bool:
    first, second = cards[one].elements, cards[other].elements
    return one == other or bool(first and second and len({*first, *second}) == 1)
