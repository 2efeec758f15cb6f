"""Lets Panda3D open files in a folder whose name is not UTF-8, which only Linux allows."""

import ctypes
import os
import sys
from pathlib import Path
from typing import Any

from panda3d.core import ExecutionEnvironment, Filename

# By device and inode. They stay open for as long as the game runs.
_descriptors: dict[tuple[int, int], int] = {}
_from_os_specific = Filename.from_os_specific


def accept_any_path() -> None:
    """Call it before Panda3D is given a path. Our libraries convert paths too, so it mends the conversion."""
    if sys.platform != "linux":
        return
    extensible: Any = Filename
    extensible.DtoolClassDict["from_os_specific"] = staticmethod(
        lambda path, *rest: _from_os_specific(plain_name(path), *rest)
    )
    # Or Python would go on using the method that it has cached, and which is now freed.
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(Filename))
    try:
        ExecutionEnvironment.get_environment_variable("MAIN_DIR")
    except UnicodeDecodeError:
        # ShowBase reads it, and the game loads nothing from there.
        ExecutionEnvironment.shadow_environment_variable("MAIN_DIR", os.sep)


def plain_name(path: str) -> str:
    """A name for the same file that means the same in UTF-8, which is all that Panda3D speaks."""
    if path.isascii() or os.fsencode(path) == path.encode(errors="replace"):
        return path
    whole = Path(path).absolute()
    folder = next(parent for parent in whole.parents if os.path.isdir(parent))  # noqa: PTH112
    status = folder.stat()
    if (key := (status.st_dev, status.st_ino)) not in _descriptors:
        _descriptors[key] = os.open(folder, getattr(os, "O_PATH", os.O_RDONLY))
    rest = os.fsencode(whole.relative_to(folder)).decode(errors="replace")
    return f"/proc/self/fd/{_descriptors[key]}/{rest}"
