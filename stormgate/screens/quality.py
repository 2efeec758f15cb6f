"""Chooses the quality on a first start, by the driver's name and then by how the frames go."""

from statistics import median

from stormgate.content.library import Library
from stormgate.content.spec import Positive, Spec
from stormgate.render.specs import Quality
from stormgate.screens.screen import Services

# Fewer frames than this are a stall, such as loading, and no measure of the renderer.
_FEWEST_FRAMES = 5


class QualitySpec(Spec, frozen=True):
    software_renderers: tuple[str, ...]
    slow_frame_ms: Positive
    stretch_seconds: Positive
    trial_seconds: Positive


def first_guess(library: Library, driver: str) -> Quality:
    names = library.spec("look/quality", QualitySpec).software_renderers
    return "low" if any(name.lower() in driver.lower() for name in names) else "high"


class QualityTrial:
    """It ends by writing the setting, or when the player has."""

    def __init__(self, library: Library) -> None:
        self._spec = library.spec("look/quality", QualitySpec)
        self._stretch: list[float] = []
        self._watched = 0.0

    def watch(self, services: Services, frame_seconds: float) -> None:
        if services.settings.values.quality:
            return
        spec, stage, stretch = self._spec, services.stage, self._stretch
        stretch.append(frame_seconds)
        if sum(stretch) >= spec.stretch_seconds and len(stretch) >= _FEWEST_FRAMES:
            if median(stretch) * 1000 > spec.slow_frame_ms:
                stage.set_quality("low")
            self._watched += sum(stretch)
            stretch.clear()
        if stage.quality == "low" or self._watched >= spec.trial_seconds:
            services.settings.change(quality=stage.quality)
