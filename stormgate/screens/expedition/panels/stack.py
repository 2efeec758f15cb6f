"""The HUD's panels, in the three groups that the hand and the choices lie between."""

from stormgate.screens.expedition.panels.announcer import Announcer
from stormgate.screens.expedition.panels.base import ExpeditionPanel
from stormgate.screens.expedition.panels.cleared import WaveCleared
from stormgate.screens.expedition.panels.hex_card import HexCard
from stormgate.screens.expedition.panels.inspector import Inspector, InspectorMark
from stormgate.screens.expedition.panels.interactions import InteractionList
from stormgate.screens.expedition.panels.notices import News, PauseSign
from stormgate.screens.expedition.panels.quests import QuestList
from stormgate.screens.expedition.panels.recipes import RecipePanel, RecipeRow
from stormgate.screens.expedition.panels.summary import Summary
from stormgate.screens.expedition.panels.top_bar import MenuOverChoice, top_bar
from stormgate.screens.expedition.panels.turn import TurnButtons
from stormgate.screens.expedition.panels.wave import BossBar, OmenRow, WaveCard
from stormgate.screens.expedition.session import Session
from stormgate.screens.hud.stack import TurnHud
from stormgate.screens.newsroom import EdgeFlash


class Hud(TurnHud[Announcer]):
    """For a replay, it leaves out whatever would give a command."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, Announcer(session))
        self._session = session
        self.inspector = Inspector(session)
        omens, boss = OmenRow(session), BossBar(session)
        self.standing = [
            EdgeFlash(session, self.announcer),
            InspectorMark(session, self.inspector),
            *top_bar(session),
            RecipeRow(session),
            QuestList(session),
            WaveCard(session),
            omens,
            boss,
            *([] if session.watching else [TurnButtons(session)]),
            InteractionList(session, omens),
        ]
        self.notices = [
            *([] if session.watching else [PauseSign(session)]),
            News(session, self.announcer, boss),
            HexCard(session),
            self.inspector,
        ]
        self.dialogs = [
            WaveCleared(session),
            *([] if session.watching else [MenuOverChoice(session)]),
            RecipePanel(session),
            Summary(session),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.inspector.follow()

    def _light(self, control: str) -> None:
        own = (panel for panel in self.panels if control and isinstance(panel, ExpeditionPanel))
        self._session.spotlight = tuple(at for panel in own for at in panel.lights(control))
