"""The HUD's panels, in the three groups that the guide's lie between."""

from typing import Any

from stormgate.screens.bastion.panels.announcer import Announcer
from stormgate.screens.bastion.panels.base import BastionPanel
from stormgate.screens.bastion.panels.boons import BoonChoice, BoonRow
from stormgate.screens.bastion.panels.call import CallButton
from stormgate.screens.bastion.panels.notices import News, PauseSign
from stormgate.screens.bastion.panels.piece_card import PieceCard
from stormgate.screens.bastion.panels.powers import FocusMeter, OverloadButton
from stormgate.screens.bastion.panels.shop import Draft, Market
from stormgate.screens.bastion.panels.summary import Summary
from stormgate.screens.bastion.panels.synergies import Synergies
from stormgate.screens.bastion.panels.tags import Carried, GhostTag
from stormgate.screens.bastion.panels.tally import Tally
from stormgate.screens.bastion.panels.top_bar import top_bar
from stormgate.screens.bastion.panels.tray import Tray
from stormgate.screens.bastion.panels.wave import BossBar, Telegraph
from stormgate.screens.bastion.session import Session
from stormgate.screens.hud.stack import TurnHud
from stormgate.screens.newsroom import EdgeFlash
from stormgate.ui.panel import Panel


class Hud(TurnHud[Announcer]):
    """For a replay, it leaves out whatever would only give a command."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, Announcer(session))
        self._session, boss = session, BossBar(session)

        def played(*panels: Panel[Any]) -> tuple[Panel[Any], ...]:
            return () if session.watching else panels

        self.standing = [
            EdgeFlash(session, self.announcer),
            *top_bar(session),
            Telegraph(session),
            Synergies(session),
            BoonRow(session),
            Tray(session),
            Draft(session),
            Tally(session),
            Market(session),
            *played(CallButton(session)),
            boss,
            FocusMeter(session),
            OverloadButton(session),
            BoonChoice(session),
            PieceCard(session),
        ]
        self.notices = [
            News(session, self.announcer, boss),
            *played(PauseSign(session), GhostTag(session), Carried(session)),
        ]
        self.dialogs = [*played(Summary(session))]

    def _light(self, control: str) -> None:
        own = (panel for panel in self.standing if control and isinstance(panel, BastionPanel))
        self._session.spotlight = tuple(
            dict.fromkeys(cell for panel in own for cell in panel.lights(control))
        )
