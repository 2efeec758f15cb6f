"""The shape of `data/balance.yaml`, which explains each key."""

import operator
import re
from collections.abc import Collection, Iterable

from stormgate.content.errors import ContentError, Mistake
from stormgate.content.library import Library
from stormgate.content.spec import PositiveCount, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.match.match import DEFAULT_DIFFICULTY
from stormgate.modes.defense.balance.measures import MEASURES, SUMMARIES, Unit
from stormgate.modes.defense.balance.runs import Casting, Player
from stormgate.modes.defense.bots import BOTS
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.tally import SOURCES

_COMPARISONS = {"least": operator.ge, "above": operator.gt, "most": operator.le, "below": operator.lt}


class Check(Spec, frozen=True):
    says: str
    bot: str
    measure: str
    of: str | None = None
    take: str = "mean"
    difficulty: str = DEFAULT_DIFFICULTY
    after: str | None = None
    over: str | None = None
    runs: PositiveCount | None = None
    least: float | None = None
    above: float | None = None
    most: float | None = None
    below: float | None = None

    def __post_init__(self) -> None:
        for bot in filter(None, (self.bot, self.after, self.over)):
            _require("bot", bot, BOTS)
        _require("measure", self.measure, MEASURES)
        _require("summary", self.take, SUMMARIES)
        wanted = MEASURES[self.measure].of
        if wanted == "wave" and not re.fullmatch("[1-9][0-9]{0,5}", self.of or ""):
            raise ValueError(f"'{self.measure}' needs a wave number in `of`")
        if (wanted is None) != (self.of is None):
            raise ValueError(
                f"'{self.measure}' " + (f"needs its {wanted} in `of`" if wanted else "takes no `of`")
            )
        if not self.bounds:
            raise ValueError(f"a check needs one of {', '.join(_COMPARISONS)}, or it could never fail")

    @property
    def player(self) -> Player:
        return Player(self.bot, self.difficulty, self.after)

    @property
    def rival(self) -> Player | None:
        return Player(self.over, self.difficulty) if self.over else None

    @property
    def unit(self) -> Unit:
        return Unit.RATIO if self.over else MEASURES[self.measure].unit

    @property
    def bounds(self) -> dict[str, float]:
        return {name: bound for name in _COMPARISONS if (bound := getattr(self, name)) is not None}

    def admits(self, value: float) -> bool:
        return all(_COMPARISONS[name](value, bound) for name, bound in self.bounds.items())


def load_targets(library: Library) -> dict[str, tuple[Check, ...]]:
    """By row."""
    rows = library.spec("balance", dict[str, tuple[Check, ...]])
    spec = DefenseSpec.load(library)
    names: dict[str | None, Collection[str]] = {
        "choice": [*spec.arsenal.elements, *spec.arsenal.advanced.choices],
        "enemy": spec.waves.enemies,
        "source": SOURCES,
    }
    mistakes = []
    for row, checks in rows.items():
        if not checks:
            mistakes.append(Mistake(library.origin("balance", row), f"row '{row}': it has no checks"))
        for index, check in enumerate(checks):
            try:
                _require("difficulty", check.difficulty, spec.difficulties)
                if (noun := MEASURES[check.measure].of) in names:
                    _require(str(noun), str(check.of), names[noun])
            except ValueError as error:
                mistakes.append(Mistake(library.origin("balance", row, index), f"row '{row}': {error}"))
    if mistakes:
        raise ContentError(mistakes)
    return rows


def cast(checks: Iterable[Check], seeds_played: int = 0) -> Casting:
    """Who has to play the next seed, and how far."""
    needs: dict[Player, list[int | None]] = {}
    for check in checks:
        if check.runs and seeds_played >= check.runs:
            continue
        last_wave = int(str(check.of)) if MEASURES[check.measure].of == "wave" else None
        for player, wave in (
            (check.player, last_wave),
            (check.rival, last_wave),
            (check.player.forerunner, None),
        ):
            if player:
                needs.setdefault(player, []).append(wave)
    return {player: None if None in waves else max(filter(None, waves)) for player, waves in needs.items()}


def _require(noun: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise ValueError(f"there is no {noun} '{name}'{did_you_mean(name, known)}")
