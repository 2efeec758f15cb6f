"""Loads the GLSL files in `shaders/`, following their #include lines."""

import re
from collections.abc import Iterable
from typing import Any

from panda3d.core import GraphicsOutput, NodePath, Shader
from simplepbr import _shaderutils

from stormgate.content.errors import UserError
from stormgate.content.library import Library

_INCLUDE = re.compile(r'^#include\s+"([^"]+)"\s*$', re.MULTILINE)
_VERSION = re.compile(r"^#version .*$", re.MULTILINE)
_SIMPLEPBR = "simplepbr.frag"

MAX_LIGHTS = 2


def _address(shader: Any) -> int:
    """Each lookup wraps a shader anew, so wrappers cannot be compared. The type stubs lack `this`."""
    return int(shader.this)


class Shaders:
    """With `hdr` off, shaders draw straight to the window and encode their own colours."""

    def __init__(self, library: Library, hdr: bool) -> None:
        self._library = library
        self._hdr = hdr
        self.loaded: dict[tuple[str, str], Shader] = {}
        # Those of the other quality, kept so that switching back compiles nothing.
        self._other: dict[tuple[str, str], Shader] = {}
        self._unchecked: list[tuple[str, str]] = []

    def get(self, vertex: str, fragment: str) -> Shader:
        key = vertex, fragment
        if key not in self.loaded:
            shader = Shader.make(Shader.SL_GLSL, self._source(vertex), self._source(fragment))
            shader.set_filename(Shader.ST_vertex, vertex)
            shader.set_filename(Shader.ST_fragment, fragment)
            self.loaded[key] = shader
            self._unchecked.append(key)
        return self.loaded[key]

    def switch(self, hdr: bool, roots: Iterable[NodePath]) -> None:
        """Gives everything under `roots` the other version of its shader."""
        if hdr == self._hdr:
            return
        self._hdr, self.loaded, self._other = hdr, self._other, self.loaded
        self._unchecked = list(self.loaded)
        twins = {_address(shader): self.get(*key) for key, shader in self._other.items()}
        for root in roots:
            for path in root.find_all_matches("**;+s"):
                shader = path.get_shader()
                if shader and _address(shader) in twins:
                    path.set_shader(twins[_address(shader)])

    def compile(self, window: GraphicsOutput) -> None:
        """Compiles now, not in the middle of a fight. Panda3D itself raises nothing for a broken shader."""
        gsg = window.get_gsg()
        while self._unchecked:
            key = self._unchecked.pop()
            shader = self.loaded[key]
            shader.prepare_now(gsg.get_prepared_objects(), gsg)
            if shader.get_error_flag():
                vertex, fragment = (self._library.find(f"shaders/{name}") for name in key)
                raise UserError(f"{fragment} with {vertex} does not compile; the compiler's message is above")

    def _source(self, name: str) -> str:
        text = self._expanded(name, set())
        if not _VERSION.search(text):
            raise UserError(f"{self._library.find(f'shaders/{name}')}: needs a '#version 330' line")
        return _VERSION.sub(rf"\g<0>\n#define HDR {int(self._hdr)}\n#line 2", text, count=1)

    def _expanded(self, name: str, included: set[str]) -> str:
        if name in included:
            return ""
        included.add(name)
        if name == _SIMPLEPBR:
            defines = {"MAX_LIGHTS": MAX_LIGHTS, "USE_330": True, "USE_EMISSION_MAP": True}
            return _VERSION.sub("", _shaderutils._load_shader_str(name, defines))
        text = self._library.find(f"shaders/{name}").read_text(encoding="utf-8-sig", errors="replace")

        def insert(found: re.Match[str]) -> str:
            # So that the compiler's line numbers are the file's own.
            following = text.count("\n", 0, found.end()) + 2
            return f"#line 1\n{self._expanded(found[1], included)}\n#line {following}"

        return _INCLUDE.sub(insert, text)
