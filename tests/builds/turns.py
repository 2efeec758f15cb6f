"""What the sittings with a build's Expedition and its Bastion share."""

import time

from stormgate.match.bus import EventBus
from stormgate.storage import save_format
from tests.builds.visit import Visit
from tests.graphics.player import Player

_SECONDS_TO_REST = 2


class TurnVisit(Visit):
    def _begin(self, player, seed):
        """The game has just been started again. `player` is the mode's class of twin."""
        kind, name = type("Twin", (player,), {"__init__": Player.__init__}), player.mode.name
        self._others = self._save().runs
        self.twin = kind(self._desk, settings=self.twin.settings, saves=self.twin.saves, launch=(None, None))
        self._choose(f"game {name}")
        self.desktop.wait_until(lambda: self.setting("game") == name, "the other game's title")
        self._rest()
        self._look(f"{name}-title")
        self._choose("title new run")
        self.twin.type(str(seed))
        self.desktop.keys(*str(seed))
        self._choose("begin")
        self._catch_up()

    def _leave(self):
        """Returns the saved run, once it has proved to hold the twin's clicks and to replace no other."""
        self.twin.key("escape")
        self.desktop.keys("Escape")
        self._quit("pause quit")
        match = self._run()
        assert [command for _, command in match.log] == self.twin.commands
        assert self._save().runs.items() >= self._others.items()
        self._verify_replay(match)
        return match

    def _catch_up(self, rest=True):
        """The build saves a second after each command, which shows that it has heard the click."""

        def commands():
            return (match := self._run()) and [command for _, command in match.log]

        self.desktop.wait_until(lambda: commands() == self.twin.commands, f"a save of {self.twin.commands}")
        if rest:
            self._rest()

    def _rest(self):
        """Until nothing glides any more. A slow machine needs the frames, and a fast one the seconds."""
        time.sleep(_SECONDS_TO_REST)
        for _ in range(_SECONDS_TO_REST * 2):
            self.desktop.settle()

    def _save(self):
        return save_format.decode((self.home / "save.json").read_bytes())

    def _run(self):
        mode = self.twin.mode
        saved = self._save().runs.get(mode.name)
        return saved and mode.resume(self.twin.app.services.library, saved, EventBus())
