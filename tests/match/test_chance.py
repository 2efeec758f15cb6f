"""Random streams."""

import hashlib
from collections import Counter
from itertools import permutations

import pytest

from stormgate.match.chance import Chance, Stream


def stream_at(state):
    stream = Stream(0, "")
    stream.state = state
    return stream


@pytest.mark.parametrize(
    ("state", "outputs"),
    [
        (0, [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]),
        (1234567, [6457827717110365317, 3203168211198807973, 9817491932198370423]),
    ],
)
def test_a_stream_gives_the_known_values_of_splitmix64(state, outputs):
    stream = stream_at(state)
    assert [stream.bits() for _ in outputs] == outputs


def test_a_stream_starts_from_the_sha256_of_its_seed_and_name():
    # Changing this would give every seed another map and break every replay.
    assert Stream(7, "map").state == int.from_bytes(hashlib.sha256(b"7/map").digest()[:8], "little")


def test_draws_scale_the_high_bits():
    # The first output from state 0 is 0.88331... of the way through its range.
    assert stream_at(0).below(1000) == 883
    assert stream_at(0).uniform(-10, 10) == pytest.approx(7.666216, abs=1e-6)
    assert stream_at(0).choice("abcdefghij") == "i"


def test_a_shuffle_gives_every_order_about_equally_often_and_leaves_its_input_alone():
    stream, items = Stream(1, "cards"), [1, 2, 3]
    orders = Counter(tuple(stream.shuffled(items)) for _ in range(3000))
    assert set(orders) == set(permutations([1, 2, 3]))
    assert 420 < min(orders.values()) <= max(orders.values()) < 580
    assert items == [1, 2, 3]


def test_drawing_from_one_stream_does_not_shift_another():
    quiet, busy = Chance(5), Chance(5)
    busy["weather"].bits()
    assert [busy["map"].bits() for _ in range(3)] == [quiet["map"].bits() for _ in range(3)]


def test_a_streams_saved_state_continues_it():
    chance = Chance(5)
    first = chance["map"].bits()
    restored = stream_at(chance.state()["map"])
    assert restored.bits() == chance["map"].bits() != first
