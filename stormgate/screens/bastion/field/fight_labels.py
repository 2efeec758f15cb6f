"""The words that stand beside a warning for as long as it asks something of the player."""

from msgspec.structs import replace

from stormgate.render import instances
from stormgate.render.floating_text import letter_batch, lettered
from stormgate.render.scene import Scene
from stormgate.render.specs import NumberSpec

_Label = tuple[str, float, float, NumberSpec]


class Labels:
    def __init__(self, scene: Scene, half_width: float) -> None:
        self._fonts, self._half_width = scene.stage.fonts, half_width
        self._batch = letter_batch(scene, "overlay")
        self._wanted: list[_Label] = []
        self._shown: tuple[list[_Label], float] = [], 0.0

    def add(self, words: str, x: float, y: float, style: NumberSpec) -> None:
        """The earlier of two that would overprint each other stays."""
        self._wanted.append((words, x, y, style))

    def show(self, unit: float) -> None:
        """`unit` is the field pixels in one of their size."""
        wanted, self._wanted = self._wanted, []
        if (wanted, unit) == self._shown:
            return
        self._shown, rows, taken = (wanted, unit), [], list[tuple[float, float, float]]()
        for words, x, y, style in wanted:
            size = style.size * unit
            reach = self._fonts.line(words, "strong").width * size / 2
            x = min(max(x, reach - self._half_width), self._half_width - reach)
            if not any(abs(x - across) < reach + half and abs(y - up) < size for across, up, half in taken):
                taken.append((x, y, reach))
                rows.append(lettered(self._fonts, words, x, y, replace(style, size=size, rise=0.0)))
        self._batch.show(instances.joined(rows))
