"""Gold: the only code that changes it."""

from stormgate.match.commands import FREE, Price, Verdict, afford
from stormgate.modes.bastion import events
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import GOLD


def affords(run: Run, price: int) -> Verdict:
    return afford(Price(GOLD, price), run.state.gold) if price else FREE


def change(run: Run, amount: int, cause: str) -> None:
    if amount:
        run.state.gold += amount
        run.bus.emit(events.GoldChanged(amount, cause))
