"""The batches that draw Links, in any of their looks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Floats
from stormgate.content.spec import Point
from stormgate.render import instances
from stormgate.render.instances import ALPHA, SPARE, STATE, Rows
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.scene import Scene
from stormgate.render.specs import SpriteSpec
from stormgate.render.sprites import lamps
from stormgate.screens.defense.field.network_look import AttunedLook

_LINK = "link.vert"
_STRAND_SEGMENTS = 16
# Field pixels from the middle of a Conduit, so that its core stays in sight. As in links/link.glsl.
_TERMINAL = 10
_FLARE, _STRUCK_AT, _WOVEN = range(STATE, STATE + 3)


class Beam(NamedTuple):
    """A Link as it is drawn. Its ends are in order from left to right."""

    style: int
    id: int
    left: Point
    right: Point

    @property
    def middle(self) -> Point:
        return (self.left[0] + self.right[0]) / 2, (self.left[1] + self.right[1]) / 2

    def along(self, point: Point) -> float:
        """Field pixels from its middle, for a point on it."""
        return (math.dist(point, self.left) - math.dist(point, self.right)) / 2


class Beams:
    def __init__(self, scene: Scene, styles: Sequence[AttunedLook], dark: SpriteSpec) -> None:
        self._styles, self._dark = styles, dark
        self._dark_batch = scene.batch("links", dark.shader, _LINK)
        # The broadest lie lowest, so that they hide no thin one.
        broadest = sorted(range(len(styles)), key=lambda style: -styles[style].beam.size)
        self._batches = {style: scene.batch("links", styles[style].beam.shader, _LINK) for style in broadest}
        forks = max((strand.forks for style in styles for strand in style.strands), default=0.0)
        self._strand_batch = bolt_batch(scene, "links", forks, _STRAND_SEGMENTS)
        self._lamp_batch = scene.lamps()

    def lay(self, beams: Sequence[Beam]) -> None:
        """They must be sorted, so that each batch takes a slice."""
        looks = [self._styles[beam.style] for beam in beams]
        pairs = list(zip(beams, looks, strict=True))
        self._bodies = instances.joined([_body(beam, look.beam) for beam, look in pairs])
        self._chains = instances.joined([_body(beam, self._dark) for beam in beams])
        self._lamps = instances.joined([lamps(look.beam.lamp, *beam.middle) for beam, look in pairs])
        self._lamp_owners = np.flatnonzero([look.beam.lamp is not None for look in looks])
        self._strands = instances.joined([_strands(beam, look) for beam, look in pairs])
        self._strand_owners = np.repeat(
            np.arange(len(looks)), np.array([len(look.strands) for look in looks], int)
        )
        styles = [beam.style for beam in beams]
        self._slices = [
            (batch, slice(styles.index(style), styles.index(style) + styles.count(style)))
            for style, batch in self._batches.items()
            if style in styles
        ]
        for batch in self._batches.values():
            batch.show(instances.NOTHING)

    def pose(self, darkness: Floats, woven: Floats) -> None:
        """Both have a value from 0 to 1 for each beam that was laid."""
        self._bodies[:, _WOVEN] = self._woven = woven
        self._chains[:, ALPHA] = darkness
        self._dark_batch.show(self._chains[darkness > 0])

    def aim(self, row: int, along: float) -> None:
        """Where that beam swells as it flares."""
        self._bodies[row, _STRUCK_AT] = along

    def show(self, strength: Floats, flare: Floats | float) -> None:
        bodies, grown = self._bodies, strength * self._woven
        bodies[:, ALPHA], bodies[:, _FLARE] = strength, flare
        for batch, own in self._slices:
            batch.show(bodies[own])
        self._lamps[:, ALPHA], self._strands[:, ALPHA] = grown[self._lamp_owners], grown[self._strand_owners]
        self._lamp_batch.show(self._lamps)
        self._strand_batch.show(self._strands)


def _body(beam: Beam, look: SpriteSpec) -> Rows:
    dx, dy = np.subtract(beam.right, beam.left)
    state, length = (0, 0, 1, np.arctan2(dy, dx)), max(np.hypot(dx, dy), 1e-6)
    row = instances.rows((*beam.left, *beam.right), look.light, 1, state, length)
    row[:, SPARE] = look.size
    return row


def _strands(beam: Beam, look: AttunedLook) -> Rows:
    way = np.subtract(beam.right, beam.left)
    inset = way * _TERMINAL / max(np.hypot(*way), 2 * _TERMINAL)
    tips = *(beam.left + inset), *(beam.right - inset)
    return instances.joined(
        [bolts(strand, tips, beam.id % 89 * 0.61 + 7.3 * index) for index, strand in enumerate(look.strands)]
    )
