import os
import sys

import pytest
from panda3d.core import Filename, VirtualFileSystem

from stormgate.desktop.engine_paths import accept_any_path


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_the_engine_reads_from_a_folder_that_is_not_utf_8_even_after_it_has_converted_another(tmp_path):
    (folder := tmp_path / os.fsdecode(b"j\xfcrgen")).mkdir()
    (folder / "größe.txt").write_bytes(b"found")
    for _ in range(20):
        assert Filename.from_os_specific("/plain/ü").get_fullpath() == "/plain/ü"
        accept_any_path()
        name = Filename.from_os_specific(str(folder / "größe.txt"))
        assert VirtualFileSystem.get_global_ptr().read_file(name, False) == b"found"
