"""The shape of `data/look/expedition_title.yaml`."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from stormgate.content.spec import Count, Share, Spec
from stormgate.modes.expedition.hexes import DIRECTIONS
from stormgate.modes.expedition.specs import CardKind

VISTA_LOOK = "look/expedition_title"
Axial = tuple[int, int]


class VistaLook(Spec, frozen=True):
    seed: Count
    zoom: Annotated[float, Meta(ge=0.3, le=4)]
    gate_at: tuple[Share, Share]
    sight: Count
    road: Annotated[tuple[Axial, ...], Meta(min_length=1)]
    cards: dict[CardKind, tuple[Axial, ...]]
    hand: Annotated[tuple[CardKind, ...], Meta(max_length=10)]
    card_width: Annotated[float, Meta(ge=100, le=200)]

    def __post_init__(self) -> None:
        steps = [(q - last_q, r - last_r) for (last_q, last_r), (q, r) in pairwise([(0, 0), *self.road])]
        if any(step not in DIRECTIONS for step in steps) or len({(0, 0), *self.road}) <= len(self.road):
            raise ValueError("the road must go hex by hex from the Gate, and never cross itself")
