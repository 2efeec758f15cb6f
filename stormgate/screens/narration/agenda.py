"""What waits to be said, and whose turn it is."""

import math
from enum import IntEnum, auto
from typing import NamedTuple

# For a voice that cannot tell when it has finished. A digit takes as long as a short word.
_LETTERS_A_SECOND, _LETTERS_A_DIGIT, _PAUSE = 16, 5, 0.4


class Rank(IntEnum):
    POLITE = auto()  # only into silence, and anything cuts it short
    NEWS = auto()  # waits its turn
    URGENT = auto()  # cuts in, except on its own kind
    ANSWER = auto()  # to what the player has just done, so it always cuts in


# After that many seconds of waiting it is no longer worth saying.
_FRESH_SECONDS = {Rank.POLITE: 2.0, Rank.NEWS: 12.0, Rank.URGENT: 5.0, Rank.ANSWER: 5.0}


class Line(NamedTuple):
    topic: str
    words: str
    rank: Rank
    stale_at: float


class Turn(NamedTuple):
    words: str
    interrupt: bool


class Agenda:
    """Its time is real, whatever the game's speed."""

    def __init__(self) -> None:
        self.now = 0.0
        self._waiting: dict[str, Line] = {}
        self._speaking: Line | None = None
        self._began = self._ends = 0.0

    @property
    def idle(self) -> bool:
        return not (self._waiting or self._speaking)

    def post(self, topic: str, words: str, rank: Rank, lasting: bool = False) -> None:
        """It takes the place of what waits on the same topic. One that is `lasting` waits until withdrawn."""
        if words:
            self._waiting[topic] = Line(
                topic, words, rank, math.inf if lasting else self.now + _FRESH_SECONDS[rank]
            )

    def withdraw(self, topic: str) -> None:
        self._waiting.pop(topic, None)

    def clear(self) -> None:
        self._waiting.clear()
        self._speaking = None

    def next_turn(self, speaking: bool | None) -> Turn | None:
        """`speaking` is the voice's own word on it, or None."""
        if not (self.now < self._ends if speaking is None else speaking):
            self._speaking = None
        self._waiting = {topic: line for topic, line in self._waiting.items() if self.now <= line.stale_at}
        if not self._waiting:
            return None
        line, current = max(self._waiting.values(), key=lambda line: line.rank), self._speaking
        if current and not _cuts_in(line.rank, current.rank):
            return None
        # The answers of one moment are said as one, or each would cut the last one short.
        together = [one for one in self._waiting.values() if one is line or one.rank is Rank.ANSWER]
        for one in together:
            del self._waiting[one.topic]
        if current and current.rank in (Rank.NEWS, Rank.URGENT) and 2 * self.now < self._began + self._ends:
            self._waiting.setdefault(current.topic, current)
        words = sentences(*(one.words for one in together))
        self._speaking, self._began, self._ends = line, self.now, self.now + seconds_for(words)
        return Turn(words, interrupt=current is not None or line.rank >= Rank.URGENT)


def _cuts_in(new: Rank, old: Rank) -> bool:
    return new is Rank.ANSWER or (new is not old and (new is Rank.URGENT or old is Rank.POLITE))


def seconds_for(words: str) -> float:
    return _PAUSE + (len(words) + (_LETTERS_A_DIGIT - 1) * sum(map(str.isdigit, words))) / _LETTERS_A_SECOND


def sentences(*parts: str) -> str:
    """With a stop after each, so that a voice draws breath."""
    said = (" ".join(line.split()) for part in parts for line in part.split("\n"))
    return " ".join(part if part[-1] in ".!?:…" else f"{part}." for part in said if part)
