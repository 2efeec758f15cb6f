"""The thickest fight at 10x keeps to the flash limit, as a run opens and at the closest zoom."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tests.graphics.expedition.melee import film_melee
from tests.graphics.flashes import AREA, flickering, light_rises, most_in_a_second, red_rises, widest


@pytest.fixture(scope="module")
def films():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(film_melee).result()


@pytest.mark.parametrize("zoom", ["opening", "closest"])
def test_the_thickest_fight_at_10x_keeps_to_the_limit(films, zoom):
    frames, heard = films[zoom]
    assert heard["shot-landed"] > 100
    assert heard["enemy-killed"] > 15
    found = light_rises(frames)
    assert most_in_a_second(found) <= 3
    assert 0 < flickering(found) < AREA
    assert widest(red_rises(frames)) < AREA
