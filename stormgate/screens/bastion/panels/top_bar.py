"""The top bar, and its Health, Gold and level."""

from functools import partial
from typing import Any

from stormgate.modes.bastion import boons, events, waves
from stormgate.screens.bastion.panels.bar_places import bar_places, speed_places
from stormgate.screens.bastion.panels.base import BastionPanel, SettledPanel
from stormgate.screens.bastion.panels.track import Track
from stormgate.screens.bastion.session import Session
from stormgate.screens.hud.bar import (
    AFTER_ICON,
    BESIDE,
    Bar,
    Standing,
    paint_amount,
    paint_emblem,
    paint_level,
)
from stormgate.screens.speed_controls import SpeedControls
from stormgate.ui import widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import NEVER

# From this share of the most, when the alarm sounds, the heart gives way to a warning and the bar throbs.
_LITTLE_HEALTH = 0.3


def top_bar(session: Session) -> list[Panel[Any]]:
    about_speed = partial(session.text, "bastion.hud.speed_tip")
    return [
        Bar(),
        HealthMeter(session),
        GoldCounter(session),
        LevelMeter(session),
        Track(session),
        SpeedControls(session, partial(speed_places, session), about_speed),
    ]


class HealthMeter(SettledPanel[tuple[int, int, float, Tip]]):
    """Its model is the Health, the most, when it was last hit, and its tip."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._hit_at = NEVER
        session.match.bus.subscribe(events.GateDamaged, self._on_hit)

    def _on_hit(self, _: events.GateDamaged) -> None:
        self._hit_at = self.session.now
        self.forget()

    def basis(self) -> object:
        return super().basis(), self.state.health

    def build(self) -> tuple[int, int, float, Tip]:
        return self.state.health, self.run.most_health, self._hit_at, self.lasting_tip("health", self._tip)

    def _tip(self) -> Tip:
        mending = self.spec.progress.mending + round(self.run.favour("mending"))
        return Tip(self.say("health"), self.say("health_tip", mending=mending))

    def paint(self, painter: Painter, model: tuple[int, int, float, Tip]) -> None:
        (health, most, hit_at, tip), seconds, styles = model, painter.theme.seconds, painter.styles
        rect, look, share = (
            bar_places(self.session).rects["health"],
            self.symbol("run", "health"),
            health / most,
        )
        figure = self.text("hud.of", value=painter.kit.whole(health), most=painter.kit.whole(most))
        painter.control("health", rect, tip=tip, label=f"{tip.title} {figure}")
        emblem = Symbol("warning", look.color) if share <= _LITTLE_HEALTH else look
        color = paint_emblem(painter, rect, emblem, hit_at, rose=False)
        left, middle, room = rect.x + AFTER_ICON, rect.centre[1] - 6, rect.width - AFTER_ICON
        if room > painter.kit.width(f"{tip.title.upper()}  {figure}", styles.small_number) + 12:
            painter.text(tip.title, (left, middle), styles.label, color)
        painter.text(figure, (rect.right, middle), styles.small_number, color, "right", room)
        lost, now = painter.ease("lost", share, seconds.linger), painter.ease("health", share)
        track = Rect(left, middle + 10, room, 8)
        if share <= _LITTLE_HEALTH:
            painter.box(track.inset(-1), None, painter.colors.warning, corner=5, glow=-9)
        widgets.bar(painter, track, (lost, painter.colors.text), (now, look.color))


class GoldCounter(SettledPanel[tuple[int, int, int, float]]):
    """Its model is the Gold, what the wave pays with a breach and without, and when some last came."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._earned_at = NEVER
        session.match.bus.subscribe(events.GoldChanged, self._on_change)

    def _on_change(self, event: events.GoldChanged) -> None:
        if event.change > 0:
            self._earned_at = self.session.now
            self.forget()

    def build(self) -> tuple[int, int, int, float]:
        wave = self.state.wave + self.in_a_break
        return (
            self.state.gold,
            waves.pay(self.run, wave, False),
            waves.pay(self.run, wave, True),
            self._earned_at,
        )

    def paint(self, painter: Painter, model: tuple[int, int, int, float]) -> None:
        (gold, pay, flawless, earned_at), (rects, folds), whole = (
            model,
            bar_places(self.session),
            painter.kit.whole,
        )
        rect, tip = (
            rects["gold"],
            Tip(self.say("gold"), self.say("gold_tip", pay=whole(pay), flawless=whole(flawless))),
        )
        painter.control("gold", rect, tip=tip, label=f"{tip.title} {whole(gold)}")
        color = paint_emblem(painter, rect, self.symbol("run", "gold"), earned_at)
        paint_amount(
            painter, rect, gold, color, (f"+{whole(pay)}", painter.colors.secondary), BESIDE in folds
        )


class LevelMeter(BastionPanel[Standing]):
    docked = True

    def model(self) -> Standing:
        state = self.state
        return Standing(
            state.level, state.xp, boons.xp_needed(self.run), state.boons_owed + bool(state.boon_offer)
        )

    def paint(self, painter: Painter, model: Standing) -> None:
        paint_level(painter, self, bar_places(self.session), self.symbol("run", "xp"), model)
