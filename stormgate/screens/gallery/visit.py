"""What the artist is looking at, and how. Input writes here; the panels read."""

from collections.abc import Collection
from posixpath import basename

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.screens.gallery.catalogue import all_pages, exhibit_of, find_exhibit
from stormgate.screens.gallery.exhibit import Exhibit, Page
from stormgate.screens.gallery.layout import Layout
from stormgate.screens.gallery.lens import Lens
from stormgate.screens.gallery.playback import FRAME, SPEEDS, Playback
from stormgate.screens.gallery.sources import Source, file_sources, key_sources
from stormgate.screens.screen import Services

LIST, INSPECTOR = "list", "inspector"

_NEWS_SECONDS = 4.0
_MOST_NAMED = 2
_BODIES = ".frag", ".glb", ".gltf"


class Visit:
    def __init__(self, services: Services, first: str | None) -> None:
        self.services = services
        self.text = services.text
        self.pages = all_pages(services.library, services.text)
        exhibit = find_exhibit(self.pages, first) if first else self.pages[0].exhibits[0]
        self.playback = Playback(services, exhibit)
        # Without the panels.
        self.bare = False
        self.helping = False
        # Which of the two shows, where there is room for only one.
        self.column = LIST
        self.layout = Layout(services.interface.canvas, self.bare)
        self.lens = Lens(self.playback.showing.framing, self.layout.window)
        self.keys: list[Source] = []
        self.files: list[Source] = []
        self.trace()
        # By page, the exhibit last seen there.
        self._bookmarks: dict[str, str] = {}
        self._news, self._news_until = "", 0.0
        self._offered: str | None = None

    @property
    def exhibit(self) -> Exhibit:
        return self.playback.exhibit

    @property
    def page(self) -> Page:
        return next(page for page in self.pages if self.exhibit.name.startswith(f"{page.name}/"))

    @property
    def next_wing(self) -> Page:
        """Its first page."""
        firsts = [page for place, page in enumerate(self.pages) if page.wing != self.pages[place - 1].wing]
        wings = [page.wing for page in firsts]
        return firsts[(wings.index(self.page.wing) + 1) % len(firsts)] if firsts else self.page

    @property
    def place(self) -> int:
        """On its page."""
        return [exhibit.name for exhibit in self.page.exhibits].index(self.exhibit.name)

    @property
    def news(self) -> str:
        return self._news if self.services.stage.now < self._news_until else ""

    def shows(self, column: str) -> bool:
        return not self.bare and (not self.layout.switch or column == self.column)

    def tell(self, news: str) -> None:
        self._news, self._news_until = news, self.services.stage.now + _NEWS_SECONDS

    def hear_of(self, files: Collection[str]) -> None:
        """After a save, with the files that took. It offers the way to one that this exhibit does not use."""
        self.trace()
        names = sorted(files)
        key = "gallery.reloaded_many" if names[_MOST_NAMED:] else "gallery.reloaded"
        news = self.text(key, files=self.text.listed(names[:_MOST_NAMED]), count=len(names) - _MOST_NAMED)
        here = any(source.name in names for source in self.files)
        there = None if here else exhibit_of(self.pages, names)
        self._offered = there.name if there else None
        if there:
            news = self.text("gallery.elsewhere", news=news, exhibit=there.name)
        if not (here or there) and len(names) == 1:
            news = self._if_unused(names[0]) or news
        self.tell(news if names else "")

    def _if_unused(self, name: str) -> str:
        """For a body's file that no exhibit draws. Most often it was saved in the wrong folder."""
        folder, _, inside = name.partition("/")
        own = Library().files(folder)
        if not name.endswith(_BODIES) or inside in own or inside not in self.services.library.files(folder):
            return ""
        meant = next((each for each in own if basename(each) == basename(name)), None)
        return self.text(
            "gallery.misplaced" if meant else "gallery.unused", file=name, meant=f"{folder}/{meant}"
        )

    def take_offer(self) -> None:
        for page in self.pages:
            for exhibit in page.exhibits:
                if exhibit.name == self._offered:
                    self.tell("")
                    self.show(exhibit)

    def show(self, exhibit: Exhibit) -> None:
        self._bookmarks[self.page.name] = self.exhibit.name
        self.playback.show(exhibit)
        # An exhibit may open on an empty stage, which is no use to look at.
        if self.playback.paused:
            self.playback.seek_highlight()
        self.lens.reset()
        self.trace()

    def open_page(self, page: Page) -> None:
        if page.name != self.page.name:
            marked = (each for each in page.exhibits if each.name == self._bookmarks.get(page.name))
            self.show(next(marked, page.exhibits[0]))

    def turn_page(self, steps: int) -> None:
        place = [page.name for page in self.pages].index(self.page.name)
        self.open_page(self.pages[(place + steps) % len(self.pages)])

    def walk(self, steps: int) -> None:
        """Down the list, and on into the next page."""
        exhibits = [exhibit for page in self.pages for exhibit in page.exhibits]
        place = [exhibit.name for exhibit in exhibits].index(self.exhibit.name)
        self.show(exhibits[(place + steps) % len(exhibits)])

    def toggle_pause(self) -> None:
        self.playback.paused = not self.playback.paused

    def step(self, frames: int) -> None:
        self.playback.paused = True
        self.playback.seek(self.playback.elapsed + frames * FRAME)

    def slow_down(self) -> None:
        """From the slowest, back to full speed."""
        self.playback.speed = SPEEDS[SPEEDS.index(self.playback.speed) - 1]

    def toggle_quality(self) -> None:
        stage = self.services.stage
        stage.set_quality("low" if stage.quality == "high" else "high")

    def toggle_flashes(self) -> None:
        settings = self.services.settings
        settings.change(flashes=not settings.flashes)
        self.playback.renew(self.exhibit)

    def toggle_panels(self) -> None:
        self.bare = not self.bare
        self.tell(self.text("gallery.bare_hint") if self.bare else "")
        self.arrange()

    def toggle_help(self) -> None:
        self.helping = not self.helping

    def arrange(self) -> None:
        self.layout = Layout(self.services.interface.canvas, self.bare)
        self.lens.window = self.layout.window
        self.services.interface.repaint()

    def renew(self) -> None:
        """The look files may have gained exhibits, or lost the one on show."""
        name, page = self.exhibit.name, self.page.name
        self.pages = all_pages(self.services.library, self.text)
        exhibits = {exhibit.name: exhibit for each in self.pages for exhibit in each.exhibits}
        neighbours = (each for each in exhibits.values() if each.name.startswith(f"{page}/"))
        self.playback.renew(exhibits.get(name) or next(neighbours, self.pages[0].exhibits[0]))
        self.services.interface.repaint()

    def trace(self) -> None:
        """From the files as they are now: the game's library remembers the lines that it started with."""
        try:
            library = Library(self.services.library.packs)
            self.keys, self.files = key_sources(library, self.exhibit), file_sources(library, self.exhibit)
        except UserError:
            # A whole pack or a look file has gone, which the list of mistakes says.
            self.keys, self.files = [], []
