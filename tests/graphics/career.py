"""A new player's way from the title screen to the run after a prestige. A bot decides, and hands click."""

from collections import Counter

from stormgate.modes.defense.commands import Prestige
from stormgate.screens.defense.tabs import Tab
from tests.graphics.hands import Hands


class Career:
    """`look` is called with a name at each sight worth keeping."""

    def __init__(self, player, bot, look=lambda name: None):
        self.player, self.hands, self.bot, self.look = player, Hands(player), bot, look
        self.landed, self.missed = Counter(), Counter()
        self._seen = set()

    def begin(self, seed):
        player = self.player
        player.wait(1.5)
        self.look("title")
        player.choose("title new run")
        player.type(str(seed))
        self._sight("new-run")
        player.choose("begin")
        self._sight("how-to-play")
        player.choose("got it")
        self._sight("first-hint")

    def play_until(self, done):
        player, match = self.player, self.player.match
        while not (done() or match.outcome):
            command = next(self.bot(match), None)
            if command:
                (self.landed if self.hands.perform(command) else self.missed)[type(command).__name__] += 1
            elif player.session.clock.paused:
                self._sight("guided-pause")
                player.key("space")
            else:
                player.frames(1)
            if lesson := player.app.screen.guide.lesson:
                self._sight(f"hint-{lesson.name}")
            if player.has("popup"):
                self._sight(f"popup-wave-{match.wave}")

    def tour(self, name):
        """Every tab and menu, with time stopped."""
        player = self.player
        player.key("space")
        for tab in Tab:
            self.hands.push(f"tab {tab}")
            self._sight(f"{name}-{tab}")
        for button in ("collapse", "wave counter", "open codex", "open settings", "open menu"):
            player.choose(button)
            self._sight(f"{name}-{button.removeprefix('open ').replace(' ', '-')}")
            player.key("b" if button == "collapse" else "escape")
        player.wait(0.4)
        player.key("space")

    def prestige(self, element):
        player, first_run = self.player, self.player.match
        player.wait_until(lambda: player.has("to prestige"), 5)
        self._sight("victory")
        player.choose("to prestige", f"legend {element}")
        self._sight("prestige")
        player.choose("confirm prestige")
        assert first_run.log[-1][1] == Prestige(element)
        self._sight("prestige-fade")
        player.wait_until(lambda: player.match is not first_run, 5)
        player.wait(0.5)
        self._sight("second-run")

    def _sight(self, name):
        if name not in self._seen:
            self._seen.add(name)
            self.player.wait(0.4)
            self.look(name)
