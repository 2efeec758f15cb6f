"""Reads the finished frame back."""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GraphicsOutput, PNMImage, StringStream


def pixels(window: GraphicsOutput) -> NDArray[np.uint8]:
    """Rows from the top, as red, green and blue."""
    texture = window.get_screenshot()
    flat = np.frombuffer(bytes(texture.get_ram_image_as("RGB")), np.uint8)
    return flat.reshape(texture.get_y_size(), texture.get_x_size(), 3)[::-1]


def png(window: GraphicsOutput) -> bytes:
    image, stream = PNMImage(), StringStream()
    window.get_screenshot(image)
    # What blending left in the alpha channel is not transparency.
    image.remove_alpha()
    image.write(stream, "frame.png")
    return bytes(stream.get_data())
