"""The gallery's screen: joins a visit to its panels, the camera and the files being saved."""

from panda3d.core import ScissorAttrib

from stormgate.screens.gallery.browser import ColumnSwitch, ExhibitList, Tabs
from stormgate.screens.gallery.easel import Easel
from stormgate.screens.gallery.inspector import Inspector
from stormgate.screens.gallery.placards import Help, Labels, News
from stormgate.screens.gallery.steering import Steering
from stormgate.screens.gallery.transport import Timeline, Transport
from stormgate.screens.gallery.visit import Visit
from stormgate.screens.menus.steering import steer
from stormgate.screens.reloading import Reloader
from stormgate.screens.screen import Services
from stormgate.ui.painter import Action

# Canvas units of the field that are drawn under the panels, so that rounding leaves no gap.
_OVERLAP = 2


class GalleryScreen:
    def __init__(
        self, services: Services, leave: Action, first: str | None = None, magnified: float = 1
    ) -> None:
        """`first` is the exhibit to open on. The labels are `magnified` for a very small picture."""
        self._services = services
        self.visit = visit = Visit(services, first)
        listed, inspector = ExhibitList(visit), Inspector(visit)
        self._steering = Steering(visit, (listed.scroll, inspector.scroll), leave)
        self._framed: object = None
        above = self._steering, Tabs(visit, leave), ColumnSwitch(visit), listed
        docked = *above, Transport(visit), Timeline(visit), inspector
        services.interface.show([*docked, Easel(visit), Labels(visit, magnified), News(visit), Help(visit)])

    def read_input(self) -> None:
        steer(self._services, lambda: self._steering)
        self._steering.after_input()

    def simulate(self, seconds: float) -> None:
        pass

    def draw(self, seconds: float) -> None:
        self._frame()
        self.visit.playback.update(seconds)

    def suspend(self) -> None:
        pass

    def open_help(self) -> None:
        self.visit.helping = True

    def resize(self) -> None:
        self._framed = None
        self.visit.arrange()

    def restyle(self) -> None:
        self.visit.renew()

    def follow(self, reloader: Reloader) -> None:
        reloader.listener = self.visit.hear_of
        reloader.fault_list.room = lambda: self.visit.layout.window

    def close(self) -> None:
        self.visit.playback.close()

    def _frame(self) -> None:
        """Only on a change, since the ground is baked anew for each view."""
        visit, stage = self.visit, self._services.stage
        visit.lens.framing = visit.playback.showing.framing
        canvas, window = visit.layout.canvas, visit.layout.window
        if (framed := (visit.lens.view(canvas), window)) != self._framed:
            self._framed = framed
            stage.frame(framed[0])
            left, top, width, height = window.inset(-_OVERLAP)
            across = max(left / canvas.width, 0), min((left + width) / canvas.width, 1)
            up = max(1 - (top + height) / canvas.height, 0), min(1 - top / canvas.height, 1)
            stage.root.set_attrib(ScissorAttrib.make(*across, *up))
