"""The Expedition screen: joins a match to its map, its panels and the player's hands."""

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
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.screen import Services
from stormgate.screens.turn_screen import TurnPlay


class ExpeditionScreen(FieldScreen, TurnPlay):
    _help = Dialog.HELP

    def __init__(self, services: Services, match: ExpeditionMatch, paused: bool = False) -> None:
        session = Session(services, match)
        session.clock.paused = paused
        FieldScreen.__init__(self, session)
        steering, guide, hud = Steering(session), Guide(session), self.hud
        TurnPlay.__init__(self, session, steering, guide)
        hand, choices = card_panels(session)
        on_the_map = *hud.standing, *hand, PromptStrip(session), *hud.notices
        hints = HintBubble(session, guide), AimTag(session)
        dialogs = *hud.dialogs, HowToPlay(session)
        services.interface.show([*on_the_map, *choices, *hints, *dialogs, RefusalTag(session)])
        match.bus.subscribe(events.GateDestroyed, session.begin_climax)

    def draw(self, seconds: float) -> None:
        self.session.camera.update(seconds)
        super().draw(seconds)

    def _attention(self) -> object:
        return self.session.held_card, self.session.inspecting
