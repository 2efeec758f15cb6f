"""Catches what Panda3D logs, which is the only place where it says why a file failed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from panda3d.core import Notify, StringStream


@contextmanager
def engine_log() -> Iterator[list[str]]:
    """The list is filled with the logged lines when the block ends."""
    lines: list[str] = []
    stream = StringStream()
    notify: Any = Notify.ptr()
    before = notify.get_ostream_ptr()
    notify.set_ostream_ptr(stream, False)
    try:
        yield lines
    finally:
        notify.set_ostream_ptr(before, False)
        lines += stream.get_data().decode(errors="replace").splitlines()
