"""A piece's numbers. The fight, the previews and the bots all take them from here."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from stormgate.modes.bastion.network import Edges
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.specs import Bonus
from stormgate.modes.bastion.state import Piece

# However many bonuses multiply, no number leaves what a save can hold, and every piece can be worn down.
_MOST = {"damage": 1e9, "rate": 30.0, "toughness": 20.0, "chain": 20.0, "splash": 10.0, "push": 10.0}
_MOST |= {"crit": 1.0, "crush": 1.0, "slow": 1.0, "stun": 1.0, "expose": 1.0}
_LEAST_SHARE = 0.1
# Damage is divided by it.
_LEAST_TOUGHNESS = 0.001
_MOST_KNOWN = 4096


class Stats(NamedTuple):
    damage: float
    rate: float
    toughness: float
    # Chances. A chain of 1.5 bounces once and twice by turns.
    crit: float
    chain: float
    stun: float
    expose: float
    # In cells.
    splash: float
    push: float
    # Shares: of the enemy's full health, of its speed, and of a hit each second.
    crush: float
    slow: float
    burn: float
    thorns: float
    # For each wave, and as a share of the Overload's usual recharge.
    gold: float
    recharge: float


def of(run: Run, piece: Piece, edges: Edges = ()) -> Stats:
    known, state = run.known_stats, run.state
    key = piece.shape, piece.type, piece.level, piece.traits, edges, state.perks, *state.boons
    if (found := known.get(key)) is None:
        if len(known) >= _MOST_KNOWN:
            known.clear()
        found = known[key] = _worked_out(run, piece, edges)
    return found


def _worked_out(run: Run, piece: Piece, edges: Edges) -> Stats:
    spec = run.spec.pieces
    shape, keener = spec.shapes[piece.shape], 1 + run.favour("synergy")
    gifts = (
        gift
        for gift in run.gifts()
        if gift.type in (None, piece.type) and piece.shape in (gift.shapes or [piece.shape])
    )
    own = shape, spec.types[piece.type], *(spec.traits[name] for name in piece.traits), *gifts
    return _summed(
        {"damage": shape.damage, "rate": shape.rate, "toughness": 1.0},
        [
            *((bonus, 1, 1.0) for bonus in own),
            (spec.level, piece.level - 1, 1.0),
            *((spec.synergies[name], count, keener) for name, count in edges),
        ],
    )


def standing(run: Run, piece: int) -> Stats:
    return of(run, run.state.pieces[piece], run.network.edges.get(piece, ()))


def damage_a_second(run: Run, piece: Piece, stats: Stats) -> float:
    """To one enemy for each of its barrels, with crits."""
    barrels = len(run.spec.pieces.shapes[piece.shape].aims[piece.spot.turns if piece.spot else 0].ways)
    beams = run.spec.pieces.shapes[piece.shape].fires == "beams"
    crits = 1 + stats.crit * (run.spec.combat.gear.crit_factor - 1)
    return stats.damage * stats.rate * crits * (1 if beams else max(barrels, 1))


def _summed(base: dict[str, float], bonuses: Iterable[tuple[Bonus, int, float]]) -> Stats:
    """Each bonus counts that many times, at that strength."""
    adds: dict[str, float] = defaultdict(float)
    for bonus, count, strength in bonuses:
        for stat, gain in bonus.adds.items():
            adds[stat] += gain * count * strength
        for scaled, factor in bonus.times.items():
            for _ in range(count):
                base[scaled] *= max(1 + (factor - 1) * strength, _LEAST_SHARE)
    values = {
        stat: base[stat] * max(1 + adds[stat], _LEAST_SHARE) if stat in base else max(adds[stat], 0.0)
        for stat in Stats._fields
    }
    values["toughness"] = max(values["toughness"], _LEAST_TOUGHNESS)
    return Stats(**{stat: min(value, _MOST.get(stat, 1e4)) for stat, value in values.items()})
