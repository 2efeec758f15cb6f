"""Shows a picture as a colour-blind player sees it.

    python -m tests.graphics.colour_vision in.png out.png              all four sights on one sheet
    python -m tests.graphics.colour_vision in.png out.png greyscale    just that one

The three dichromacies are the matrices for severity 1.0 of Machado, Oliveira and Fernandes, "A
Physiologically-based Model for Simulation of Color Vision Deficiency" (2009), applied in linear light.
"""

import argparse

import numpy as np
from PIL import Image, ImageDraw

_LUMINANCE = (0.2126, 0.7152, 0.0722)

SIGHTS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
    "greyscale": (_LUMINANCE, _LUMINANCE, _LUMINANCE),
}


def simulate(picture, sight):
    """Takes and gives sRGB from 0 to 255: a colour, or an array of any shape that ends in one."""
    srgb = np.asarray(picture)[..., :3] / 255
    linear = np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    seen = (linear @ np.transpose(SIGHTS[sight])).clip(0, 1)
    return np.rint(255 * np.where(seen < 0.0031308, seen * 12.92, 1.055 * seen ** (1 / 2.4) - 0.055)).astype(
        int
    )


def sheet(picture):
    """The four sights, two by two, each with its name."""
    height, width = np.shape(picture)[:2]
    page = Image.new("RGB", (2 * width, 2 * height))
    for index, sight in enumerate(SIGHTS):
        left, top = index % 2 * width, index // 2 * height
        page.paste(_image(simulate(picture, sight)), (left, top))
        ImageDraw.Draw(page).text(
            (left + 8, top + height - 8),
            sight,
            anchor="ld",
            font_size=18,
            stroke_width=3,
            stroke_fill="black",
        )
    return page


def _image(picture):
    return Image.fromarray(picture.astype(np.uint8))


def main(arguments=None):
    parser = argparse.ArgumentParser(description="Shows a picture as a colour-blind player sees it.")
    parser.add_argument("picture")
    parser.add_argument("out")
    parser.add_argument("sight", nargs="?", choices=SIGHTS, help="all four on one sheet if left out")
    options = parser.parse_args(arguments)
    try:
        picture = np.asarray(Image.open(options.picture).convert("RGB"))
        (_image(simulate(picture, options.sight)) if options.sight else sheet(picture)).save(options.out)
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
