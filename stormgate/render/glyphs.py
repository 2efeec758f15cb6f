"""Text as rows of distance-field glyph quads, for the interface and for numbers on the field."""

import sys
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import fontpkg_inter
import fontpkg_orbitron
import numpy as np
from panda3d.core import DynamicTextFont, Filename, LVecBase4f, TextFont, Texture

from stormgate.content.errors import UserError
from stormgate.content.library import built_in_root
from stormgate.render import instances
from stormgate.render.instances import Rows
from stormgate.render.pipeline import smooth_texture

Face = Literal["heading", "body", "strong"]


def _folder(package_file: str) -> Path:
    # A frozen package has no folder, so build_apps.py copies its fonts beside the other assets.
    return built_in_root() / "fonts" if getattr(sys, "frozen", False) else Path(package_file).parent / "files"


# The files hold variable fonts; the number picks a named weight.
_FILES: dict[Face, tuple[Path, int]] = {
    "heading": (_folder(fontpkg_orbitron.__file__) / "Orbitron[wght].ttf", 3),
    "body": (_folder(fontpkg_inter.__file__) / "Inter[opsz,wght].ttf", 4),
    "strong": (_folder(fontpkg_inter.__file__) / "Inter[opsz,wght].ttf", 6),
}
_PIXELS_PER_EM = 36
_PAGE_SIZE = 1024
# Texels about a glyph that blending may read.
_FRINGE = 2
CAP_HEIGHT = 0.72  # of an em, in both fonts


class _Glyph(NamedTuple):
    box: tuple[float, ...]
    uv: tuple[float, ...]
    advance: float


class Line(NamedTuple):
    """In ems from the start of the baseline, y up. A row's state is its place in the atlas."""

    rows: Rows
    width: float


class Fonts:
    """Their first pages are stacked in one atlas: a software renderer would read all three at each pixel."""

    def __init__(self) -> None:
        self._fonts = {face: _open(*source) for face, source in _FILES.items()}
        self._glyphs: dict[tuple[Face, str], _Glyph] = {}
        self.line = lru_cache(maxsize=4096)(self._lay_out)
        self._atlas = smooth_texture("glyphs")
        height = _PAGE_SIZE * len(self._fonts)
        self._atlas.setup_2d_texture(_PAGE_SIZE, height, Texture.T_unsigned_byte, Texture.F_red)
        self._atlas.set_keep_ram_image(True)
        for face in self._fonts:
            self._glyph(face, "?")  # it stands in for those that find the page full

    def shader_inputs(self) -> dict[str, Texture]:
        return {"glyph_atlas": self._atlas}

    def _lay_out(self, text: str, face: Face, tracking: float = 0.0) -> Line:
        pen = 0.0
        table = []
        for character in text:
            glyph = self._glyph(face, character)
            if glyph.box:
                left, bottom, right, top = glyph.box
                table.append((pen + left, bottom, pen + right, top, 1, 1, 1, 1, *glyph.uv, 0, 0, 0, 0))
            pen += glyph.advance + tracking
        return Line(np.array(table, np.float32).reshape(-1, instances.WIDTH), max(pen - tracking, 0.0))

    def _glyph(self, face: Face, character: str) -> _Glyph:
        if (face, character) not in self._glyphs:
            self._glyphs[face, character] = self._render(face, character)
        return self._glyphs[face, character]

    def _render(self, face: Face, character: str) -> _Glyph:
        font = self._fonts[face]
        if character.isspace():
            return _Glyph((), (), font.get_space_advance())
        # Orbitron's 7 and slashed 0 are misread at the sizes of a HUD.
        if face == "heading" and character.isdigit():
            return self._glyph("strong", character)
        glyph = font.get_glyph(ord(character))
        box, uv = LVecBase4f(), LVecBase4f()
        # A glyph that the font lacks has no page, and one past the first page cannot be drawn.
        if not hasattr(glyph, "page") or glyph.page != font.get_page(0) or not glyph.get_quad(box, uv):
            return self._glyph("strong", character) if face == "heading" else self._glyph(face, "?")
        return _Glyph(tuple(box), self._copy_to_atlas(face, uv), glyph.get_advance())

    def _copy_to_atlas(self, face: Face, uv: LVecBase4f) -> tuple[float, ...]:
        """From its place on its font's page. Returns its place in the atlas."""
        index, count = list(self._fonts).index(face), len(self._fonts)
        page = np.asarray(self._fonts[face].get_page(0).get_ram_image()).reshape(_PAGE_SIZE, _PAGE_SIZE)
        atlas = np.asarray(self._atlas.modify_ram_image()).reshape(count, _PAGE_SIZE, _PAGE_SIZE)
        left, bottom, right, top = (round(edge * _PAGE_SIZE) for edge in uv)
        area = np.s_[max(bottom - _FRINGE, 0) : top + _FRINGE, max(left - _FRINGE, 0) : right + _FRINGE]
        atlas[index][area] = page[area]
        return uv[0], (uv[1] + index) / count, uv[2], (uv[3] + index) / count


def _open(file: Path, weight: int) -> DynamicTextFont:
    font = DynamicTextFont(Filename.from_os_specific(str(file)), weight << 16)
    if not font.is_valid():
        raise UserError(f"{file}: this font is missing or damaged; install the game again")
    font.set_pixels_per_unit(_PIXELS_PER_EM)
    font.set_scale_factor(1)
    font.set_page_size(_PAGE_SIZE, _PAGE_SIZE)
    font.set_render_mode(TextFont.RM_distance_field)
    return font
