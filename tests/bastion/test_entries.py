"""Every entry of `data/bastion/` does in a fight what its numbers say. A new one is tested, or fails here."""

import math
from typing import get_args

import pytest

from stormgate.modes.bastion import grid
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.specs import Stat
from stormgate.modes.bastion.state import Spot
from tests.bastion import probes, test_enemies, test_pieces  # noqa: F401  (they fill PROVEN)
from tests.bastion.probes import COLUMN, WITHIN, Probe
from tests.bastion.scenario import PROVEN, SPEC, TOUGH, begin, harm, put, send, staged

PIECES, PROGRESS = SPEC.pieces, SPEC.progress
_BASES = {"damage": probes.DAMAGE, "rate": probes.RATE, "toughness": 1}
_EDGES = 3


def cases(entries):
    """One for each stat that each changes."""
    return [(name, stat) for name, bonus in entries.items() for stat in (*bonus.adds, *bonus.times)]


def promised(stat, bonuses):
    """By the manual: base x (1 + all that adds) x all that multiplies, or else a plain sum."""
    added = sum(bonus.adds.get(stat, 0) for bonus in bonuses)
    if stat not in _BASES:
        return added
    return _BASES[stat] * (1 + added) * math.prod(bonus.times.get(stat, 1) for bonus in bonuses)


def assert_gives(stat, gained, had=(), shape="rod", type="bare", beside=None, gifts=None, **piece):
    match = staged(library=probes.library())
    for field, names in (gifts or {}).items():
        setattr(match.run.state, field, names)
    id_ = put(match, shape, COLUMN, 0, type=type, **piece)
    if beside:
        put(match, "rod", COLUMN + 1, 4 - _EDGES, type=beside)
    wanted, without = promised(stat, [*had, *gained]), promised(stat, had)
    assert not gained or abs(wanted - without) > WITHIN[stat], "too little to tell"
    assert getattr(Probe(begin(match), id_), stat)() == pytest.approx(wanted, abs=WITHIN[stat])


@pytest.mark.parametrize("stat", get_args(Stat))
def test_a_piece_with_no_bonus_has_only_its_damage_rate_and_toughness(stat):
    assert_gives(stat, [])


@pytest.mark.parametrize(("name", "stat"), cases(PIECES.shapes))
def test_a_shapes_bonus(name, stat):
    assert_gives(stat, [PIECES.shapes[name]], shape=name)


@pytest.mark.parametrize(("name", "stat"), cases(PIECES.types))
def test_a_type(name, stat):
    assert_gives(stat, [PIECES.types[name]], type=name)


@pytest.mark.parametrize(("name", "stat"), cases(PIECES.traits))
def test_a_trait(name, stat):
    assert_gives(stat, [PIECES.traits[name]], traits=(name,))


@pytest.mark.parametrize(("_", "stat"), cases({"level": PIECES.level}))
def test_each_level(_, stat):
    assert_gives(stat, [PIECES.level] * 2, level=3)


@pytest.mark.parametrize(("name", "stat"), cases(PIECES.synergies))
def test_a_synergy_counts_for_each_edge(name, stat):
    synergy = PIECES.synergies[name]
    beside, own = (*synergy.between, "bare")[:2]
    had = [PIECES.types[own]] if own != "bare" else []
    gained = [synergy] * _EDGES
    if stat in ("gold", "recharge"):
        had, gained = [*had, PIECES.types[beside]], gained * len(synergy.between)
    elif own != beside:
        had += [
            each for each in PIECES.synergies.values() if each.between == (beside,) != synergy.between
        ] * _EDGES
    assert_gives(stat, gained, had, type=own, beside=beside)


@pytest.mark.parametrize(
    ("field", "name", "stat"),
    [(field, *case) for field in ("boons", "perks") for case in cases(getattr(PROGRESS, field))],
)
def test_a_gift_is_for_its_own_shapes_and_type_alone(field, name, stat):
    gift, gifts = getattr(PROGRESS, field)[name], {field: (name,)}
    for shape in gift.shapes or ["rod"]:
        had = [each for each in (PIECES.shapes.get(shape), PIECES.types.get(gift.type)) if each]
        assert_gives(stat, [gift], had, shape, gift.type or "bare", gifts=gifts)
    if gift.shapes or gift.type:
        assert_gives(stat, [], gifts=gifts)


def test_no_bonus_is_empty():
    """The tests above would pass it over. `test_progress.py` has the favours."""
    sections = PIECES.types, PIECES.traits, PIECES.synergies, PROGRESS.boons, PROGRESS.perks
    entries = [entry for section in sections for entry in section.items()]
    assert [
        name for name, each in entries if not (each.adds or each.times or getattr(each, "favours", 0))
    ] == []


def test_each_shape_and_each_enemy_has_a_test_of_its_own():
    assert (PROVEN["shape"], PROVEN["enemy"]) == (PIECES.shapes.keys(), SPEC.combat.enemies.keys())


def test_there_is_as_much_as_the_design_asks_for():
    bosses = [
        (each.boss, each.final) for one in SPEC.scenarios.values() for each in one.encounters if each.boss
    ]
    assert (len(PIECES.shapes), len(PIECES.types), len(SPEC.scenarios)) == (7, 8, 2)
    assert sorted(final for _, final in set(bosses)) == [False, False, True, True]
    assert sum(bool(foe.weight) for foe in SPEC.waves.foes.values()) >= 6
    assert len(PIECES.synergies) >= 12
    assert len(PROGRESS.perks) >= 8


@pytest.mark.parametrize("turns", range(grid.TURNS))
@pytest.mark.parametrize("name", PIECES.shapes)
def test_every_turn_of_every_shape_hits_where_it_aims(name, turns):
    match, shape, spot = staged(), PIECES.shapes[name], Spot(4, 1, turns)
    put(match, name, 4, 1, turns)
    begin(match)
    (x, y), zone = grid.muzzle(SPEC.board, shape, spot), shape.aims[turns].zone
    places = [(x + zone[0] * CELL, y + zone[1] * CELL)] if shape.fires == "homing" else []
    for x, y, dx, dy in grid.barrels(SPEC.board, shape, spot):
        # Where it crosses the middle of a column, two or so along.
        across = grid.point(SPEC.board, grid.cell_under(SPEC.board, x + 5 * CELL * dx, 0))[0] - x
        along = across / dx if dx else 5 * CELL
        places.append((x + dx * along, y + dy * along))
    columns = [(grid.cell_under(SPEC.board, x, y)[0], y / CELL) for x, y in places]
    enemies = [send(match, "wraith", *place, TOUGH, still=True) for place in columns]
    beneath = send(match, "wraith", 11 * (zone[0] <= 0), 0.2, TOUGH, still=True)
    while not all(harm(match, enemy) for enemy in enemies):
        match.step()
        assert match.tick < 120
    assert not harm(match, beneath)
