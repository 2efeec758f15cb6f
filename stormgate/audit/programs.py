"""Compiles every shader at both qualities, each with a partner that fits it."""

import re
from functools import partial

from panda3d.core import GraphicsOutput, NodePath

from stormgate.audit.strays import asset_files, mentioned_files
from stormgate.content.errors import ContentError, Mistake, mistakes_of
from stormgate.content.library import Library
from stormgate.render.compiler import Program, compile_program, make_program, missing_inputs
from stormgate.render.scene import SPRITE
from stormgate.render.shader_source import Source, read_source

_IN = re.compile(r"^(?:flat )?in \w+ (\w+)", re.MULTILINE)
_OUT = re.compile(r"^(?:flat )?out \w+ (\w+)", re.MULTILINE)
_UNIFORM = re.compile(r"^\s*uniform\s+(\w+)\s+(\w+)", re.MULTILINE)


def shader_mistakes(library: Library, window: GraphicsOutput | None, thorough: bool) -> list[Mistake]:
    """Unless `thorough`, the game's own are taken on trust, and all wait until there is a window."""
    replaced = {name for pack in library.packs for name in asset_files(pack) if name.startswith("shaders/")}
    if not (thorough or (window and replaced)):
        return []

    def is_trusted(name: str) -> bool:
        return name in sources and replaced.isdisjoint(sources[name].files)

    def build(vertex: str, fragment: str, hdr: bool) -> None:
        if not thorough and is_trusted(vertex) and is_trusted(fragment):
            return
        program = make_program(library, vertex, fragment, hdr)
        mistakes = compile_program(program, window) if window else []
        if mistakes := mistakes or missing_inputs(program, [fed]) + _mistyped_inputs(program, types):
            raise ContentError(mistakes)

    sources = built_in_sources()
    own = pairs_of({name: source.text for name, source in sources.items()})
    # A uniform that no built-in shader declares is one that the game never sets.
    types: dict[str, set[str]] = {}
    for kind, name in _UNIFORM.findall("".join(source.text for source in sources.values())):
        types.setdefault(name, set()).add(kind)
    fed = NodePath("inputs")
    fed.set_shader_inputs(**dict.fromkeys(types, 0.0))
    files = sorted(library.named | mentioned_files(library))
    named = [name.removeprefix("shaders/") for name in files if name.endswith(".frag")]
    pairs = dict.fromkeys([*own, *((SPRITE, fragment) for fragment in named)])
    qualities = (True, False) if window else (True,)
    return mistakes_of(*(partial(build, *pair, hdr) for pair in pairs for hdr in qualities))


def _mistyped_inputs(program: Program, types: dict[str, set[str]]) -> list[Mistake]:
    """They compile, and then Panda3D cannot feed them."""
    return [
        Mistake(
            source.origin(source.text.count("\n", 0, found.end()) + 1),
            f"the game gives the uniform '{found[2]}' as a {min(types[found[2]])}, not a {found[1]}",
        )
        for source in (program.vertex, program.fragment)
        for found in _UNIFORM.finditer(source.text)
        if found[1] not in types.get(found[2], {found[1]})
    ]


def built_in_sources() -> dict[str, Source]:
    library, sources = Library(), {}
    for name in library.files("shaders"):
        if name.endswith((".vert", ".frag")):
            try:
                sources[name] = read_source(library, name, hdr=True)
            except ContentError:
                sources[name] = Source("", ())  # building it reports this
    return sources


def pairs_of(sources: dict[str, str]) -> list[tuple[str, str]]:
    """Worked out from what each shader hands on or takes in, so that no list can fall behind."""
    given = {name: set(_OUT.findall(text)) for name, text in sources.items() if name.endswith(".vert")}
    taken = {name: set(_IN.findall(text)) for name, text in sources.items() if name.endswith(".frag")}

    def fit(vertex: str, fragment: str) -> tuple[int, int, bool, bool]:
        alike = vertex.removesuffix(".vert").split("/")[-1] == fragment.removesuffix(".frag").split("/")[-1]
        shared = given[vertex] & taken[fragment]
        return len(shared), -len(taken[fragment] - shared), alike, vertex == SPRITE

    pairs = [(max(given, key=partial(fit, fragment=fragment)), fragment) for fragment in taken]
    pairs += [(vertex, max(taken, key=partial(fit, vertex))) for vertex in given]
    return list(dict.fromkeys(pairs))
