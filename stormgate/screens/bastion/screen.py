"""The Bastion screen: joins a match to its board, its panels and the player's hands."""

from stormgate.modes.bastion import events
from stormgate.modes.bastion.match import BastionMatch
from stormgate.screens.bastion.field_screen import FieldScreen
from stormgate.screens.bastion.guidance.guide import Guide
from stormgate.screens.bastion.session import Dialog, Session
from stormgate.screens.bastion.steering import Steering
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.screen import Services
from stormgate.screens.turn_screen import TurnPlay


class BastionScreen(FieldScreen, TurnPlay):
    _help = Dialog.HELP

    def __init__(self, services: Services, match: BastionMatch, paused: bool = False) -> None:
        session = Session(services, match)
        session.clock.paused = paused
        FieldScreen.__init__(self, session)
        steering, guide, hud = Steering(session), Guide(session), self.hud
        TurnPlay.__init__(self, session, steering, guide)
        beside = *hud.standing, *guide.standing, *hud.notices, *guide.hints
        services.interface.show([*beside, *hud.dialogs, *guide.dialogs, RefusalTag(session)])
        match.bus.subscribe(events.GateDestroyed, session.begin_climax)
        match.bus.subscribe(events.ScenarioWon, session.begin_climax)

    def _attention(self) -> object:
        return self.session.cursor
