"""Look files that are saved while an Expedition is on screen."""

import pytest

from stormgate.render.instances import STATE
from stormgate.screens.expedition.panels.interactions import InteractionList
from stormgate.screens.expedition.symbols import symbol
from tests.expedition import scenario
from tests.graphics.expedition.player import dealt


def panel(player, kind):
    return next(slot.panel for slot in player.app.services.interface.slots if isinstance(slot.panel, kind))


def test_a_saved_look_reaches_the_panels_and_the_camera_without_a_command(explore, studio):
    match = dealt("arrow")
    scenario.put(match, "marketplace", scenario.at(match, 0, 2))
    player = explore(match)
    studio.save(
        {
            "data/look/expedition_symbols.yaml": 'marketplace: {icon: star, color: "#ff00ff"}',
            "data/look/expedition_land.yaml": "camera: {notch: 1.1}",
        }
    )
    (place,) = panel(player, InteractionList).model()[0]
    assert place.symbol.icon == "star"

    camera = player.session.camera
    before = camera.scale
    camera.zoom(1)
    player.settle()
    assert camera.scale == pytest.approx(1.1 * before)


def test_a_recipes_emblem_follows_the_icons_into_a_larger_atlas(explore, studio):
    match = dealt()
    scenario.play(match, "forest", *scenario.cells(match, (0, 2), (1, 2), (0, 3)))
    session = explore(match).session
    icon = symbol(session.services.library, "thicket").icon
    before = session.kit.icons.uv(icon)
    studio.save({"data/look/icons.yaml": "".join(f"dot{n}: {{discs: [[12, 12, 4]]}}\n" for n in range(16))})
    (emblem,) = studio.app.screen.field._marks._recipes._emblems.rows
    assert before != session.kit.icons.uv(icon) == pytest.approx(tuple(emblem[STATE : STATE + 4]))
