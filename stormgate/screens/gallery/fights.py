"""What the exhibits of geared fights share."""

from collections.abc import Sequence

import numpy as np

from stormgate.combat import debuffs
from stormgate.combat.gear import GearedWorld
from stormgate.combat.report import Report
from stormgate.combat.units import ticks
from stormgate.screens.fights.look import GearedLook
from stormgate.screens.gallery.exhibit import Exhibit


def in_groups(names: Sequence[str], most: int) -> list[Sequence[str]]:
    return [names[start : start + most] for start in range(0, len(names), most)]


def numbered(made: Exhibit, number: int) -> Exhibit:
    if not number:
        return made
    return made._replace(name=f"{made.name}-{number + 1}", title=f"{made.title} {number + 1}")


def news_keys(look: GearedLook, *names: str) -> list[str]:
    return [key for name in names for key in (f"news.{name}", f"effects.{getattr(look.news, name)}")]


def afflict(world: GearedWorld, source: int, row: int, status: str, strength: int, seconds: float) -> None:
    slot = world.status_names.index(status)
    debuffs.give(world, Report(), np.array([row], np.int64), slot, strength, source, ticks(seconds))
