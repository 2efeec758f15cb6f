"""Pieces, upgrades and mutations: how each is dealt, whom it suits and what it does."""

from msgspec.structs import replace

from stormgate.match.chance import Stream
from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.bastion import arming, building, events
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.specs import Ware
from stormgate.modes.bastion.state import Offer, Piece, Spot

# However many discounts add up, this share of a price is left.
_LEAST_PRICE = 0.25


def next_shape(run: Run) -> str:
    """From a bag that holds one of each, so that no shape stays away for long."""
    state = run.state
    state.bag = state.bag or run.chance["bag"].shuffled(list(run.spec.pieces.shapes))
    return state.bag.pop()


def deal(run: Run, ware: Ware, stream: Stream, shape: str | None = None) -> Offer:
    """With its price in the market."""
    spec, rules = run.spec.pieces, run.spec.progress.wares[ware]
    type_ = trait = None
    if ware in ("piece", "reshape"):
        shape = shape or stream.choice(list(spec.shapes))
    if ware in ("piece", "retype"):
        type_ = stream.weighted({name: spec.types[name].weight for name in run.state.types})
    if ware == "trait":
        trait = stream.choice(list(spec.traits))
    price = (rules.price + rules.per_wave * run.state.wave) * (spec.types[type_].price if type_ else 1)
    return Offer(ware, shape, type_, trait, round(price))


def price(run: Run, offer: Offer, piece: int | None = None) -> int:
    """An upgrade costs half as much again for each level that its piece has gained."""
    level = run.state.pieces[piece].level if offer.ware == "upgrade" and piece in run.state.pieces else 1
    return round(offer.price * (level + 1) / 2 * max(1 - run.favour("discount"), _LEAST_PRICE))


def changed(run: Run, offer: Offer, id_: int) -> Piece:
    """That piece as it would be. In a new shape it stays nearby if it can, or else goes to the tray."""
    piece = run.state.pieces[id_]
    if offer.shape and offer.ware == "reshape":
        return replace(
            piece, shape=offer.shape, spot=piece.spot and _refitted(run, offer.shape, id_, piece.spot)
        )
    if offer.type and offer.ware == "retype":
        return replace(piece, type=offer.type)
    if offer.trait:
        return replace(piece, traits=(*piece.traits, offer.trait))
    return replace(piece, level=piece.level + 1)


def check(run: Run, offer: Offer, id_: int | None) -> Verdict:
    """Refuses what would change nothing."""
    if offer.ware == "piece":
        return building.tray_room(run)
    if id_ is None or id_ not in run.state.pieces:
        return refuse("pick_a_piece")
    piece, spec = run.state.pieces[id_], run.spec.pieces
    if offer.ware == "upgrade" and piece.level >= spec.highest_level:
        return refuse("highest_level_reached")
    if offer.type == piece.type or offer.shape == piece.shape or offer.trait in piece.traits:
        return refuse("has_it_already")
    if offer.trait and len(piece.traits) >= spec.most_traits:
        return refuse("too_many_traits", most=spec.most_traits)
    return building.tray_room(run) if piece.spot and not changed(run, offer, id_).spot else FREE


def apply(run: Run, offer: Offer, id_: int | None) -> None:
    """What is drafted is worth its market price too."""
    worth = price(run, offer, id_)
    if offer.ware == "piece" and offer.shape and offer.type:
        building.gain(run, Piece(offer.shape, offer.type, worth=worth))
    elif id_ is not None:
        run.state.pieces[id_] = piece = changed(run, offer, id_)
        piece.worth += worth
        run.bus.emit(events.PieceChanged(id_, offer.ware))
        arming.sync_and_tell(run)


def _refitted(run: Run, shape: str, id_: int, was: Spot) -> Spot | None:
    def distance(spot: Spot) -> tuple[int, bool]:
        return abs(spot.column - was.column) + abs(spot.row - was.row), spot.turns != was.turns

    near = (spot for spot in building.free_spots(run, shape, id_) if distance(spot)[0] <= 2)
    return min(near, key=distance, default=None)
