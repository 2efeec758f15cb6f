"""Tells a run of Defense: its waves, its news, its purse and the field's cursor."""

from stormgate.modes.defense import events
from stormgate.screens.defense.describe import stat_name
from stormgate.screens.defense.panels.hints import HintBubble
from stormgate.screens.defense.screen import DefenseScreen
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.commentary import Commentary
from stormgate.screens.narration.defense_cursor import CursorCommentary
from stormgate.screens.narration.defense_network import NetworkCommentary
from stormgate.screens.narration.defense_sight import SightCommentary
from stormgate.screens.narration.purse import PurseCommentary
from stormgate.screens.narration.wording import Wording


class DefenseCommentary(Commentary):
    def __init__(self, screen: DefenseScreen, wording: Wording, agenda: Agenda) -> None:
        self._session = session = screen.session
        super().__init__(session, screen.announcer, agenda)
        self._guide = screen.guide
        self._cursor = CursorCommentary(session, wording, agenda)
        self._purse = PurseCommentary(session, agenda, lambda: session.battle.state.balances)
        self._sight = SightCommentary(session, agenda)
        self._placing = session.placing
        self._panel = session.tabs.showing, session.selected_id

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
        super().repeat()
        self._cursor.repeat()

    def update(self) -> None:
        super().update()
        session = self._session
        if session.interrupted:
            self._cursor.repeat()
            return
        self._tell_pace(self._guide.waiting)
        self._tell_hand()
        self._tell_panel()
        self._cursor.update()
        self._tell_gate()
        self._tell_toasts()
        self._sight.update()
        self._tell_hint(HintBubble)
        self._purse.update(session.battle.fighting)

    def _listen(self) -> None:
        session, agenda = self._session, self._agenda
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

    def _running(self) -> bool:
        return not (self._session.clock.paused or self._session.interrupted)

    def _gate_left(self) -> str:
        return self._gate("speech.gate_hit")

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
