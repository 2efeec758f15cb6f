"""The HUD's panels, in the three groups that the hand and the choices lie between."""

from typing import Any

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
from stormgate.screens.newsroom import EdgeFlash
from stormgate.ui.panel import Panel


class Hud:
    """For a replay, it leaves out whatever would give a command."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.announcer = Announcer(session)
        self.inspector = Inspector(session)
        omens, boss = OmenRow(session), BossBar(session)
        self.standing: list[Panel[Any]] = [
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
        self.notices: list[Panel[Any]] = [
            *([] if session.watching else [PauseSign(session)]),
            News(session, self.announcer, boss),
            HexCard(session),
            self.inspector,
        ]
        self.dialogs: list[Panel[Any]] = [
            WaveCleared(session),
            *([] if session.watching else [MenuOverChoice(session)]),
            RecipePanel(session),
            Summary(session),
        ]
        every = *self.standing, *self.notices, *self.dialogs
        self._own = [panel for panel in every if isinstance(panel, ExpeditionPanel)]
        self._lit_for: object = None

    def update(self, seconds: float) -> None:
        """Once a frame, before the interface is painted."""
        self.announcer.update(seconds)
        self.inspector.follow()
        self._light()

    def forget(self) -> None:
        """After a replay has jumped."""
        self.announcer.forget()
        self._lit_for = None
        self.rebuild()

    def rebuild(self) -> None:
        """The panels' models hold icons and colours, which a saved look may have changed."""
        for panel in self._own:
            panel.forget()

    def _light(self) -> None:
        session, interface = self._session, self._session.services.interface
        name = interface.focus.name or (interface.hovered.name if interface.hovered else None)
        if (basis := (name, len(session.match.log))) != self._lit_for:
            self._lit_for = basis
            session.spotlight = tuple(at for panel in self._own for at in panel.lights(name)) if name else ()
