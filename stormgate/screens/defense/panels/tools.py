"""Whether the Zap, a Link, the Overload and the Hammer are ready, and what they cost."""

from functools import partial
from typing import NamedTuple

from stormgate.combat.units import ticks
from stormgate.match.commands import Verdict
from stormgate.modes.defense import abilities, circuits, conduits, links, perks
from stormgate.modes.defense.commands import Overload
from stormgate.screens.defense import network, orders
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.bar_places import BEFORE_WORDS, LINK_PRICE, TOOL_NAMES, bar_places
from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.screens.defense.panels.tab_bar import paint_bare_icon
from stormgate.screens.defense.session import Session
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import Standing, fitted
from stormgate.ui.fitting import wording_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_RECHARGE_STEPS = 60


class _Tool(NamedTuple):
    verdict: Verdict
    recharge_left: float
    waves_done: int
    reaction: Reaction
    # None for a tool that is never taken in hand.
    in_hand: bool | None


class ToolCard(DockedPanel[_Tool]):
    def __init__(self, session: Session, tool: str) -> None:
        super().__init__(session)
        self._tool = tool
        self._name = f"tool {tool}"

    def model(self) -> _Tool:
        arsenal, state = self.spec.arsenal, self.state
        if self._tool == "zap":
            verdict = abilities.check_any_zap(self.battle)
            left = self._recharge_left(state.zap_ready_at, arsenal.zap.cooldown_seconds)
        elif self._tool == "overload":
            verdict = self.session.match.check(Overload())
            left = self._recharge_left(state.overload_ready_at, arsenal.overload.cooldown_seconds)
        elif self._tool == "hammer":
            verdict, left = conduits.check_new_hammer(self.battle), 0.0
        else:
            verdict, left = links.check_new_link(self.battle), 0.0
        in_hand = self.session.placing if self._tool == "hammer" else None
        return _Tool(verdict, left, state.waves_done, self.session.reaction(self._name), in_hand)

    def _recharge_left(self, ready_at: int, seconds: float) -> float:
        return (
            max(ready_at - self.battle.tick, 0) * _RECHARGE_STEPS // max(ticks(seconds), 1) / _RECHARGE_STEPS
        )

    def _use(self, verdict: Verdict) -> None:
        """A Zap and a Link need no tool in hand, so their cards say how they are made."""
        if self._tool == "overload":
            self.session.attempt(Overload(), self._name)
        elif self._tool == "hammer":
            orders.take_hammer(self.session)
        elif verdict.allowed:
            self.session.complain(self.text(f"strip.{self._tool}_how"))
        else:
            self.session.react(verdict, self._name)

    def paint(self, painter: Painter, model: _Tool) -> None:
        colors, styles, text, verdict = painter.colors, painter.styles, self.text, model.verdict
        session, standing = self.session, offers.standing(verdict)
        places = bar_places(session)
        name = text(f"tool.{self._tool}")
        border = colors.outline.towards(colors.charge, 0.6 * verdict.allowed)
        title = session.keyed(name, self._tool)
        action, tip = partial(self._use, verdict), offers.tip(session, title, verdict, self._about())
        place = places.tools[self._tool]
        rect = widgets.card(
            painter, self._name, place, border, action, tip, model.reaction, chosen=model.in_hand or None
        )
        if model.in_hand:
            painter.box(rect, colors.hammer, colors.hammer, alpha=0.14, thickness=2.5, glow=9)
        if model.recharge_left:
            filled = rect.inset(1)._replace(width=(rect.width - 2) * (1 - model.recharge_left))
            painter.box(filled, colors.charge, alpha=0.16, corner=6)
        locked, middle = standing is Standing.LOCKED, rect.centre[1]
        tint, left = colors.charge if verdict.allowed else colors.muted, rect.x + BEFORE_WORDS
        if self._tool == "hammer" and verdict.allowed:
            tint = colors.hammer
        if self._tool == "link" and LINK_PRICE in places.folds:
            paint_bare_icon(painter, rect, self._tool, tint, locked)
            return
        if TOOL_NAMES in places.folds:
            paint_bare_icon(painter, rect._replace(width=BEFORE_WORDS + 1), self._tool, tint, locked)
            left += 2 * locked
        else:
            painter.icon("lock" if locked else self._tool, (rect.x + 14, middle), 15, tint)
            ink = colors.muted if locked else colors.text
            left += 5 + painter.text(name, (left - 1, middle), styles.strong, ink)
        self._paint_status(painter, Rect(left, middle - 7.5, rect.right - 6 - left, 15), model)

    def _paint_status(self, painter: Painter, rect: Rect, model: _Tool) -> None:
        session, verdict, middle = self.session, model.verdict, rect.centre[1]
        standing = offers.standing(verdict)
        if standing is Standing.LOCKED and (progress := offers.progress(session, verdict)):
            widgets.progress(painter, self._name, rect, fitted(painter.kit, progress, rect.width))
        elif (
            verdict.price
            and standing is not Standing.LOCKED
            and not (model.recharge_left or "limit" in verdict.details)
        ):
            at = rect.right - 1 - widgets.price_width(painter, verdict.price), middle
            widgets.price_tag(painter, verdict.price, at, short=standing is Standing.SHORT)
        else:
            style = painter.styles.small
            status = wording_for(painter.kit, style, rect.width + 3, offers.status(session, verdict), "")
            painter.text(status, (rect.right - 1, middle), style, painter.colors.text, "right")

    def _about(self) -> str:
        battle, arsenal, corruption = self.battle, self.spec.arsenal, self.spec.currencies.corruption
        if self._tool == "zap":
            return self.text(
                "tool.zap_tip",
                damage=numbers.decimal(abilities.zap_damage(battle)),
                seconds=numbers.decimal(arsenal.zap.cooldown_seconds),
                reward=self.spec.currencies.charge.zap_kill,
            )
        if self._tool == "hammer":
            return self.text(
                "tool.hammer_tip", pound=network.pound_words(self.session, network.unbuilt_hammer())
            )
        if self._tool == "link":
            burn = numbers.decimal(arsenal.link.damage_per_second)
            return self.text(
                "tool.link_tip",
                damage=burn,
                limit=perks.link_limit(battle),
                refund=self.spec.currencies.charge.link,
            )
        boost = self.spec.combat.statuses[arsenal.overload.status]
        erupting = len(circuits.erupting(battle))
        about = self.text(
            "tool.overload_tip",
            damage=numbers.decimal(abilities.overload_damage(battle)),
            boost=numbers.decimal(100 * (boost.damage_dealt - 1)),
            boost_seconds=numbers.decimal(boost.seconds),
            seconds=numbers.decimal(arsenal.overload.cooldown_seconds),
            miss=corruption.overload_miss.below_hits,
            gain=numbers.decimal(corruption.overload_miss.gain),
            cleanse=corruption.overload_cleanse.from_hits,
            loss=numbers.decimal(corruption.overload_cleanse.loss),
        )
        return f"{about}\n{self.text('circuit.erupts', count=erupting)}" if erupting else about
