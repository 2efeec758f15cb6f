"""The replay viewer: the field and the HUD of Defense over a timeline, with nothing to spend."""

from functools import partial
from typing import Any

from stormgate.match.playback import Playback
from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.defense.field_screen import FieldScreen
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.panels import notices, signs, tags
from stormgate.screens.defense.panels.counter import Counter
from stormgate.screens.defense.panels.frame import Frame
from stormgate.screens.defense.panels.summary import Summary
from stormgate.screens.defense.panels.top_bar import top_bar
from stormgate.screens.defense.replay.deeds import DeedList, DeedRings
from stormgate.screens.defense.replay.inspection import ConduitCard, ConduitSpots, aim_of
from stormgate.screens.defense.replay.mirror import mirror
from stormgate.screens.defense.replay.signs import EndSign, ReplayStrip
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.trials.extras import TrialExtras
from stormgate.screens.newsroom import EdgeFlash
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.replays import words
from stormgate.screens.replays.deck import Bubble, Deck
from stormgate.screens.replays.look import replay_look
from stormgate.screens.replays.projector import Projector
from stormgate.screens.replays.steering import ReplaySteering
from stormgate.screens.screen import Services
from stormgate.screens.sightings import sight_enemies
from stormgate.ui.painter import Action
from stormgate.ui.panel import Panel


class ReplayScreen(FieldScreen):
    def __init__(
        self,
        services: Services,
        playback: Playback[DefenseMatch],
        match: DefenseMatch,
        take_over: Action,
        leave: Action,
    ) -> None:
        """`match` is one that the playback has restored."""
        session = Session(services, match, watching=True)
        # It must not learn the viewer's hints from what someone else did.
        with match.bus.subscribing() as deafen:
            guide = Guide(session)
        deafen()
        super().__init__(session, guide)
        look, show = replay_look(services.library), partial(mirror, services.library, match)
        self.projector = Projector(playback, match, session.clock, look, show)
        self.deck = Deck(
            services,
            session.prompts,
            self.projector,
            lambda: session.layout.content(session.layout.panel),
            partial(words.what, services, playback.replay.about),
            take_over,
            leave,
        )
        self._steering = ReplaySteering(self.deck, self._hotkeys())
        self._rings = DeedRings(session)
        self._jumps_drawn = 0
        services.interface.show(self._panels())

    def read_input(self) -> None:
        session = self.session
        session.prompts.update()
        session.mouse = self._services.input.mouse(self._services.interface.canvas)
        self._steering.read()

    def simulate(self, seconds: float) -> None:
        if not self.session.dialog:
            self.projector.update(seconds)

    def draw(self, seconds: float) -> None:
        session, warnings = self.session, self.announcer.warnings
        jumped, self._jumps_drawn = self.projector.jumps != self._jumps_drawn, self.projector.jumps
        if jumped:
            self._rings.forget()
            self.soundtrack.catch_up()
            warnings.clear()
            for counter in self._counters:
                counter.forget()
        self._rings.follow()
        session.sightings = sight_enemies(session.battle.world, session.clock.blend)
        session.aim = aim_of(session)
        session.prompts.update()
        if not session.interrupted:
            # Its toasts and popups are advice for the one who plays, and stay in their queues.
            warnings.update(seconds, hurry=session.clock.speed > 1)
        self.field.draw(seconds, jumped)

    def suspend(self) -> None:
        self._steering.let_go()

    def open_help(self) -> None:
        pass

    def restyle(self) -> None:
        super().restyle()
        self.projector.look = replay_look(self._services.library)

    def _panels(self) -> list[Panel[Any]]:
        session, deeds, end = self.session, DeedList(self.session), EndSign(self.session, self.projector)
        trial, warnings = (
            TrialExtras(session, self.announcer),
            notices.Warnings(session, self.announcer, deeds),
        )
        bar = top_bar(session, trial.hud)
        self._counters = [panel for panel in bar if isinstance(panel, Counter)]
        return [
            EdgeFlash(session, self.announcer),
            signs.GateLabel(session),
            ConduitSpots(session),
            self._rings,
            Frame(session),
            *bar,
            ReplayStrip(session, self.projector),
            *self.deck.panels(),
            *trial.signs,
            deeds,
            warnings,
            end,
            tags.AimTag(session),
            ConduitCard(session, [*trial.signs, deeds, warnings, end]),
            Bubble(self.deck),
            RefusalTag(session),
            Summary(session),
        ]

    def _hotkeys(self) -> dict[str, Action]:
        session, shell = self.session, self._services.shell
        return {
            "pause": self.projector.toggle_pause,
            "call_wave": partial(self.projector.skip, 1),
            "faster": partial(session.shift_speed, 1),
            "slower": partial(session.shift_speed, -1),
            "codex": shell.open_codex,
            "back": self._back,
            "cancel": self._cancel,
        }

    def _cancel(self) -> None:
        if not self._back():
            self._services.shell.open_pause()

    def _back(self) -> bool:
        """One step. Returns whether there was one to take."""
        session, inspected = self.session, self.session.selected
        if session.dialog:
            session.close_dialog()
            return True
        session.selected_id = None
        return inspected is not None
