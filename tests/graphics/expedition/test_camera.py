"""The camera glides, stays on the map, and takes the land along."""

import math
from itertools import pairwise

import numpy as np
import pytest

from tests.expedition.scenario import at, put, staged
from tests.graphics.expedition.survey import Survey, unlike


def test_a_zoom_eases_in_steps_that_shrink_and_keeps_the_pointed_spot_still(explore):
    player = explore(staged())
    camera, spot = player.session.camera, (800, 250)
    camera.zoom(-3)
    player.settle()
    pointed, scales = camera.to_field(spot), [camera.scale]
    player.move(spot)
    player.wheel(1)
    while camera.moving:
        scales.append(camera.scale)
        assert player.on_screen(pointed) == pytest.approx(spot, abs=0.5)
        player.frames(1)
    steps = [later - earlier for earlier, later in pairwise(scales)]
    assert len(steps) > 4
    assert all(step > following > 0 for step, following in pairwise(steps))
    assert camera.scale == pytest.approx(1.2 * scales[0])


@pytest.mark.parametrize(("window", "scale"), [((1280, 720), 100), ((1280, 720), 200), ((2560, 1080), 75)])
def test_the_widest_view_holds_the_map_and_the_closest_is_as_wide_on_any_canvas(explore, window, scale):
    player = explore(staged())
    player.set_canvas(window, scale)
    camera, free, points = player.session.camera, player.session.layout.free, player.run.grid.points
    camera.zoom(-50)
    player.frames(1)
    assert all(free.contains(camera.to_canvas(point)) for point in points)
    camera.zoom(50)
    camera.pan(1e6, 1e6)
    player.frames(1)
    # The flash limit is measured at this size.
    assert math.sqrt(camera.view.width * camera.view.height) == pytest.approx(460)
    assert min(math.dist(point, camera.to_field(free.centre)) for point in points) < 56


def test_the_painted_land_moves_with_a_pan_in_the_same_frame(explore):
    match = staged(sight=11)
    wood = at(match, -2, 2)
    put(match, "forest", wood)
    survey = Survey(explore(match))
    before = survey.picture()
    survey.session.camera.pan(120, -40, at_once=True)
    after = survey.picture()
    assert unlike(before[200:500, 300:900], after[200:500, 300:900]) > 0.1
    assert unlike(np.roll(before, (40, -120), (0, 1))[200:500, 300:900], after[200:500, 300:900]) < 0.01
