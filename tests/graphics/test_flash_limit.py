"""No more than three flashes a real second over a fifth of the screen, and none in saturated red."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tests.graphics.flashes import AREA, flickering, light_rises, most_in_a_second, red_rises, widest
from tests.graphics.tempest import SMOOTH, film_all


@pytest.fixture(scope="module")
def films():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(film_all).result()


@pytest.mark.parametrize("quality", ["high", "low"])
def test_the_worst_storm_at_10x_keeps_to_the_limit(films, quality):
    film = films[quality]
    assert min(film.strikes, *film.heard.values()) >= 4
    found = light_rises(film.frames)
    assert most_in_a_second(found) <= 3
    assert flickering(found) < AREA
    assert widest(red_rises(film.frames)) < AREA


def test_every_attuned_link_is_at_work_in_that_storm(films):
    assert len(films["high"].links | films["smooth"].links | films["low"].links) == 10


def test_it_flickers_within_the_limit_at_60_frames_a_second_too(films):
    assert flickering(light_rises(films["smooth"].frames), SMOOTH) < AREA


def test_the_measure_fails_a_strobe_that_the_game_does_not_limit(films):
    found = light_rises(films["unlimited strobe"].frames)
    assert most_in_a_second(found) == 5
    assert flickering(found) > AREA
    assert widest(red_rises(films["red strobe"].frames)) > AREA


def test_the_game_limits_that_strobe(films):
    assert 1 <= most_in_a_second(light_rises(films["strobe"].frames)) <= 2


def test_the_storms_own_lightning_is_no_flash(films):
    assert 0 < widest(light_rises(films["lightning"].frames)) < AREA / 2


def test_the_switch_removes_every_flash_and_shake(films):
    assert len(films["low"].camera_places) > 3
    assert len(films["switched off"].camera_places) == 1
    for name in ("switched off", "strobe switched off"):
        assert most_in_a_second(light_rises(films[name].frames)) == 0
