"""What a preview shows is what the command then does."""

import random

import pytest

from stormgate.modes.bastion import building, previews, stats, wares
from stormgate.modes.bastion.commands import Buy, Drop, Lift, PlacePiece
from stormgate.modes.bastion.state import Offer, Piece, Spot
from tests.bastion.scenario import SPEC, TOUGH, begin, do, put, send, staged, wait

SHAPES, TYPES = list(SPEC.pieces.shapes), list(SPEC.pieces.types)


def crowded(dice, pieces=12):
    match = staged(10**6)
    match.run.state.boons = dice.sample(list(SPEC.progress.boons), 6)
    for _ in range(pieces):
        shape = dice.choice(SHAPES)
        if spots := list(building.free_spots(match.run, shape)):
            spot = dice.choice(spots)
            put(
                match, shape, spot.column, spot.row, spot.turns, dice.choice(TYPES), level=dice.choice((1, 5))
            )
    return match


def any_spot(dice, run, shape, id_):
    wild = Spot(dice.randint(-1, 11), dice.randint(-1, 6), dice.randrange(4))
    return dice.choice([wild, dice.choice([*building.free_spots(run, shape, id_)] or [wild])])


def assert_comes_true(match, preview_of, command, id_):
    """Returns whether it was allowed."""
    run, before, power = match.run, match.hash(), previews.firepower(match.run)
    preview = preview_of()
    assert (match.hash(), preview.before) == (before, power)
    assert match.submit(command).reason == preview.verdict.reason
    if not preview.verdict.allowed:
        return False
    piece, seams = run.state.pieces[id_], run.network.seams
    assert (preview.network, preview.stats) == (run.network, stats.standing(run, id_))
    assert (preview.piece.spot, preview.piece.shape, preview.piece.type) == (
        piece.spot,
        piece.shape,
        piece.type,
    )
    assert set(preview.cells) == {cell for cell, owner in run.network.owners.items() if owner == id_}
    assert preview.seams == tuple(seam for seam in seams if {seam.cell, seam.other} & set(preview.cells))
    assert preview.after == pytest.approx(previews.firepower(run))
    if piece.spot:
        towers, row = run.world.towers, run.world.towers.row(id_)
        assert (towers.damage[row], towers.rate[row], towers.toughness[row]) == preview.stats[:3]
    return True


@pytest.mark.parametrize("fighting", [False, True])
def test_a_move(fighting):
    dice, allowed = random.Random(fighting), set()
    match = crowded(dice)
    run = begin(match).run if fighting else match.run
    for _ in range(25):
        id_ = dice.choice(list(run.state.pieces))
        piece, rest = run.state.pieces[id_], previews.without(run, id_)
        if fighting:
            do(match, Lift(id_))
            assert run.network == rest
        spot = any_spot(dice, run, piece.shape, id_)
        shown = lambda: previews.placed(run, id_, piece, spot)  # noqa: B023, E731
        allowed.add(assert_comes_true(match, shown, Drop(spot) if fighting else PlacePiece(id_, spot), id_))
        if fighting:
            match.submit(Drop())
            wait(match, SPEC.powers.move_seconds)
    assert allowed == {False, True}


def test_an_upgrade_or_a_mutation():
    dice, met = random.Random(1), set()
    match = crowded(dice, 16)
    run = match.run
    for ware in ["upgrade", "retype", "reshape", "trait"] * 15:
        id_, offer = dice.choice(list(run.state.pieces)), wares.deal(run, ware, match.chance["any"])
        run.state.market = [offer]
        shown = lambda: previews.changed(run, offer, id_)  # noqa: B023, E731
        met.add((ware, assert_comes_true(match, shown, Buy(0, id_), id_)))
    assert (len({ware for ware, allowed in met if allowed}), len(met) > 4) == (4, True)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_piece_on_offer(shape):
    dice = random.Random(shape)
    match = crowded(dice, 8)
    run, type_ = match.run, dice.choice(TYPES)
    spot = dice.choice(list(building.free_spots(run, shape)))
    preview = previews.placed(run, previews.ON_OFFER, Piece(shape, type_), spot)
    run.state.market = [Offer("piece", shape, type_)]
    do(match, Buy(0))
    [id_] = run.tray
    do(match, PlacePiece(id_, spot))
    assert (preview.stats, preview.network.seams) == (stats.standing(run, id_), run.network.seams)
    assert preview.after == pytest.approx(previews.firepower(run))


@pytest.mark.parametrize("extra", [{"type": "fire"}, {"traits": ("forked",)}, {"traits": ("heavy",)}])
def test_the_rating_counts_burn_leaps_and_blast_about_as_a_crowd_feels_them(extra):
    def rated_and_dealt(**kind):
        match = staged()
        piece = put(match, "L", 4, 0, level=3, **{"type": "earth"} | kind)
        begin(match)
        for column, height in ((5, 6), (5, 6.5), (7, 6)):
            send(match, "blot", column, height, TOUGH, still=True)
        wait(match, 12)
        return previews.firepower(match.run), match.run.state.fight.damage[piece]

    rated, dealt = (
        more / plain for more, plain in zip(rated_and_dealt(**extra), rated_and_dealt(), strict=True)
    )
    assert (rated > 1.15, rated) == (True, pytest.approx(dealt, rel=0.3))
