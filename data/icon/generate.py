"""Draws the icon, a bolt across the Storm Gate, into this folder: `python data/icon/generate.py`.

Each size is drawn on its own, and the small ones leave out what would only blur. Shapes are distances:
negative inside, on a square from -1 to 1 with y up.
"""

import struct
import zlib
from itertools import pairwise
from pathlib import Path

import numpy as np

WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MAC_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
# macOS draws its icons with a margin.
MAC_SCALE = 0.86

BOLT = ((0.42, 0.99), (-0.40, -0.10), (-0.05, -0.13), (-0.42, -0.99), (0.42, 0.17), (0.06, 0.19))
FORKS = (
    ((0.20, -0.10), (0.33, -0.19), (0.35, -0.31), (0.49, -0.35)),
    ((0.33, -0.19), (0.45, -0.14), (0.58, -0.19)),
    ((-0.18, 0.16), (-0.31, 0.23), (-0.33, 0.35), (-0.47, 0.39)),
    ((-0.31, 0.23), (-0.44, 0.17), (-0.58, 0.21)),
)


def color(code):
    return np.array(list(bytes.fromhex(code))) / 255


def ramp(value, *codes):
    """From the first colour at 0 to the last at 1."""
    stops = np.array([color(code) for code in codes])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(value, places, channel) for channel in stops.T], axis=-1)


def to_line(x, y, points):
    nearest = np.inf
    for (ax, ay), (bx, by) in pairwise(points):
        dx, dy = bx - ax, by - ay
        along = np.clip(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - ax - along * dx, y - ay - along * dy))
    return nearest


def to_polygon(x, y, corners):
    outline = (*corners, corners[0])
    inside = np.zeros(x.shape, bool)
    for (ax, ay), (bx, by) in pairwise(outline):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
    return to_line(x, y, outline) * np.where(inside, -1, 1)


class Sheet:
    """Premultiplied, and drawn finer than its pixels."""

    def __init__(self, size, scale):
        self.size, self.fine = size, 8 if size <= 64 else 2
        count = size * self.fine
        axis = ((np.arange(count) + 0.5) / count * 2 - 1) / scale
        self.x, self.y = np.meshgrid(axis, -axis)
        self.radius, self.angle = np.hypot(self.x, self.y), np.arctan2(self.y, self.x)
        self.pixel = 2 / size / scale
        self.picture = np.zeros((count, count, 4))

    def fill(self, distance, paint, opacity=1.0):
        cover = (np.clip(0.5 - distance * self.fine / self.pixel, 0, 1) * opacity)[..., None]
        self.picture *= 1 - cover
        self.picture[..., :3] += cover * paint
        self.picture[..., 3:] += cover

    def pixels(self):
        mean = self.picture.reshape(self.size, self.fine, self.size, self.fine, 4).mean(axis=(1, 3))
        mean[..., :3] /= np.maximum(mean[..., 3:], 1e-6)
        return np.round(np.clip(mean, 0, 1) * 255).astype(np.uint8)


def draw(size, scale=1.0):
    sheet = Sheet(size, scale)
    x, y, radius, angle = sheet.x, sheet.y, sheet.radius, sheet.angle
    detailed, night = size >= 48, color("0b0a1e")
    inner, outer = (0.64, 0.84) if size >= 32 else (0.70, 0.93)
    edge = max(0.022, 0.55 * sheet.pixel)
    # From the upper left.
    lit = np.cos(angle - 2.2)

    if size >= 32:
        for along, across in ((x, y), (y, x)):
            spike = (abs(across) - (0.965 - abs(along)) * 0.8) / 1.28
            facet = np.where(
                (across * (1 if along is x else -1) > 0)[..., None], color("ffe98a"), color("c4801a")
            )
            spike = np.maximum(spike, inner - abs(along))
            sheet.fill(spike - edge, night)
            sheet.fill(spike, facet)

    sheet.fill(radius - outer - edge, night)
    depth = radius / inner
    arms = 0.5 + 0.5 * np.cos(3 * angle + 8.5 * np.sqrt(depth + 0.02))
    wisps = 0.5 + 0.5 * np.cos(11 * angle + 33 * np.sqrt(depth + 0.02))
    swirl = 0.30 * arms**2 + (0.09 * wisps * arms if detailed else 0)
    glow = (0.78 - 0.66 * depth + swirl) if size >= 32 else 0.62 - 0.3 * depth
    sheet.fill(radius - outer, ramp(glow, "0d0a30", "281a86", "1c4fd0", "14a8f0", "8ff4ff"))

    band = (radius - inner) / (outer - inner)
    ring = abs(radius - (inner + outer) / 2) - (outer - inner) / 2
    sheet.fill(ring - edge * 0.7, night, 0.85 if size >= 32 else 0)
    bevel = np.clip((band - 0.8) * 5, 0, 1) - np.clip((0.2 - band) * 5, 0, 1) if detailed else 0
    sheet.fill(ring, ramp(0.58 + lit * (0.2 + 0.3 * bevel), "6e3c08", "c07c14", "ffc21f", "ffe680", "fffbe0"))
    if detailed:
        step = np.pi / 8
        aside = abs((angle + step / 2) % step - step / 2) * radius
        stud = (aside / 0.038 + abs(radius - (inner + outer) / 2) / 0.056 - 1) * 0.031
        sheet.fill(stud - 0.008, color("5a3208"))
        sheet.fill(stud + 0.005, color("7df0ff"))
        for fork in FORKS:
            distance = to_line(x, y, fork)
            sheet.fill(radius - inner, color("5fe4ff"), 0.55 * np.exp(-distance / 0.035))
            sheet.fill(distance - 0.016 * (1.35 - depth), color("ffffff"))

    bolt = to_polygon(x * 1.05, y * 1.05, BOLT) - (0.0 if size >= 32 else 0.012)
    sheet.fill(radius - inner, color("5fe4ff"), 0.5 * np.exp(-np.maximum(bolt, 0) / 0.09) * (size >= 32))
    sheet.fill(bolt - max(0.036, 0.6 * sheet.pixel), night, 0.92)
    sheet.fill(bolt, ramp(-bolt / 0.05, "8cf0ff", "ffffff") if detailed else color("ffffff"))
    return sheet.pixels()


def png(pixels):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    # Each row as its difference from the one above, which is the format's filter 2.
    rows = b"".join(b"\2" + row.tobytes() for row in np.diff(pixels, axis=0, prepend=np.uint8(0)))
    header = struct.pack(">2I5B", len(pixels), len(pixels), 8, 6, 0, 0, 0)
    parts = (chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(rows, 9)), chunk(b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


def bitmap(pixels):
    """Bottom row first, blue first, and then a mask that the alpha makes needless."""
    size = len(pixels)
    header = struct.pack("<I2i2H24x", 40, size, 2 * size, 1, 32)
    return header + pixels[::-1, :, [2, 1, 0, 3]].tobytes() + bytes(size * 4 * -(-size // 32))


def ico():
    images = [(png if size == 256 else bitmap)(draw(size)) for size in WINDOWS_SIZES]
    table, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in zip(WINDOWS_SIZES, images, strict=True):
        table += struct.pack("<2B2x2H2I", size % 256, size % 256, 1, 32, len(image), offset)
        offset += len(image)
    return table + b"".join(images)


def icns():
    def chunk(kind, body):
        return kind + struct.pack(">I", len(body) + 8) + body

    return chunk(
        b"icns", b"".join(chunk(kind, png(draw(size, MAC_SCALE))) for kind, size in MAC_SIZES.items())
    )


def installer_picture():
    """The icon on a night sky, as the bitmap beside the Windows installer's last page."""
    (width, height), size, top = (164, 314), 140, 60
    sky = np.linspace((42, 30, 84), (11, 11, 22), height)[:, None].repeat(width, axis=1)
    icon, left = draw(size), (width - size) // 2
    behind = sky[top : top + size, left : left + size]
    behind += (icon[..., :3] - behind) * (icon[..., 3:] / 255)
    rows = sky.round().astype(np.uint8)[::-1, :, ::-1].tobytes()
    return struct.pack("<2sI4x2I2i2H24x", b"BM", 54 + len(rows), 54, 40, width, height, 1, 24) + rows


if __name__ == "__main__":
    Path(__file__).with_name("installer.bmp").write_bytes(installer_picture())
    for suffix, content in {"png": png(draw(256)), "ico": ico(), "icns": icns()}.items():
        Path(__file__).with_name(f"icon.{suffix}").write_bytes(content)
