"""How samples are taken and summed up."""

from stormgate.bench.timing import Measurement, compare


def test_a_measurement_is_the_median_and_the_99th_percentile():
    measurement = Measurement.of([float(ms) for ms in range(200, 0, -1)], [1.0, 201.0, 900.0])
    assert measurement[:3] == (100.5, 198.0, 201.0)
    assert measurement.speedup == 2


def test_both_sides_are_called_equally_often_and_in_turns():
    calls = []
    compare(lambda: calls.append("work") or 1, lambda: calls.append("baseline") or 1, calls=60, warm_up=5)
    assert calls.count("work") == calls.count("baseline") == 65
    assert set(calls[10:60]) == {"work", "baseline"}
