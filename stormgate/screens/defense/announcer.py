"""Turns the match's events into toasts and into a glow at the field's edges."""

from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.modes.defense import events, formulas
from stormgate.screens.defense.session import Session
from stormgate.ui import numbers
from stormgate.ui.toasts import Toast, ToastQueue

_TOOL_ICONS = {"upgrades": "upgrade", "links": "link", "overload": "overload"}


class Flash(NamedTuple):
    color: Color
    moment: float


class Announcer:
    def __init__(self, session: Session) -> None:
        theme = session.services.interface.kit.theme
        self.toasts = ToastQueue(theme.seconds.toast)
        self.flash: Flash | None = None
        self._session = session
        self._text = session.text
        self._spec = session.battle.spec
        self._colors = theme.colors
        self._hp_bonus = 0.0
        self._wave_bonus = ""
        subscribe = session.match.bus.subscribe
        subscribe(events.WaveComplete, self._on_wave_complete)
        subscribe(events.PerfectWave, self._on_perfect_wave)
        subscribe(events.WaveCompleteDamaged, self._on_damaged_wave)
        subscribe(events.LineOpened, lambda _: self._say("line", "wave", self._colors.charge))
        subscribe(
            events.ToolUnlocked,
            lambda event: self._say(event.tool, _TOOL_ICONS.get(event.tool, event.tool), self._colors.energy),
        )
        subscribe(events.EnemyUnlocked, self._on_new_enemy)
        subscribe(events.EnemySpawned, self._on_spawn)
        subscribe(events.BreakStarted, self._on_break)
        # Orange, because a flash must never be a saturated red.
        subscribe(events.GateDamaged, lambda _: self._flash(self._colors.warning))

    def _say(self, key: str, icon: str, color: Color, topic: str | None = None, **values: object) -> None:
        title, detail = (self._text(f"toast.{key}{part}", **values) for part in ("", "_detail"))
        self.toasts.add(Toast(topic or key, icon, color, title, detail))

    def _flash(self, color: Color) -> None:
        if self._session.services.stage.jolts.may_flash(self._session.now):
            self.flash = Flash(color, self._session.now)

    def _on_wave_complete(self, event: events.WaveComplete) -> None:
        self._wave_bonus = numbers.whole(event.energy)

    def _on_perfect_wave(self, _: events.PerfectWave) -> None:
        key = "forgiven" if self._session.battle.state.wave_leaks else "perfect"
        until = self._spec.waves.perfect.forgiven_until_wave
        self._say(key, "resonance", self._colors.resonance, "wave", energy=self._wave_bonus, wave=until)
        self._flash(self._colors.resonance)

    def _on_damaged_wave(self, event: events.WaveCompleteDamaged) -> None:
        self._say("complete", "done", self._colors.success, "wave", wave=event.wave, energy=self._wave_bonus)
        self._flash(self._colors.charge)

    def _on_new_enemy(self, event: events.EnemyUnlocked) -> None:
        title = self._text("toast.warning", enemy=self._text(f"enemy.{event.type}"))
        key = f"toast.{event.type}_detail"
        detail = self._text(key) if key in self._text else ""
        self.toasts.add(Toast(event.type, event.type, self._colors.danger, title, detail))

    def _on_spawn(self, event: events.EnemySpawned) -> None:
        foe = self._spec.waves.enemies[event.type]
        if foe.boss:
            self._say("boss", event.type, self._colors.danger, damage=foe.gate_damage)

    def _on_break(self, event: events.BreakStarted) -> None:
        if event.wave == 1:
            seconds = numbers.decimal(self._spec.waves.timing.break_seconds)
            self._say("first_wave", "wave", self._colors.corruption, seconds=seconds)
        # Not on crossing a threshold: a perfect wave may take that back before it makes any difference.
        level = self._session.battle.state.corruption
        bonus = formulas.corruption_hp_bonus(self._spec.currencies.corruption, level)
        if bonus > self._hp_bonus:
            percent = numbers.whole(100 * bonus)
            self._say("corruption", "corruption", self._colors.corruption, level=int(level), bonus=percent)
        self._hp_bonus = bonus
