"""The title screen."""

from stormgate.screens.game import Scenery
from stormgate.screens.games import chosen_game
from stormgate.screens.menus.backdrop import GateScenery
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.steering import steer
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.menus.title_menu import TitleMenu
from stormgate.screens.screen import Services


class TitleScreen:
    def __init__(self, services: Services, host: Host) -> None:
        self._services = services
        self._menu = TitleMenu(services, host, services.library.spec("look/title", TitleLook))
        self._set_scene()

    def read_input(self) -> None:
        steer(self._services, lambda: None if self._services.shell.covered else self._menu)

    def simulate(self, seconds: float) -> None:
        pass

    def draw(self, seconds: float) -> None:
        services = self._services
        if self._game is not chosen_game(services):
            self._menu.entered = True
            self._scenery.close()
            self._set_scene()
            services.stage.shaders.compile(services.stage.window)
        self._scenery.draw(seconds)

    def suspend(self) -> None:
        pass

    def open_help(self) -> None:
        pass

    def resize(self) -> None:
        self._scenery.resize()

    def restyle(self) -> None:
        self._scenery.close()
        self._menu.entered = True
        self._menu.look = self._services.library.spec("look/title", TitleLook)
        self._set_scene()
        self._services.interface.repaint()

    def close(self) -> None:
        self._scenery.close()

    def _set_scene(self) -> None:
        services = self._services
        self._game = chosen_game(services)
        self._scenery: Scenery = self._game.scenery(services) or GateScenery(services)
        services.interface.show([*self._scenery.panels, self._menu])
        self.resize()
