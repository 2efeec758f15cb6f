"""Writes the built-in .glb models beside this file: `python models/generate.py`."""

from pathlib import Path

from workshop.conduits import conduit, conduit_air, conduit_earth, conduit_fire, conduit_void
from workshop.gate import crystal, gate
from workshop.glb import glb
from workshop.titan import titan

if __name__ == "__main__":
    for model in (conduit, conduit_fire, conduit_air, conduit_earth, conduit_void, gate, crystal, titan):
        Path(__file__).with_name(f"{model.__name__}.glb").write_bytes(glb(model()))
