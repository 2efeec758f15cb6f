"""Runs a case in a process of its own, since the driver is chosen once, when OpenGL is first loaded."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator

import msgspec

from stormgate.bench.timing import Measurement
from stormgate.content.errors import UserError
from stormgate.content.library import Library

INSIDE_FLAG = "--inside"
# OpenAL mixes as ever, and sends the result nowhere.
_UNHEARD = {"ALSOFT_DRIVERS": "null"}


def lines_from(part: str, library: Library, *words: str, noop: bool = False) -> Iterator[str]:
    """What `stormgate bench --inside PART` prints, as it prints it."""
    # A packaged build is its own interpreter.
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "stormgate"]
    packs = [word for pack in library.packs for word in ("--pack", str(pack))]
    # With the no-op switch Mesa takes every call and draws nothing, which leaves the CPU's share of a frame.
    environment = os.environ | _UNHEARD | ({"GALLIUM_NOOP": "1"} if noop else {})
    command = [*program, "bench", *packs, INSIDE_FLAG, part, *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as child:
        yield from child.stdout or ()
    if child.returncode:
        raise UserError(f"the case's own process ended with status {child.returncode}")


def measure_apart(part: str, library: Library, *words: str, noop: bool = False) -> Measurement:
    *_, last = lines_from(part, library, *words, noop=noop)
    return msgspec.convert(json.loads(last), Measurement)._replace(wanted_noop=noop)
