"""The thickest fight at 10x keeps to the flash limit at the closest zoom, where it covers most."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.graphics.expedition.melee import film_melee
from tests.graphics.flashes import assert_within_the_limit


def test_the_thickest_fight_at_10x_keeps_to_the_limit():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        frames, heard = pool.submit(film_melee).result()
    assert heard["shot-landed"] > 100
    assert heard["enemy-killed"] > 10
    assert_within_the_limit(frames, 0.6)
