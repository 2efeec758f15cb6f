"""Tells a run of Defense: its waves, its news, its purse and the field's cursor."""

import math

from stormgate.modes.defense import events
from stormgate.screens.defense.describe import stat_name
from stormgate.screens.defense.panels.hints import HintBubble
from stormgate.screens.defense.screen import DefenseScreen
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.defense_cursor import CursorCommentary
from stormgate.screens.narration.defense_network import NetworkCommentary
from stormgate.screens.narration.defense_purse import PurseCommentary
from stormgate.screens.narration.defense_sight import SightCommentary
from stormgate.screens.narration.wording import Wording
from stormgate.ui.toasts import Toast

# In real seconds.
_BETWEEN_GATE_REPORTS = 4.0
_AFTER_A_COMMAND = 0.5


class DefenseCommentary:
    def __init__(self, screen: DefenseScreen, wording: Wording, agenda: Agenda) -> None:
        self._session = session = screen.session
        self._announcer, self._guide = screen.announcer, screen.guide
        self._text = session.text
        self._wording = wording
        self._agenda = agenda
        self._cursor = CursorCommentary(session, wording, agenda)
        self._purse = PurseCommentary(session, agenda)
        self._sight = SightCommentary(session, agenda)
        self._placing = session.placing
        self._toasts: set[Toast] = set()
        self._hint = ""
        self._refusal = session.refusal
        self._pace = session.clock.paused, session.clock.speed
        self._panel = session.tabs.showing, session.selected_id
        self._commands, self._commanded_at = len(session.match.log), -math.inf
        self._gate_hit, self._gate_told_at = False, -math.inf
        with session.match.bus.subscribing() as self.close:
            subscribe = session.match.bus.subscribe
            subscribe(events.WaveIncoming, self._on_incoming)
            subscribe(events.WaveStarted, self._on_wave)
            subscribe(events.WaveComplete, lambda _: agenda.withdraw("coming wave"))
            subscribe(events.GateDamaged, self._on_gate_hit)
            subscribe(events.GateDestroyed, lambda _: self._end("speech.fallen"))
            subscribe(events.Prestiged, lambda _: self._end("speech.prestiged"))
            subscribe(events.CrystalSpawned, lambda _: self._tell("crystal"))
            subscribe(events.ResonanceCollected, lambda event: self._tell("collected", amount=event.value))
            subscribe(events.LinkCreated, lambda _: self._confirm("linked"))
            subscribe(events.LinkBroken, lambda _: self._confirm("unlinked"))
            subscribe(events.ConduitPlaced, self._on_built)
            subscribe(events.ConduitMoved, lambda _: self._confirm("moved"))
            subscribe(events.ConduitSold, lambda event: self._confirm("sold", refund=event.refund))
            subscribe(events.UpgradePurchased, self._on_upgrade)
            subscribe(events.PurchaseUndone, lambda _: self._confirm("undone"))
            subscribe(events.ZapFired, lambda _: self._confirm("zapped"))
            subscribe(events.OverloadFired, lambda event: self._confirm("overloaded", count=event.hits))
            NetworkCommentary(session, agenda)

    @property
    def restless(self) -> bool:
        """Whether a control that changes now does so by itself, and not in answer to the player."""
        running = not (self._session.clock.paused or self._session.interrupted)
        return running and self._agenda.now - self._commanded_at > _AFTER_A_COMMAND

    def summary(self) -> str:
        session, text = self._session, self._text
        battle, state = session.battle, session.battle.state
        if battle.fighting:
            left = len(state.arrivals) + len(battle.world.enemies)
            wave = text(
                "speech.overflow" if state.in_overflow else "speech.fighting", wave=state.wave, count=left
            )
        else:
            wave = text(
                "speech.overflow_next" if battle.overflow_is_next else "speech.resting", wave=state.wave + 1
            )
        paused = text("speech.paused") if session.clock.paused else ""
        corruption = (
            "" if session.match.setup.trial else text("speech.corruption", level=int(state.corruption))
        )
        return sentences(
            paused, wave, self._gate("speech.gate"), self._purse.all(), corruption, self._sight.all()
        )

    def repeat(self) -> None:
        self._cursor.repeat()
        self._hint = ""

    def update(self) -> None:
        session, agenda = self._session, self._agenda
        if len(session.match.log) != self._commands:
            self._commands, self._commanded_at = len(session.match.log), agenda.now
        if session.refusal is not self._refusal:
            self._refusal = session.refusal
            agenda.post("refusal", session.refusal.message if session.refusal else "", Rank.ANSWER)
        if session.interrupted:
            self._cursor.repeat()
            return
        self._tell_pace()
        self._tell_hand()
        self._tell_panel()
        self._cursor.update()
        self._tell_gate()
        self._tell_toasts()
        self._sight.update()
        self._tell_hint()
        self._purse.update()

    def _tell(self, key: str, rank: Rank = Rank.NEWS, topic: str | None = None, **values: object) -> None:
        self._agenda.post(topic or key, self._text(f"speech.{key}", **values), rank)

    def _confirm(self, key: str, **values: object) -> None:
        self._agenda.post(key, self._text(f"speech.{key}", **values), Rank.ANSWER)

    def _gate(self, key: str) -> str:
        battle = self._session.battle
        return self._text(key, hp=battle.state.gate_hp, most=battle.spec.map.gate.hp)

    def _on_incoming(self, event: events.WaveIncoming) -> None:
        key = "overflow_incoming" if self._session.battle.overflow_is_next else "incoming"
        self._tell(key, topic="coming wave", wave=event.wave)

    def _on_wave(self, event: events.WaveStarted) -> None:
        arrivals = self._session.battle.state.arrivals
        lines = [str(line + 1) for line in sorted({arrival.line for arrival in arrivals})]
        values = {"count": len(arrivals), "lines": self._text.series(lines), "line_count": len(lines)}
        self._agenda.post("coming wave", self._text("speech.wave", wave=event.wave, **values), Rank.URGENT)

    def _on_built(self, event: events.ConduitPlaced) -> None:
        self._confirm("hammer_built" if event.hammer else "built")

    def _on_upgrade(self, event: events.UpgradePurchased) -> None:
        conduit = self._session.battle.state.conduits.get(event.conduit)
        stat = stat_name(self._text, event.type, conduit is not None and conduit.hammer)
        self._confirm("upgraded", stat=stat, level=event.level)

    def _on_gate_hit(self, _: events.GateDamaged) -> None:
        self._gate_hit = True

    def _end(self, key: str) -> None:
        """Nothing that waits matters any more. The summary is read as it opens."""
        self._agenda.clear()
        self._agenda.post("end", self._text(key), Rank.URGENT)

    def _tell_pace(self) -> None:
        clock = self._session.clock
        (was_paused, old_speed), self._pace = self._pace, (clock.paused, clock.speed)
        if clock.speed != old_speed:
            self._tell(
                "speed",
                Rank.ANSWER,
                "pace",
                speed=self._text.said(clock.speed if clock.speed % 1 else int(clock.speed)),
            )
        elif clock.paused != was_paused:
            # When the game has paused itself, the news of the wave comes first.
            rank = Rank.NEWS if self._guide.waiting else Rank.ANSWER
            self._tell("paused" if clock.paused else "resumed", rank, "pace")

    def _tell_hand(self) -> None:
        session = self._session
        was_placing, self._placing = self._placing, session.placing
        # Building one selects it, and is told as that.
        if session.placing != was_placing and (session.placing or session.selected is None):
            self._confirm("hammer_taken" if session.placing else "hammer_put_away")

    def _tell_panel(self) -> None:
        """What a hotkey has done to it. With the focus in it, the control is read instead."""
        session = self._session
        (old_tab, was_selected), tab = self._panel, session.tabs.showing
        self._panel = tab, session.selected_id
        if session.services.interface.focus.name:
            return
        if tab and tab is not old_tab:
            self._agenda.post("panel", self._text(f"tab.{tab}"), Rank.ANSWER)
        elif (
            session.selected_id is None
            and not session.placing
            and was_selected in session.battle.state.conduits
        ):
            self._confirm("deselected")

    def _tell_gate(self) -> None:
        if self._gate_hit and self._agenda.now - self._gate_told_at >= _BETWEEN_GATE_REPORTS:
            self._gate_hit, self._gate_told_at = False, self._agenda.now
            self._agenda.post("gate", self._gate("speech.gate_hit"), Rank.URGENT)

    def _tell_toasts(self) -> None:
        announcer, showing = self._announcer, set()
        queues = (
            (announcer.warnings, Rank.URGENT),
            (announcer.popups, Rank.NEWS),
            (announcer.toasts, Rank.NEWS),
        )
        for queue, rank in queues:
            for toast in (each.toast for each in queue.showing):
                showing.add(toast)
                # A leak is told with the Gate's health.
                if toast not in self._toasts and toast.topic != "leak":
                    words = sentences(toast.kicker, toast.title, toast.detail)
                    self._agenda.post(f"{rank.name} {toast.topic}", words, rank)
        self._toasts = showing

    def _tell_hint(self) -> None:
        slot = next(
            one for one in self._session.services.interface.slots if isinstance(one.panel, HintBubble)
        )
        words = " ".join(caption.text for caption in slot.captions)
        if not words:
            self._agenda.withdraw("hint")
        elif words != self._hint:
            self._hint = words
            self._agenda.post("hint", self._text("speech.hint", words=words), Rank.NEWS, lasting=True)
