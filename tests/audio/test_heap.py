"""The decoding thread and the frame must not both grow the data segment."""

import subprocess
import sys

import pytest

_PROBE = """
import ctypes
from stormgate.audio.device import open_device

libc = ctypes.CDLL(None)
libc.sbrk.restype = ctypes.c_ssize_t
print(libc.sbrk(1 << 20) != -1)
assert open_device()
print(libc.sbrk(1 << 20) != -1, len([bytearray(50_000) for _ in range(1000)]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the two allocators")
def test_once_a_device_is_open_memory_comes_from_elsewhere(monkeypatch):
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    done = subprocess.run([sys.executable, "-c", _PROBE], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["True", "False", "1000"]
