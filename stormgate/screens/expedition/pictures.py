"""The picture of any card, site or element, as the map and the panels both show it."""

import math
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.modes.expedition.specs import DeckSpec
from stormgate.render.atlas import Cell, Pose
from stormgate.render.stage import Stage
from stormgate.screens.expedition.field.structures_look import WORKS_LOOK, PartLook, StructureLook, WorksLook
from stormgate.ui.rect import Rect

Uv = tuple[float, float, float, float]

_FROM_THE_FRONT = math.tau / 4


class Piece(NamedTuple):
    """One model of a picture. Its place is in units from the foot, with y up."""

    cell: Cell
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    part: PartLook | None = None

    @property
    def box(self) -> Rect:
        """With y down."""
        cell, scale = self.cell, self.scale
        top = self.y + (cell.bottom + cell.height) * scale
        return Rect(self.x + cell.left * scale, -top, cell.width * scale, cell.height * scale)


class Picture(NamedTuple):
    # Back to front.
    pieces: tuple[Piece, ...]
    color: Color

    def fitted(self, rect: Rect) -> list[tuple[Rect, Uv]]:
        """Each piece's place on the canvas, and in the atlas its top left and bottom right corners."""
        boxes = [piece.box for piece in self.pieces]
        whole = boxes[0]
        for box in boxes[1:]:
            whole = whole.joined(box)
        scale = min(rect.width / whole.width, rect.height / whole.height)
        across, down = (mine - its * scale for mine, its in zip(rect.centre, whole.centre, strict=True))
        quads = []
        for piece, box in zip(self.pieces, boxes, strict=True):
            left, bottom, right, top = piece.cell.uv
            quads.append(
                (Rect(*(side * scale for side in box)).moved(across, down), (left, top, right, bottom))
            )
        return quads


class Pictures:
    """It keeps nothing, so it is cheap to make and follows a reload."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    @property
    def look(self) -> WorksLook:
        return self._stage.library.spec(WORKS_LOOK, WorksLook)

    def card(self, kind: str) -> Picture:
        look = self.look
        category = self._category(kind)
        if category == "tower":
            return self.of(look.tower(kind), level=1)
        return self.of(
            look.building(kind) if category == "building" else look.tiles.get(kind, look.fallbacks.tile)
        )

    def site(self, kind: str, element: str | None = None, mined: bool = False) -> Picture:
        return self.of(self.look.site(kind, element, mined))

    def element(self, name: str) -> Picture:
        return self.site("", name)

    def of(self, structure: StructureLook, level: int = 0) -> Picture:
        """With a level it is a tower, and stands on the plinth of its rank."""
        look, pieces = self.look, []
        scale, lift = self.stance(structure, level)
        if level:
            pieces.append(Piece(self._cell(look.rank(level).plinth, look.lean, grounded=True)))
        body = Piece(self._cell(structure.model, look.lean, grounded=True), 0.0, lift, scale)
        moving = []
        for part in structure.parts:
            cell = self._cell(part.model, _FROM_THE_FRONT if part.spin else look.lean, grounded=False)
            x, y = look.seen(part.at)
            moving.append((part.behind, Piece(cell, x * scale, lift + y * scale, part.scale * scale, part)))
        pieces += [piece for behind, piece in moving if behind]
        pieces += [body, *(piece for behind, piece in moving if not behind)]
        return Picture(tuple(pieces), structure.color)

    def stance(self, structure: StructureLook, level: int) -> tuple[float, float]:
        """Its scale, and how far up the screen its own origin is."""
        look = self.look
        if not level:
            return structure.scale, 0.0
        _, lift = look.seen((0, 0, look.rank(level).height))
        return structure.scale * (1 + look.growth * (level - 1)), lift

    def _cell(self, model: str, lean: float, grounded: bool) -> Cell:
        asset = f"models/{model}"
        return self._stage.portraits.atlas.cell(self._stage.artwork.model(asset), Pose(asset, lean, grounded))

    def _category(self, kind: str) -> str | None:
        card = self._stage.library.spec("expedition/deck", DeckSpec).cards.get(kind)
        return card.category if card else None
