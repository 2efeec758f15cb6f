"""The coming wave and the button that calls it; during a wave, what is left of it."""

from functools import partial
from typing import NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense import enemies
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.screens.defense.panels.frame import bar_places, panel_places
from stormgate.screens.defense.roster import RollCall, Roster
from stormgate.screens.defense.session import Session
from stormgate.ui import widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect


def seconds_to_wave(battle: Battle) -> int:
    return -((battle.tick - battle.state.next_wave_at) // TICK_RATE)


class _Wave(NamedTuple):
    roster: Roster
    seconds: int | None
    paused: bool
    leaks: int
    perfect: bool
    waits: bool


class WaveCard(DockedPanel[_Wave]):
    def __init__(self, session: Session, roll_call: RollCall) -> None:
        super().__init__(session)
        self._roll_call = roll_call

    def model(self) -> _Wave:
        session, battle, state, roster = self.session, self.battle, self.state, self._roll_call.roster
        seconds = None if roster.begun or state.phase is Phase.WAITING else max(seconds_to_wave(battle), 0)
        waits = session.services.settings.values.pause_at_breaks
        return _Wave(roster, seconds, session.clock.paused, state.wave_leaks, battle.wave_is_perfect, waits)

    def paint(self, painter: Painter, model: _Wave) -> None:
        colors, styles, text, roster, layout = (
            painter.colors,
            painter.styles,
            self.text,
            model.roster,
            self.session.layout,
        )
        if self.session.tabs.collapsed:
            place = bar_places(layout).call
            if model.roster.begun:
                painter.text(
                    self._status(model), place.centre, styles.body, colors.secondary, "centre", place.width
                )
            else:
                self._paint_call(painter, place, model)
            return
        rect = panel_places(layout).wave
        boss = any(self.spec.waves.enemies[kind].boss for kind in roster.kinds())
        painter.box(
            rect, colors.card, colors.corruption if boss and not model.roster.begun else colors.outline
        )
        head, foes, switch, foot = rect.inset(10, 7).rows([20, 28, 30, 30], gap=2)
        key = "wave.boss" if roster.wave % self.spec.waves.boss_every == 0 and boss else "hud.wave"
        name = text("hud.overflow" if roster.overflow else key, wave=roster.wave)
        width = painter.text(
            self._status(model), (head.right, head.centre[1]), styles.small, colors.secondary, "right"
        )
        title, ink = (
            name if model.roster.begun else text("wave.next", wave=name),
            colors.corruption if roster.overflow else colors.text,
        )
        painter.text(title, (head.x, head.centre[1]), styles.button, ink, room=head.width - width - 8)
        self._paint_foes(painter, roster, foes)
        self._paint_switch(painter, switch, model.waits)
        if model.roster.begun:
            self._paint_standing(painter, model, foot)
        else:
            self._paint_call(painter, foot, model)

    def _status(self, model: _Wave) -> str:
        if model.roster.begun:
            return self.text("wave.left", count=model.roster.foes.total())
        if model.paused:
            return self.text("wave.paused")
        return self.text("wave.waiting" if model.seconds is None else "wave.starts_in", seconds=model.seconds)

    def _paint_standing(self, painter: Painter, model: _Wave, rect: Rect) -> None:
        colors, middle = painter.colors, rect.centre[1]
        perfect = model.perfect and not model.roster.overflow
        if model.leaks:
            key = "wave.forgiven" if perfect else "wave.leaked"
        else:
            key = "wave.perfect_so_far" if perfect else "wave.hold"
        color = colors.resonance if perfect else colors.danger
        painter.icon("resonance" if perfect else "gate", (rect.x + 8, middle), 16, color)
        painter.text(
            self.text(key, count=model.leaks),
            (rect.x + 23, middle),
            painter.styles.body,
            color,
            room=rect.width - 23,
        )

    def _paint_call(self, painter: Painter, rect: Rect, model: _Wave) -> None:
        session, colors, overflow = self.session, painter.colors, model.roster.overflow
        label = self.text("wave.call_overflow" if overflow else "wave.call")
        tip = Tip(session.keyed(label, self.keys.call_wave), self.text("wave.call_tip"))
        if session.tabs.collapsed and model.seconds is not None:
            label = self.text("wave.call_in", seconds=model.seconds)
        widgets.main_button(
            painter,
            "call wave",
            rect,
            label,
            session.call_wave,
            colors.corruption if overflow else colors.energy,
            tip,
        )

    def _paint_foes(self, painter: Painter, roster: Roster, rect: Rect) -> None:
        colors, text, whole, battle = painter.colors, self.text, painter.kit.whole, self.battle
        x, middle = rect.x, rect.centre[1]
        for kind, count in roster.kinds().items():
            painter.icon(kind, (x + 9, middle), 19, colors.corruption)
            width = 22 + painter.text(
                whole(count), (x + 22, middle), painter.styles.small_number, colors.text
            )
            about = text(
                "about.enemy",
                about=text(f"about.{kind}"),
                hp=whole(roster.hp[kind]),
                damage=enemies.leak_damage(battle, kind),
                reward=whole(
                    enemies.kill_reward(
                        battle, kind, battle.overflow_wave if roster.overflow else roster.wave
                    )
                ),
            )
            painter.control(
                f"foe {kind}",
                Rect(x, rect.y, width, rect.height),
                partial(self.session.services.shell.open_codex, kind),
                Tip(text(f"enemy.{kind}"), about),
            )
            x += width + 14

    def _paint_switch(self, painter: Painter, rect: Rect, on: bool) -> None:
        label, change = self.text("wave.wait"), self.session.services.settings.change
        tip = Tip(label, self.text("wave.wait_tip"))
        widgets.switch(
            painter, "pause at breaks", rect, label, on, partial(change, pause_at_breaks=not on), tip
        )
