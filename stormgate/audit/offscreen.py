"""A context to compile shaders in, with no window and no game."""

from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    WindowProperties,
)

from stormgate.render import display as displays
from stormgate.render.display import Display
from stormgate.render.engine_log import engine_log

_SIZE = (16, 16)


def open_buffer() -> GraphicsOutput:
    """Raises UserError where there is no OpenGL."""
    display = Display(_SIZE, "high", offscreen=True)
    displays.configure(display, "check")
    engine = GraphicsEngine.get_global_ptr()
    with engine_log():
        pipe = GraphicsPipeSelection.get_global_ptr().make_default_pipe()
        wanted = FrameBufferProperties.get_default(), WindowProperties(size=_SIZE)
        buffer = pipe and engine.make_output(pipe, "check", 0, *wanted, GraphicsPipe.BF_refuse_window)
    if not buffer:
        raise displays.no_graphics(display)
    # Drawing a frame makes its context the current one.
    engine.render_frame()
    displays.require_shaders(buffer)
    return buffer
