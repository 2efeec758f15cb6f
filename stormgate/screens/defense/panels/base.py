"""What every panel of Defense has to hand."""

from abc import abstractmethod
from typing import ClassVar, TypeVar

from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.panel import Panel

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


class StampedPanel(DockedPanel[M]):
    """For a model that is dear to build: it is built again only when the session's stamp changes."""

    # Those on which it shows. None is the collapsed panel.
    tabs: ClassVar[tuple[Tab | None, ...]] = (*Tab, None)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._built: tuple[object, M] | None = None

    def model(self) -> M | None:
        if self.session.tabs.showing not in self.tabs:
            return None
        stamp = self.session.stamp()
        if self._built is None or self._built[0] != stamp:
            self._built = stamp, self.build()
        return self._built[1]

    @abstractmethod
    def build(self) -> M: ...
