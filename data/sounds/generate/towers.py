"""Expedition's towers, and what their shots do to armour, shields and legs."""

from .building import chimes
from .instruments import bronze, glass, harp, wood
from .land import creak
from .noises import blast, bubbles, burst, chirp, crackle, rubble, thud, whoosh
from .recipes import Folder
from .space import room
from .synth import Random, Signal, band, clock, driven, glide, held, hertz, layers, run, sine, struck

FOLDER = Folder("expedition")
one, three = FOLDER.one, FOLDER.three


@three
def bow(random: Random) -> Signal:
    string = layers(
        harp(random.uniform(49, 52), 0.035), 0.6 * wood("A3", 0.012), 0.4 * burst(random, 900, 4000, 0.004)
    )
    return room(random, layers(string, (0.015, 0.35 * whoosh(random, 3000, 1200, 0.13, 0.15))), 0.4, 0.16)


@three
def cannon(random: Random) -> Signal:
    barrel = layers(thud(random.uniform(280, 340), hertz("A2"), 0.055), 0.9 * burst(random, 150, 1500, 0.04))
    return room(random, layers(driven(barrel, 2), 0.4 * burst(random, 1500, 6000, 0.007)), 0.8, 0.25)


@one
def flare(random: Random) -> Signal:
    """The Scout's."""
    parts = layers(
        0.4 * burst(random, 2000, 7000, 0.003), 0.6 * chirp(hertz("D5"), hertz("A5"), 0.025, depth=0.5)
    )
    return room(random, layers(parts, 0.25 * whoosh(random, 2000, 4200, 0.1, 0.2)), 0.6, 0.25)


@three
def spray(random: Random) -> Signal:
    jet = layers(0.7 * whoosh(random, 1300, 3400, 0.15, 0.15), 0.6 * chirp(380, hertz("A5"), 0.016, depth=0))
    return room(random, layers(jet, (0.03, 0.3 * bubbles(random, 4, 0.1, 900, 2000))), 0.6, 0.25)


@three
def dart(random: Random) -> Signal:
    twig = layers(burst(random, 1200, 5000, 0.004), 0.7 * wood(random.uniform(70, 76), 0.01))
    return room(random, layers(twig, (0.01, 0.55 * whoosh(random, 700, 2300, 0.08, 0.25))), 0.4, 0.18)


@one
def sunbeam(random: Random) -> Signal:
    time = clock(0.45)
    chord = layers(*(sine(time, hertz(note) * (1 + 0.004 * sine(time, 31))) for note in ("D4", "A4", "E5")))
    glare = driven(0.4 * chord, 2.5) * struck(time, 0.14, 0.02)
    return room(
        random,
        layers(0.5 * glare, 0.6 * whoosh(random, 3500, 600, 0.4, 0.1), 0.5 * crackle(random, 0.1)),
        0.9,
        0.3,
    )


@one
def whirlpool(random: Random) -> Signal:
    time = clock(0.6)
    swirl = band(random, time, glide(time, 1400, 420, 0.3) * (1 + 0.3 * sine(time, 7)), 220) * held(
        time, 0.06, 0.45
    )
    return room(
        random,
        layers(0.6 * burst(random, 600, 5000, 0.04), swirl, 0.35 * bubbles(random, 12, 0.45, 350, 1100)),
        0.8,
        0.3,
    )


@one
def roots(random: Random) -> Signal:
    soil = layers(0.6 * thud(200, 110, 0.04), 0.6 * rubble(random, 0.08))
    return room(random, layers(soil, (0.02, 0.8 * creak(random, 45, 120, 0.22))), 0.6, 0.22)


@three
def ignite(random: Random) -> Signal:
    flame = layers(burst(random, 120, 900, 0.09, 0.03), 0.3 * whoosh(random, 600, 1800, 0.25, 0.2))
    return room(
        random, layers(driven(flame, 1.6), (0.05, 0.6 * crackle(random, 0.12, a_second=120))), 0.6, 0.22
    )


@one
def freeze(random: Random) -> Signal:
    rime = layers(crackle(random, 0.09, 2500, 10000, 1100), 0.3 * whoosh(random, 2500, 6500, 0.2, 0.7))
    return room(random, layers(rime, (0.13, 0.35 * chimes("A6 D6", 0.01, 0.12))), 0.9, 0.35)


@one
def daze(random: Random) -> Signal:
    time = clock(0.4)
    ring = sine(time, hertz("A5") * (1 + 0.03 * sine(time, 13))) * struck(time, 0.11, 0.01)
    return room(random, layers(wood("D4", 0.03), (0.02, 0.3 * ring)), 0.6, 0.25)


@one
def venom(random: Random) -> Signal:
    fizz = layers(0.25 * burst(random, 3000, 8000, 0.07, 0.03), 0.7 * bubbles(random, 7, 0.22, 380, 850))
    return room(random, layers(0.6 * burst(random, 400, 1800, 0.012), (0.02, fizz)), 0.5, 0.2)


@one
def sunder(random: Random) -> Signal:
    """A plate splits, and sags out of tune."""
    split = layers(burst(random, 1200, 6000, 0.01), 0.8 * crackle(random, 0.05, 900, 5000))
    return room(random, layers(split, (0.02, 0.45 * chirp(hertz("A4"), hertz("Eb4"), 0.07, 2.76))), 0.5, 0.2)


@one
def mark(random: Random) -> Signal:
    return room(random, run([glass("D6", 0.03), 0.6 * glass("D6", 0.05)], 0.07), 0.5, 0.25)


@one
def armour_death(random: Random) -> Signal:
    """The body drops, and its plates after it."""
    notes = random.uniform(64, 79, 4).tolist()
    plates = run([0.75**fallen * bronze(note, 0.035) for fallen, note in enumerate(notes)], 0.065)
    body = layers(thud(210, 110, 0.045), 0.7 * burst(random, 250, 2200, 0.03))
    return room(random, layers(body, (0.04, 0.7 * plates)), 0.5, 0.2)


@three
def clank(random: Random) -> Signal:
    plate = layers(bronze(random.uniform(78, 83), 0.028), 0.5 * bronze(random.uniform(68, 72), 0.02))
    return room(random, layers(0.6 * burst(random, 2000, 8000, 0.004), plate), 0.35, 0.18)


@one
def ward(random: Random) -> Signal:
    """A hit that a shield has swallowed."""
    return room(
        random, layers(chirp(hertz("A5"), hertz("D5"), 0.035, 1.5, 0.8), 0.25 * glass("A5", 0.05)), 0.5, 0.3
    )


@one
def shield_break(random: Random) -> Signal:
    shards = run([0.3 * glass(note, 0.05) for note in random.uniform(86, 102, 8).tolist()], 0.024)
    crack = layers(burst(random, 2000, 10000, 0.012), 0.5 * chirp(hertz("D6"), hertz("D4"), 0.06, 1.5, 1))
    return room(random, layers(crack, (0.015, shards), 0.6 * crackle(random, 0.07, 3000, 11000)), 0.8, 0.3)


@one
def crit(random: Random) -> Signal:
    blow = layers(0.6 * blast(random, 0.04), 0.7 * burst(random, 2500, 10000, 0.008))
    return room(random, layers(blow, (0.01, 0.4 * bronze("D6", 0.07))), 0.6, 0.25)


@one
def reveal(random: Random) -> Signal:
    return room(
        random,
        layers(0.35 * whoosh(random, 900, 4000, 0.14, 0.85), (0.11, 0.5 * chimes("E6 A6", 0.05, 0.09))),
        1.0,
        0.45,
    )


@one
def repelled(random: Random) -> Signal:
    """A fortified Gate. It is in tune, where a hit that hurts is not."""
    wall = layers(0.7 * thud(220, hertz("D3"), 0.06), 0.7 * bronze("D4", 0.16), 0.4 * bronze("A4", 0.14))
    return room(random, layers(0.6 * burst(random, 500, 3500, 0.012), wall), 0.9, 0.3)
