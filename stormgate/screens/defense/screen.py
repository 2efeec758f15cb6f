"""The Defense screen: joins a match to its field, its panels and the player's hands."""

from stormgate.match.mode import Bot, play_tick
from stormgate.modes.defense import events
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.field_screen import FieldScreen
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.panels.cursor_mark import CursorMark
from stormgate.screens.defense.panels.stack import build_panels
from stormgate.screens.defense.previews import range_preview
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.defense.steering import Steering
from stormgate.screens.defense.trials.extras import TrialExtras
from stormgate.screens.screen import Services
from stormgate.screens.sightings import sight_enemies


class DefenseScreen(FieldScreen):
    def __init__(self, services: Services, match: DefenseMatch, paused: bool = False) -> None:
        session = Session(services, match)
        session.clock.paused = paused
        super().__init__(session, Guide(session))
        self._bot: Bot[DefenseMatch] | None = None
        self._steering = Steering(session, self.guide)
        self._trial = TrialExtras(session, self.announcer)
        panels = build_panels(session, self.guide, self.announcer, self._trial)
        services.interface.show([CursorMark(session), *panels])
        self._breather = 0.0
        self._leaving = False
        match.bus.subscribe(events.WaveComplete, self._on_wave_complete)
        match.bus.subscribe(events.OverflowStarted, self._on_overflow)
        match.bus.subscribe(events.OverflowSurvived, self._on_overflow_survived)
        match.bus.subscribe(events.GateDestroyed, session.begin_climax)
        match.bus.subscribe(events.Prestiged, session.begin_climax)

    def hand_over(self, bot: Bot[DefenseMatch]) -> None:
        """Lets a bot play in the player's place. It needs no hints and no pauses."""
        self._bot = bot
        self.guide.enabled = self.session.sight.enabled = self.announcer.discoveries.enabled = False
        self.skip_briefing()

    def skip_briefing(self) -> None:
        if self._trial.ceremony:
            self._trial.ceremony.skip_briefing()

    def read_input(self) -> None:
        self._steering.read()

    def simulate(self, seconds: float) -> None:
        session = self.session
        self._breather -= seconds
        # A popup must not eat the break that it stands in.
        if session.interrupted or self._breather > 0 or (self.announcer.popups.showing and not self._bot):
            return
        for _ in range(session.clock.advance(seconds)):
            if self._bot:
                play_tick(session.match, self._bot)
            else:
                session.match.step()
            self.guide.after_tick()
            if session.clock.paused or session.interrupted or self._breather > 0:
                break

    def draw(self, seconds: float) -> None:
        session = self.session
        session.sightings = sight_enemies(session.battle.world, session.clock.blend)
        session.prompts.update()
        session.sight.update()
        self._trial.update()
        self._steering.keep_up()
        if not session.interrupted:
            self.guide.update(seconds)
            self.announcer.update(seconds)
        session.tabs.update(session.now)
        session.range_preview = range_preview(session)
        self._leave_after_prestige()
        self.field.draw(seconds)
        if session.battle.fighting and not (session.clock.paused or session.interrupted):
            situation = session.situation(), session.tabs.showing, session.placing, session.clock.speed
            session.services.interface.hold_steady(situation)

    def suspend(self) -> None:
        self._steering.let_go()

    def open_help(self) -> None:
        self.session.open_dialog(Dialog.HELP)

    def _on_wave_complete(self, _: events.WaveComplete) -> None:
        if not self._bot:
            self._breather = self.session.controls.breather_seconds / self.session.clock.speed

    def _on_overflow(self, _: events.OverflowStarted) -> None:
        """Under fast-forward it could take a whole Gate before the player saw it come."""
        clock, speeds = self.session.clock, self.session.controls.speeds
        if not self._bot and clock.speed > 1:
            clock.speed = min(speeds, key=lambda speed: abs(speed - 1))

    def _on_overflow_survived(self, _: events.OverflowSurvived) -> None:
        if not self._bot and self.session.battle.state.tally.overflows == 1:
            self.session.begin_climax()
            self.session.open_dialog(Dialog.VICTORY)

    def _leave_after_prestige(self) -> None:
        session = self.session
        faded = session.now - session.climax_at >= session.controls.prestige_seconds
        if session.battle.state.phase is Phase.PRESTIGE and faded and not self._leaving:
            self._leaving = True
            self._services.shell.next_run(None)
