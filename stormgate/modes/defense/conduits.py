"""Placing, upgrading, moving and selling Conduits."""

from stormgate.match.commands import Price, Verdict, refuse
from stormgate.modes.defense import events, formulas, links
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import MoveConduit, PlaceConduit, SellConduit, UpgradeConduit
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import ENERGY, Conduit


def conduit_price(battle: Battle) -> Price:
    return Price(ENERGY, formulas.rising_price(battle.spec.arsenal.conduit.price, len(battle.state.conduits)))


def _tower_columns(battle: Battle, junction: int, levels: dict[str, int]) -> dict[str, float]:
    """Always worked out afresh, so no order of changes can leave a stale bonus."""
    arsenal = battle.spec.arsenal
    x, y = battle.board.junctions[junction].point
    damage, reach, rate = (formulas.conduit_stat(arsenal, stat, levels[stat]) for stat in UPGRADE_STATS)
    return {
        "x": x,
        "y": y,
        "damage": damage,
        "range": reach,
        "rate": rate,
        "shot_speed": arsenal.conduit.shot_speed,
    }


def _refresh(battle: Battle, conduit: Conduit) -> None:
    battle.world.change_tower(conduit.id, **_tower_columns(battle, conduit.junction, conduit.levels))
    links.refresh_links(battle, conduit.id)


def _unbuildable(battle: Battle, junction: int, price: Price) -> Verdict | None:
    if not 0 <= junction < len(battle.board.junctions):
        return refuse("no_junction", price)
    line = battle.board.junctions[junction].line
    if not battle.line_is_open(line):
        return refuse("line_dormant", price, wave=battle.board.lines[line].wakes_on_wave - 1)
    return refuse("junction_taken", price) if battle.conduit_at(junction) else None


def check_new_conduit(battle: Battle) -> Verdict:
    """Whether a Conduit could be built now, given a free junction."""
    price = conduit_price(battle)
    limit = min(battle.spec.arsenal.conduit.limit, len(battle.board.junctions))
    return (
        refuse("conduit_limit", price, limit=limit)
        if len(battle.state.conduits) >= limit
        else battle.afford(price)
    )


def _check_place(battle: Battle, command: PlaceConduit) -> Verdict:
    return _unbuildable(battle, command.junction, conduit_price(battle)) or check_new_conduit(battle)


def _place(battle: Battle, command: PlaceConduit, cost: int) -> None:
    levels = dict.fromkeys(UPGRADE_STATS, 0)
    tower = battle.world.add_tower(**_tower_columns(battle, command.junction, levels))
    conduit = battle.state.conduits[tower] = Conduit(tower, command.junction, cost, levels)
    battle.bus.emit(events.ConduitPlaced(tower, command.junction, cost, *battle.point_of(conduit)))


def _check_upgrade(battle: Battle, command: UpgradeConduit) -> Verdict:
    conduit = battle.state.conduits.get(command.conduit)
    upgrade = battle.spec.arsenal.upgrades.get(command.stat)
    if conduit is None:
        return battle.locked("upgrades", None) or refuse("no_conduit")
    if upgrade is None:
        return refuse("no_upgrade")
    level = conduit.levels[command.stat]
    if level >= upgrade.levels:
        return refuse("max_level")
    price = Price(ENERGY, formulas.upgrade_price(upgrade, level))
    return battle.locked("upgrades", price) or battle.afford(price)


def _upgrade(battle: Battle, command: UpgradeConduit, cost: int) -> None:
    conduit = battle.state.conduits[command.conduit]
    conduit.levels[command.stat] += 1
    conduit.paid += cost
    battle.bus.emit(events.UpgradePurchased(conduit.id, command.stat, conduit.levels[command.stat], cost))
    _refresh(battle, conduit)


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
    _refresh(battle, conduit)


def _check_sell(battle: Battle, command: SellConduit) -> Verdict:
    conduit = battle.state.conduits.get(command.conduit)
    if conduit is None:
        return refuse("no_conduit")
    return Verdict(Price(ENERGY, -formulas.refund(battle.spec.arsenal, conduit.paid)))


def _sell(battle: Battle, command: SellConduit, cost: int) -> None:
    conduit = battle.state.conduits[command.conduit]
    battle.bus.emit(events.ConduitSold(conduit.id, -cost, *battle.point_of(conduit)))
    links.break_links(battle, list(links.links_of(battle, conduit.id)), "sold")
    del battle.state.conduits[conduit.id]
    battle.world.remove_tower(conduit.id)


RULES = {
    PlaceConduit: Rule(_check_place, _place),
    UpgradeConduit: Rule(_check_upgrade, _upgrade),
    MoveConduit: Rule(_check_move, _move),
    SellConduit: Rule(_check_sell, _sell),
}
