import pytest

from stormgate.desktop.placement import Area, place


@pytest.mark.parametrize(
    ("room", "size"),
    [
        ((1280, 720), (1280, 720)),
        ((1362, 690), (1227, 690)),  # a 1366x768 laptop, less its taskbar and a title bar
        ((1020, 560), (996, 560)),
        ((1916, 1000), (1600, 900)),
        ((3832, 2000), (3200, 1800)),
        ((5116, 1360), (1920, 1080)),
        ((1076, 1840), (1076, 605)),
        ((0, 0), (320, 180)),
    ],
)
def test_a_first_window_suits_the_screen(room, size):
    assert place(Area(0, 0, *room), None, None)[2:] == size


def test_a_window_opens_in_the_middle_of_its_monitor():
    assert place(Area(1920, 30, 1600, 900), None, (1000, 500)) == (2220, 230, 1000, 500)


def test_a_remembered_size_gives_way_to_the_screen_but_one_that_is_asked_for_does_not():
    room = Area(0, 30, 1366, 700)
    assert place(room, None, (3200, 600)) == (0, 80, 1366, 600)
    assert place(room, None, (1, 1))[2:] == (320, 180)
    assert place(room, (3200, 1800), (800, 600)) == (0, 30, 3200, 1800)


def test_the_free_area_of_a_desktop_is_cut_to_one_monitor():
    monitor = Area(1920, 0, 1920, 1080)
    assert monitor.within(Area(0, 32, 3840, 1048)) == (1920, 32, 1920, 1048)
    assert monitor.within(Area(0, 0, 1920, 1080)) == monitor
