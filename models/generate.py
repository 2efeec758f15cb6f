"""Writes the built-in .glb models beside this file: `python models/generate.py`."""

from pathlib import Path

from workshop import conduits, stones
from workshop.gate import crystal, gate
from workshop.glb import glb
from workshop.titan import titan
from workshop.works import buildings, elements, fusions, sites, tiles, towers
from workshop.works.palette import PALETTE

MODELS = (
    conduits.conduit,
    conduits.conduit_fire,
    conduits.conduit_air,
    conduits.conduit_earth,
    conduits.conduit_void,
    conduits.conduit_hammer,
    conduits.hammer,
    gate,
    crystal,
    titan,
    stones.stone,
    stones.stone_tall,
    stones.stone_1,
    stones.stone_2,
    stones.stone_3,
)
# Expedition's, which go in works/.
WORKS = [model for family in (towers, elements, fusions, buildings, sites, tiles) for model in family.MODELS]

if __name__ == "__main__":
    for model in MODELS:
        Path(__file__).with_name(f"{model.__name__}.glb").write_bytes(glb(model()))
    for model in WORKS:
        (Path(__file__).parent / "works" / f"{model.__name__}.glb").write_bytes(glb(model(), PALETTE))
