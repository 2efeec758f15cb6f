"""What the modes' sound tables have in common: a cue for each event, the music, and how they are read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Annotated, Generic, TypeVar

import msgspec

from stormgate.audio.specs import CUES, MIX
from stormgate.combat.world import World
from stormgate.content.errors import ContentError, Mistake
from stormgate.content.library import Library
from stormgate.content.spec import PositiveCount, Share, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.match.events import Event

# For each thing that an event's cue can be chosen by, its values. None if there is no telling.
Choosers = Mapping[str, list[str] | None]
# The keys that lead to an entry of a table, and the name that it holds.
Named = Iterator[tuple[tuple[str, ...], str | None]]
# A rule may choose by this, for a fact that no one field of its event holds.
OUTCOME = "outcome"


class Choice(Spec, frozen=True):
    cue: str | None = None
    by: str | None = None
    cases: dict[str, str | None] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.cases and not self.by:
            raise ValueError("cases need a 'by', to name the field that picks one")


class EventSound(Choice, frozen=True):
    # A second cue, which sounds with the first.
    also: Choice | None = None


class MusicChoice(Spec, frozen=True):
    playing: str
    defeat: str


class CrowdThreat(Spec, frozen=True):
    """The parts of the music's intensity that come from a wave, and from the enemies on the field."""

    wave: Share
    crowd: Share
    nearness: Share
    boss: Share
    full_crowd: PositiveCount
    near_from: Annotated[float, msgspec.Meta(ge=0, lt=1)]

    def of(self, world: World, is_boss: Callable[[str], bool]) -> float:
        enemies = world.enemies
        if not len(enemies):
            return self.wave
        furthest = float((enemies.progress / world.routes.length[enemies.route]).max())
        return (
            self.wave
            + self.crowd * min(len(enemies) / self.full_crowd, 1)
            + self.nearness * max(furthest - self.near_from, 0) / (1 - self.near_from)
            + self.boss * any(is_boss(world.kinds[kind]) for kind in set(enemies.kind.tolist()))
        )


class Table(Spec, frozen=True):
    """Each text field that a mode adds names a cue."""

    events: dict[str, EventSound]
    music: MusicChoice

    def choices(self) -> Iterator[tuple[tuple[str, ...], Choice]]:
        for name, rule in self.events.items():
            yield ("events", name), rule
            if rule.also:
                yield ("events", name, "also"), rule.also

    def cues(self) -> Named:
        for keys, choice in self.choices():
            yield (*keys, "cue"), choice.cue
            yield from (((*keys, "cases", case), cue) for case, cue in choice.cases.items())
        fields = msgspec.structs.asdict(self)
        yield from (((key,), cue) for key, cue in fields.items() if isinstance(cue, str))

    def pieces(self) -> Named:
        yield from ((("music", key), piece) for key, piece in msgspec.structs.asdict(self.music).items())


T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class ModeSounds(Generic[T]):
    """Where a mode's table lies, and what it may name."""

    table: str
    shape: type[T]
    events: Mapping[str, type[Event]]
    # The file and section that list a field's values.
    listed_in: Mapping[str, tuple[str, str]]
    # What an event can be chosen by, besides its own fields or in place of them.
    choosers: Callable[[Library, type[Event]], Choosers]
    # Each may name the cues of those before it.
    banks: Sequence[str] = ()

    def read(self, library: Library) -> T:
        table = library.spec(self.table, self.shape)
        faults = [
            *(fault for keys, choice in table.choices() for fault in self._faults_in(library, keys, choice)),
            *_unknown("cue", table.cues(), self._names(library, CUES, "", "cues")),
            *_unknown("piece", table.pieces(), self._names(library, MIX, "pieces", "pieces")),
        ]
        if faults:
            raise ContentError(
                [
                    Mistake(library.origin(self.table, *keys), f"{'.'.join(keys)}: {why}")
                    for keys, why in faults
                ]
            )
        return table

    def _names(self, library: Library, shared: str, section: str, of_a_bank: str) -> list[str] | None:
        lists = library.keys(shared, section), *(library.keys(bank, of_a_bank) for bank in self.banks)
        return None if None in lists else [name for names in lists for name in names or ()]

    def _faults_in(self, library: Library, keys: tuple[str, ...], choice: Choice) -> Named:
        name, by = keys[1], choice.by
        if (kind := self.events.get(name)) is None:
            yield keys[:2], f"there is no event '{name}'{did_you_mean(name, self.events)}"
            return
        if by is None:
            return
        choosers = {**self._own_choosers(library, kind), **self.choosers(library, kind)}
        if by not in choosers:
            hint = did_you_mean(by, choosers) or f"; it has {', '.join(choosers) or 'none that holds a name'}"
            yield (*keys, "by"), f"the event has no field '{by}' to choose by{hint}"
        elif (known := choosers[by]) is not None:
            for case in [case for case in choice.cases if case not in known]:
                yield (*keys, "cases", case), f"its {by} is never '{case}'{did_you_mean(case, known)}"

    def _own_choosers(self, library: Library, kind: type[Event]) -> Choosers:
        """Its text fields, flags and size."""
        choosers: dict[str, list[str] | None] = {}
        for field in msgspec.structs.fields(kind):
            if field.type is bool:
                choosers[field.name] = ["true", "false"]
            elif field.type in (str, str | None) or field.name == "size":
                place = self.listed_in.get(field.name)
                choosers[field.name] = library.keys(*place) if place else None
        return choosers


def events_in(*modules: ModuleType) -> dict[str, type[Event]]:
    return {
        kind.name: kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Event) and "name" in vars(kind)
    }


def _unknown(noun: str, named: Named, known: list[str] | None) -> Named:
    for keys, name in named:
        if name is not None and known is not None and name not in known:
            yield keys, f"there is no {noun} '{name}'{did_you_mean(name, known)}"
