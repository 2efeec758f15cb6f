"""Freezes the game with Panda3D's build_apps, into an archive in dist/ that needs no Python."""

import importlib.util
import os
import shutil
import sys

import dev

# The options that build_apps misreads when they come from setup.cfg. The rest are there.
OPTIONS = {
    # Take the very wheels that the tests ran on, from wherever pip is set to look.
    "use_optimized_wheels": False,
    "pypi_extra_indexes": [],
    # The freezer follows import statements. These are imported by name, or from C.
    "include_modules": {"*": ["stormgate.cli.*", "numpy._core._exceptions"]},
    # Optional imports, which it would take half-working from the Python that runs the build.
    "exclude_modules": {"*": ["matplotlib", "PIL", "tkinter", "_tkinter", "pytest", "setuptools"]},
    "package_data_dirs": {
        package: [(f"{package}/files/*", "fonts", ()), (f"{package}/LICENSE", f"fonts/{package}", ())]
        for package in ("fontpkg_inter", "fontpkg_orbitron")
    },
}


def freeze() -> None:
    from setuptools import setup  # type: ignore[import-untyped]

    os.chdir(dev.ROOT)
    # build_apps would freeze whichever version of a wheel it had left there.
    shutil.rmtree("build", ignore_errors=True)
    # pip takes only the tags it is given, and Panda3D's wheel has an older one than numpy's.
    os.environ["PIP_PLATFORM"] = "manylinux2014_x86_64"
    setup(script_args=["bdist_apps"], options={"build_apps": OPTIONS})


def main() -> int:
    if all(map(importlib.util.find_spec, ("panda3d", "setuptools"))):
        freeze()
        return 0
    dev.install(tools=True)
    return dev.run([dev.PYTHON, __file__])


if __name__ == "__main__":
    sys.exit(main())
