"""The Hammer Conduit, which rings like an anvil, and the Hammer Stones, which are all weight."""

from functools import partial

from .instruments import bronze, wood
from .noises import arc, blast, burst, crackle, grinding, rubble, taiko, thud
from .recipes import Folder
from .space import room
from .synth import Random, Signal, driven, hertz, layers, run

FOLDER = Folder("hammers")
one, three = FOLDER.one, FOLDER.three


@three
def hammer_pound(random: Random) -> Signal:
    blow = layers(
        0.6 * burst(random, 700, 5000, 0.007), taiko(random, hertz("D3"), 0.07), 0.4 * bronze("A4", 0.07)
    )
    return room(random, layers(blow, (0.03, 0.4 * rubble(random, 0.06))), 0.6, 0.22)


@one
def hammer_place(random: Random) -> Signal:
    setting = layers(thud(220, hertz("D2"), 0.08), 0.6 * rubble(random, 0.09), 0.5 * bronze("D4", 0.16))
    return room(random, layers(setting, (0.16, 0.5 * bronze("A4", 0.2)), (0.16, 0.5 * wood("A3"))), 1.0, 0.3)


def _stone_pound(random: Random, size: int) -> Signal:
    """Lower and longer with size, and the ground answers with one more aftershock."""
    pitch, decay = hertz(("A2", "F2", "D2", "A1")[size]), 0.13 + 0.07 * size
    blow = layers(
        0.7 * burst(random, 400, 3500, 0.012 + 0.005 * size),
        taiko(random, pitch, decay),
        (0.5 + 0.2 * size) * blast(random, decay),
    )
    shocks = [(0.13 * step, 0.5 / step * taiko(random, pitch * 0.75, 0.12)) for step in range(1, size + 1)]
    debris = (0.04, (0.6 + 0.15 * size) * rubble(random, decay))
    return room(random, layers(driven(0.7 * blow, 1.5 + 0.4 * size), debris, *shocks), 0.9 + 0.3 * size, 0.3)


FOLDER.shots |= {f"hammers/stone{size}_pound": partial(_stone_pound, size=size) for size in range(4)}


@one
def stone_arrival(random: Random) -> Signal:
    waking = layers(grinding(random, 140, 330, 0.55), (0.5, 0.8 * taiko(random, hertz("D2"), 0.14)))
    return room(random, layers(waking, (0.5, 0.5 * rubble(random, 0.15))), 1.1, 0.3)


@one
def stone_merge(random: Random) -> Signal:
    """Two knocks that become one deeper."""
    knocks = run(
        [0.6 * layers(wood(note, 0.03), thud(300, hertz(note), 0.04)) for note in ("A3", "F3")], 0.08
    )
    fused = layers(
        taiko(random, hertz("D2"), 0.25), 0.5 * bronze("D3", 0.35), 0.4 * arc(random, "D2", 0.2, 0.6)
    )
    return room(
        random, layers(knocks, (0.05, 0.7 * grinding(random, 500, 160, 0.25)), (0.28, fused)), 1.3, 0.3
    )


@one
def stone_death(random: Random) -> Signal:
    """It splits, and the pieces bounce away."""
    split = layers(burst(random, 1200, 9000, 0.012), 1.2 * crackle(random, 0.05, 900, 6000, 900))
    pieces = [
        (0.1 + moment, (0.55 - moment / 2) * wood(note, 0.022))
        for moment, note in zip(
            random.uniform(0, 0.8, 11).tolist(), random.uniform(55, 79, 11).tolist(), strict=True
        )
    ]
    fall = layers(split, (0.04, 0.9 * blast(random, 0.16)), (0.06, rubble(random, 0.28)), *pieces)
    return room(random, fall, 1.1, 0.3)
