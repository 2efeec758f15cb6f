"""The shaders in use. Each is compiled once for each quality, and again when one of its files changes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any

from panda3d.core import GraphicsOutput, NodePath, Shader

from stormgate.content.errors import ContentError, Mistake, UserError, mistakes_in
from stormgate.content.library import Library
from stormgate.render.compiler import Program, blank_program, compile_program, make_program, missing_inputs
from stormgate.render.shader_source import MAX_LIGHTS

__all__ = ["MAX_LIGHTS", "Shaders"]

Pair = tuple[str, str]

# A save that touches more programs than this is taken up in parts.
_MOST_AT_ONCE = 12


class Shaders:
    """With `hdr` off, shaders draw straight to the window and encode their own colours.

    When `forgiving`, a broken one raises nothing. It is listed in `faults`, and its last good version, the
    built-in one or nothing is drawn in its place.
    """

    def __init__(self, library: Library, hdr: bool, forgiving: bool = False) -> None:
        self.forgiving = forgiving
        self.faults: dict[Pair, list[Mistake]] = {}
        self._library = library
        self._hdr = hdr
        self._programs: dict[Pair, Program] = {}
        # Those of the other quality, kept so that switching back compiles nothing.
        self._other: dict[Pair, Program] = {}
        self._good: dict[Pair, Program] = {}
        # Those asked for since the last check. A new user may lack a uniform that the others had.
        self._unchecked: set[Pair] = set()
        # Those whose files have changed, and that `catch_up` has yet to read again.
        self._behind: set[Pair] = set()

    @property
    def loaded(self) -> dict[Pair, Shader]:
        return {pair: program.shader for pair, program in self._programs.items()}

    def get(self, vertex: str, fragment: str) -> Shader:
        pair = vertex, fragment
        if pair not in self._programs:
            try:
                self._programs[pair] = make_program(self._library, *pair, self._hdr)
            except UserError as error:
                if not self.forgiving:
                    raise
                self.faults[pair] = mistakes_in(error, f"shaders/{fragment}")
                self._programs[pair] = blank_program()
        self._unchecked.add(pair)
        return self._programs[pair].shader

    def has_good(self, pair: Pair) -> bool:
        """Whether some version of it has compiled."""
        return pair in self._good

    def switch(self, hdr: bool, roots: Iterable[NodePath]) -> None:
        """Gives everything under `roots` the other version of its shader."""
        if hdr == self._hdr:
            return
        self._hdr, self._programs, self._other = hdr, self._other, self._programs
        self._unchecked = set(self._programs)
        users = _users(roots)
        for pair, program in self._other.items():
            for path in users[_address(program.shader)]:
                path.set_shader(self.get(*pair))
        while self._behind:
            self._other.pop(self._behind.pop(), None)

    def compile(self, window: GraphicsOutput) -> None:
        """Compiles now, not in the middle of a fight. The error lists every broken shader's mistakes."""
        if not self._unchecked:
            return
        users = _users(_scenes(window))
        mistakes: list[Mistake] = []
        while self._unchecked:
            pair = self._unchecked.pop()
            program = self._programs[pair]
            paths = users[_address(program.shader)]
            found = self._try(pair, program, paths, window) if program.files else self.faults[pair]
            if found and self.forgiving:
                self.faults[pair] = found
                for stand_in in self._stand_ins(pair):
                    if not self._try(pair, stand_in, paths, window):
                        break
            else:
                mistakes += found
        if mistakes:
            raise ContentError(mistakes)

    def reload(
        self, changed: Collection[str], window: GraphicsOutput, in_parts: bool = False
    ) -> set[NodePath]:
        """Swaps in those that are made of these files, where they compile. Returns the roots of their scenes.

        `in_parts` lets it leave those that draw nothing just now to `catch_up`: a library can touch them all.
        """
        self.compile(window)
        self._other = {
            pair: program
            for pair, program in self._other.items()
            if program.files.isdisjoint(changed) and pair not in self.faults
        }
        users = _users(_scenes(window))
        stale = [
            pair
            for pair, program in self._programs.items()
            if pair in self.faults or not program.files.isdisjoint(changed)
        ]
        touched: set[NodePath] = set()
        for pair in stale:
            paths = users[_address(self._programs[pair].shader)]
            touched.update(path.get_top() for path in paths)
            idle = paths and pair not in self.faults and all(path.is_hidden() for path in paths)
            if in_parts and len(stale) > _MOST_AT_ONCE and idle:
                self._behind.add(pair)
            else:
                self._read_again(pair, paths, window)
        return touched

    def repack(self, window: GraphicsOutput) -> None:
        """After a change of packs. One that no pack has a part in, before or after, is not compiled again."""
        names = (f"shaders/{name}" for name in self._library.files("shaders"))
        changed = set(filter(self._library.is_in_a_pack, names))
        for program in (*self._programs.values(), *self._other.values()):
            changed |= program.vertex.packed | program.fragment.packed
        self.reload(changed, window)

    def catch_up(self, window: GraphicsOutput) -> None:
        """Takes up one of those that `reload` left."""
        if self._behind and (pair := self._behind.pop()) in self._programs:
            self._read_again(pair, _users(_scenes(window))[_address(self._programs[pair].shader)], window)

    def forget_unused_faults(self, window: GraphicsOutput) -> None:
        users = _users(_scenes(window))
        for pair in list(self.faults):
            if pair not in self._programs or not users[_address(self._programs[pair].shader)]:
                del self.faults[pair]
                self._programs.pop(pair, None)
                self._other.pop(pair, None)

    def _read_again(self, pair: Pair, paths: list[NodePath], window: GraphicsOutput) -> None:
        self._behind.discard(pair)
        self.faults.pop(pair, None)
        if not paths:
            del self._programs[pair]
            return
        try:
            found = self._try(pair, make_program(self._library, *pair, self._hdr), paths, window)
        except UserError as error:
            found = mistakes_in(error, f"shaders/{pair[1]}")
        if found:
            self.faults[pair] = found

    def _try(
        self, pair: Pair, program: Program, paths: list[NodePath], window: GraphicsOutput
    ) -> list[Mistake]:
        """Puts it to use, unless it has mistakes."""
        if mistakes := compile_program(program, window) or missing_inputs(program, paths):
            return mistakes
        self._programs[pair] = program
        if program.files:
            self._good[pair] = program
        for path in paths:
            path.set_shader(program.shader)
        return []

    def _stand_ins(self, pair: Pair) -> Iterator[Program]:
        if pair in self._good:
            yield self._good[pair].for_quality(self._hdr)
        with suppress(UserError):
            yield make_program(Library(), *pair, self._hdr)
        yield blank_program()


def _address(shader: Any) -> int:
    """Each lookup wraps a shader anew, so wrappers cannot be compared. The type stubs lack `this`."""
    return int(shader.this)


def _scenes(window: GraphicsOutput) -> set[NodePath]:
    """The root of everything that is drawn, the passes of the bloom included."""
    regions = (region for output in window.get_engine().windows for region in output.display_regions)
    return {region.camera.get_top() for region in regions if region.camera}


def _users(roots: Iterable[NodePath]) -> defaultdict[int, list[NodePath]]:
    users = defaultdict(list)
    for root in roots:
        for path in root.find_all_matches("**;+s"):
            if shader := path.get_shader():
                users[_address(shader)].append(path)
    return users
