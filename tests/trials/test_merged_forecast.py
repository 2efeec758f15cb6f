"""Storm Sight where Stones of two Ley Lines merge: both lines share the fate of the one Stone."""

import pytest

from stormgate.modes.defense.commands import PlaceConduit
from stormgate.modes.defense.forecast import foresee
from tests.defense.foresight import foreseen, really
from tests.trials.levels import start

FORK = {
    "map": {
        "lines": {
            "west": {"points": [[-300, 60], [-220, 0], [0, 0]]},
            "south": {"joins": "west", "points": [[-300, -75], [-220, 0]]},
        },
        "junctions": {"a": [-70, 70], "b": [-70, -70]},
    },
    "waves": [[{"kind": "stone", "hp": 10, "line": "west"}, {"kind": "stone", "line": "south"}]],
    "gate_hp": 100,
}


def forecast_of(workshop, *commands, **changes):
    library = workshop.library(**FORK | changes)
    match = start(library)
    for command in commands:
        match.submit(command)
    forecast = foresee(library, match)
    real, heard = really(match)
    assert "enemies-merged" in {event.name for event in heard}
    assert foreseen(forecast) == real
    return forecast


def test_a_line_does_not_hold_because_its_stone_leaks_inside_another(workshop):
    forecast = forecast_of(workshop)
    assert forecast.leaks == 1
    assert [(line.leaks, line.reach, line.damage) for line in forecast.lines] == [
        (1, line.length, forecast.damage / 2) for line in forecast.lines
    ]


def test_both_lines_end_where_the_merged_stone_dies(workshop):
    west, south = forecast_of(workshop, PlaceConduit(0)).lines
    assert (west.leaks, south.leaks, west.deaths, south.deaths) == (0, 0, (west.reach,), (south.reach,))
    assert west.length != south.length
    assert west.length - west.reach == pytest.approx(south.length - south.reach)
