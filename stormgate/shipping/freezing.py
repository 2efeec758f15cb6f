"""Panda3D's build_apps, taught what each system needs."""

import modulefinder
import os
import subprocess
import sys
import sysconfig
import warnings
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any
from unittest.mock import patch

from direct.dist.commands import build_apps
from packaging.requirements import Requirement

from stormgate.shipping import libraries, licences, linux, macos, windows
from stormgate.shipping.targets import COMMAND, ROOT, TARGETS, TITLE, BuildError, Target

_MAIN = "stormgate/__main__.py"
_SYSTEM_NAMES = {"linux": "Linux", "win32": "Windows", "darwin": "Darwin"}


def requirements_for(target: Target, listed: str) -> list[str]:
    """pip would test the markers against the machine that builds."""
    environment = {
        "sys_platform": target.system,
        "platform_system": _SYSTEM_NAMES[target.system],
        "platform_machine": target.machine,
        "platform_release": "new",
        "os_name": "nt" if target.system == "win32" else "posix",
    }
    lines = [line.partition("#")[0].strip() for line in listed.splitlines()]
    extras = {Requirement(line).name for line in target.requirements}
    return [
        *(
            f"{each.name}{each.specifier}"
            for each in map(Requirement, filter(None, lines))
            if not each.marker or each.marker.evaluate(environment) or each.name in extras
        ),
        *target.requirements,
    ]


class Freeze(build_apps):
    # What setup.cfg cannot say: build_apps misreads its booleans and its tables of lists.
    def initialize_options(self) -> None:
        super().initialize_options()
        # The wheels that the tests run on, from wherever pip is set to look.
        self.use_optimized_wheels = False
        self.pypi_extra_indexes: list[str] = []
        self.package_data_dirs = {
            package: [(f"{package}/files/*", "fonts", ())]
            for package in ("fontpkg_inter", "fontpkg_orbitron")
        }
        self.exclude_dependencies += [name for names in libraries.OF_THE_SYSTEM.values() for name in names]
        # windows.furnish does away with the need for it.
        self.exclude_dependencies.append("python3.dll")

    def finalize_options(self) -> None:
        for name in ("include_modules", "exclude_modules"):
            if isinstance(listed := getattr(self, name), str):
                setattr(self, name, {"*": listed.split()})
        # bdist_apps finalizes twice, and the patterns cannot be made of patterns.
        self.exclude_dependencies = [getattr(each, "pattern", each) for each in self.exclude_dependencies]
        super().finalize_options()

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        target, folder = TARGETS[platform], Path(self.build_base, platform)
        print(f"{platform}: fetching the wheels", file=sys.stderr)
        self._wheels = self._fetch(target)
        print(f"{platform}: freezing", file=sys.stderr)
        # A Windows program either has a console or cannot print to one, so there are two.
        self.gui_apps = {TITLE: _MAIN} if target.system == "win32" else {}
        self.console_apps = {COMMAND: _MAIN}
        if target.system == "darwin":
            self.gui_apps, self.console_apps, self.macos_main_app = self.console_apps, {}, COMMAND
        self._freeze(platform)

        if target.system == "darwin":
            folder = macos.furnish(folder, target)
        elif target.system == "win32":
            windows.furnish(folder)
        else:
            linux.furnish(folder)
        libraries.require_complete(folder, target)
        shelf = folder / "Contents" / "Resources" if target.system == "darwin" else folder
        licences.write(shelf / licences.FILE, target, self._wheels, libraries.binaries(folder))
        if target.system == "darwin":
            macos.sign(folder)

    def download_wheels(self, platform: str) -> list[str]:
        return list(map(str, self._wheels))

    def update_pe_resources(self, appname: str, runtime: Any) -> None:
        windows.add_resources(Path(runtime), appname)

    def _fetch(self, target: Target) -> list[Path]:
        listed = (ROOT / "requirements.txt").read_text(encoding="utf-8")
        file = Path(self.build_base, f"requirements-{target.tag}.txt")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(requirements_for(target, listed)), encoding="utf-8")
        self.requirements_path = str(file)
        try:
            with (
                warnings.catch_warnings(action="ignore"),
                patch.dict(os.environ, PIP_PLATFORM=" ".join(target.wheel_tags), PIP_QUIET="2"),
            ):
                return sorted(map(Path, super().download_wheels(target.tag)))
        except subprocess.CalledProcessError:
            raise BuildError(f"pip could not fetch the wheels for {target.tag}; see above") from None

    def _freeze(self, platform: str) -> None:
        # prismatoid adds this folder to its package as it is imported, which the freezer cannot see.
        native = [f"{wheel}/prism/_native" for wheel in self._wheels if wheel.name.startswith("prismatoid-")]
        packages: dict[str, Any] = modulefinder.packagePathMap
        # The freezer searches sys.path after the wheels, and would take what it found of this machine's.
        search = _SearchPath(sys.path)
        with (
            patch.dict(packages, prism=native),
            patch.object(sys, "path", search),
            # It prints a few thousand names that it took for missing modules.
            Path(self.build_base, f"freezer-{platform}.log").open("w", encoding="utf-8") as log,
            redirect_stdout(log),
        ):
            super().build_runtimes(platform, True)


class _SearchPath(list[str]):
    """Imports see all of it. The copy that build_apps takes has only the game and the standard library."""

    def __getitem__(self, index: Any) -> Any:
        whole = index == slice(None)
        return [str(ROOT), sysconfig.get_path("stdlib")] if whole else super().__getitem__(index)
