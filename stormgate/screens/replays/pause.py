"""The menu over a replay."""

from stormgate.screens.menus.host import Host
from stormgate.screens.menus.pause import PauseSheet
from stormgate.screens.replays import words
from stormgate.screens.replays.deck import Deck
from stormgate.screens.screen import Services
from stormgate.ui.entries import Entry
from stormgate.ui.painter import Action


class ReplayPause(PauseSheet):
    def __init__(self, services: Services, host: Host, deck: Deck, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._deck = deck

    def head(self) -> tuple[str, str, str]:
        about = self._deck.projector.playback.replay.about
        return self.text("replay.badge"), words.what(self.services, about), words.ending(self.text, about)

    def entries(self) -> list[Entry]:
        text, host = self.text, self._host
        return [
            Entry("pause resume", "play", text("pause_menu.resume"), self.close),
            Entry("pause take over", "take_over", text("replay.take_over"), self._deck.take_over),
            Entry("pause codex", "codex", text("pause_menu.codex"), host.open_codex),
            Entry("pause settings", "settings", text("pause_menu.settings"), host.open_settings),
            Entry("pause leave", "replay", text("replay.leave_menu"), self._deck.leave),
            Entry("pause quit", "quit", text("title.quit"), host.quit),
        ]
