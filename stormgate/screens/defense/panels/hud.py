"""The top bar: currencies, Corruption, the Gate, the wave and the speed."""

from collections import deque
from functools import partial
from typing import NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.content.spec import Color
from stormgate.match.commands import Verdict
from stormgate.modes.defense import conversions, events, perks
from stormgate.modes.defense.commands import Purify
from stormgate.modes.defense.currencies import PASSIVE, conduit_income
from stormgate.modes.defense.state import CHARGE, ENERGY
from stormgate.screens.defense import describe
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import DockedPanel, StampedPanel
from stormgate.screens.defense.panels.frame import hud_places
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.menus.runs import difficulty_name
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import Standing
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_ICON, _AFTER_ICON = 22, 29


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
        # The second of game time, and the Energy earned by then.
        self._earnings: deque[tuple[int, int]] = deque(maxlen=session.controls.rate_seconds + 1)
        session.match.bus.subscribe(events.CurrencyChanged, self._on_change)

    def _on_change(self, event: events.CurrencyChanged) -> None:
        if event.currency == self._currency and event.change > 0 and event.cause != PASSIVE:
            self._earned_at = self.session.now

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

    def paint(self, painter: Painter, model: _Balance) -> None:
        currency, currencies, styles = self._currency, self.spec.currencies, painter.styles
        rect: Rect = getattr(hud_places(self.session.layout), currency)
        about = self.text(
            f"hud.{currency}_tip",
            rate=numbers.decimal(conduit_income(self.battle), 4),
            seconds=self.session.controls.rate_seconds,
            kill=currencies.charge.kill,
            perfect=currencies.charge.perfect_wave,
        )
        if currency == ENERGY and (gain := perks.energy_gain(self.battle)) != 1:
            about += "\n" + self.text("hud.energy_gain", change=numbers.change(gain))
        painter.control(currency, rect, tip=Tip(self.text(f"currency.{currency}"), about))
        glow = painter.since(model.earned_at, painter.theme.seconds.glow)
        color = painter.theme.currency_color(currency).towards(painter.colors.text, glow * 0.7)
        painter.icon(currency, (rect.x + _ICON / 2, rect.centre[1]), _ICON + 6 * glow, color)
        shown = painter.ease("amount", model.amount, painter.theme.seconds.count)
        left, room = rect.x + _AFTER_ICON, rect.width - _AFTER_ICON
        if currency == CHARGE:
            amount = self.text("hud.of", value=painter.kit.whole(shown), most=model.cap)
            painter.text(amount, (left, rect.y + 11), styles.number, color, room=room)
            widgets.bar(painter, Rect(left, rect.bottom - 8, room, 6), (shown / model.cap, color))
            return
        width = painter.text(
            painter.kit.whole(shown), (left, rect.centre[1]), styles.number, color, room=room
        )
        if model.rate is not None:
            rate = self.text("hud.rate", rate=f"{model.rate:,.1f}")
            # On a coarse grid, so that it does not jiggle as the digits change.
            start = left + 12 * (width // 12) + 16
            if (room := rect.right + 12 - start) > 30:
                painter.text(
                    rate, (start, rect.centre[1] + 1), styles.small, painter.colors.secondary, room=room
                )


def _meter(painter: Painter, rect: Rect, icon: str, label: str, value: str, color: Color) -> Rect:
    """Returns the place for its bar."""
    painter.icon(icon, (rect.x + _ICON / 2, rect.centre[1]), _ICON, color)
    left = rect.x + _AFTER_ICON
    width = painter.text(value, (rect.right, rect.y + 8), painter.styles.small_number, color, "right")
    room = rect.right - left - width - 6
    painter.text(label, (left, rect.y + 8), painter.styles.label, painter.colors.secondary, room=room)
    return Rect(left, rect.bottom - 13, rect.right - left, 10)


class CorruptionMeter(DockedPanel[tuple[float, float]]):
    def model(self) -> tuple[float, float]:
        return self.state.corruption, self.state.corruption_floor

    def paint(self, painter: Painter, model: tuple[float, float]) -> None:
        spec, colors, text = self.spec.currencies.corruption, painter.colors, self.text
        rect = hud_places(self.session.layout).corruption
        steps = ", ".join(
            text(
                "hud.corruption_step",
                bonus=numbers.whole(100 * step.hp_bonus),
                level=numbers.whole(step.level),
            )
            for step in spec.thresholds
        )
        about = text(
            "hud.corruption_tip",
            leak=numbers.decimal(spec.leak),
            steps=steps,
            band=numbers.decimal(spec.floor.band),
            floor=numbers.decimal(model[1]),
            cap=numbers.decimal(spec.cap),
        )
        painter.control("corruption", rect, tip=Tip(text("hud.corruption"), about))
        # Rounded down, so that it never shows a threshold that has not been reached.
        track = _meter(
            painter, rect, "corruption", text("hud.corruption"), str(int(model[0])), colors.corruption
        )
        level, floor = (
            painter.ease(key, value / spec.cap, painter.theme.seconds.count)
            for key, value in zip(("level", "floor"), model, strict=True)
        )
        passed = sum(model[0] >= step.level for step in spec.thresholds)
        color = (colors.energy, colors.warning, colors.corruption)[min(passed, 2)]
        widgets.bar(painter, track, (level, color), (floor, colors.deep_corruption))
        for step in spec.thresholds:
            if step.level < spec.cap:
                x = track.x + track.width * step.level / spec.cap
                painter.line((x, track.y + 1), (x, track.bottom - 1), colors.text, alpha=0.55)


class PurifyButton(StampedPanel[tuple[Verdict, Tip, Reaction]]):
    def build(self) -> tuple[Verdict, Tip, Reaction]:
        session, text, state = self.session, self.text, self.state
        verdict, (cleansed, repaired) = session.match.check(Purify()), conversions.purify_effect(self.battle)
        lines = [describe.conversion(text, self.spec, "purify")]
        if not self.battle.fighting and (cleansed or repaired):
            for key, corruption, gate in (
                ("current", state.corruption, state.gate_hp),
                ("next", state.corruption - cleansed, state.gate_hp + repaired),
            ):
                lines.append(
                    text(
                        f"tip.{key}",
                        value=text("tool.purify_worth", corruption=numbers.decimal(corruption), gate=gate),
                    )
                )
        tip = offers.tip(session, session.keyed(text("tool.purify"), self.keys.purify), verdict, *lines)
        return verdict, tip, session.reaction("purify")

    def paint(self, painter: Painter, model: tuple[Verdict, Tip, Reaction]) -> None:
        verdict, tip, reaction = model
        widgets.button(
            painter,
            "purify",
            hud_places(self.session.layout).purify.inset(0, 1),
            self.text("tool.purify"),
            partial(self.session.attempt, Purify(), "purify"),
            price=verdict.price,
            short=offers.standing(verdict) is Standing.SHORT,
            border=painter.colors.success if verdict.allowed else None,
            enabled=verdict.allowed,
            tip=tip,
            reaction=reaction,
        )


class GateMeter(DockedPanel[int]):
    def model(self) -> int:
        return self.state.gate_hp

    def paint(self, painter: Painter, model: int) -> None:
        colors, text, most = painter.colors, self.text, self.spec.map.gate.hp
        rect = hud_places(self.session.layout).gate
        painter.control("gate", rect, tip=Tip(text("hud.gate_title"), text("hud.gate_tip")))
        share = model / most
        color = painter.theme.health_color(share)
        track = _meter(painter, rect, "gate", text("hud.gate"), text("hud.of", value=model, most=most), color)
        # What was just lost lingers in white.
        widgets.bar(
            painter,
            track,
            (painter.ease("lost", share, painter.theme.seconds.linger), colors.text),
            (share, color),
        )


class WaveCounter(DockedPanel[tuple[int, bool]]):
    def model(self) -> tuple[int, bool]:
        return max(self.state.wave, 1), self.state.in_overflow

    def paint(self, painter: Painter, model: tuple[int, bool]) -> None:
        session, text, colors, (wave, overflow) = self.session, self.text, painter.colors, model
        rect = hud_places(session.layout).wave
        tip = Tip(
            text("summary.so_far"),
            text("hud.wave_tip", difficulty=difficulty_name(text, session.match.setup.difficulty)),
        )
        hover = painter.control("wave counter", rect, partial(session.open_dialog, Dialog.SUMMARY), tip)
        color = (colors.corruption if overflow else colors.text).towards(colors.charge, hover)
        label = text("hud.overflow" if overflow else "hud.wave", wave=wave)
        painter.text(label, rect.centre, painter.styles.heading, color, "centre", room=rect.width)


class SpeedControls(DockedPanel[tuple[bool, float]]):
    def model(self) -> tuple[bool, float]:
        return self.session.clock.paused, self.session.clock.speed

    def paint(self, painter: Painter, model: tuple[bool, float]) -> None:
        session, text, colors = self.session, self.text, painter.colors
        paused, current = model
        keys, speeds = session.controls.keys, sorted(session.controls.speeds)
        weights = [1, *(1 + 0.13 * (len(numbers.decimal(speed)) - 1) for speed in speeds), 0.05, 1, 1, 1]
        pause, *places, _, codex, settings, menu = (
            hud_places(session.layout).speed.inset(0, 1).columns(weights, gap=3)
        )

        title = text("hud.resume" if paused else "hud.pause", key=session.key_name(keys.pause))
        border = colors.warning if paused else colors.outline
        tip = Tip(title, text("hud.pause_tip"))
        pause = widgets.card(
            painter, "pause", pause, border, session.toggle_pause, tip, glow=-8 if paused else 0
        )
        painter.icon(
            "play" if paused else "pause", pause.centre, 15, colors.warning if paused else colors.text
        )

        about = text(
            "hud.speed_tip", slower=session.key_name(keys.slower), faster=session.key_name(keys.faster)
        )
        for speed, place in zip(speeds, places, strict=True):
            label, chosen = numbers.decimal(speed), speed == current
            action, tip = partial(session.set_speed, speed), Tip(text("hud.speed_title"), about)
            rect = widgets.card(painter, f"speed {label}", place, colors.outline, action, tip)
            if chosen:
                painter.box(rect, colors.charge, colors.charge, glow=5)
            ink = colors.ink if chosen else colors.secondary
            painter.text(
                text("hud.speed", speed=label),
                rect.centre,
                painter.styles.caption,
                ink,
                "centre",
                rect.width - 4,
            )

        shell = session.services.shell
        for name, place, opens, bound in (
            ("codex", codex, shell.open_codex, keys.codex),
            ("settings", settings, shell.open_settings, ()),
            ("menu", menu, shell.open_pause, keys.cancel),
        ):
            tip = Tip(session.keyed(text(f"hud.{name}"), bound), "")
            widgets.button(painter, f"open {name}", place, "", opens, icon=name, tip=tip)
