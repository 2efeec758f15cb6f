"""A pack's files that nothing would read, or that nothing may."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from stormgate.audit.kinds import trial_ids
from stormgate.content import safety
from stormgate.content.errors import ContentError, Mistake, Origin, mistakes_of
from stormgate.content.library import ASSET_FOLDERS, Library, files_under
from stormgate.content.manifest import MANIFEST, SHIPPED
from stormgate.content.spelling import did_you_mean, nearest
from stormgate.content.text import DEFAULT_LANGUAGE

# Left by systems and editors, or an artist's own sources and notes.
_HARMLESS = re.compile(
    r"(.*/)?(thumbs\.db|desktop\.ini|(readme|licen[cs]e|copying|credits)[^/]*|.*(~|\.(bak|md|blend1?|kra|xcf|psd)))",
    re.IGNORECASE,
)
_ASSET_SUFFIXES = (".yaml", ".yml", *safety.SHADER_SUFFIXES, *safety.MODEL_SUFFIXES)
_FOREIGN = {
    "export models as .glb": ".obj .fbx .dae .stl .egg .bam",
    "export pictures as .png": ".jpg .jpeg .gif .bmp .tga .webp .svg",
    "export sounds as .ogg or .wav": ".mp3 .flac .m4a .aiff .opus",
    "a pack cannot change the fonts": ".ttf .otf .woff .woff2",
    "a pack cannot run code": ".py .pyc .so .dll .exe",
}
_TEXT_FOLDER = re.compile(r"data/text/[^/]+/")


def unsafe_files(library: Library) -> list[Mistake]:
    """Whether or not anything names them yet."""
    return mistakes_of(
        *(partial(safety.vet, pack / name, pack) for pack in library.packs for name in asset_files(pack))
    )


def stray_files(library: Library) -> Iterator[Mistake]:
    """Ask after the data has been read."""
    plain = Library()
    own = {f"{folder}/{name}" for folder in ASSET_FOLDERS for name in plain.files(folder)}
    known = {name for name in own if not name.startswith(f"{SHIPPED}/") and not name.endswith(".py")}
    known |= library.named | {f"data/{name}.yaml" for name in library.opened}
    known |= mentioned_files(library) | {f"data/trials/{name}.yaml" for name in trial_ids(library)}
    included = _included(library)
    for pack in library.packs:
        yield from _misplaced(pack, known)
        names = asset_files(pack)
        parts = {part for name in names for part in _parts_of(pack / name, pack)}
        for name in names:
            file = pack / name
            used = name in known or name in included or file in parts
            if not (used or _HARMLESS.fullmatch(name) or file.is_dir()):
                yield Mistake(Origin(file, 1), _why_unread(name, known))


def mentioned_files(library: Library) -> set[str]:
    """The packs' files that are named in a YAML file whose mistakes hide which names it uses."""
    unread = [f"data/{name}.yaml" for name in library.opened if name not in library.loaded]
    text = "\n".join(_raw_text(pack, name) for pack in library.packs for name in unread)
    return {
        name
        for pack in (library.packs if text else ())
        for name in asset_files(pack)
        if not name.endswith(".yaml") and re.search(rf"(?<![\w/-]){re.escape(_as_named(name))}", text)
    }


def asset_files(pack: Path) -> list[str]:
    names = []
    for folder in ASSET_FOLDERS:
        if not safety.is_inside(pack / folder, pack):
            names.append(folder)
        else:
            names += [f"{folder}/{name}" for name in files_under(pack / folder)]
    # A link to another of the pack's own folders brings in no new file.
    return [name for name in names if not ((pack / name).is_dir() and safety.is_inside(pack / name, pack))]


def _as_named(name: str) -> str:
    """As a look, a sound table or an #include would write it."""
    return name.removeprefix("data/").partition("/")[2] or name


def _included(library: Library) -> set[str]:
    shaders = [
        _raw_text(pack, name)
        for pack in library.packs
        for name in asset_files(pack)
        if name.endswith(safety.SHADER_SUFFIXES)
    ]
    return {f"shaders/{name}" for text in shaders for name in re.findall(r'#include\s+"([^"]+)"', text)}


def _raw_text(pack: Path, name: str) -> str:
    """In any encoding, well enough to find a file's name in. Empty if it may not or cannot be read."""
    try:
        safety.require_inside(pack / name, pack)
        return safety.read_bytes(pack / name).replace(b"\0", b"").decode(errors="replace")
    except ContentError:
        return ""


def _parts_of(file: Path, pack: Path) -> list[Path]:
    try:
        return safety.vet(file, pack) if file.suffix in safety.MODEL_SUFFIXES else []
    except ContentError:
        return []


def _why_unread(name: str, known: set[str]) -> str:
    if in_text := _TEXT_FOLDER.match(name):
        english = f"data/text/{DEFAULT_LANGUAGE}/"
        known = {each.replace(english, in_text[0]) for each in known}
        known.add(f"{in_text[0]}{Path(name).name.partition('.')[0]}.yaml")
    elif name.lower().startswith("data/trial"):
        known = known | {f"data/trials/{_stem(name)}.yaml"}
    # By the name alone first, since a shared folder and ending would make any two files look alike.
    stem = nearest(_stem(name), set(map(_stem, known)))
    namesakes = sorted(each for each in known if _stem(each) == stem)
    suffix = Path(name).suffix.lower()
    advice = next((f"; {words}" for words, suffixes in _FOREIGN.items() if suffix in suffixes.split()), "")
    hint = advice or did_you_mean(name, namesakes)
    return f"nothing reads this file: it replaces none of the game's, and none names it{hint}"


def _stem(name: str) -> str:
    return name.rpartition("/")[2].partition(".")[0].lower()


def _misplaced(pack: Path, known: set[str]) -> Iterator[Mistake]:
    """Beside the three folders a pack may keep what it likes, unless that looks meant for the game."""
    inner = {"/".join(name.split("/")[:2]) for name in known if name.count("/") > 1}
    homes = {Path(name).name: name for name in sorted(known | inner, reverse=True)}
    for path in sorted(pack.glob("[!.]*")):
        if path.name in (*ASSET_FOLDERS, MANIFEST):
            continue
        hint = did_you_mean(path.name, ASSET_FOLDERS if path.is_dir() else [MANIFEST])
        if home := homes.get(path.name):
            hint = f"; did you mean '{home}'?"
        elif inside := [name for name in ASSET_FOLDERS if (path / name).is_dir()]:
            hint = f"; move its '{inside[0]}' up a level"
        if path.suffix.lower() in _ASSET_SUFFIXES or (hint and path.is_dir()):
            what = "folder" if path.is_dir() else "file"
            yield Mistake(
                Origin(path, 1), f"nothing reads this {what} outside data, models and shaders{hint}"
            )
