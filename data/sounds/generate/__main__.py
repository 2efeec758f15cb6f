"""Writes the files whose names contain any of the arguments, or all of them."""

import sys
import zlib
from pathlib import Path

import numpy as np

from . import (
    bastion,
    building,
    cards,
    fight,
    hammers,
    heralds,
    interface,
    journey,
    land,
    master,
    music,
    network,
    perils,
    siege,
    towers,
    weather,
)

_SOUNDS = Path(__file__).parents[1]
_SHOT_COMPRESSION, _LOOP_COMPRESSION = 0.65, 0.78


def main(wanted: list[str]) -> None:
    loops = {**music.LOOPS, **journey.LOOPS, **siege.LOOPS, **weather.LOOPS}
    recipes = {**weather.SHOTS, **loops}
    for module in (
        fight,
        network,
        hammers,
        building,
        heralds,
        interface,
        cards,
        land,
        towers,
        bastion,
        perils,
    ):
        recipes |= module.FOLDER.shots
    names = [name for name in recipes if not wanted or any(part in name for part in wanted)]
    if not names:
        sys.exit(f"no sound has {' or '.join(wanted)} in its name")
    for name in names:
        # Seeded by name, so that changing one sound changes no other.
        sound = recipes[name](np.random.default_rng(zlib.crc32(name.encode())))
        file = _SOUNDS / f"{name}.ogg"
        if name in loops:
            changed = master.write(file, master.loop(sound), _LOOP_COMPRESSION)
        else:
            changed = master.write(file, master.one_shot(sound), _SHOT_COMPRESSION)
        print(f"{name}: {file.stat().st_size // 1000} kB{'' if changed else ', unchanged'}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
