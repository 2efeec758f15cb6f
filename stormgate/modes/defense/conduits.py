"""Placing, aiming, moving and selling Conduits."""

from stormgate.match.commands import FREE, Price, Verdict, refuse
from stormgate.modes.defense import events, formulas, links
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import MoveConduit, PlaceConduit, PlaceHammer, SellConduit, SetPriority
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import ENERGY, Conduit
from stormgate.modes.defense.stats import PRIORITIES, tower_columns


def conduit_price(battle: Battle) -> Price:
    """The legendary Conduit is free, so it raises no price either."""
    bought = sum(not conduit.legendary for conduit in battle.state.conduits.values())
    return Price(ENERGY, formulas.rising_price(battle.spec.arsenal.conduit.price, bought))


def hammer_price(battle: Battle) -> Price:
    return Price(ENERGY, conduit_price(battle).amount + battle.spec.arsenal.hammer.surcharge)


def plain_conduit(junction: int, paid: int = 0) -> Conduit:
    """One that is not built yet, and so has no id."""
    return Conduit(-1, junction, paid, dict.fromkeys(UPGRADE_STATS, 0))


def build(battle: Battle, conduit: Conduit) -> None:
    conduit.id = battle.world.add_tower(**tower_columns(battle, conduit))
    battle.state.conduits[conduit.id] = conduit


def refresh(battle: Battle, conduit: Conduit) -> None:
    battle.world.change_tower(conduit.id, **tower_columns(battle, conduit))
    links.refresh_links(battle, conduit.id)


def refresh_all(battle: Battle) -> None:
    for conduit in battle.state.conduits.values():
        refresh(battle, conduit)


def chosen(battle: Battle, conduit: int | None) -> list[Conduit]:
    """That Conduit if it exists; with None, all."""
    conduits = battle.state.conduits
    if conduit is None:
        return list(conduits.values())
    return [conduits[conduit]] if conduit in conduits else []


def _unbuildable(battle: Battle, junction: int, price: Price) -> Verdict | None:
    if not battle.junction_exists(junction):
        return refuse("no_junction", price)
    line = battle.board.junctions[junction].line
    if not battle.line_is_open(line):
        return refuse("line_dormant", price, wave=battle.board.lines[line].wakes_on_wave - 1)
    return refuse("junction_taken", price) if battle.conduit_at(junction) else None


def check_new_conduit(battle: Battle) -> Verdict:
    """Whether a Conduit could be built now, given a free junction."""
    price = conduit_price(battle)
    return battle.barred("conduits", price) or _check_room(battle, price)


def check_new_hammer(battle: Battle) -> Verdict:
    price = hammer_price(battle)
    return battle.locked("hammer", price) or _check_room(battle, price)


def _check_room(battle: Battle, price: Price) -> Verdict:
    limit = battle.spec.arsenal.conduit.limit
    if len(battle.state.conduits) >= limit:
        return refuse("conduit_limit", price, limit=limit)
    return battle.afford(price)


def _check_place(battle: Battle, command: PlaceConduit) -> Verdict:
    return _unbuildable(battle, command.junction, conduit_price(battle)) or check_new_conduit(battle)


def _check_hammer(battle: Battle, command: PlaceHammer) -> Verdict:
    return _unbuildable(battle, command.junction, hammer_price(battle)) or check_new_hammer(battle)


def _place(battle: Battle, command: PlaceConduit | PlaceHammer, cost: int) -> None:
    conduit = plain_conduit(command.junction, cost)
    conduit.hammer = isinstance(command, PlaceHammer)
    build(battle, conduit)
    x, y = battle.point_of(conduit)
    battle.bus.emit(events.ConduitPlaced(conduit.id, command.junction, cost, x, y, conduit.hammer))


def _check_priority(battle: Battle, command: SetPriority) -> Verdict:
    if command.priority not in PRIORITIES:
        return refuse("no_priority")
    conduits = chosen(battle, command.conduit)
    if not conduits:
        return refuse("no_conduit")
    return refuse("hammer_no_priority") if all(conduit.hammer for conduit in conduits) else FREE


def _set_priority(battle: Battle, command: SetPriority, _: int) -> None:
    for conduit in chosen(battle, command.conduit):
        if conduit.hammer:
            continue
        conduit.priority = command.priority
        refresh(battle, conduit)
        battle.bus.emit(events.PriorityChanged(conduit.id, command.priority))


def move_price(battle: Battle) -> Price:
    return Price(ENERGY, battle.spec.arsenal.conduit.move_price)


def _check_move(battle: Battle, command: MoveConduit) -> Verdict:
    price = move_price(battle)
    if command.conduit not in battle.state.conduits:
        return refuse("no_conduit")
    return _unbuildable(battle, command.junction, price) or battle.afford(price)


def _move(battle: Battle, command: MoveConduit, cost: int) -> None:
    conduit = battle.state.conduits[command.conduit]
    point = battle.board.junctions[command.junction].point
    battle.bus.emit(events.ConduitMoved(conduit.id, command.junction, cost, *point))
    links.break_links(battle, links.stretched_by_move(battle, conduit.id, point), "stretched")
    conduit.junction = command.junction
    conduit.paid += cost
    refresh(battle, conduit)


def _check_sell(battle: Battle, command: SellConduit) -> Verdict:
    conduit = battle.state.conduits.get(command.conduit)
    if conduit is None:
        return refuse("no_conduit")
    if conduit.legendary:
        return refuse("legendary_unsellable")
    return Verdict(Price(ENERGY, -formulas.refund(battle.spec.arsenal, conduit.paid)))


def _sell(battle: Battle, command: SellConduit, cost: int) -> None:
    conduit = battle.state.conduits[command.conduit]
    battle.bus.emit(events.ConduitSold(conduit.id, -cost, *battle.point_of(conduit)))
    links.break_links(battle, list(links.links_of(battle, conduit.id)), "sold")
    del battle.state.conduits[conduit.id]
    battle.world.remove_tower(conduit.id)


RULES = {
    PlaceConduit: Rule(_check_place, _place, undoable=True),
    PlaceHammer: Rule(_check_hammer, _place, undoable=True),
    SetPriority: Rule(_check_priority, _set_priority),
    MoveConduit: Rule(_check_move, _move, undoable=True),
    SellConduit: Rule(_check_sell, _sell, undoable=True),
}
