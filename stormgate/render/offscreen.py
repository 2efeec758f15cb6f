"""Buffers that are drawn only now and then."""

from typing import Any

from panda3d.core import GraphicsOutput, GraphicsPipe, WindowProperties

from stormgate.render.pipeline import color_buffer


def offscreen_buffer(window: GraphicsOutput, name: str, sort: int, depth: bool) -> Any:
    """It can be resized, is cleared to nothing, and starts inactive."""
    properties = color_buffer(floating=False)
    properties.set_depth_bits(24 * depth)
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
    size = WindowProperties(size=(16, 16))
    buffer = window.get_engine().make_output(
        window.get_pipe(), name, sort, properties, size, flags, window.get_gsg(), window
    )
    buffer.set_clear_color((0, 0, 0, 0))
    buffer.set_clear_color_active(True)
    buffer.set_clear_depth_active(depth)
    buffer.set_active(False)
    return buffer
