"""A piece of the interface: a small model, and a way to paint it."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from stormgate.ui.painter import Painter

M = TypeVar("M")


class Panel(ABC, Generic[M]):
    """It is repainted only when its model changes, the mouse crosses a control, or something is easing."""

    # One that never lies over another's text can share a layer with the panels before it.
    docked: ClassVar[bool] = False

    @abstractmethod
    def model(self) -> M | None:
        """All that the picture depends on, as a value that can be compared. None hides the panel."""

    @abstractmethod
    def paint(self, painter: Painter, model: M) -> None: ...


class CachedPanel(Panel[M]):
    """For a model that is dear to build: it is built again only when `basis` changes."""

    docked = True
    _built: tuple[object, M | None] | None = None

    @abstractmethod
    def basis(self) -> object: ...

    @abstractmethod
    def build(self) -> M | None: ...

    def model(self) -> M | None:
        basis = self.basis()
        if self._built is None or self._built[0] != basis:
            self._built = basis, self.build()
        return self._built[1]

    def forget(self) -> None:
        """After a change that the basis does not show."""
        self._built = None
