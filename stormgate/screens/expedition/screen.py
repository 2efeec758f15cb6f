"""The Expedition screen: joins a match to its map, its panels and the player's hands."""

from stormgate.match.mode import Bot
from stormgate.modes.expedition import events
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.screens.expedition.cards import card_panels
from stormgate.screens.expedition.field_screen import FieldScreen
from stormgate.screens.expedition.guidance.aim_tag import AimTag
from stormgate.screens.expedition.guidance.guide import Guide
from stormgate.screens.expedition.guidance.hints import HintBubble
from stormgate.screens.expedition.guidance.how_to_play import HowToPlay
from stormgate.screens.expedition.guidance.strip import PromptStrip
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.expedition.steering import Steering
from stormgate.screens.pace import Pace
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.screen import Services


class ExpeditionScreen(FieldScreen):
    def __init__(self, services: Services, match: ExpeditionMatch, paused: bool = False) -> None:
        session = Session(services, match)
        session.clock.paused = paused
        super().__init__(session)
        self._pace = Pace(session)
        self._steering = Steering(session)
        hand, choices = card_panels(session)
        hud = self.hud
        self.guide = Guide(session)
        on_the_map = *hud.standing, *hand, PromptStrip(session), *hud.notices
        hints = HintBubble(session, self.guide), AimTag(session)
        dialogs = *hud.dialogs, HowToPlay(session)
        services.interface.show([*on_the_map, *choices, *hints, *dialogs, RefusalTag(session)])
        match.bus.subscribe(events.GateDestroyed, session.begin_climax)

    def hand_over(self, bot: Bot[ExpeditionMatch]) -> None:
        """Lets a bot play in the player's place. It needs no hints and no pauses."""
        self._pace.bot, self.guide.enabled = bot, False

    def read_input(self) -> None:
        self._steering.read()

    def simulate(self, seconds: float) -> None:
        self._pace.advance(seconds)

    def draw(self, seconds: float) -> None:
        session = self.session
        session.prompts.update()
        session.camera.update(seconds)
        self.guide.update(seconds)
        self.hud.update(seconds)
        self.field.draw(seconds, False)
        if session.running:
            situation = session.situation(), session.held_card, session.clock.speed, session.inspecting
            session.services.interface.hold_steady(situation)

    def suspend(self) -> None:
        self._steering.let_go()

    def open_help(self) -> None:
        self.session.open_dialog(Dialog.HELP)
