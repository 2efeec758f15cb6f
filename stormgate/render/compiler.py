"""Compiles a pair of shaders, and turns the driver's complaints into mistakes with file and line."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from panda3d.core import ConfigVariableBool, GraphicsOutput, NodePath, Shader, ShaderAttrib

from stormgate.content.errors import Mistake, Origin
from stormgate.content.library import Library
from stormgate.render.engine_log import engine_log
from stormgate.render.shader_source import Source, read_source

# Panda3D rewrites each driver's own format as one of these.
_COMPLAINT = re.compile(r"(?:ERROR: )?(vertex|fragment)[:(](\d+)\)?(?:\(\d+\))? ?: *(.*)")
_MOST_MISTAKES = 5
_TEXTS_KEPT = 1024
_UNIFORM = re.compile(r"\s*uniform\s+(?:\w+\s+)+(\w+)\s*[;=\[,]")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_DECLARATION = re.compile(r"^[ \t]*uniform\b[^;]*", re.MULTILINE)
# A function, or a macro outside one.
_DEFINITION = re.compile(r"^(?:\w+\s+(\w+)\s*\([^)]*\)\s*\{|#define\s+(\w+))", re.MULTILINE)
_PANDA_GIVES = "p3d_", "osg_"
_BLANK_VERTEX = "#version 330\nvoid main() { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); }\n"
_BLANK_FRAGMENT = "#version 330\nout vec4 result;\nvoid main() { result = vec4(0.0); }\n"


class Program(NamedTuple):
    shader: Shader
    vertex: Source
    fragment: Source

    @property
    def files(self) -> frozenset[str]:
        return self.vertex.files | self.fragment.files

    def for_quality(self, hdr: bool) -> "Program":
        return _program(self.vertex.for_quality(hdr), self.fragment.for_quality(hdr))


def make_program(library: Library, vertex: str, fragment: str, hdr: bool) -> Program:
    """Reads it, but does not yet compile it."""
    return _program(read_source(library, vertex, hdr), read_source(library, fragment, hdr))


def blank_program() -> Program:
    """It draws nothing, and is made of no files."""
    return _program(Source(_BLANK_VERTEX, ()), Source(_BLANK_FRAGMENT, ()))


def _program(*sources: Source) -> Program:
    # The cache would keep every version of an edited shader, and report a broken one only once.
    ConfigVariableBool("cache-generated-shaders").set_value(False)
    # Panda3D's own pass over the text would renumber its lines.
    ConfigVariableBool("glsl-preprocess").set_value(False)
    shader = Shader.make(Shader.SL_GLSL, sources[0].text, sources[1].text)
    shader.set_filename(Shader.ST_vertex, "vertex")
    shader.set_filename(Shader.ST_fragment, "fragment")
    return Program(shader, *sources)


def compile_program(program: Program, window: GraphicsOutput) -> list[Mistake]:
    """Empty if it compiles. Panda3D itself raises nothing for a broken shader."""
    gsg = window.get_gsg()
    with engine_log() as log:
        program.shader.prepare_now(gsg.get_prepared_objects(), gsg)
    if not program.shader.get_error_flag():
        return []
    mistakes = [
        Mistake(getattr(program, found[1]).origin(int(found[2])), found[3].removeprefix("error: "))
        for found in map(_COMPLAINT.match, log)
        if found and not found[3].startswith("warning")
    ]
    if not mistakes:
        # The linker names no line.
        said = " ".join(line.removeprefix("error: ") for line in log if line and not line.startswith(":"))
        mistakes = [Mistake(Origin(program.fragment.origin(1).file, 1), said or "does not compile")]
    return list(dict.fromkeys(mistakes))[:_MOST_MISTAKES]


def missing_inputs(program: Program, paths: Sequence[NodePath]) -> list[Mistake]:
    """Uniforms that it reads and these nodes lack, at which Panda3D would stop in the middle of a frame."""
    states: list[Any] = [path.get_net_state().get_attrib(ShaderAttrib) for path in paths]
    return [
        Mistake(source.origin(number), f"the game gives this shader no uniform '{name}'; use a const")
        for source in (program.vertex, program.fragment)
        for number, name in _uniforms(source.text)
        if not all(state.has_shader_input(name) for state in states) and _is_read(name, source.text)
    ]


# Every new scene asks about the same texts.
@lru_cache(maxsize=_TEXTS_KEPT)
def _uniforms(text: str) -> list[tuple[int, str]]:
    """Those that are not Panda3D's own, each after the number of its line."""
    return [
        (number, found[1])
        for number, line in enumerate(text.split("\n"), 1)
        if "uniform" in line and (found := _UNIFORM.match(line)) and not found[1].startswith(_PANDA_GIVES)
    ]


@lru_cache(maxsize=_TEXTS_KEPT)
def _is_read(name: str, text: str) -> bool:
    """Whether `main` can reach it. A library declares inputs that only some of its users call for."""
    code = _COMMENT.sub("", text)
    heads = list(_DEFINITION.finditer(code))
    ends = [head.start() for head in heads[1:]] + [len(code)]
    uses: dict[str, set[str]] = {}
    for head, end in zip(heads, ends, strict=False):
        body = _DECLARATION.sub("", code[head.end() : end])
        uses.setdefault(head[1] or head[2], set()).update(re.findall(r"\w+", body))
    reached, waiting = set(), ["main"]
    while waiting:
        reached.add(word := waiting.pop())
        waiting += uses.get(word, set()) - reached
    return name in reached
