"""What the decoding thread needs of the C library's allocator on Linux."""

import ctypes
import mmap
import sys
from functools import cache


@cache
def end_the_data_segment() -> None:
    """On Linux, Panda3D's allocator and the C library's both grow it with sbrk, under different locks.

    Two threads can then be given the same memory. With a page in the way, both use mmap instead.
    """
    if sys.platform != "linux":
        return
    libc, page = ctypes.CDLL(None), mmap.PAGESIZE
    libc.sbrk.argtypes = [ctypes.c_ssize_t]
    libc.mmap.argtypes = [ctypes.c_void_p, ctypes.c_size_t, *[ctypes.c_int] * 3, ctypes.c_long]
    libc.sbrk.restype = libc.mmap.restype = ctypes.c_void_p
    # The last page is neither's, so neither can shrink the segment and then grow it again.
    libc.sbrk(page + -libc.sbrk(0) % page)
    libc.mmap(libc.sbrk(0), page, 0, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS, -1, 0)


def return_free_memory() -> None:
    """Decoding leaves 10 MB free in the thread's own part of the heap, where nothing else would use it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
