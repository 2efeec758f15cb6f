"""What every panel of Defense has to hand."""

from typing import ClassVar, TypeVar

from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.panel import CachedPanel, Panel

M = TypeVar("M")


class DefensePanel(Panel[M]):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.text = session.text
        self.battle = session.battle
        self.state = session.battle.state
        self.spec = session.battle.spec


class DockedPanel(DefensePanel[M]):
    """In the HUD or the panel."""

    docked = True


class StampedPanel(CachedPanel[M], DefensePanel[M]):
    """Its model is built again only when the session's stamp changes."""

    # Those on which it shows. None is the collapsed panel.
    tabs: ClassVar[tuple[Tab | None, ...]] = (*Tab, None)

    def basis(self) -> object:
        return self.session.stamp()

    def model(self) -> M | None:
        return super().model() if self.session.tabs.showing in self.tabs else None
