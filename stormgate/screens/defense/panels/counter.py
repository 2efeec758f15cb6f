"""A currency in the top bar."""

from collections import deque
from typing import NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense import events, perks
from stormgate.modes.defense.currencies import PASSIVE, conduit_income
from stormgate.modes.defense.state import CHARGE, ENERGY
from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.screens.defense.panels.hud_places import AFTER_ICON, hud_places
from stormgate.screens.defense.session import Session
from stormgate.screens.hud.bar import paint_emblem
from stormgate.ui import numbers, widgets
from stormgate.ui.fitting import style_for, wording_for
from stormgate.ui.painter import Kit, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol

# A figure may be this much wider than its room before it takes a smaller style.
_SQUEEZE = 1.1


class _Balance(NamedTuple):
    amount: int
    rate: float | None
    cap: int
    earned_at: float


class Counter(DockedPanel[_Balance]):
    def __init__(self, session: Session, currency: str) -> None:
        super().__init__(session)
        self._currency = currency
        self._earned_at = widgets.NEVER
        self._worded: tuple[object, Tip] | None = None
        # The second of game time, and the Energy earned by then.
        self._earnings: deque[tuple[int, int]] = deque(maxlen=session.controls.rate_seconds + 1)
        session.match.bus.subscribe(events.CurrencyChanged, self._on_change)

    def _on_change(self, event: events.CurrencyChanged) -> None:
        if event.currency == self._currency and event.change > 0 and event.cause != PASSIVE:
            self._earned_at = self.session.now

    def forget(self) -> None:
        """After a replay has jumped to another moment."""
        self._earnings.clear()

    def model(self) -> _Balance:
        rate = self._rate() if self._currency == ENERGY else None
        return _Balance(
            self.state.balances[self._currency], rate, perks.charge_cap(self.battle), self._earned_at
        )

    def _rate(self) -> float:
        second, earnings = self.battle.tick // TICK_RATE, self._earnings
        if not earnings or earnings[-1][0] != second:
            earnings.append((second, self.state.tally.energy_earned))
        while len(earnings) > 2 and second - earnings[0][0] > self.session.controls.rate_seconds:
            earnings.popleft()
        return (earnings[-1][1] - earnings[0][1]) / max(second - earnings[0][0], 1)

    def _tip(self) -> Tip:
        """In a fight the figure is painted on every frame, and these words seldom change."""
        stamp = self.session.stamp()
        if self._worded is None or self._worded[0] != stamp:
            self._worded = stamp, Tip(self.text(f"currency.{self._currency}"), self._about())
        return self._worded[1]

    def _about(self) -> str:
        currency, currencies = self._currency, self.spec.currencies
        about = self.text(
            f"hud.{currency}_tip",
            rate=numbers.decimal(conduit_income(self.battle), 4),
            seconds=self.session.controls.rate_seconds,
            kill=currencies.charge.kill,
            perfect=currencies.charge.perfect_wave,
        )
        if currency == ENERGY and (gain := perks.energy_gain(self.battle)) != 1:
            about += "\n" + self.text("hud.energy_gain", change=numbers.change(gain))
        return about

    def paint(self, painter: Painter, model: _Balance) -> None:
        currency, styles = self._currency, painter.styles
        rect: Rect = getattr(hud_places(self.session), currency)
        painter.control(currency, rect, tip=self._tip())
        look = Symbol(currency, painter.theme.currency_color(currency))
        color = paint_emblem(painter, rect, look, model.earned_at)
        shown = painter.ease("amount", model.amount, painter.theme.seconds.count)
        left, room = rect.x + AFTER_ICON, rect.width - AFTER_ICON
        kit = painter.kit
        amount, final = (
            self.text("hud.of", value=kit.whole(value), most=model.cap)
            if currency == CHARGE
            else kit.whole(value)
            for value in (shown, model.amount)
        )
        # By the final figure too, so that its size does not change as it counts.
        style = style_for(
            kit, (amount, final), room * _SQUEEZE, styles.number, styles.small_number, styles.tiny
        )
        if currency == CHARGE:
            painter.text(amount, (left, rect.y + (rect.height - 10) / 2), style, color, room=room)
            widgets.bar(painter, Rect(left, rect.centre[1] + 7, room, 6), (shown / model.cap, color))
            return
        width = painter.text(amount, (left, rect.centre[1]), style, color, room=room)
        if model.rate is not None:
            # On a coarse grid, so that it does not jiggle as the digits change.
            start = left + 12 * (width // 12) + 16
            rates = (self.text("hud.rate", rate=rate) for rate in _rates(kit, model.rate))
            if rate := wording_for(kit, styles.small, rect.right - start, *rates, ""):
                painter.text(rate, (start, rect.centre[1] + 1), styles.small, painter.colors.secondary)


def _rates(kit: Kit, rate: float) -> tuple[str, str]:
    return numbers.fixed(rate, 1), kit.whole(rate)
