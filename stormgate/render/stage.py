"""What lasts from one scene to the next: pipeline, camera, ground textures, lights and the clock."""

from typing import get_args

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AmbientLight,
    CullBinManager,
    DirectionalLight,
    PTA_float,
    PTA_LVecBase4f,
    ScissorAttrib,
    UnalignedLVecBase4f,
)

from stormgate.content.library import Library
from stormgate.render.artwork import Artwork
from stormgate.render.calm import STILL_TIME
from stormgate.render.camera import FieldCamera, View
from stormgate.render.glyphs import Fonts
from stormgate.render.ground import Ground
from stormgate.render.instances import CLOCK_SECONDS
from stormgate.render.jolts import Jolts
from stormgate.render.likeness import Likeness
from stormgate.render.pipeline import StormPipeline
from stormgate.render.portraits import Portraits
from stormgate.render.shaders import Shaders
from stormgate.render.specs import BudgetSpec, Layer, Quality, StageSpec

LAYERS: tuple[Layer, ...] = get_args(Layer)
_FIRST_LAYER_SORT = 100
# Pixels, so that rounding leaves no gap beside what covers the rest.
_OVERLAP = 2
_LONGEST_LAG = 0.1  # seconds
# A pixel's size beside that for which the portraits were drawn.
_SHARP_ENOUGH = 0.6, 1.5


class Stage:
    def __init__(self, base: ShowBase, library: Library, quality: Quality, forgiving: bool = False) -> None:
        self.library = library
        self.spec = library.spec("look/stage", StageSpec)
        self.quality = quality
        self.window = base.win
        self.root = base.render
        base.set_background_color(0, 0, 0)
        # The interface has no use for depth, and a software renderer pays to clear it.
        base.cam2d.node().get_display_region(0).set_clear_depth_active(False)
        # Nor has the field, until a model is drawn afresh in each frame.
        self.needs_depth = False
        self.shaders = Shaders(library, hdr=quality == "high", forgiving=forgiving)
        self.artwork = Artwork(library, forgiving)
        self.fonts = Fonts()
        self.camera = FieldCamera(base.cam)
        self.ground = Ground(base.win, self.camera.lens)
        self.portraits = Portraits(base.win, self.shaders, self.root)
        self._likeness: Likeness | None = None
        self.jolts = Jolts(self.spec)
        self._pipeline = StormPipeline(base, self.shaders, self.spec.bloom if quality == "high" else None)
        # Real seconds, times the animation speed. Effects and weather follow it, whatever the game's speed.
        self.now = self._finished_at = 0.0
        self._calm = False
        # How often the storm's lightning has struck. Thunder follows it.
        self.strikes = 0

        # Writing into these arrays reaches every shader without making new render states.
        self._time, self._effect_time, self._pixel = PTA_float([0.0]), PTA_float([0.0]), PTA_float([1.0])
        self._portrait_pixel = 1.0
        self._view = PTA_LVecBase4f.empty_array(1)
        ground = self.ground
        self._roots = base.render, base.render2d, *ground.roots
        for root in self._roots:
            root.set_shader_inputs(time=self._time, effect_time=self._effect_time)
            root.set_shader_inputs(pixel=self._pixel, view=self._view, opacity=1.0)
            root.set_shader_input("model_atlas", self.portraits.atlas.texture)
        base.render.set_shader_inputs(**ground.maps)

        bins = CullBinManager.get_global_ptr()
        for sort, layer in enumerate(LAYERS, _FIRST_LAYER_SORT):
            if bins.find_bin(layer) < 0:
                bins.add_bin(layer, CullBinManager.BT_fixed, sort)
        self._light_models()

    @property
    def budget(self) -> BudgetSpec:
        return self.spec.high if self.quality == "high" else self.spec.low

    @property
    def likeness(self) -> Likeness:
        """Most sittings never need it."""
        self._likeness = self._likeness or Likeness(self.window)
        return self._likeness

    @property
    def calm(self) -> bool:
        """Whether the player has asked for reduced motion."""
        return self._calm

    @calm.setter
    def calm(self, calm: bool) -> None:
        if calm != self._calm:
            self._calm = calm
            self._show_time()

    @property
    def idle_time(self) -> float:
        """The clock of what moves only for show. With reduced motion it stands still."""
        return STILL_TIME if self._calm else self.now

    def set_quality(self, quality: Quality) -> None:
        """Whatever is on the stage stays there."""
        if quality != self.quality:
            self.quality = quality
            likeness = [self._likeness.root] if self._likeness else []
            self.shaders.switch(quality == "high", (*self._roots, *self.portraits.roots, *likeness))
            self._pipeline.set_bloom(self.spec.bloom if quality == "high" else None)
            self.shaders.compile(self.window)
            self.ground.bake()

    def restyle(self) -> None:
        """Takes up a changed `stage.yaml`. A scene that is on the stage keeps its old weather."""
        self.spec = self.library.spec("look/stage", StageSpec)
        self.jolts.spec = self.spec
        self._pipeline.set_bloom(self.spec.bloom if self.quality == "high" else None)
        self.root.clear_light()
        self.root.find_all_matches("+Light").detach()
        self._light_models()

    def frame(self, view: View, uncovered: tuple[float, float] = (0.0, 1.0)) -> None:
        """Call it when the window's size or the view changes. Only the `uncovered` heights are drawn."""
        width, height = self.window.get_size()
        bottom, top = max(uncovered[0] - _OVERLAP / height, 0), min(uncovered[1] + _OVERLAP / height, 1)
        self.root.set_attrib(ScissorAttrib.make(0, 1, bottom, top))
        self.move(view)
        self._portrait_pixel = self._pixel[0]
        self._pipeline.resize()
        self.ground.resize(width, height)

    def move(self, view: View) -> None:
        """A pan or a zoom. Portraits are stretched until `sharpen` is called."""
        self.camera.show(view)
        self._view[0] = UnalignedLVecBase4f(*view)
        self._pixel[0] = view.width / self.window.get_x_size()
        self.ground.repaint()

    def sharpen(self) -> None:
        """Draws the portraits afresh, if the zoom has left them too coarse or too fine."""
        if not _SHARP_ENOUGH[0] <= self._pixel[0] / self._portrait_pixel <= _SHARP_ENOUGH[1]:
            self._portrait_pixel = self._pixel[0]
            self.ground.bake()

    def advance(self, real_seconds: float, pace: float = 1.0) -> None:
        self.jolts.set_pace(pace, self.now)
        self.now += real_seconds * pace
        self._show_time()

    def finish_frame(self) -> None:
        self.camera.nudge(*((0.0, 0.0) if self._calm else self.jolts.offset(self.now)))
        self.portraits.update(self.ground.stale, self._portrait_pixel, self.spec)
        if self._likeness:
            self._likeness.update(self.ground.stale)
        # Soft light can lag a frame unseen, but not after a gap, as before a single picture.
        high, flowing = self.quality == "high", 0 < self.now - self._finished_at < _LONGEST_LAG
        self._finished_at = self.now
        if not high:
            self.window.set_clear_depth_active(self.needs_depth)
        self.ground.update(with_surface=high or self.budget.splashes > 0, by_turns=flowing and not high)

    def _show_time(self) -> None:
        self._time[0], self._effect_time[0] = self.idle_time % CLOCK_SECONDS, self.now % CLOCK_SECONDS

    def _light_models(self) -> None:
        ambient = AmbientLight("ambient")
        ambient.set_color((*self.spec.ambient.light, 1))
        self.root.set_light(self.root.attach_new_node(ambient))
        for spec in self.spec.suns:
            sun = DirectionalLight("sun")
            sun.set_color((*spec.light, 1))
            path = self.root.attach_new_node(sun)
            path.set_hpr(spec.heading, spec.pitch, 0)
            self.root.set_light(path)
