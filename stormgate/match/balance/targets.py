"""The shape of a table of targets. The head of `data/balance.yaml` explains each key."""

import operator
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, ClassVar, TypeVar

from stormgate.content.errors import ContentError, Mistake
from stormgate.content.library import Library
from stormgate.content.spec import PositiveCount, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.match.balance.measures import SUMMARIES, Measure, Unit
from stormgate.match.balance.players import Casting, Player
from stormgate.match.match import DEFAULT_DIFFICULTY

_COMPARISONS = {"least": operator.ge, "above": operator.gt, "most": operator.le, "below": operator.lt}


class Check(Spec, frozen=True):
    """Each mode has its own kind, which names its bots and its measures."""

    bots: ClassVar[Collection[str]]
    measures: ClassVar[Mapping[str, Measure[Any]]]

    says: str
    bot: str
    measure: str
    of: str | None = None
    take: str = "mean"
    difficulty: str = DEFAULT_DIFFICULTY
    after: str | None = None
    besides: tuple[str, ...] = ()
    over: str | None = None
    runs: PositiveCount | None = None
    least: float | None = None
    above: float | None = None
    most: float | None = None
    below: float | None = None

    def __post_init__(self) -> None:
        for bot in filter(None, (self.bot, self.after, self.over, *self.besides)):
            _require("bot", bot, self.bots)
        _require("measure", self.measure, self.measures)
        _require("summary", self.take, SUMMARIES)
        wanted = self.gauge.of
        if wanted == "wave" and not re.fullmatch("[1-9][0-9]{0,5}", self.of or ""):
            raise ValueError(f"'{self.measure}' needs a wave number in `of`")
        if (wanted is None) != (self.of is None):
            raise ValueError(
                f"'{self.measure}' " + (f"needs its {wanted} in `of`" if wanted else "takes no `of`")
            )
        if self.gauge.together and (self.over or self.take != "mean"):
            raise ValueError(f"'{self.measure}' is of all the runs together, so it has no `take` or `over`")
        if not self.bounds:
            raise ValueError(f"a check needs one of {', '.join(_COMPARISONS)}, or it could never fail")

    @property
    def gauge(self) -> Measure[Any]:
        return self.measures[self.measure]

    @property
    def player(self) -> Player:
        return Player(self.bot, self.difficulty, self.after)

    @property
    def players(self) -> list[Player]:
        """All whose runs are counted."""
        return [self.player._replace(bot=bot) for bot in dict.fromkeys((self.bot, *self.besides))]

    @property
    def rival(self) -> Player | None:
        return Player(self.over, self.difficulty) if self.over else None

    @property
    def unit(self) -> Unit:
        return Unit.RATIO if self.over else self.gauge.unit

    @property
    def bounds(self) -> dict[str, float]:
        return {name: bound for name in _COMPARISONS if (bound := getattr(self, name)) is not None}

    def names(self) -> Iterator[tuple[str, str]]:
        """Those that the mode's data must have, each after what it is."""
        yield "difficulty", self.difficulty
        if self.gauge.of and self.gauge.of != "wave":
            yield self.gauge.of, str(self.of)

    def admits(self, value: float) -> bool:
        return all(_COMPARISONS[name](value, bound) for name, bound in self.bounds.items())


C = TypeVar("C", bound=Check)
Rows = dict[str, tuple[C, ...]]


def vetted(library: Library, file: str, rows: Rows[C], known: Mapping[str, Collection[str]]) -> Rows[C]:
    """Raises ContentError unless each row has checks, and `known` has all that they name."""
    mistakes = []
    for row, checks in rows.items():
        if not checks:
            mistakes.append(Mistake(library.origin(file, row), f"row '{row}': it has no checks"))
        for index, check in enumerate(checks):
            try:
                for noun, name in check.names():
                    _require(noun, name, known[noun])
            except ValueError as error:
                mistakes.append(Mistake(library.origin(file, row, index), f"row '{row}': {error}"))
    if mistakes:
        raise ContentError(mistakes)
    return rows


def cast(checks: Iterable[Check], seeds_played: int = 0) -> Casting:
    """Who has to play the next seed, and how far."""
    needs: dict[Player, list[int | None]] = {}
    for check in checks:
        if check.runs and seeds_played >= check.runs:
            continue
        last_wave = int(str(check.of)) if check.gauge.of == "wave" else None
        for player, wave in (
            *((player, last_wave) for player in check.players),
            (check.rival, last_wave),
            (check.player.forerunner, None),
        ):
            if player:
                needs.setdefault(player, []).append(wave)
    return {player: None if None in waves else max(filter(None, waves)) for player, waves in needs.items()}


def _require(noun: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise ValueError(f"there is no {noun} '{name}'{did_you_mean(name, known)}")
