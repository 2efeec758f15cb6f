"""The title screen."""

from stormgate.screens.menus.backdrop import Backdrop, backdrop_view
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.steering import steer
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.menus.title_menu import TitleMenu
from stormgate.screens.screen import Services
from stormgate.ui.canvas import usual_canvas_for


class TitleScreen:
    def __init__(self, services: Services, host: Host) -> None:
        self._services = services
        self._look = services.library.spec("look/title", TitleLook)
        self._backdrop = Backdrop(services.stage, self._look)
        self._menu = TitleMenu(services, host, self._look)
        services.interface.show([self._menu])
        self.resize()

    def read_input(self) -> None:
        steer(self._services, lambda: None if self._services.shell.covered else self._menu)

    def simulate(self, seconds: float) -> None:
        pass

    def draw(self, seconds: float) -> None:
        self._backdrop.draw()

    def suspend(self) -> None:
        pass

    def open_help(self) -> None:
        pass

    def resize(self) -> None:
        # The picture keeps its size at every interface scale.
        stage = self._services.stage
        stage.frame(backdrop_view(self._look, usual_canvas_for(self._services.interface.canvas)))

    def restyle(self) -> None:
        self._backdrop.close()
        self._look = self._menu.look = self._services.library.spec("look/title", TitleLook)
        self._backdrop = Backdrop(self._services.stage, self._look)
        self._services.interface.repaint()
        self.resize()

    def close(self) -> None:
        self._backdrop.close()
