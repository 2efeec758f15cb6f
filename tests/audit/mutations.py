"""Packs made by changing the built-in data at random, mostly to the ends of what is allowed."""

import json
from copy import deepcopy
from functools import cache, partial, reduce
from operator import getitem

from stormgate.audit.findings import gathered
from stormgate.audit.kinds import RULES, specs
from stormgate.content.errors import mistakes_of
from stormgate.content.library import Library
from stormgate.content.limits import MAX_CHARACTERS, MAX_ENTRIES, Limits
from stormgate.match.bus import EventBus
from stormgate.match.mode import play_tick
from stormgate.match.saved import SavedMatch
from stormgate.modes import MODES

KINDS = specs() | RULES


def _plain(node):
    if isinstance(node.value, dict):
        return {key: _plain(inner) for key, inner in node.value.items()}
    return [_plain(inner) for inner in node.value] if isinstance(node.value, list) else node.value


@cache
def built_in(name):
    return _plain(Library().document(name).root)


def places(value, path=()):
    """The path and value of everything in a tree."""
    if isinstance(value, dict | list | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key), inner
            yield from places(inner, (*path, key))


def put(tree, path, value):
    reduce(getitem, path[:-1], tree)[path[-1]] = value
    return tree


def rivals(name, path, value):
    """What might stand in its place."""
    if isinstance(value, dict):
        return [None]
    if isinstance(value, list):
        return [[], value[:1], value[::-1], value * 2, (value * MAX_ENTRIES)[:MAX_ENTRIES]]
    try:
        number = float(value)
    except (TypeError, ValueError):
        namesakes = [each for at, each in places(built_in(name)) if at[-1] == path[-1] and each != value]
        return [
            None,
            "",
            "no",
            "#000000",
            "{0} %s {x.y}",
            ("W" * 99 + " ") * (MAX_CHARACTERS // 100),
            *namesakes[:6],
        ]
    ends = Limits(name).range("".join(f".{key}" for key in path if isinstance(key, str)))
    return [0, 0.001, 1, -1, number * 10, number / 10, *ends, *ends]


def changes(random, names, count):
    """Each is a file's name, a path in it and a new value."""
    spots = [(name, *place) for name in names for place in places(built_in(name))]
    # Or the long lists of points would take most turns.
    weights = [0.2 ** sum(isinstance(key, int) for key in path) for _, path, _ in spots]
    return [
        (name, path, random.choice(rivals(name, path, value)))
        for name, path, value in random.choices(spots, weights, k=count)
    ]


def write_pack(folder, changed):
    trees = {name: deepcopy(built_in(name)) for name, _, _ in changed}
    for name, path, value in sorted(changed, key=lambda change: -len(change[1])):
        put(trees[name], path, value)
    (folder / "data").mkdir(parents=True)
    for name, tree in trees.items():
        file = folder / "data" / f"{name}.yaml"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(tree, indent=1, ensure_ascii=False), encoding="utf-8")
    return folder


def accepted(random, names, count, folder):
    """Those of so many changes that the reader of their file takes. It must refuse the rest with a line."""
    kept = []
    for number, change in enumerate(changes(random, names, count)):
        pack = write_pack(folder / str(number), [change]).resolve()
        kind = KINDS.get(change[0], dict[str, dict[str, str]])
        mistakes = mistakes_of(partial(Library([pack]).spec, change[0], kind))
        assert all(origin.file.is_relative_to(pack) for origin, _ in mistakes)
        kept += [] if mistakes else [change]
    return kept


def sound_pack(examiner, random, count, folder):
    """A library with three or more random changes of a mode's rules, which the check lets lie together."""
    # How many get past the check is luck, which any new key in the data shifts.
    for attempt in range(8):
        passed = accepted(random, sorted(examiner.rules), count, folder / f"trials {attempt}")
        while len(passed) >= 3:
            library = Library([write_pack(folder / f"{attempt} {len(passed)}", passed)])
            maps = [partial(examiner.maps, library, 1)] if examiner.maps else []
            faults = gathered(library, *maps, *(partial(check, library) for check in examiner.checks))
            assert not [fault for fault in faults if "would stop the game" in fault.message]
            if not faults:
                return library
            blamed = [change for change in passed if change[0].endswith(faults[0].origin.file.stem)]
            passed.remove((blamed or passed)[-1])
    raise AssertionError("no changes pass the check")


def play_and_reload(match, library, bot, ticks):
    mode = MODES[match.setup.mode]
    while match.tick < ticks and not match.outcome:
        if match.tick % 400 == 0:
            assert mode.resume(library, SavedMatch.of(match), EventBus()).hash() == match.hash()
        play_tick(match, mode.bots[bot])
    return match
