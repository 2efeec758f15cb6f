"""The thickest fight at 10x keeps to the flash limit at the closest zoom, where it covers most."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.graphics.expedition.melee import film_melee
from tests.graphics.flashes import AREA, flickering, light_rises, most_in_a_second, red_rises, widest


def test_the_thickest_fight_at_10x_keeps_to_the_limit():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        frames, heard = pool.submit(film_melee).result()
    assert heard["shot-landed"] > 100
    assert heard["enemy-killed"] > 10
    found = light_rises(frames)
    assert most_in_a_second(found) <= 3
    # A film at 60 frames a second flickers over up to two thirds more.
    assert 0 < flickering(found) < 0.6 * AREA
    assert widest(red_rises(frames)) < AREA
