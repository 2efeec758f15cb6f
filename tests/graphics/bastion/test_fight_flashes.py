"""A full board in a boss fight keeps to the flash limit at its top speed."""

from tests.graphics.bastion.melee import film_melee
from tests.graphics.flashes import assert_within_the_limit


def test_the_thickest_fight_at_top_speed_keeps_to_the_limit(desk):
    desk.app.services.stage.set_quality("low")
    try:
        frames, heard = film_melee(desk)
    finally:
        desk.tidy()
    assert heard["shot-landed"] > 50
    assert heard["row-fired"] > 3
    assert_within_the_limit(frames, 0.7)
