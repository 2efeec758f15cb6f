"""Writes the built-in .glb models beside this file: `python models/generate.py`."""

from pathlib import Path

from workshop import conduits, stones
from workshop.gate import crystal, gate
from workshop.glb import glb
from workshop.titan import titan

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

if __name__ == "__main__":
    for model in MODELS:
        Path(__file__).with_name(f"{model.__name__}.glb").write_bytes(glb(model()))
