"""How much memory this process holds, in megabytes."""

import sys
from pathlib import Path

from stormgate.content.errors import UserError


def resident_mb(peak: bool = False) -> float:
    """Only Linux tells the present size. Elsewhere it is the peak, which cannot hide growth either."""
    if sys.platform == "win32":
        return _windows_peak() / 2**20
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    for line in Path("/proc/self/status").read_text(encoding="utf-8").splitlines():
        if line.startswith("VmHWM:" if peak else "VmRSS:"):
            return int(line.split()[1]) / 2**10
    raise UserError("this system does not report a process's memory")


if sys.platform == "win32":
    import ctypes

    def _windows_peak() -> int:
        # PROCESS_MEMORY_COUNTERS: two 32-bit fields, then eight sizes, of which the first is the peak.
        counters = (ctypes.c_uint64 * 9)()
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[1])
