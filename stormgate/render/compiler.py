"""Compiles a pair of shaders, and turns the driver's complaints into mistakes with file and line."""

import re
from typing import NamedTuple

from panda3d.core import ConfigVariableBool, GraphicsOutput, Shader

from stormgate.content.errors import Mistake, Origin
from stormgate.content.library import Library
from stormgate.render.engine_log import engine_log
from stormgate.render.shader_source import Source, read_source

# Panda3D rewrites each driver's own format as one of these.
_COMPLAINT = re.compile(r"(?:ERROR: )?(vertex|fragment)[:(](\d+)\)?(?:\(\d+\))? ?: *(.*)")
_MOST_MISTAKES = 5


class Program(NamedTuple):
    shader: Shader
    vertex: Source
    fragment: Source


def make_program(library: Library, vertex: str, fragment: str, hdr: bool) -> Program:
    """Reads it, but does not yet compile it."""
    sources = read_source(library, vertex, hdr), read_source(library, fragment, hdr)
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
