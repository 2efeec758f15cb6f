"""Reads a PNG into a texture that filters and blends without dark or pale fringes."""

from pathlib import Path

import numpy as np
from panda3d.core import PNMImage, SamplerState, StringStream, Texture

from stormgate.content.errors import refuse
from stormgate.content.safety import read_bytes
from stormgate.render.engine_log import engine_log

MAX_SIDE = 2048
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ENDING = b"IEND"
_WIDTH, _HEIGHT = slice(16, 20), slice(20, 24)


def load_picture(file: Path) -> Texture:
    """Linear light, multiplied by alpha."""
    image = _read(file)
    image.make_rgb()
    if not image.has_alpha():
        image.add_alpha()
        image.alpha_fill(1)
    texture = Texture(file.name)
    texture.load(image)
    kind = np.uint8 if texture.get_component_width() == 1 else np.uint16
    stored = np.frombuffer(bytes(texture.get_ram_image_as("BGRA")), kind).reshape(-1, 4)
    texels = stored.astype(np.float32) / np.iinfo(kind).max
    color = texels[:, :3]
    color[:] = np.where(color < 0.04045, color / 12.92, ((color + 0.055) / 1.055) ** 2.4) * texels[:, 3:]
    texture.setup_2d_texture(image.get_x_size(), image.get_y_size(), Texture.T_float, Texture.F_rgba16)
    texture.set_ram_image(texels.tobytes())
    texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    texture.set_magfilter(SamplerState.FT_linear)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture


def blank_picture() -> Texture:
    texture = Texture("nothing")
    texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(bytes(4))
    return texture


def _read(file: Path) -> PNMImage:
    data = read_bytes(file)
    if not data.startswith(_SIGNATURE):
        refuse(file, "not a PNG picture")
    if _ENDING not in data:
        refuse(file, "the PNG is cut short")
    width, height = int.from_bytes(data[_WIDTH]), int.from_bytes(data[_HEIGHT])
    if max(width, height) > MAX_SIDE:
        refuse(file, f"{width}x{height} is past the limit of {MAX_SIDE} pixels a side")
    image = PNMImage()
    with engine_log():
        whole = image.read(StringStream(data), "picture.png")
    if not whole:
        refuse(file, "the PNG is damaged")
    return image
