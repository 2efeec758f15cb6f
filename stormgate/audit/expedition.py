"""Expedition, as the audit finds it. `ExpeditionSpec.load` has the checks that span its files."""

from collections.abc import Iterator
from functools import partial

from stormgate.audit.examiner import Examiner, keys_in
from stormgate.audit.rules import combat_mistakes
from stormgate.content.catalogue import DEFAULT_LANGUAGE, entries_in
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.match.chance import Chance
from stormgate.match.mode import play_tick
from stormgate.modes.expedition.balance.targets import load_targets
from stormgate.modes.expedition.consistency import sites_wanted
from stormgate.modes.expedition.mapping import make_land
from stormgate.modes.expedition.match import ExpeditionMatch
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
_LONGEST_FIRST_TURN = 3000


def _things(library: Library) -> set[str]:
    return keys_in(library, _NAMED_THINGS.values()) | {keys[-1] for keys in _options(library)}


def _options(library: Library) -> Iterator[tuple[str, ...]]:
    for section in ("sites", "events"):
        for name in library.keys(_ENCOUNTERS, section) or ():
            for option in library.keys(_ENCOUNTERS, f"{section}.{name}.options") or ():
                yield section, name, "options", option


def unnamed_things(library: Library) -> Iterator[Mistake]:
    """The game would show their keys."""
    # A pack's file that cannot be read takes the built-in one of its name with it.
    english = {*entries_in(library, DEFAULT_LANGUAGE), *entries_in(Library(), DEFAULT_LANGUAGE)}
    places = [
        (kind, file, (*filter(None, [section]), name))
        for kind, (file, section) in _NAMED_THINGS.items()
        for name in library.keys(file, section) or ()
    ]
    for kind, file, keys in [*places, *(("option", _ENCOUNTERS, keys) for keys in _options(library))]:
        if f"expedition.{kind}.{keys[-1]}" not in english:
            advice = (
                f"write `{kind}.{keys[-1]}:` under `expedition:` in a file of data/text/{DEFAULT_LANGUAGE}"
            )
            yield Mistake(library.origin(file, *keys), f"'{keys[-1]}' has no name; {advice}")


def map_mistakes(library: Library, seeds: int) -> Iterator[Mistake]:
    spec = ExpeditionSpec.load(library)
    wanted = sites_wanted(spec)
    for seed in range(1, seeds + 1):
        land, secrets = make_land(spec, Chance(seed)["map"])
        if (placed := len(land.sites) + len(secrets.sites)) < _LEAST_SHARE_OF_SITES * wanted:
            message = f"on seed {seed}, only {placed} of the {wanted} points of interest fit on the map"
            yield Mistake(library.origin(_MAP), message)
            return


def _call_wave(match: ExpeditionMatch) -> None:
    while not match.wave and match.tick < _LONGEST_FIRST_TURN:
        play_tick(match, EXPEDITION.bots["average"])


EXAMINER = Examiner(
    EXPEDITION,
    rules=_RULES,
    readers=(ExpeditionSpec.load, load_targets),
    checks=(partial(combat_mistakes, file=_COMBAT, shape=_RULES[_COMBAT]),),
    maps=map_mistakes,
    thorough_checks=(unnamed_things,),
    things=_things,
    call_wave=_call_wave,
)
