"""Panda3D's bdist_apps, leaving each archive in dist/ with its checksum."""

import hashlib
import os
import sys
import tarfile
from pathlib import Path

from direct.dist.commands import bdist_apps

from stormgate.shipping import macos, windows
from stormgate.shipping.targets import COMMAND, TARGETS, BuildError

LARGEST_BYTES = 100_000_000


def release(archive: Path) -> None:
    """Writes the checksum as `sha256sum --check` reads it."""
    size = archive.stat().st_size
    checksum = archive.with_name(f"{archive.name}.sha256")
    if size >= LARGEST_BYTES:
        archive.unlink()
        checksum.unlink(missing_ok=True)
        raise BuildError(
            f"{archive.name} came to {size / 1e6:.1f} MB, and must stay under {LARGEST_BYTES / 1e6:.0f}"
        )
    with archive.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    checksum.write_bytes(f"{digest}  {archive.name}\n".encode())
    print(f"dist/{archive.name}  {size / 1e6:.1f} MB", file=sys.stderr)


class Archive(bdist_apps):
    """Its methods run in dist/."""

    def run(self) -> None:
        super().run()
        # Panda3D's installer needs an administrator, and its uninstaller empties whichever folder was chosen.
        freeze = self.get_finalized_command("build_apps")
        for tag in freeze.platforms:
            if TARGETS[tag].system == "win32":
                installer = Path(f"{self.distribution.get_fullname()}_{tag}_setup.exe").absolute()
                windows.make_installer(Path(freeze.build_base, tag), installer)
                release(installer)

    def create_zip(self, basename: str, build_dir: str) -> None:
        # An app is its own folder.
        app = macos.app_in(Path(build_dir))
        folder, self._top = (app, app.name) if app.is_dir() else (build_dir, COMMAND)
        super().create_zip(basename, os.fspath(folder))
        release(Path(f"{basename}.zip"))

    def _get_archive_basedir(self) -> str:
        return self._top

    def create_tarball(self, basename: str, build_dir: str, tar_compression: str) -> None:
        """Panda3D's would let only the game be executed."""

        def impersonal(entry: tarfile.TarInfo) -> tarfile.TarInfo:
            runs = entry.isdir() or entry.name.endswith((f"/{COMMAND}", ".desktop", ".sh"))
            entry.mode = 0o755 if runs else 0o644
            entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
            return entry

        archive = Path(f"{basename}.tar.gz")
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(build_dir, COMMAND, filter=impersonal)
        release(archive)
