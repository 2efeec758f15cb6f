"""The shape of `data/look/bastion_title.yaml`."""

from typing import Annotated

from msgspec import Meta

from stormgate.content.spec import Count, PositiveCount, Share, Spec

VISTA_LOOK = "look/bastion_title"


class StagedPiece(Spec, frozen=True):
    shape: str
    type: str
    # Its column, row and quarter turns.
    at: tuple[Count, Count, Annotated[int, Meta(ge=0, le=3)]]
    level: Annotated[int, Meta(ge=1, le=9)] = 1
    traits: tuple[str, ...] = ()


class VistaLook(Spec, frozen=True):
    across: Share
    pieces: tuple[StagedPiece, ...]
    enemies: tuple[str, ...]
    enemy_health: PositiveCount
    seconds_apart: Annotated[float, Meta(ge=0.2, le=600)]
