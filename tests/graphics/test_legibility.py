"""Every menu's text fits and can be read, at each scale and in each language."""

import pytest

from stormgate.content.library import Library
from stormgate.content.spec import Color
from stormgate.content.text import languages
from stormgate.ui import widgets
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect
from tests.graphics.legibility import contrast, faint_text, overflows
from tests.graphics.sights import CANVASES, menus

BOX = Rect(100, 100, 120, 40)
LONG = "Far too many words for such a little box as this one is"


@pytest.mark.parametrize("language", languages(Library()))
@pytest.mark.parametrize("canvas", CANVASES)
def test_the_text_of_every_menu_fits(player, canvas, language):
    player.set_canvas(*CANVASES[canvas], language)
    pages = None if canvas in ("100%", "200%") else 1
    faults = {name: overflows(player) for name in menus(player, pages)}
    assert {name: found for name, found in faults.items() if found} == {}
    assert len(faults) > 15


@pytest.mark.parametrize("canvas", ["100%", "200%"])
def test_the_text_of_every_menu_stands_out(player, canvas):
    player.set_canvas(*CANVASES[canvas], "en")
    player.app.services.stage.set_quality("low")
    faults = {name: faint_text(player) for name in menus(player, codex_pages=1)}
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_ratio_is_that_of_wcag():
    assert contrast((255, 255, 255), (0, 0, 0)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


def show(player, paint):
    class Sample(Panel):
        def model(self):
            return True

        def paint(self, painter, model):
            painter.box(BOX, painter.colors.card, painter.colors.outline)
            paint(painter, painter.styles.body, painter.colors.text)

    player.app.services.interface.show([Sample()])
    player.frames(1)


@pytest.mark.parametrize(
    ("paint", "fault"),
    [
        (lambda painter, *ink: painter.text(LONG, BOX.centre, *ink), "crosses the edge"),
        (lambda painter, *ink: widgets.button(painter, "button", BOX, LONG, print), "is shrunk"),
        (lambda painter, *ink: painter.paragraph(LONG, BOX.moved(300), *ink), "too tall"),
        (lambda painter, *ink: painter.text(LONG, (1200, 300), *ink), "cannot be brought into view"),
        (lambda painter, *ink: [painter.text(word, BOX.centre, *ink) for word in "AB"], "overlaps"),
        (lambda painter, *ink: painter.control("lost", BOX.moved(1100)), "leaves the canvas"),
    ],
)
def test_each_kind_of_overflow_is_found(player, paint, fault):
    show(player, paint)
    (found,) = overflows(player)
    assert fault in found


@pytest.mark.parametrize(("grey", "opacity", "faint"), [(0.9, 1, False), (0.45, 1, True), (0.9, 0.35, True)])
def test_faint_text_is_found(player, grey, opacity, faint):
    def paint(painter, style, _):
        painter.opacity = opacity
        painter.text("Words", BOX.centre, style, Color(grey, grey, grey), "centre")

    player.app.services.stage.set_quality("low")
    show(player, paint)
    assert bool(faint_text(player)) == faint
