"""Turns the match's events into toasts, warnings, popups and a glow at the field's edges."""

from functools import partial

from stormgate.content.spec import Color
from stormgate.modes.defense import events, formulas
from stormgate.modes.defense.commands import Purify
from stormgate.screens.defense import describe
from stormgate.screens.defense.discoveries import Discoveries
from stormgate.screens.defense.layout import Form
from stormgate.screens.defense.session import Session
from stormgate.screens.newsroom import Newsroom
from stormgate.ui import numbers
from stormgate.ui.toasts import Toast

_FOR_THE_PROFILE = ("overcharge", "prestige_teaser", "prestige")
# What the player must act on before the next wave goes to the head of the queue.
_URGENT = ("line", "overflow", "overflow_next")


class Announcer(Newsroom):
    def __init__(self, session: Session, one_at_a_time: bool) -> None:
        theme = session.kit.theme
        self._most_toasts = 1 if one_at_a_time else theme.toasts_at_once
        super().__init__(session, self._most_toasts)
        self.discoveries = Discoveries(session, self.toasts)
        self._session = session
        self._battle = session.battle
        self._spec = session.battle.spec
        self._theme, self._colors = theme, theme.colors
        self._hp_bonus = self._corruption_bonus()
        self._wave_bonus = partial(session.kit.whole, 0)
        colors, subscribe = theme.colors, session.match.bus.subscribe
        subscribe(events.WaveComplete, self._on_wave_complete)
        subscribe(events.PerfectWave, self._on_perfect_wave)
        subscribe(events.WaveCompleteDamaged, self._on_damaged_wave)
        subscribe(events.BreakStarted, self._on_break)
        subscribe(events.LineRevealed, lambda _: self._say("branch", "wave", colors.warning))
        subscribe(events.LineOpened, lambda _: self._say("line", "wave", colors.charge))
        subscribe(events.ToolUnlocked, self._on_unlock)
        subscribe(events.MilestoneReached, self._on_milestone)
        subscribe(events.PurchaseUndone, self._on_undo)
        subscribe(events.EnemyUnlocked, self._on_new_enemy)
        subscribe(events.EnemySpawned, self._on_spawn)
        subscribe(events.GateDamaged, self._on_leak)
        subscribe(events.OverflowStarted, self._on_overflow)
        subscribe(events.OverflowSurvived, self._on_overflow_survived)
        subscribe(events.ConduitsRallied, self._on_rally)
        subscribe(events.ConduitPlaced, lambda _: self.toasts.withdraw("conduits"))
        subscribe(events.WaveStarted, lambda _: self.toasts.withdraw("first_wave"))
        subscribe(events.Purified, self._on_purified)
        subscribe(events.Overcharged, self._on_overcharge)
        subscribe(
            events.MercyGranted,
            lambda event: self._say(
                "mercy", "purify", colors.success, seconds=partial(numbers.decimal, event.seconds)
            ),
        )

    def update(self, seconds: float) -> None:
        self._follow_language()
        clock = self._session.clock
        hurry = clock.speed > 1 and not clock.paused
        # Beside a smaller panel the map fills the field, and a column of toasts would hide it.
        self.toasts.most = self._most_toasts if self._session.layout.form is Form.ROW else 1
        self.toasts.update(seconds, hurry)
        self.discoveries.update()
        self.warnings.update(seconds, hurry)
        # A popup covers part of the map, so it waits for a break, and a called wave ends it.
        if not self._battle.fighting:
            self.popups.update(seconds)
        elif self.popups.showing:
            self.popups.dismiss(self.popups.showing[0].serial)

    def _say(self, key: str, icon: str, color: Color, topic: str | None = None, **values: object) -> None:
        def write() -> Toast:
            title, detail = (self._worded(f"toast.{key}{part}", values) for part in ("", "_detail"))
            return Toast(topic or key, icon, color, title, detail)

        self.toasts.post(write, urgent=(topic or key) in _URGENT)

    def _warn(self, topic: str, icon: str, key: str, seconds: float | None = None, **values: object) -> None:
        def write() -> Toast:
            return Toast(
                topic, icon, self._colors.danger, self._worded(f"warning.{key}", values), seconds=seconds
            )

        self.warnings.post(write, urgent=topic in _URGENT)

    def _on_wave_complete(self, event: events.WaveComplete) -> None:
        self._wave_bonus = partial(self._session.kit.whole, event.energy)

    def _on_perfect_wave(self, event: events.PerfectWave) -> None:
        # A Trial leaves no crystal, and nor does a wave that has paid already.
        battle = self._battle
        paid = any(crystal.appeared_at == battle.tick for crystal in battle.state.crystals.values())
        self._say(
            "forgiven" if battle.state.wave_leaks else "perfect" if paid else "perfect_unpaid",
            "resonance",
            self._colors.resonance,
            "wave",
            energy=self._wave_bonus,
            charge=self._spec.currencies.charge.perfect_wave,
            wave=event.wave,
            until=self._spec.waves.perfect.forgiven_until_wave,
        )
        self._flash(self._colors.resonance)

    def _on_damaged_wave(self, event: events.WaveCompleteDamaged) -> None:
        self._say("complete", "done", self._colors.success, "wave", wave=event.wave, energy=self._wave_bonus)
        self._flash(self._colors.text)

    def _on_unlock(self, event: events.ToolUnlocked) -> None:
        if self._battle.state.unpaid and event.tool in _FOR_THE_PROFILE:
            return
        color = self._theme.color(
            event.tool, self._colors.resonance if "prestige" in event.tool else self._colors.energy
        )
        if event.tool in self._spec.arsenal.elements:
            self._say(
                "element", event.tool, color, event.tool, element=partial(self._text, f"element.{event.tool}")
            )
        else:
            self._say(event.tool, describe.tool_icon(event.tool), color)
        self._session.tabs.announce(event.tool, self._session.now)

    def _on_milestone(self, event: events.MilestoneReached) -> None:
        popup = event.first_time and event.milestone in self._session.controls.popups
        if popup:
            self.popups.post(partial(self._milestone_toast, event, None))
        if self._battle.fighting or not popup:
            self.toasts.post(partial(self._milestone_toast, event, self._theme.seconds.milestone_toast))

    def _milestone_toast(self, event: events.MilestoneReached, seconds: float | None) -> Toast:
        text, name = self._text, event.milestone
        reward = describe.rewards(text, event.energy, event.charge, event.resonance, event.cleanses)
        cheer = text(f"milestone.{name}_cheer")
        return Toast(
            f"milestone {name}",
            "milestone",
            self._colors.energy,
            text(f"milestone.{name}"),
            f"{cheer}\n{reward}" if reward else cheer,
            text("toast.milestone"),
            seconds,
        )

    def _on_undo(self, event: events.PurchaseUndone) -> None:
        if event.command == Purify.__name__ and self._battle.overflow_is_next:
            self._foretell_overflow()
        for name in self._spec.progression.milestones.keys() - self._battle.state.holdings.milestones:
            self.toasts.withdraw(f"milestone {name}")

    def _on_new_enemy(self, event: events.EnemyUnlocked) -> None:
        text, kind, seconds = self._text, event.type, self._theme.seconds.popup
        name = partial(text, f"enemy.{kind}")
        self._warn(kind, kind, kind if f"warning.{kind}" in text else "enemy", enemy=name)
        if f"about.{kind}" in text:
            self.toasts.post(
                lambda: Toast(kind, kind, self._colors.danger, name(), text(f"about.{kind}"), seconds=seconds)
            )

    def _on_spawn(self, event: events.EnemySpawned) -> None:
        if self._spec.waves.enemies[event.type].boss:
            self._warn("boss", event.type, "boss")

    def _on_leak(self, _: events.GateDamaged) -> None:
        self._warn("leak", "gate", "leak")
        # Orange, because a flash must never be a saturated red.
        self._flash(self._colors.warning)

    def _on_overflow(self, _: events.OverflowStarted) -> None:
        self.toasts.withdraw("overflow_next")
        self._warn("overflow", "corruption", "overflow", self._theme.seconds.popup)
        self._flash(self._colors.warning)

    def _on_overflow_survived(self, event: events.OverflowSurvived) -> None:
        key = "survived" if event.resonance else "survived_unpaid"
        self._say(key, "resonance", self._colors.resonance, "wave", resonance=event.resonance)
        self._flash(self._colors.resonance)

    def _foretell_overflow(self) -> None:
        state = self._battle.state
        key = "overflow_next" if state.corruption_floor >= state.corruption else "overflow_early"
        self._say(key, "corruption", self._colors.danger, "overflow_next")
        self._warn("overflow", "corruption", "overflow_next")

    def _on_purified(self, _: events.Purified) -> None:
        if not self._battle.overflow_is_next:
            self.toasts.withdraw("overflow_next")
            self.warnings.withdraw("overflow")

    def _on_rally(self, _: events.ConduitsRallied) -> None:
        boost = self._spec.combat.statuses[self._spec.waves.stuck.status].damage_dealt
        self._say("rallied", "damage", self._colors.success, change=partial(numbers.change, boost))

    def _on_overcharge(self, event: events.Overcharged) -> None:
        if event.automatic:
            self._say(
                "overcharged",
                "overcharge",
                self._colors.resonance,
                cost=event.cost,
                resonance=event.resonance,
            )

    def _corruption_bonus(self) -> float:
        return formulas.corruption_hp_bonus(self._spec.currencies.corruption, self._battle.state.corruption)

    def _on_break(self, event: events.BreakStarted) -> None:
        if event.wave == 1:
            self._say("first_wave", "wave", self._colors.corruption)
        # Not on crossing a threshold: a perfect wave may take that back before it makes any difference.
        bonus, state = self._corruption_bonus(), self._battle.state
        if self._battle.overflow_is_next:
            self._foretell_overflow()
        elif bonus > self._hp_bonus:
            level, percent = int(state.corruption), partial(numbers.percent, bonus)
            self._say("corruption", "corruption", self._colors.corruption, level=level, bonus=percent)
        self._hp_bonus = bonus
