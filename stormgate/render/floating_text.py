"""Numbers and words that rise from the field and fade."""

from stormgate.render.instances import COLOR, PLACEMENT, SEED
from stormgate.render.scene import Scene
from stormgate.render.specs import NumberSpec


class FloatingText:
    def __init__(self, scene: Scene) -> None:
        self._stage = scene.stage
        batch = scene.batch("effects", "effects/number.frag", "number.vert")
        batch.path.set_shader_inputs(**self._stage.fonts.shader_inputs())
        self._pool = scene.pool(batch, self._stage.budget.glyphs)

    def add(self, text: str, x: float, y: float, spec: NumberSpec) -> None:
        line = self._stage.fonts.line(text, "heading")
        rows = line.rows.copy()
        left = x - line.width * spec.size / 2
        rows[:, PLACEMENT] = rows[:, PLACEMENT] * spec.size + (left, y, left, y)
        rows[:, COLOR] = spec.color.linear()
        rows[:, SEED] = spec.rise
        self._pool.add(rows, self._stage.now, spec.seconds)
