"""Real time into whole ticks."""

import pytest

from stormgate.match.clock import Clock


@pytest.mark.parametrize("frame_rate", [15, 60, 144, 240])
@pytest.mark.parametrize(("speed", "ticks"), [(0.5, 900), (1, 1800), (3, 5400), (10, 18_000)])
def test_a_minute_holds_30_ticks_a_second_times_the_speed_at_any_frame_rate(speed, ticks, frame_rate):
    clock = Clock()
    clock.speed = speed
    assert sum(clock.advance(1 / frame_rate) for _ in range(60 * frame_rate)) == ticks


def test_a_stall_drops_time_instead_of_catching_up():
    clock = Clock()
    assert [clock.advance(seconds) for seconds in (60, 0, 1 / 60)] == [7, 0, 1]


def test_a_pause_runs_no_ticks_owes_none_and_holds_the_picture_still():
    clock = Clock()
    clock.advance(1 / 120)
    clock.paused = True
    assert (clock.advance(0.2), clock.blend) == (0, 0.25)
    clock.paused = False
    assert (clock.advance(1 / 120), clock.blend) == (0, 0.5)


def test_the_blend_stays_between_two_ticks():
    clock = Clock()
    for _ in range(1000):
        clock.advance(1 / 90)
        assert 0 <= clock.blend < 1
