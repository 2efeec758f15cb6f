"""Expedition, as the audit finds it. `ExpeditionSpec.load` has the checks that span its files."""

from collections.abc import Iterator
from functools import partial

from stormgate.audit.examiner import Examiner, keys_in, play_to_first_wave
from stormgate.audit.names import places_of, unnamed
from stormgate.audit.rules import combat_mistakes
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.match.chance import Chance
from stormgate.modes.expedition.balance.targets import load_targets
from stormgate.modes.expedition.consistency import sites_wanted
from stormgate.modes.expedition.mapping import make_land
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.specs import ExpeditionSpec

# Each kind of thing that has a name in the text, and where the rules list them.
_NAMED_THINGS = {
    "card": ("expedition/deck", "cards"),
    "element": ("expedition/map", "elements"),
    "recipe": ("expedition/land", "recipes"),
    "site": ("expedition/encounters", "sites"),
    "event": ("expedition/encounters", "events"),
    "reward": ("expedition/progress", "rewards"),
    "project": ("expedition/progress", "research"),
    "quest": ("expedition/progress", "quests"),
    "tier": ("expedition/tiers", ""),
    "monster": ("expedition/combat", "enemies"),
    "debuff": ("expedition/combat", "statuses"),
}
_RULES = {f"expedition/{name}": kind for name, kind in ExpeditionSpec.__annotations__.items()}
_COMBAT, _ENCOUNTERS, _MAP = "expedition/combat", "expedition/encounters", "expedition/map"
# The land takes as many as fit, so a few may be left out on any seed.
_LEAST_SHARE_OF_SITES = 0.8


def _things(library: Library) -> set[str]:
    return keys_in(library, _NAMED_THINGS.values()) | {keys[-1] for keys in _options(library)}


def _options(library: Library) -> Iterator[tuple[str, ...]]:
    for section in ("sites", "events"):
        for name in library.keys(_ENCOUNTERS, section) or ():
            for option in library.keys(_ENCOUNTERS, f"{section}.{name}.options") or ():
                yield section, name, "options", option


def unnamed_things(library: Library) -> Iterator[Mistake]:
    options = (("option", _ENCOUNTERS, keys) for keys in _options(library))
    return unnamed(library, "expedition", [*places_of(library, _NAMED_THINGS), *options])


def map_mistakes(library: Library, seeds: int) -> Iterator[Mistake]:
    spec = ExpeditionSpec.load(library)
    wanted = sites_wanted(spec)
    for seed in range(1, seeds + 1):
        land, secrets = make_land(spec, Chance(seed)["map"])
        if (placed := len(land.sites) + len(secrets.sites)) < _LEAST_SHARE_OF_SITES * wanted:
            message = f"on seed {seed}, only {placed} of the {wanted} points of interest fit on the map"
            yield Mistake(library.origin(_MAP), message)
            return


EXAMINER = Examiner(
    EXPEDITION,
    rules=_RULES,
    readers=(ExpeditionSpec.load, load_targets),
    checks=(partial(combat_mistakes, file=_COMBAT, shape=_RULES[_COMBAT]),),
    maps=map_mistakes,
    thorough_checks=(unnamed_things,),
    things=_things,
    call_wave=partial(play_to_first_wave, EXPEDITION, "average"),
)
