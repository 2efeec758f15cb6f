"""What the modes' sound tables have in common: a cue for each event, and how a crowd weighs on the music."""

from collections.abc import Callable, Iterator, Mapping
from types import ModuleType
from typing import Annotated

import msgspec

from stormgate.audio.specs import CueName
from stormgate.combat.world import World
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.spec import PositiveCount, Share, Spec
from stormgate.content.spelling import did_you_mean
from stormgate.match.events import Event

# For each thing that an event's cue can be chosen by, its values. None if there is no telling.
Choosers = Mapping[str, list[str] | None]


class EventSound(Spec, frozen=True):
    cue: CueName | None = None
    by: str | None = None
    cases: dict[str, CueName | None] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.cases and not self.by:
            raise ValueError("cases need a 'by', to name the field that picks one")

    def cue_for(self, event: Event) -> str | None:
        if self.by is None:
            return self.cue
        value = getattr(event, self.by)
        return self.cases.get(value if isinstance(value, str) else str(value).lower(), self.cue)


class CrowdThreat(Spec, frozen=True):
    """The parts of the music's intensity that come from the enemies on the field."""

    crowd: Share
    nearness: Share
    boss: Share
    full_crowd: PositiveCount
    near_from: Annotated[float, msgspec.Meta(ge=0, lt=1)]

    def of(self, world: World, is_boss: Callable[[str], bool]) -> float:
        enemies = world.enemies
        if not len(enemies):
            return 0.0
        furthest = float((enemies.progress / world.routes.length[enemies.route]).max())
        return (
            self.crowd * min(len(enemies) / self.full_crowd, 1)
            + self.nearness * max(furthest - self.near_from, 0) / (1 - self.near_from)
            + self.boss * any(is_boss(world.kinds[kind]) for kind in set(enemies.kind.tolist()))
        )


def events_in(*modules: ModuleType) -> dict[str, type[Event]]:
    return {
        kind.name: kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Event) and "name" in vars(kind)
    }


def require_event(known: Mapping[str, type[Event]], name: str) -> None:
    if name not in known:
        raise ValueError(f"there is no event '{name}'{did_you_mean(name, known)}")


def own_choosers(library: Library, kind: type[Event], listed_in: Mapping[str, tuple[str, str]]) -> Choosers:
    """Its text fields, flags and size. `listed_in` has the file and section that list a field's values."""
    choosers: dict[str, list[str] | None] = {}
    for field in msgspec.structs.fields(kind):
        if field.type is bool:
            choosers[field.name] = ["true", "false"]
        elif field.type in (str, str | None) or field.name == "size":
            choosers[field.name] = library.keys(*listed_in[field.name]) if field.name in listed_in else None
    return choosers


def choice_mistakes(
    library: Library, table: str, rules: Mapping[str, EventSound], choosers_of: Callable[[str], Choosers]
) -> Iterator[Mistake]:
    for name, rule in rules.items():
        if rule.by is not None:
            for keys, message in _faults_in(rule.by, rule, choosers_of(name)):
                yield Mistake(library.origin(table, "events", name, *keys), f"events.{name}: {message}")


def _faults_in(by: str, rule: EventSound, choosers: Choosers) -> Iterator[tuple[list[str], str]]:
    if by not in choosers:
        hint = did_you_mean(by, choosers) or f"; it has {', '.join(choosers) or 'none that holds a name'}"
        yield ["by"], f"the event has no field '{by}' to choose by{hint}"
    elif (known := choosers[by]) is not None:
        for case in [case for case in rule.cases if case not in known]:
            yield ["cases", case], f"its {by} is never '{case}'{did_you_mean(case, known)}"
