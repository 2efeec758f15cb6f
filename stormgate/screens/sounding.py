"""Each frame, tells the sound what the screen, the sky and the settings call for."""

import sys
from typing import Any, get_args

from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsWindow

from stormgate.audio.mixer import Ambience
from stormgate.audio.specs import Bus
from stormgate.content.errors import Mistake
from stormgate.screens.flow import Flow
from stormgate.screens.game import AnyGame
from stormgate.screens.games import chosen_game
from stormgate.screens.menus.title import TitleScreen
from stormgate.screens.soundtrack import MatchSoundtrack
from stormgate.storage.settings import FULL_VOLUME, Settings

_TITLE, _SILENCE = Ambience({"title": 0.0, "storm": 1.0}), Ambience({})
# Decoding holds cues up, so it waits for a player who is leafing through the games.
_SETTLED_SECONDS = 0.7


def gains_of(settings: Settings, heard: bool) -> dict[Bus, float]:
    """Squared, so that even steps of a slider sound about even."""
    volumes = settings.volumes
    master = volumes.master / FULL_VOLUME if heard and not settings.muted else 0.0
    return {bus: (master * getattr(volumes, bus) / FULL_VOLUME) ** 2 for bus in get_args(Bus)}


class Sounding(DirectObject):
    def __init__(self, shell: Flow) -> None:
        super().__init__()
        self._shell = shell
        services = shell.services
        self._gains: dict[Bus, float] = {}
        self._gains_for: tuple[Settings, bool] | None = None
        self._strikes = services.stage.strikes
        self._told: tuple[Mistake, ...] = ()
        self._minimized = self._behind = False
        self._chosen: AnyGame | None = None
        self._chosen_seconds = 0.0
        self.accept("window-event", self._on_window)

    def update(self, real_seconds: float) -> None:
        services = self._shell.services
        sound, settings = services.sound, services.settings.values
        strikes, self._strikes = self._strikes, services.stage.strikes
        if not sound.has_device:
            return
        heard = not (self._minimized or (self._behind and not settings.sound_in_background))
        if self._gains_for != (settings, heard):
            self._gains_for, self._gains = (settings, heard), gains_of(settings, heard)
        ambience = self._ambience(real_seconds)
        if strikes != self._strikes and ambience.pieces:
            sound.play("thunder")
        sound.update(real_seconds, self._gains, ambience)
        if sound.faults is not self._told:
            for fault in sound.faults:
                if fault not in self._told:
                    print(f"stormgate: {fault}", file=sys.stderr)
            self._told = sound.faults

    def _ambience(self, real_seconds: float) -> Ambience:
        screen = self._shell.screen
        soundtrack: MatchSoundtrack[Any] | None = getattr(screen, "soundtrack", None)
        if soundtrack:
            return soundtrack.update()
        if isinstance(screen, TitleScreen):
            return _TITLE._replace(coming=self._music_of_chosen_game(real_seconds))
        return _SILENCE

    def _music_of_chosen_game(self, real_seconds: float) -> list[str]:
        services = self._shell.services
        if (game := chosen_game(services)) is not self._chosen:
            self._chosen, self._chosen_seconds = game, 0.0
        self._chosen_seconds += real_seconds
        if self._chosen_seconds < _SETTLED_SECONDS:
            return []
        sound, sounds = services.sound, game.sounds()
        # The title's own music comes first.
        if sound.ready:
            sound.open(sounds.read, sounds.banks)
        table = sound.table(sounds.read)
        return [piece for _, piece in table.pieces()] if table else []

    def _on_window(self, window: GraphicsWindow) -> None:
        state = window.get_properties()
        self._minimized = state.has_minimized() and state.get_minimized()
        self._behind = state.has_foreground() and not state.get_foreground()
