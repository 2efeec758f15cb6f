"""Towers by the damage that they dealt."""

from collections.abc import Iterable

from stormgate.screens.expedition.panels.base import Voice
from stormgate.screens.hud import boxes
from stormgate.screens.hud.boxes import Box, Dealer
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect


def towers_box(painter: Painter, voice: Voice, title: str, towers: Iterable[tuple[str, str, float]]) -> Box:
    """Each is its kind, its name and its damage."""

    def dealer(kind: str, name: str, damage: float) -> Dealer:
        def picture(painter: Painter, rect: Rect) -> None:
            voice.paint_model(painter, kind, rect)

        return Dealer(name, damage, voice.card_symbol(kind).color, picture)

    dealers = [dealer(*tower) for tower in towers]
    return boxes.dealers_box(painter, title, dealers, voice.say("others"), voice.symbol("tower"))
