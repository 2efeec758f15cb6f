"""Takes back this break's purchases, the latest first, with all that they set off."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from typing import TypeVar

from msgspec.structs import replace

from stormgate.match.commands import FREE, Command, Verdict, refuse
from stormgate.modes.defense import conduits, events, links
from stormgate.modes.defense.battle import Battle, Rule
from stormgate.modes.defense.commands import Undo
from stormgate.modes.defense.corruption import set_corruption
from stormgate.modes.defense.state import CHARGE, ENERGY, RESONANCE, Purchase
from stormgate.modes.defense.stats import tower_columns

T = TypeVar("T")


@contextmanager
def recording(battle: Battle, command: Command) -> Iterator[None]:
    """Notes what the command changes, whatever rules and milestones it goes through."""
    state, tally = battle.state, battle.state.tally
    balances, energy_earned, resonance_earned = (
        dict(state.balances),
        tally.energy_earned,
        tally.resonance_earned,
    )
    standing = {key: replace(conduit, levels=dict(conduit.levels)) for key, conduit in state.conduits.items()}
    linked = links.all_links(battle)
    rest = deepcopy(state.holdings), dict(state.legacy.perks), list(state.legacy.milestones)
    meters = state.corruption, state.gate_hp
    yield
    battle.bus.drain()
    state.purchases.append(
        Purchase(
            type(command).__name__,
            {currency: state.balances[currency] - before for currency, before in balances.items()},
            (tally.energy_earned - energy_earned, tally.resonance_earned - resonance_earned),
            _changed(standing, state.conduits),
            _changed(linked, links.all_links(battle)),
            *rest,
            *meters,
        )
    )


def _changed(before: Mapping[int, T], after: Mapping[int, T]) -> dict[int, T | None]:
    return {key: before.get(key) for key in sorted({*before, *after}) if before.get(key) != after.get(key)}


def _check(battle: Battle, _: Undo) -> Verdict:
    if battle.fighting:
        return refuse("undo_between_waves")
    return FREE if battle.state.purchases else refuse("nothing_to_undo")


def take_back(battle: Battle) -> None:
    state = battle.state
    purchase = state.purchases.pop()
    state.holdings, state.gate_hp = purchase.holdings, purchase.gate_hp
    state.legacy.perks, state.legacy.milestones = purchase.perks, purchase.milestones_ever
    state.tally.energy_earned -= purchase.earned[0]
    state.tally.resonance_earned -= purchase.earned[1]
    back = (-purchase.change[currency] for currency in (ENERGY, CHARGE, RESONANCE))
    battle.bus.emit(events.PurchaseUndone(purchase.command, *back))
    set_corruption(battle, purchase.corruption)
    _restore_network(battle, purchase)


def _restore_network(battle: Battle, purchase: Purchase) -> None:
    state, world = battle.state, battle.world
    links.break_links(battle, [link for link, ends in purchase.links.items() if ends is None], "undone")
    for key, conduit in purchase.conduits.items():
        if conduit is None:
            del state.conduits[key]
            world.remove_tower(key)
            continue
        if key in state.conduits:
            # Aiming is no purchase, so it stays as the player has set it since.
            conduit.priority = state.conduits[key].priority
        else:
            world.add_tower(id=key, **tower_columns(battle, conduit))
        state.conduits[key] = conduit
    state.conduits = dict(sorted(state.conduits.items()))
    conduits.refresh_all(battle)
    for link, ends in purchase.links.items():
        if ends:
            world.add_link(ends[0], ends[1], id=link, **links.link_columns(battle, *ends))


RULES = {Undo: Rule(_check, lambda battle, _, __: take_back(battle))}
