"""The Bastion screen: joins a match to its board, its panels and the player's hands."""

from stormgate.match.mode import Bot
from stormgate.modes.bastion import events
from stormgate.modes.bastion.match import BastionMatch
from stormgate.screens.bastion.field_screen import FieldScreen
from stormgate.screens.bastion.guidance.guide import Guide
from stormgate.screens.bastion.session import Dialog, Session
from stormgate.screens.bastion.steering import Steering
from stormgate.screens.pace import Pace
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.screen import Services


class BastionScreen(FieldScreen):
    def __init__(self, services: Services, match: BastionMatch, paused: bool = False) -> None:
        session = Session(services, match)
        session.clock.paused = paused
        super().__init__(session)
        self._pace = Pace(session)
        self._steering = Steering(session)
        self.guide = guide = Guide(session)
        hud = self.hud
        beside = *hud.standing, *guide.standing, *hud.notices, *guide.hints
        services.interface.show([*beside, *hud.dialogs, *guide.dialogs, RefusalTag(session)])
        match.bus.subscribe(events.GateDestroyed, session.begin_climax)
        match.bus.subscribe(events.ScenarioWon, session.begin_climax)

    def hand_over(self, bot: Bot[BastionMatch]) -> None:
        """Lets a bot play in the player's place. It needs no hints and no pauses."""
        self._pace.bot, self.guide.enabled = bot, False

    def read_input(self) -> None:
        self._steering.read()

    def simulate(self, seconds: float) -> None:
        self._pace.advance(seconds)

    def draw(self, seconds: float) -> None:
        session = self.session
        session.prompts.update()
        self.guide.update(seconds)
        self.hud.update(seconds)
        self.field.draw(seconds, False)
        if session.running:
            situation = session.situation(), session.cursor, session.clock.speed
            session.services.interface.hold_steady(situation)

    def suspend(self) -> None:
        self._steering.let_go()

    def open_help(self) -> None:
        self.session.open_dialog(Dialog.HELP)
