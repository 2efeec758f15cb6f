"""A saved Bastion: at any tick, under other content, and with its values spoilt."""

import json
import random
from functools import cache, reduce
from operator import getitem

import msgspec
import pytest

from stormgate.match.hashing import differences
from stormgate.match.saved import BadSave, SavedMatch
from stormgate.modes.bastion import events
from stormgate.modes.bastion.commands import Buy, Drop, Lift, Overload, Reroll
from stormgate.modes.bastion.state import Phase, Spot
from tests.audit.mutations import places
from tests.audit.mutations import put as put_in
from tests.bastion.monkey import assert_can_go_on, brisk, brisk_but
from tests.bastion.scenario import (
    SPEC,
    TOUGH,
    begin,
    do,
    finish,
    fresh,
    has,
    health,
    hear,
    put,
    reloaded,
    send,
    staged,
    wait,
)


def besieged():
    """Both bosses, and every way of firing."""
    match = staged(library=brisk())
    state = match.run.state
    state.boons, state.perks = ["whetstone"], ("honed",)
    put(match, "I", 0, 0, 1, "earth")
    put(match, "I", 4, 0, 1, "fire", traits=("keen",))
    put(match, "I", 8, 0, 1, "hammer", level=3)
    put(match, "T", 4, 1, type="fire")
    put(match, "J", 9, 1, type="void")
    begin(match)
    for kind, column in (("gorgon", 2), ("wyrm", 8), ("lancer", 0), ("blot", 1), ("wraith", 9)):
        send(match, kind, column, 5 if column % 2 else None, TOUGH)
    return match


@cache
def in_the_thick():
    """Threats are shown, a gust is coming, an enemy burns and a piece is lifted. Not to be played on."""
    match = besieged()
    world = match.run.world
    wait(match, 1.2)
    while not (len(world.threats) and len(world.bolts) and world.enemies.status_stacks.any()):
        match.step()
        assert match.run.state.fight.gust
    do(match, Lift(max(match.run.spots)))
    return match


@cache
def at_rest():
    match = besieged()
    wait(match, 1.5)
    finish(match)
    assert match.run.state.breaches
    return match


def refused(match, library=None, change=lambda saved: None):
    with pytest.raises(BadSave) as raised:
        reloaded(match, library or brisk(), change)
    return raised.value.fault, raised.value.cause


def test_a_run_that_is_saved_and_loaded_at_every_tick_goes_as_one_that_is_not():
    match, twin = besieged(), besieged()
    heard, piece = hear(match, events.GustBlew, events.BarrageLanded, events.Dodged), max(match.run.spots)
    script = {20: Overload(5), 30: Lift(piece), 33: Drop(Spot(0, 4)), 70: Lift(piece)}
    for tick in range(85):
        for each in (match, twin):
            do(each, *[script[tick]] if tick in script else [])
            each.step()
        twin = reloaded(twin, brisk())
    assert differences(match.snapshot(), twin.snapshot()) == []
    assert {type(each) for each in heard} >= {events.GustBlew, events.BarrageLanded}


def test_loading_does_not_deal_again():
    match = fresh()
    twin = reloaded(match)
    for each in (match, twin):
        do(each, Reroll())
        assert_can_go_on(each)
        finish(each)
    assert (twin.run.state.draft, twin.run.state.market) == (match.run.state.draft, match.run.state.market)


def test_enemies_statuses_and_threats_keep_their_kinds_when_a_pack_adds_to_the_lists_and_reorders_them():
    def reordered(name, new):
        return lambda old: {name: new} | dict(reversed(old.items()))

    hurried = {
        kind: msgspec.to_builtins(each) for kind, each in in_the_thick().run.spec.combat.enemies.items()
    }
    enemies = lambda _: reordered("imp", {"speed": 9, "radius": 9})(hurried)  # noqa: E731
    library = brisk_but(combat={"enemies": enemies, "statuses": reordered("itchy", {"seconds": 1})})
    stories = []
    for each in (brisk(), library):
        match = reloaded(in_the_thick(), each)
        world, heard = match.run.world, hear(match, events.BarrageLanded, events.GateDamaged)
        burning = [has(match, enemy, "burning") for enemy in world.enemies.id.tolist()]
        wait(match, 2.5)
        petrified = world.towers.status_stacks[:, world.status_names.index("petrified")].tolist()
        stories.append((burning, heard, petrified, match.damage_by_source()))
    assert stories[0] == stories[1]
    assert any(burning)
    assert any(petrified)


@pytest.mark.parametrize(
    ("where", "value", "thing"),
    [
        ("pieces.0.shape", "U", "the shape 'U'"),
        ("bag", ["U"], "the shape 'U'"),
        ("pieces.0.type", "ice", "the block type 'ice'"),
        ("types", ["ice"], "the block type 'ice'"),
        ("pieces.0.traits", ["shy"], "the trait 'shy'"),
        ("market", [{"ware": "trait", "trait": "shy"}], "the trait 'shy'"),
        ("boons", ["luck"], "the boon 'luck'"),
        ("boon_offer", ["luck"], "the boon 'luck'"),
        ("perks", ["luck"], "the perk 'luck'"),
        ("falls.0.kind", "imp", "the enemy 'imp'"),
        ("breaches.0.kind", "imp", "the enemy 'imp'"),
        ("lengths", [4, 4], "the scenario 'storm' as it was then"),
    ],
)
def test_a_run_that_needs_a_packs_content_names_it(where, value, thing):
    found = refused(at_rest(), change=edit(f"state.bastion.{where}", value))
    assert found == ("needs_content", f"it needs {thing}, which this game lacks")


def test_a_threat_alone_can_need_an_enemy_or_a_status():
    match = reloaded(in_the_thick(), brisk())
    enemies = match.run.world.enemies
    enemies.remove(enemies.id >= 0)
    for names, old, thing in (
        ("kinds", "gorgon", "the enemy 'odd'"),
        ("statuses", "petrified", "the status 'odd'"),
    ):
        place = list(getattr(SPEC.combat, {"kinds": "enemies"}.get(names, names))).index(old)
        assert thing in refused(match, change=edit(f"state.world.{names}.{place}", "odd"))[1]


@pytest.mark.parametrize(
    ("changes", "fighting", "thing"),
    [
        ({"board": {"columns": 14, "rows": 8}}, False, None),
        ({"board": {"columns": 14}}, True, "a board of 12 by 7 under a sky of 9"),
        ({"board": {"sky_rows": 5}}, True, "a board of 12 by 7 under a sky of 9"),
        ({"board": {"columns": 10}}, False, "a board of 12 by 7 under a sky of 9"),
        ({"pieces": {"shapes": {"T": {"cells": [[0, 0]]}}}}, True, None),
        ({"pieces": {"shapes": {"I": {"cells": [[0, n] for n in range(5)]}}}}, False, "'I' as it was then"),
    ],
)
def test_a_run_goes_on_under_a_pack_that_has_room_for_it(changes, fighting, thing):
    match, library = in_the_thick() if fighting else at_rest(), brisk_but(**changes)
    if thing:
        fault, cause = refused(match, library)
        assert (fault, thing in cause) == ("needs_content", True)
    else:
        loaded = reloaded(match, library)
        assert_can_go_on(loaded)
        wait(loaded, 0.5)
        assert loaded.run.spots == match.run.spots


def test_retuned_pieces_take_the_new_numbers_and_keep_their_share_of_health():
    match, piece = in_the_thick(), min(in_the_thick().run.state.pieces) + 3
    changes = {"health": SPEC.pieces.health / 2, "highest_level": 2, "shapes": {"T": {"damage": 77}}}
    loaded = reloaded(match, brisk_but(pieces=changes))
    towers = loaded.run.world.towers
    assert health(loaded, piece) == pytest.approx(health(match, piece) / 2)
    assert max(each.level for each in loaded.run.state.pieces.values()) == 2
    assert towers.damage[towers.row(piece)] >= 77


def edit(path, value):
    """A number in the path is a place in a list, or in the order of a mapping's keys."""

    def change(saved):
        keys = []
        for part in path.split("."):
            inner = reduce(getitem, keys, saved)
            keys.append(
                part
                if not part.isdigit()
                else list(inner)[int(part)]
                if isinstance(inner, dict)
                else int(part)
            )
        put_in(saved, keys, value)

    return change


@pytest.mark.parametrize(
    ("where", "value", "cause"),
    [
        ("bastion.gold", -1, "an amount is out of range"),
        ("bastion.gold", "lots", "gold"),
        ("bastion.health", 0, "its Health does not fit its phase"),
        ("bastion.phase", "victory", "its wave does not fit its phase"),
        ("bastion.phase", "build", "a fight goes on in a break"),
        ("bastion.wave", 2, "from different moments"),
        ("bastion.lengths", [0, 1, 1], "an encounter has no waves"),
        ("bastion.types", [], "it has no block type"),
        ("bastion.draft", [{"ware": "upgrade"}], "a choice is open in a wave"),
        ("bastion.market", [{"ware": "piece"}], "an offer does not give what its ware does"),
        ("bastion.market", [{"ware": "upgrade", "price": -5}], "a price is out of range"),
        ("bastion.pieces.0.level", 0, "a piece has no level"),
        ("bastion.pieces.0.spot.turns", 4, "a piece is askew"),
        ("bastion.pieces.0.spot.row", 7, "a piece is off the board"),
        ("bastion.pieces.0.spot.column", 2, "two pieces share a cell"),
        ("bastion.pieces.0.spot", None, "from different moments"),
        ("bastion.falls.0.column", 12, "an enemy is on no route"),
        ("bastion.falls.0.tick", 10**9, "a time is out of range"),
        ("bastion.fight.lifted", 999, "from different moments"),
        ("bastion.fight.lifted", None, "a time is out of range"),
        ("bastion.fight.charge", 2, "a meter is out of range"),
        ("bastion.fight.gust.columns", 10**18, "a count is out of range"),
        ("world.tables.threats.lands_at.0", 10**9, "a time is out of range"),
        ("world.tables.threats.kind.0", 99, "one enemy has no name"),
        ("world.tables.threats.x.0", 9999, "a barrage is off the map"),
        ("world.tables.bolts.tower.0", 999, "a shot comes from no tower"),
        ("world.tables.bolts.dx.0", 10**6, "a shot is too fast"),
        ("world.tables.enemies.hovers_for.0", 10**9, "a time is out of range"),
        ("world.tables.enemies.might.0", 0, "an enemy is stuck"),
        ("world.tables.towers.max_hp.0", "inf", "a tower's health is out of range"),
    ],
)
def test_a_run_that_cannot_have_happened_is_refused_with_its_cause(where, value, cause):
    fault, said = refused(in_the_thick(), change=edit(f"state.{where}", value))
    assert (fault, cause in said) == ("impossible", True), said


def spoil_and_play(match, dice, seconds):
    """Returns whether it was taken up."""
    state = json.loads(json.dumps(SavedMatch.of(match).state))
    # Or the tables would take nearly every turn.
    part = dice.choice(["bastion", "bastion", "world"])
    path, was = dice.choice(list(places(state[part], ("state", part))))
    value = dice.choice(
        [None, -1, 0, 1, 7, 2**40, 2**70, 0.5, 1e300, "", "inf", [], {}, True, was, [was] * 2]
    )
    try:
        loaded = reloaded(match, brisk(), lambda saved: put_in(saved, path, value))
    except BadSave:
        return False
    try:
        for command in (Drop(), Overload(3), Reroll(), Buy(0, min(loaded.run.state.pieces, default=0))):
            loaded.submit(command)
        assert_can_go_on(loaded)
        wait(loaded, seconds)
        if loaded.run.state.phase is Phase.FIGHT:
            finish(loaded)
        assert loaded.outcome or reloaded(loaded, brisk()).hash() == loaded.hash()
    except Exception as error:
        error.add_note(f"{path} = {value!r}")
        raise
    return True


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("moment", [in_the_thick, at_rest])
def test_a_spoilt_value_is_refused_or_harmless(moment):
    dice = random.Random(1)
    assert {spoil_and_play(moment(), dice, 0.3) for _ in range(40)} == {False, True}
