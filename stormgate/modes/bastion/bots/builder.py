"""The expert between waves: it prices each boon, offer and spot in power, and takes the best."""

import dataclasses
import math
from collections.abc import Iterator

from msgspec.structs import replace

from stormgate.match.commands import Command
from stormgate.modes.bastion import market, plans, wares
from stormgate.modes.bastion.bots.appraisal import Appraiser
from stormgate.modes.bastion.commands import (
    Buy,
    ChooseBoon,
    PlacePiece,
    Reroll,
    SellPiece,
    SkipDraft,
    TakeDraft,
)
from stormgate.modes.bastion.run import Run
from stormgate.modes.bastion.state import Offer, Piece

# As shares of the board's power, for each unit of a favour.
_FAVOURS = {"health": 0.004, "pay": 0.4, "discount": 0.5, "overload": 0.06, "row_beam": 0.08}
# Of a column that nothing is planned for, as a share of the mean.
_LEAST_THREAT = 0.4
# As shares of an ordinary piece's power: what makes a move, and a purchase of 30 Gold, worth while.
_WORTH_MOVING, _WORTH_BUYING = 0.04, 0.15


class Builder:
    def __init__(self, run: Run, blind: bool) -> None:
        self._run, self._blind = run, blind
        columns = plans.telegraph(run)
        threat = [
            math.fsum(run.spec.foe(kind).hp * count for kind, count in each.items()) for each in columns
        ]
        self._threat = [each + _LEAST_THREAT * math.fsum(threat) / len(threat) for each in threat]

    def commands(self) -> Iterator[Command]:
        state = self._run.state
        while state.boon_offer:
            yield ChooseBoon(max(range(len(state.boon_offer)), key=self._boon_value))
        yield from self.empty_tray()
        if state.draft:
            judge = self._judge()
            (gain, piece), offer = max(
                ((self._value(judge, each), number) for number, each in enumerate(state.draft)),
                key=lambda found: found[0][0],
            )
            yield TakeDraft(offer, piece) if gain > 0 else SkipDraft()
            yield from self.empty_tray()
        yield from self._shop()
        yield from self._rearrange()

    def _judge(self, run: Run | None = None) -> Appraiser:
        return Appraiser(run or self._run, self._threat, self._blind)

    def _boon_value(self, option: int) -> float:
        run, name = self._run, self._run.state.boon_offer[option]
        blessed = dataclasses.replace(run, state=replace(run.state, boons=[*run.state.boons, name]))
        favours = run.spec.progress.boons[name].favours.items()
        return math.fsum(self._judge(blessed).powers.values()) * (
            1 + math.fsum(_FAVOURS.get(favour, 0) * amount for favour, amount in favours)
        )

    def _value(self, judge: Appraiser, offer: Offer) -> tuple[float, int | None]:
        """For an upgrade, it is of the piece that gains most for its price."""
        run = self._run
        if offer.ware == "piece":
            if not (offer.shape and offer.type and wares.check(run, offer, None).allowed):
                return 0.0, None
            return judge.best_spot(Piece(offer.shape, offer.type))[1], None
        if offer.ware == "reshape":
            return 0.0, None
        gains = {
            id_: judge.power_in_place(id_, wares.changed(run, offer, id_))
            for id_ in judge.powers
            if wares.check(run, offer, id_).allowed
        }
        best = max(gains, key=lambda id_: gains[id_] / (wares.price(run, offer, id_) + 10), default=None)
        return (0.0, None) if best is None else (gains[best], best)

    def _shop(self) -> Iterator[Command]:
        run, state = self._run, self._run.state
        while True:
            judge, bargains = self._judge(), []
            for stall, offer in enumerate(state.market):
                if offer and wares.price(run, offer) <= state.gold:
                    gain, piece = self._value(judge, offer)
                    if (price := wares.price(run, offer, piece)) <= state.gold:
                        bargains.append((gain * 30 / max(price, 1), Buy(stall, piece)))
            worth, purchase = max(bargains, key=lambda found: found[0], default=(0.0, None))
            if purchase and worth > _WORTH_BUYING * judge.usual:
                yield purchase
                yield from self.empty_tray()
            elif state.rerolls < 3 and state.gold >= 45 + market.reroll_price(run):
                yield Reroll()
            else:
                return

    def empty_tray(self) -> Iterator[Command]:
        for id_ in self._run.tray:
            spot, _ = self._judge().best_spot(self._run.state.pieces[id_], id_)
            yield PlacePiece(id_, spot) if spot else SellPiece(id_)

    def _rearrange(self) -> Iterator[Command]:
        judge = self._judge()
        for id_ in self._run.spots:
            spot, gain = judge.best_spot(self._run.state.pieces[id_], id_)
            if gain > _WORTH_MOVING * judge.usual:
                yield PlacePiece(id_, spot)
                judge = self._judge()
