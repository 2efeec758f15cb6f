"""The shaders in use, each compiled once for each quality."""

from collections.abc import Iterable
from typing import Any

from panda3d.core import GraphicsOutput, NodePath, Shader

from stormgate.content.errors import ContentError, Mistake
from stormgate.content.library import Library
from stormgate.render.compiler import Program, compile_program, make_program
from stormgate.render.shader_source import MAX_LIGHTS

__all__ = ["MAX_LIGHTS", "Shaders"]

Pair = tuple[str, str]


def _address(shader: Any) -> int:
    """Each lookup wraps a shader anew, so wrappers cannot be compared. The type stubs lack `this`."""
    return int(shader.this)


class Shaders:
    """With `hdr` off, shaders draw straight to the window and encode their own colours."""

    def __init__(self, library: Library, hdr: bool) -> None:
        self._library = library
        self._hdr = hdr
        self._programs: dict[Pair, Program] = {}
        # Those of the other quality, kept so that switching back compiles nothing.
        self._other: dict[Pair, Program] = {}
        self._unchecked: list[Pair] = []

    @property
    def loaded(self) -> dict[Pair, Shader]:
        return {pair: program.shader for pair, program in self._programs.items()}

    def get(self, vertex: str, fragment: str) -> Shader:
        pair = vertex, fragment
        if pair not in self._programs:
            self._programs[pair] = make_program(self._library, *pair, self._hdr)
            self._unchecked.append(pair)
        return self._programs[pair].shader

    def switch(self, hdr: bool, roots: Iterable[NodePath]) -> None:
        """Gives everything under `roots` the other version of its shader."""
        if hdr == self._hdr:
            return
        self._hdr, self._programs, self._other = hdr, self._other, self._programs
        self._unchecked = list(self._programs)
        twins = {_address(program.shader): self.get(*pair) for pair, program in self._other.items()}
        for root in roots:
            for path in root.find_all_matches("**;+s"):
                shader = path.get_shader()
                if shader and _address(shader) in twins:
                    path.set_shader(twins[_address(shader)])

    def compile(self, window: GraphicsOutput) -> None:
        """Compiles now, not in the middle of a fight. The error lists every broken shader's mistakes."""
        mistakes: list[Mistake] = []
        while self._unchecked:
            mistakes += compile_program(self._programs[self._unchecked.pop()], window)
        if mistakes:
            raise ContentError(dict.fromkeys(mistakes))
