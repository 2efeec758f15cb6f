"""A model's picture on a panel."""

from stormgate.render.stage import Stage
from stormgate.screens.expedition import pictures
from stormgate.ui.drawings import Picture
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


def paint_figure(painter: Painter, stage: Stage, figure: pictures.Picture, rect: Rect) -> None:
    """It lies over the panel's boxes and under its text."""
    for place, (left, top, right, bottom) in figure.fitted(rect):
        uv = left, bottom, right, top
        painter.picture(Picture(stage.portraits.atlas.texture, uv, "cards/model.frag"), place)
