"""The top bar's meters: Corruption, the Gate and the wave."""

from functools import partial

from stormgate.content.spec import Color
from stormgate.match.commands import Verdict
from stormgate.modes.defense import conversions
from stormgate.modes.defense.commands import Purify
from stormgate.screens.defense import describe
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import DockedPanel, StampedPanel
from stormgate.screens.defense.panels.hud_places import AFTER_ICON, ICON, LABELS, hud_places
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.menus.runs import difficulty_name
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import Standing
from stormgate.ui.fitting import style_for, wording_for
from stormgate.ui.measure import button_room
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction


def _meter(painter: Painter, session: Session, name: str, icon: str, color: Color, *values: str) -> Rect:
    """It shows the first of the values that fits. Returns the place for its bar."""
    places, styles = hud_places(session), painter.styles
    rect: Rect = getattr(places, name)
    painter.icon(icon, (rect.x + ICON / 2, rect.centre[1]), ICON, color)
    left, middle = rect.x + AFTER_ICON, rect.centre[1] - 7
    room = rect.right - left
    value = wording_for(painter.kit, styles.small_number, room, *values)
    if LABELS in places.folds:
        painter.text(value, (left, middle), styles.small_number, color, room=room)
    else:
        room -= 6 + painter.text(value, (rect.right, middle), styles.small_number, color, "right")
        painter.text(
            session.text(f"hud.{name}"), (left, middle), styles.label, painter.colors.secondary, room=room
        )
    return Rect(left, middle + 10, rect.right - left, 10)


class CorruptionMeter(DockedPanel[tuple[float, float]]):
    def model(self) -> tuple[float, float]:
        return self.state.corruption, self.state.corruption_floor

    def paint(self, painter: Painter, model: tuple[float, float]) -> None:
        spec, colors, text = self.spec.currencies.corruption, painter.colors, self.text
        rect = hud_places(self.session).corruption
        steps = text.listed(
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
            painter, self.session, "corruption", "corruption", colors.corruption, str(int(model[0]))
        )
        level, floor = (
            painter.ease(key, value / spec.cap, painter.theme.seconds.count)
            for key, value in zip(("level", "floor"), model, strict=True)
        )
        passed = sum(model[0] >= step.level for step in spec.thresholds)
        color = (colors.energy, colors.warning, colors.corruption)[min(passed, 2)]
        widgets.bar(painter, track, (level, color), (floor, colors.deep_corruption))
        # Deep Corruption is hatched as well as darker.
        for left in range(round(track.x) + 2, round(track.x + track.width * floor) - 4, 5):
            painter.line((left, track.bottom - 2), (left + 4, track.y + 2), colors.corruption, alpha=0.7)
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
        tip = offers.tip(session, session.keyed(text("tool.purify"), "purify"), verdict, *lines)
        return verdict, tip, session.reaction("purify")

    def paint(self, painter: Painter, model: tuple[Verdict, Tip, Reaction]) -> None:
        verdict, tip, reaction = model
        rect, label = hud_places(self.session).purify.inset(0, 1), self.text("tool.purify")
        amount = verdict.price.amount if verdict.price else None
        named = button_room(painter.kit, label, amount=amount) <= rect.width + 4
        iconic = not named and button_room(painter.kit, "", True, amount) <= rect.width + 4
        widgets.button(
            painter,
            "purify",
            rect,
            # With no label at all, the icon would stand in the middle.
            label if named else " ",
            partial(self.session.attempt, Purify(), "purify"),
            icon="purify" if iconic else None,
            spoken="" if named else label,
            price=verdict.price,
            short=offers.standing(verdict) is Standing.SHORT,
            border=painter.colors.success if verdict.allowed else None,
            enabled=verdict.allowed,
            tip=tip,
            reaction=reaction,
        )


class GateMeter(DockedPanel[tuple[int, int]]):
    """Its model is the Gate's HP, and how much of that Storm Sight sees lost."""

    def model(self) -> tuple[int, int]:
        forecast = self.session.sight.outlook.forecast
        return self.state.gate_hp, min(forecast.damage, self.state.gate_hp) if forecast else 0

    def paint(self, painter: Painter, model: tuple[int, int]) -> None:
        colors, text, most, (hp, doomed) = painter.colors, self.text, self.spec.map.gate.hp, model
        rect = hud_places(self.session).gate
        warning = text("sight.gate", damage=doomed) if doomed else ""
        painter.control("gate", rect, tip=Tip(text("hud.gate_title"), text("hud.gate_tip"), warning))
        share = hp / most
        color = painter.theme.health_color(share)
        icon = "warning" if share < painter.theme.health_levels[0] else "gate"
        values = text("hud.of", value=hp, most=most), str(hp)
        track = _meter(painter, self.session, "gate", icon, color, *values)
        # What was just lost lingers in white.
        widgets.bar(
            painter,
            track,
            (painter.ease("lost", share, painter.theme.seconds.linger), colors.text),
            (share, color),
        )
        if doomed:
            inner = track.inset(1)
            width = max(inner.width * doomed / most, 3)
            lost = inner._replace(x=max(inner.x + inner.width * share - width, inner.x), width=width)
            painter.box(lost, colors.backdrop, colors.danger, corner=2)
            for left in range(round(lost.x) + 1, round(lost.right) - 4, 5):
                painter.line((left, lost.bottom - 1), (left + 4, lost.y + 1), colors.danger)


class WaveCounter(DockedPanel[tuple[int, bool]]):
    def model(self) -> tuple[int, bool]:
        return max(self.state.wave, 1), self.state.in_overflow

    def paint(self, painter: Painter, model: tuple[int, bool]) -> None:
        session, text, colors, (wave, overflow) = self.session, self.text, painter.colors, model
        rect = hud_places(session).wave
        if waves := self.battle.last_wave:
            label, about = text("trials.wave", wave=wave, waves=waves), text("trials.wave_tip", count=waves)
        else:
            label = text("hud.overflow" if overflow else "hud.wave", wave=wave)
            about = text(
                "hud.wave_tip",
                difficulty=difficulty_name(text, session.match.setup.mode, session.match.setup.difficulty),
            )
        tip = Tip(text("summary.so_far"), about)
        hover = painter.control("wave counter", rect, partial(session.open_dialog, Dialog.SUMMARY), tip)
        color = (colors.corruption if overflow else colors.text).towards(colors.charge, hover)
        styles = painter.styles
        style = style_for(painter.kit, label, rect.width, styles.heading, styles.button, styles.caption)
        painter.text(label, rect.centre, style, color, "centre", room=rect.width)
