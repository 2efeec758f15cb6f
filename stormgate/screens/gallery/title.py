"""The title screen's backdrop as an exhibit."""

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.screens.gallery.exhibit import Exhibit, Framing, Label, LookFile, Page
from stormgate.screens.menus.backdrop import Backdrop
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.screen import Services

_FILE = "look/title"
_SECONDS = 12


def title_pages(library: Library, text: Text) -> list[Page]:
    look = library.spec(_FILE, TitleLook)
    entries = LookFile(_FILE, look).entries("gate", "lines", "crystals")
    words = text("exhibit.backdrop"), text("exhibit.backdrop_about")
    return [
        Page("title", text("page.title"), (Exhibit("title/backdrop", *words, _SECONDS, _Title, entries),))
    ]


class _Title:
    framing = Framing((0.0, 0.0), 520, 440)
    labels: tuple[Label, ...] = ()
    highlight = 1.0

    def __init__(self, services: Services) -> None:
        self._backdrop = Backdrop(services.stage, services.library.spec(_FILE, TitleLook))

    def advance(self, seconds: float) -> None:
        self._backdrop.draw()

    def close(self) -> None:
        self._backdrop.close()
