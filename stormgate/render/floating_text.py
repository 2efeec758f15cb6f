"""Numbers and words that rise from the field and fade."""

from collections import deque
from typing import NamedTuple

from msgspec.structs import replace

from stormgate.render.batch import Batch
from stormgate.render.glyphs import Fonts
from stormgate.render.instances import COLOR, PLACEMENT, SEED, SPARE, WIDTH, Rows
from stormgate.render.scene import Scene
from stormgate.render.specs import Layer, NumberSpec

_REMEMBERED = 12
# Between those that give way. More could not be read, and would hide the fight.
_SECONDS_APART = 0.09
# As in shaders/number.vert: four dark copies, and over them the letters.
_COPIES = ((1,), (2,), (3,), (4,), (0,))


class _Label(NamedTuple):
    x: float
    y: float
    width: float
    spec: NumberSpec
    born: float

    def collides(self, older: "_Label") -> bool:
        left = 1 - (self.born - older.born) / older.spec.seconds
        gap = older.y + older.spec.rise * (1 - left * left) - self.y
        # This one will rise too, so it needs room above it as well.
        level = -older.spec.size < gap < self.spec.size + self.spec.rise * left / 2
        return left > 0 and level and abs(self.x - older.x) < (self.width + older.width) / 2 + 2


class FloatingText:
    def __init__(self, scene: Scene) -> None:
        self._stage, self._clock = scene.stage, scene.clock
        # Under fast-forward they rise less, since a stream of letters flickers wherever it passes.
        self.speed = 1.0
        batch = letter_batch(scene, "effects")
        scene.raise_over_effects(batch)
        self._pool = scene.pool(batch, lambda budget: budget.glyphs * len(_COPIES))
        self._recent: deque[_Label] = deque(maxlen=_REMEMBERED)
        self._room_at = 0.0

    def has_room(self, spec: NumberSpec) -> bool:
        """Ask before working out words that may give way."""
        return not spec.gives_way or self._clock.now >= self._room_at

    def add(self, text: str, x: float, y: float, spec: NumberSpec) -> None:
        if self._stage.calm or self.speed > 1:
            spec = replace(spec, rise=0.0 if self._stage.calm else spec.rise / self.speed)
        line = self._stage.fonts.line(text, "strong")
        label = _Label(x, y, line.width * spec.size, spec, self._clock.now)
        if spec.gives_way and any(label.collides(other) for other in self._recent):
            return
        self._recent.append(label)
        self._room_at = self._clock.now + _SECONDS_APART
        self._pool.add(lettered(self._stage.fonts, text, x, y, spec), self._clock.now, spec.seconds)


def letter_batch(scene: Scene, layer: Layer) -> Batch:
    batch = scene.batch(layer, "effects/number.frag", "number.vert")
    batch.path.set_shader_inputs(**scene.stage.fonts.shader_inputs())
    return batch


def lettered(fonts: Fonts, text: str, x: float, y: float, spec: NumberSpec) -> Rows:
    """Outlined words with the middle of their foot at that point. Given no life, they stand still."""
    line = fonts.line(text, "strong")
    rows = line.rows.copy()
    left = x - line.width * spec.size / 2
    rows[:, PLACEMENT] = rows[:, PLACEMENT] * spec.size + (left, y, left, y)
    rows[:, COLOR], rows[:, SEED] = 0, spec.rise
    copies = rows[None].repeat(len(_COPIES), axis=0)
    copies[..., SPARE] = _COPIES
    copies[-1, :, COLOR] = spec.color.linear()
    return copies.reshape(-1, WIDTH)
