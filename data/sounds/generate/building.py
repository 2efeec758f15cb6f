"""Buying, building and collecting."""

from .instruments import bronze, choir, glass, harp, wood
from .noises import arc, burst, chirp, crackle, rubble, thud, whoosh
from .recipes import Folder
from .space import hall, room
from .synth import Random, Signal, hertz, layers, run

FOLDER = Folder("building")
one = FOLDER.one


def chimes(notes: str, gap: float, decay: float) -> Signal:
    return run([glass(note, decay) for note in notes.split()], gap)


def _stone(random: Random) -> Signal:
    return layers(
        0.7 * burst(random, 400, 3000, 0.012), thud(210, hertz("D2"), 0.07), 0.5 * rubble(random, 0.08)
    )


@one
def place(random: Random) -> Signal:
    waking = layers(
        0.35 * chirp(hertz("D3"), hertz("D4"), 0.14, depth=1), (0.08, 0.3 * chimes("D5 A5", 0.07, 0.18))
    )
    return room(
        random, layers(_stone(random), (0.05, waking), (0.1, 0.2 * arc(random, "D3", 0.07))), 1.0, 0.3
    )


@one
def sell(random: Random) -> Signal:
    fading = layers(0.6 * rubble(random, 0.1), 0.5 * chirp(hertz("D4"), hertz("D3"), 0.1, depth=1))
    return room(random, layers(fading, (0.07, 0.35 * chimes("D6 A5 F5 D5", 0.05, 0.08))), 0.9, 0.3)


@one
def move(random: Random) -> Signal:
    landing = layers(0.8 * _stone(random), (0.03, 0.25 * glass("A4", 0.12)))
    return room(random, layers(0.5 * whoosh(random, 350, 1400, 0.16, 0.6), (0.12, landing)), 0.7, 0.25)


@one
def upgrade(random: Random) -> Signal:
    anvil = layers(
        0.5 * burst(random, 1500, 7000, 0.006), 0.5 * thud(300, hertz("D3"), 0.03), 0.4 * bronze("D5", 0.06)
    )
    rise = layers(0.4 * chimes("D5 A5 D6", 0.05, 0.12), 0.15 * whoosh(random, 1500, 5000, 0.25))
    return room(random, layers(anvil, (0.02, rise)), 0.9, 0.3)


@one
def element(random: Random) -> Signal:
    voices = layers(*(0.3 * choir(random, note, 0.4, 0.1) for note in ("D4", "A4", "E5")))
    parts = layers(0.7 * thud(180, hertz("D2"), 0.12), voices, 0.3 * chimes("D5 F5 A5 C6 E6", 0.05, 0.2))
    return hall(random, layers(parts, 0.3 * whoosh(random, 500, 4500, 0.5)), 1.6)


@one
def attune(random: Random) -> Signal:
    parts = layers(
        0.4 * whoosh(random, 600, 3000, 0.2), 0.6 * harp("A4", 0.15), (0.08, 0.5 * glass("E5", 0.16))
    )
    return room(random, parts, 1.0, 0.4)


@one
def link(random: Random) -> Signal:
    hum = layers(arc(random, "D3", 0.16, 0.4), (0.07, 0.6 * arc(random, "A3", 0.15, 0.7)))
    return room(
        random,
        layers(0.5 * burst(random, 2000, 8000, 0.006), hum, (0.1, 0.3 * chimes("A4 D5", 0.06, 0.2))),
        1.0,
        0.3,
    )


@one
def link_break(random: Random) -> Signal:
    snap = layers(burst(random, 1200, 8000, 0.01), 0.5 * chirp(hertz("A5"), hertz("A2"), 0.09))
    return room(
        random, layers(snap, 0.7 * arc(random, "D2", 0.09, 3), (0.06, 0.3 * crackle(random, 0.12))), 0.7, 0.25
    )


@one
def undo(random: Random) -> Signal:
    rewind = layers(glass("A4", 0.05), glass("D5", 0.05))[::-1]
    return room(
        random, layers(0.4 * rewind, 0.3 * whoosh(random, 2500, 600, 0.22, 0.8), (0.21, wood("D4"))), 0.5, 0.2
    )


@one
def purify(random: Random) -> Signal:
    """D major: the light gets in."""
    sweep = run(
        [0.35 * harp(note, 0.35) for note in ("D4", "F#4", "A4", "D5", "E5", "F#5", "A5", "D6")], 0.045
    )
    voices = layers(*(0.25 * choir(random, note, 0.7, 0.3) for note in ("D4", "F#4", "A4")))
    return hall(
        random, layers(sweep, voices, 0.2 * whoosh(random, 900, 6000, 1.0), (0.38, 0.3 * glass("A6", 0.3)))
    )


@one
def purge(random: Random) -> Signal:
    spark = layers(0.6 * arc(random, "A3", 0.08, 0.5), 0.4 * chimes("A5 E6", 0.05, 0.12))
    return room(
        random, layers(0.5 * wood("A3"), 0.7 * whoosh(random, 2600, 400, 0.25, 0.3), (0.2, spark)), 1.0, 0.3
    )


@one
def overcharge(random: Random) -> Signal:
    climb = run([0.5 * arc(random, note, 0.06, 0.7) for note in ("D3", "A3", "D4", "A4")], 0.07)
    crystal = layers(0.7 * thud(200, hertz("D2"), 0.1), 0.4 * chimes("D5 A5 F6", 0.02, 0.3))
    return hall(random, layers(climb, (0.28, crystal)), 1.6, 0.4)


@one
def energy_collect(random: Random) -> Signal:
    drop = layers(
        0.12 * burst(random, 3000, 8000, 0.003), 0.4 * chirp(hertz("D4"), hertz("D5"), 0.02, depth=0)
    )
    return room(random, layers(drop, (0.012, 0.6 * glass("D5", 0.1))), 0.9, 0.35)


@one
def charge_collect(random: Random) -> Signal:
    return room(
        random,
        layers(0.5 * arc(random, "A4", 0.025, 0.5), (0.015, 0.5 * chimes("A5 D6", 0.045, 0.07))),
        0.7,
        0.3,
    )


@one
def crystal(random: Random) -> Signal:
    return room(
        random,
        layers(0.2 * whoosh(random, 2500, 6000, 0.4), 0.4 * chimes("A5 D6 E6 A6", 0.08, 0.16)),
        1.4,
        0.6,
    )


@one
def resonance_collect(random: Random) -> Signal:
    """The Gate's motif."""
    chord = layers(
        *(0.4 * harp(note, 0.5) for note in ("D3", "A3", "F4")), 0.6 * thud(160, hertz("D2"), 0.12)
    )
    motif = layers(
        glass("D5", 0.3), (0.15, chimes("A5 G5 F5", 0.09, 0.2)), (0.44, chimes("A5 D6", 0.02, 0.4))
    )
    return hall(random, layers(chord, 0.45 * motif, 0.3 * crackle(random, 0.2, 5000, 11000, 200)))
