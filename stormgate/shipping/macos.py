"""Finishes the app that build_apps bundles: its name, Info.plist, icon and seal."""

import hashlib
import plistlib
import shutil
from pathlib import Path
from typing import Any

from stormgate import __version__
from stormgate.shipping import mach_o
from stormgate.shipping.libraries import binaries
from stormgate.shipping.targets import COMMAND, ICONS, TITLE, Target

IDENTIFIER = "games.stormgate.defenders"

# Which files a seal covers; the heaviest match decides. These are macOS's defaults for an app. It compares
# a seal's rules with those, so the ones for files that the game lacks are here too.
_CODE_FOLDERS = "Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS"
_LANGUAGE_RULES = {
    r"^Resources/.*\.lproj/": {"optional": True, "weight": 1000.0},
    r"^Resources/.*\.lproj/locversion.plist$": {"omit": True, "weight": 1100.0},
    r"^Resources/Base\.lproj/": {"weight": 1010.0},
}
_OLD_RULES = {"^Resources/": True, "^version.plist$": True, **_LANGUAGE_RULES}
_RULES = {
    "^.*": True,
    "^[^/]+$": {"nested": True, "weight": 10.0},
    f"^({_CODE_FOLDERS}|Library/(Automator|Spotlight|LoginItems))/": {"nested": True, "weight": 10.0},
    r".*\.dSYM($|/)": {"weight": 11.0},
    "^Resources/": {"weight": 20.0},
    r"^embedded\.provisionprofile$": {"weight": 20.0},
    r"^version\.plist$": {"weight": 20.0},
    r"^Info\.plist$": {"omit": True, "weight": 20.0},
    "^PkgInfo$": {"omit": True, "weight": 20.0},
    r"^(.*/)?\.DS_Store$": {"omit": True, "weight": 2000.0},
    **_LANGUAGE_RULES,
}


def app_in(folder: Path) -> Path:
    return folder / f"{TITLE}.app"


def furnish(folder: Path, target: Target) -> Path:
    """Returns the app."""
    app = (folder / f"{COMMAND}.app").rename(app_in(folder))
    for file in binaries(app):
        if code := mach_o.thinned(file.read_bytes(), target.machine):
            file.write_bytes(code)
        else:
            file.unlink()
    shutil.copyfile(ICONS / "icon.icns", app / "Contents" / "Resources" / "icon.icns")
    info = {
        "CFBundleDevelopmentRegion": "en",
        "CFBundleDisplayName": TITLE,
        "CFBundleExecutable": COMMAND,
        "CFBundleIconFile": "icon.icns",
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleLocalizations": sorted(each.name for each in app.glob("Contents/Resources/data/text/*")),
        "CFBundleName": "Storm Gate",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "LSApplicationCategoryType": "public.app-category.strategy-games",
        # Finder sets no locale, and a frozen Python would then print in ASCII.
        "LSEnvironment": {"LC_CTYPE": "UTF-8"},
        "LSMinimumSystemVersion": ".".join(target.tag.split("_")[1:3]),
        # Prism can reach VoiceOver by AppleScript, which macOS refuses to an app that gives no reason.
        "NSAppleEventsUsageDescription": "The game's speech is read out by VoiceOver.",
    }
    (app / "Contents" / "Info.plist").write_bytes(plistlib.dumps(info))
    return app


def sign(app: Path) -> None:
    """From the inside out: the libraries, the seal that lists them and all else, and the program."""
    contents = app / "Contents"
    old_files: dict[str, bytes] = {}
    files: dict[str, dict[str, Any]] = {}
    for file in sorted(contents.glob("Frameworks/*")):
        code, digest = mach_o.signed(file.read_bytes(), file.stem)
        file.write_bytes(code)
        files[f"Frameworks/{file.name}"] = {"cdhash": digest, "requirement": f'cdhash H"{digest.hex()}"'}
    for file in filter(Path.is_file, contents.glob("Resources/**/*")):
        name, data = file.relative_to(contents).as_posix(), file.read_bytes()
        old_files[name], files[name] = hashlib.sha1(data).digest(), {"hash2": hashlib.sha256(data).digest()}
    seal = plistlib.dumps({"files": old_files, "files2": files, "rules": _OLD_RULES, "rules2": _RULES})
    (contents / "_CodeSignature").mkdir()
    (contents / "_CodeSignature" / "CodeResources").write_bytes(seal)
    program, info = contents / "MacOS" / COMMAND, (contents / "Info.plist").read_bytes()
    program.write_bytes(mach_o.signed(program.read_bytes(), IDENTIFIER, info, seal)[0])
