"""Builds the game for Linux, Windows and macOS into dist/, with Panda3D's build_apps and bdist_apps."""

import argparse
import importlib.util
import os
import shutil
import sys
from collections.abc import Sequence

import dev
from stormgate.shipping.targets import TARGETS, BuildError, configured_tags

TOOLS = ("panda3d", "setuptools", "packaging", "lief", "spdx")
# The newest for which numpy 1, which the Windows build needs, has wheels.
NEWEST_PYTHON_FOR_WINDOWS = (3, 12)


def build(tags: Sequence[str]) -> None:
    from setuptools import setup  # type: ignore[import-untyped]

    from stormgate.shipping import windows
    from stormgate.shipping.archives import Archive
    from stormgate.shipping.freezing import Freeze

    if any(TARGETS[tag].system == "win32" for tag in tags):
        windows.require_makensis()
        if sys.version_info[:2] > NEWEST_PYTHON_FOR_WINDOWS:
            raise BuildError("a build holds the Python that made it, and the Windows one needs 3.11 or 3.12")
    os.chdir(dev.ROOT)
    # build_apps would freeze whichever version of a wheel it had left there.
    shutil.rmtree("build", ignore_errors=True)
    setup(
        script_args=["--quiet", "bdist_apps", "--platforms", ",".join(tags)],
        cmdclass={"build_apps": Freeze, "bdist_apps": Archive},
    )


def main(words: Sequence[str]) -> int:
    known = configured_tags()
    parser = argparse.ArgumentParser(prog="python build_apps.py", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--platform",
        action="append",
        choices=known,
        metavar="TAG",
        help=f"build only this one; may be repeated. The tags are {', '.join(known)}",
    )
    tags = list(dict.fromkeys(parser.parse_args(words).platform or known))
    if not all(map(importlib.util.find_spec, TOOLS)):
        dev.install(tools=True)
        if sys.prefix != str(dev.VENV):
            return dev.run([dev.PYTHON, __file__, *words])
        importlib.invalidate_caches()
    try:
        build(tags)
    except BuildError as error:
        print(f"build_apps.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
