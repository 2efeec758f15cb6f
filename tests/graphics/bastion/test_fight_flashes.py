"""A full board in a boss fight keeps to the flash limit at its top speed."""

from tests.graphics.bastion.melee import film_melee
from tests.graphics.flashes import AREA, flickering, light_rises, most_in_a_second, red_rises, widest


def test_the_thickest_fight_at_top_speed_keeps_to_the_limit(desk):
    desk.app.services.stage.set_quality("low")
    try:
        frames, heard = film_melee(desk)
    finally:
        desk.tidy()
    assert heard["shot-landed"] > 50
    assert heard["row-fired"] > 3
    found = light_rises(frames)
    assert most_in_a_second(found) <= 3
    # A film at 60 frames a second flickers over up to a third more.
    assert 0 < flickering(found) < 0.7 * AREA
    assert widest(red_rises(frames)) < AREA
