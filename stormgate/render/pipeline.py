"""simplepbr's pipeline, with a bloom pyramid and a tone curve that keeps the palette."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import FrameBufferProperties, NodePath, PythonTask, SamplerState, Texture
from simplepbr import Pipeline

from stormgate.render.shaders import MAX_LIGHTS, Shaders
from stormgate.render.specs import BloomSpec

_BLOOM_DIVISORS = (4, 8, 16, 32, 64)
_FIRST_SORT = -100


def smooth_texture(name: str) -> Texture:
    texture = Texture(name)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    texture.set_minfilter(SamplerState.FT_linear)
    texture.set_magfilter(SamplerState.FT_linear)
    return texture


def color_buffer(floating: bool) -> FrameBufferProperties:
    properties = FrameBufferProperties()
    bits = 16 if floating else 8
    properties.set_rgba_bits(bits, bits, bits, bits)
    properties.set_float_color(floating)
    return properties


class StormPipeline(Pipeline):
    """Without `bloom` there is no HDR pass at all, since that pass is what slow machines pay for."""

    def __init__(self, base: ShowBase, shaders: Shaders, bloom: BloomSpec | None) -> None:
        # simplepbr looks at every attribute that is set once `_shader_ready` is on.
        self._shader_ready = False
        self._shaders = shaders
        self._bloom = bloom
        super().__init__(
            render_node=base.render,
            window=base.win,
            camera_node=base.cam,
            taskmgr=base.task_mgr,
            # Its shadows crash Mesa's software renderer, and multisampling doubles the cost of a frame.
            enable_shadows=False,
            msaa_samples=0,
            max_lights=MAX_LIGHTS,
        )
        base.render.clear_antialias()
        base.render.set_shader_input("camera_world_position", base.cam.get_pos(base.render))

    def resize(self) -> None:
        self._filtermgr.resizeBuffers()

    def set_bloom(self, bloom: BloomSpec | None) -> None:
        self._filtermgr.cleanup()
        self._bloom = bloom
        self._setup_tonemapping()

    def _update(self, task: PythonTask) -> int:
        # simplepbr's task serves shadows and a moving camera, and there are neither.
        return task.DS_done

    def _setup_tonemapping(self) -> None:
        if self._bloom is None:
            return
        self._filtermgr.nextsort = _FIRST_SORT
        # Once it is ready, simplepbr starts by cleaning up, which would undo the sort.
        ready, self._shader_ready = self._shader_ready, False
        super()._setup_tonemapping()
        self._shader_ready = ready
        screen = self._post_process_quad
        scene = screen.get_shader_input("tex").get_texture()
        scene.set_wrap_u(SamplerState.WM_clamp)
        scene.set_wrap_v(SamplerState.WM_clamp)

        first, *others = _BLOOM_DIVISORS
        levels = [self._pass("bloom_bright", first, source=scene, threshold=self._bloom.threshold)]
        for divisor in others:
            levels.append(self._pass("bloom_down", divisor, source=levels[-1]))
        bloom = levels.pop()
        for divisor in reversed(_BLOOM_DIVISORS[:-1]):
            bloom = self._pass("bloom_up", divisor, source=bloom, finer=levels.pop())
        self._shade(screen, "tonemap", scene=scene, bloom=bloom, bloom_strength=self._bloom.strength)

    def _pass(self, name: str, divisor: int, **inputs: object) -> Texture:
        texture = smooth_texture(name)
        quad = self._filtermgr.renderQuadInto(name, div=divisor, colortex=texture, fbprops=color_buffer(True))
        if quad is None:
            raise RuntimeError("the graphics driver gave no floating-point buffer")
        self._shade(quad, name, **inputs)
        return texture

    def _shade(self, quad: NodePath, name: str, **inputs: object) -> None:
        quad.set_shader(self._shaders.get("post/screen.vert", f"post/{name}.frag"))
        quad.set_shader_inputs(**inputs)
