"""Tells an Expedition: its rounds, its hand, its waves and what each card has done."""

from stormgate.modes.expedition import events
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight.waves import coming
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.guidance.hints import HintBubble
from stormgate.screens.expedition.panels.inspector import Subject
from stormgate.screens.expedition.screen import ExpeditionScreen
from stormgate.screens.hud.dossier import in_words
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.commentary import TurnCommentary
from stormgate.screens.narration.expedition_cursor import HexCommentary
from stormgate.screens.narration.purse import PurseCommentary


class ExpeditionCommentary(TurnCommentary):
    def __init__(self, screen: ExpeditionScreen, agenda: Agenda) -> None:
        self._session = session = screen.session
        self._state = session.state
        super().__init__(session, screen.hud.announcer, agenda)
        self._hexes = HexCommentary(session, agenda)
        self._purse = PurseCommentary(session, agenda, lambda: self._state.resources, "expedition.resource")
        self._inspector = screen.hud.inspector
        self._choice = session.choice
        self._inspected: tuple[bool, Subject | None] = False, None
        self._in_dialog = self._cleared = False

    def summary(self) -> str:
        session, state, paused = self._session, self._state, self._paused()
        lives = describe.amount(self._text, "lives", state.lives)
        if state.phase is Phase.MONSTER:
            left = len(state.fight.arrivals) + len(session.run.world.enemies)
            phase = self._text("speech.fighting", wave=state.round, count=left)
        else:
            phase = self._say("cleared" if state.phase is Phase.CLEARED else "round", round=state.round)
        coming_wave = self._coming() if state.phase is Phase.PLAYER else ""
        return sentences(paused, phase, lives, self._purse.all(), self._hand(), coming_wave, self._errand())

    def repeat(self) -> None:
        super().repeat()
        self._hexes.repeat()

    def update(self) -> None:
        super().update()
        session = self._session
        if session.choice is not self._choice:
            self._choice = session.choice
            # As a dialog closes, the summary has it.
            if not self._in_dialog:
                self._agenda.post("errand", self._errand(), Rank.ANSWER)
        self._in_dialog = session.modal
        self._tell_next_wave()
        self._tell_toasts()
        self._tell_hint(HintBubble)
        if session.modal or session.services.shell.covered:
            self._hexes.repeat()
            return
        self._tell_pace()
        self._hexes.update()
        self._tell_inspector()
        self._tell_gate()
        self._purse.update(self._state.phase is Phase.MONSTER)

    def _listen(self) -> None:
        subscribe = self._session.match.bus.subscribe
        subscribe(events.CardsDrawn, self._on_drawn)
        subscribe(events.CardPlayed, lambda event: self._answer("played", card=self._name(event.kind)))
        subscribe(events.CardHeld, lambda event: self._answer("held" if event.held else "let_go"))
        subscribe(events.SiteFound, self._on_found)
        subscribe(events.StepUndone, lambda _: self._confirm("undone"))
        subscribe(events.GateDamaged, self._on_gate_hit)
        subscribe(events.GateDestroyed, lambda _: self._end("speech.fallen"))
        subscribe(fight_events.WaveStarted, self._on_wave)

    def _tell_next_wave(self) -> None:
        """The Wave Cleared panel shows it in icons, which are not read with its words."""
        was, self._cleared = self._cleared, self._state.phase is Phase.CLEARED and not self._state.choices
        if self._cleared and not was:
            self._agenda.post("coming", self._coming(), Rank.NEWS)

    def _tell_inspector(self) -> None:
        before, self._inspected = self._inspected, (self._session.inspecting, self._inspector.subject)
        if self._inspected == before:
            return
        if readout := self._inspector.build():
            opened = "" if before[0] else self._text("expedition.hud.inspector")
            words = sentences(opened, in_words(self._text, readout.lines))
        else:
            words = self._say("inspector_closed")
        self._agenda.post("inspector", words, Rank.ANSWER)

    def _gate_left(self) -> str:
        return self._say("gate_hit", count=self._state.lives)

    def _name(self, kind: str) -> str:
        return describe.name(self._text, "card", kind)

    def _hand(self) -> str:
        deck = self._state.deck
        names = [self._name(deck.cards[card].kind) for card in deck.hand]
        return self._say("hand", cards=self._text.listed(names)) if names else self._say("no_hand")

    def _coming(self) -> str:
        groups = (
            self._say("group", count=group.count, kind=describe.name(self._text, "monster", group.kind))
            for group in coming(self._session.run).groups
        )
        return self._say("coming", groups=self._text.listed(groups))

    def _errand(self) -> str:
        """A choice on the map has no dialog to be read out."""
        session = self._session
        return self._say("pick", count=len(session.targets)) if session.picking else ""

    def _on_drawn(self, _: events.CardsDrawn) -> None:
        """A new round's hand is told with the rest, as the dialog before it closes."""
        if not self._session.modal:
            self._agenda.post("hand", self._hand(), Rank.ANSWER)

    def _on_found(self, event: events.SiteFound) -> None:
        if event.at in self._session.run.land.sites:
            site = describe.name(self._text, "site", event.kind)
            words = sentences(self._say("found", site=site), self._hexes.bearing(event.at))
            self._agenda.post(f"found {event.at}", words, Rank.NEWS)

    def _on_wave(self, event: fight_events.WaveStarted) -> None:
        self._agenda.post(
            "wave", self._say("wave", wave=event.wave, count=len(self._state.fight.arrivals)), Rank.URGENT
        )
