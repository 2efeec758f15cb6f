"""Stands in for the speech thread, and keeps what the game says."""

from stormgate.desktop.speech_voices import plain


class Listener:
    """Like a screen reader, it cannot tell whether it is speaking."""

    name, failure, speaking = "the test", None, None

    def __init__(self, player):
        self._player = player
        self.turns = []
        self.languages = None
        player.app.narrator.hire = lambda: self

    def say(self, words, languages, interrupt):
        self.turns.append((plain(words), interrupt))
        self.languages = languages

    def take_leave(self, words, languages):
        self.say(words, languages, True)

    def hears(self, seconds=0.3):
        """All that is said from the last call until that much later."""
        self._player.wait(seconds)
        turns, self.turns = self.turns, []
        return " ".join(words for words, _ in turns)
