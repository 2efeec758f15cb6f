"""How far a number or a list in the data may go before the game hangs, runs out of memory or hurts someone.

These are guards and not tuning, so they are here, where no pack can move them.
"""

import re
from functools import cache
from typing import NamedTuple

MAX_NUMBER = 1_000_000
# Of a number that must be above nought, since something is divided by it.
SMALLEST_POSITIVE = 0.001
MAX_ENTRIES = 256
# A translation may put all of a game's words into one file.
MAX_PHRASES = 4096
# That are listed for one file.
MOST_MISTAKES = 500
MAX_CHARACTERS = 2000
# Wrapping one takes time by the cube of its length.
LONGEST_WORD = 200


class Range(NamedTuple):
    least: float
    most: float


ANY_NUMBER = Range(-MAX_NUMBER, MAX_NUMBER)

_COMBAT = {
    "enemies.*.speed": Range(0, 5000),
    "shove_speed": Range(10, 5000),
    **dict.fromkeys(("push", "pull", "attack_range"), Range(0, 5000)),
    **dict.fromkeys(("merged.radius", "jump.radius", "pool.radius", "burst.radius"), Range(0, 5000)),
    "burn": Range(0, 100),
    "brood.count": Range(1, 50),
    "statuses.*.speed": Range(0, 10),
    "damage_taken": Range(0, 10),
    "damage_dealt": Range(0, 10),
    "max_stacks": Range(1, 20),
    "desperation": Range(0, 10),
    "every_seconds": Range(0.1, 3600),
    "*seconds": Range(0, 3600),
}
_CONTROLS = {"speeds": Range(0.1, 100), "*seconds": Range(0, 3600)}

# By the start of a file's name, and then by the end of a key's path, in which * is any part of one key.
# A list's numbers have the list's path. The first match holds.
NUMBERS: dict[str, dict[str, Range]] = {
    "defense/map": {
        "width": Range(200, 5000),
        "height": Range(200, 5000),
        "gate.hp": ANY_NUMBER,
        "corners": Range(1, 60),
        "per_line": Range(1, 30),
        "branches.junctions": Range(1, 30),
        "levels": Range(0, 20),
        "expansions.spacing": Range(10, 5000),
        "*": Range(-5000, 5000),
    },
    "defense/waves": {
        "count.limit": Range(1, 2000),
        "count.growth": Range(0.1, 10),
        "share": Range(0, 4),
        "overflow.enemies.*": Range(0, 5000),
        "least_wave": Range(1, 1000),
        "*growth": Range(0, 100),
        "*seconds": Range(0, 3600),
    },
    "defense/combat": _COMBAT,
    "defense/arsenal": {
        "conduit.limit": Range(0, 1000),
        "conduit.range": Range(1, 5000),
        "hammer.range": Range(1, 5000),
        "every_seconds": Range(0.1, 3600),
        "circuit.rate": Range(0.1, 10),
        "rate": Range(0, 30),
        "shot_speed": Range(10, 100_000),
        "levels": Range(0, 100),
        "growth": Range(0.1, 10),
        "gain": Range(0, 10),
        "elements.*.range": Range(0.1, 10),
        "*seconds": Range(0, 3600),
    },
    "defense/currencies": {
        "growth": Range(1, 10),
        "spots": Range(-5000, 5000),
        "*seconds": Range(0, 3600),
    },
    "defense/prestige": {"legendary.range": Range(0.1, 10)},
    "trials/": {
        "zigzag": Range(0, 30),
        "lines.*.junctions": Range(0, 30),
        "income": Range(0.01, 100),
        "*seconds": Range(0, 3600),
        "at": Range(0, 3600),
        "every": Range(0, 3600),
    },
    "defense/controls": _CONTROLS,
    "expedition/controls": _CONTROLS | {"seconds_a_command": Range(0, 10)},
    "expedition/combat": _COMBAT | {"*radius": Range(0, 5000), "most_pushed": Range(0, 5000)},
    "expedition/map": {"sites.*": Range(0, 500), "*": Range(0, 60)},
    "expedition/deck": {"reach": Range(1, 6), "reveals": Range(0, 30), "highest_level": Range(1, 100)},
    "expedition/land": {"shape": Range(-12, 12), "towers.*": Range(0, 10), "draws": Range(0, 10)},
    "expedition/towers": {
        "damage_by_level": Range(0.01, 1000),
        "neighbours.*": Range(0, 10),
        **dict.fromkeys(("splash", "push"), Range(0, 5000)),
        "*seconds": Range(0, 3600),
        "longest": Range(1, 100),
    },
    "expedition/waves": {
        "pack_gap_seconds": Range(0, 10),
        "late.growth": Range(0, 10),
        "escort": Range(0.01, 10),
        "*": Range(0, 10_000),
    },
    "expedition/tiers": {"*": Range(0.01, 100)},
    # An effect's amount adds up over a run, and a save refuses a count past a million.
    "expedition/": {
        "amount": Range(0, 1000),
        "per_round": Range(0, 100),
        "monsters_per_round": Range(0, 1000),
    },
    "bastion/controls": _CONTROLS | {"seconds_a_command": Range(0, 10)},
    "bastion/combat": {
        "radius": Range(0, 400),
        "pattern": Range(-40, 40),
        # Threats are shown until they land, so these two bound how many there are.
        "barrage.every_seconds": Range(1, 3600),
        "warning_seconds": Range(0, 10),
        "arrival_seconds": Range(0, 60),
        # A crit lengthens a status by its factor.
        "statuses.*.seconds": Range(0, 300),
        "status_seconds": Range(0, 300),
        "crit_factor": Range(1, 10),
        "bounce_radius": Range(0, 5000),
        "bounce_share": Range(0, 10),
    }
    | _COMBAT,
    "bastion/pieces": dict.fromkeys(("cells", "ways", "offset", "zone"), Range(-100, 100)),
    "bastion/powers": {"width": Range(0, 80), "damage": Range(0, 1000)},
    "bastion/waves": {
        "gusts.every_seconds": Range(1, 600),
        "gusts.columns": Range(1, 40),
        "spread": Range(1, 40),
        "foes.*.xp": Range(0, 1000),
    },
    # These add up over a run, and a save refuses more Gold or XP than JSON keeps exact.
    "bastion/progress": {
        **dict.fromkeys(("flawless", "favours.pay", "favours.xp"), Range(0, 10)),
        "boons.*.most": Range(1, 20),
    },
    "look/stage": {
        # More than three flashes a second can hurt players.
        "seconds_between_flashes": Range(0.34, 3600),
        "flash_size": Range(0, 200),
        "seconds_between_strikes": Range(0.1, 3600),
        "low.*": Range(0, 100_000),
        "high.*": Range(0, 100_000),
    },
    "look/theme": {"styles.*.size": Range(4, 100), "tracking": Range(-0.2, 2), "leading": Range(0.5, 4)},
    "look/": {
        "count": Range(0, 500),
        "crackles": Range(0, 100),
        "wake_sparks": Range(0, 100),
        "terrain_seed": ANY_NUMBER,
        "*": Range(-10_000, 10_000),
    },
}

_INDEX = re.compile(r"\[\d+\]")


class Limits:
    """Those of one file, by its name under `data/`."""

    def __init__(self, file: str) -> None:
        self._pattern, self._ranges = _rules(tuple(start for start in NUMBERS if file.startswith(start)))
        self.entries = MAX_PHRASES if file.startswith("text/") else MAX_ENTRIES

    def range(self, path: str) -> Range:
        """`path` is as in `.storm.strike.sparks[0].count`."""
        found = self._ranges and self._pattern.fullmatch(_INDEX.sub("", path))
        return self._ranges[found.lastindex - 1] if found and found.lastindex else ANY_NUMBER


@cache
def _rules(starts: tuple[str, ...]) -> tuple[re.Pattern[str], list[Range]]:
    rules = [rule for start in starts for rule in NUMBERS[start].items()]
    endings = (re.escape(f".{ending}").replace(r"\*", "[^.]*") for ending, _ in rules)
    return re.compile("|".join(f"(.*{ending})" for ending in endings), re.DOTALL), [each for _, each in rules]
