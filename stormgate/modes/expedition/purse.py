"""Gold, Wood, Stone and lives: the only code that changes them."""

from stormgate.match.commands import FREE, Price, Verdict, refuse
from stormgate.modes.expedition import events
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import Cost
from stormgate.modes.expedition.state import LIVES, RESOURCES, Amounts


def amounts(cost: Cost) -> Amounts:
    return {name: amount for name, amount in cost.items() if amount}


def affords(run: Run, cost: Amounts) -> Verdict:
    """A refusal names all that is short. Its price is that of the first."""
    short = {name: lack for name in RESOURCES if (lack := cost.get(name, 0) - run.state.resources[name]) > 0}
    if not short:
        return FREE
    first = next(iter(short))
    details = short if len(short) > 1 else {"missing": short[first]}
    return refuse(f"needs_{'_'.join(short)}", Price(first, cost[first]), **details)


def pay(run: Run, cost: Amounts, cause: str) -> None:
    for name in RESOURCES:
        change(run, name, -cost.get(name, 0), cause)


def change(run: Run, name: str, amount: int, cause: str, at: Hex | None = None) -> None:
    if not amount:
        return
    if name == LIVES:
        run.state.lives += amount
    else:
        run.state.resources[name] += amount
    run.bus.emit(events.ResourceChanged(name, amount, cause, at))
