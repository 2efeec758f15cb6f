"""The interface: small, dry, wood and glass."""

from .instruments import glass, harp, wood
from .noises import burst, thud, whoosh
from .recipes import Folder
from .space import room
from .synth import Random, Signal, hertz, layers, midi, run

FOLDER = Folder("interface")
one = FOLDER.one


@one
def hover(random: Random) -> Signal:
    return room(random, layers(0.3 * burst(random, 2500, 7000, 0.003), wood("A5", 0.012)), 0.2, 0.12)


@one
def click(random: Random) -> Signal:
    parts = layers(
        0.6 * burst(random, 1500, 7000, 0.003), wood("D5", 0.02), 0.4 * thud(330, hertz("D3"), 0.014)
    )
    return room(random, layers(parts, (0.012, 0.15 * glass("D6", 0.04))), 0.3, 0.15)


@one
def refusal(random: Random) -> Signal:
    knocks = [
        layers(0.3 * burst(random, 300, 1500, 0.008), wood(note, 0.035), harp(midi(note) - 12, 0.035))
        for note in ("Eb4", "D4")
    ]
    return room(random, run(knocks, 0.095), 0.3, 0.12)


@one
def tab(random: Random) -> Signal:
    return room(random, layers(0.4 * whoosh(random, 1200, 3200, 0.08), (0.04, wood("A4", 0.025))), 0.3, 0.15)


@one
def dialog_open(random: Random) -> Signal:
    notes = run([harp("D4", 0.1), harp("A4", 0.13)], 0.06)
    return room(random, layers(0.35 * whoosh(random, 400, 1800, 0.2), (0.03, 0.6 * notes)), 0.7, 0.3)


@one
def dialog_close(random: Random) -> Signal:
    notes = run([harp("A4", 0.06), harp("D4", 0.09)], 0.05)
    return room(random, layers(0.35 * whoosh(random, 1600, 400, 0.16, 0.25), 0.6 * notes), 0.5, 0.25)


@one
def toast(random: Random) -> Signal:
    notes = run([glass("G5", 0.07), glass("D6", 0.11)], 0.07)
    return room(random, layers(0.2 * whoosh(random, 1500, 4000, 0.12), 0.5 * notes), 0.8, 0.3)


@one
def select(random: Random) -> Signal:
    return room(
        random,
        layers(0.4 * burst(random, 1500, 6000, 0.003), wood("D4", 0.02), 0.4 * glass("A5", 0.06)),
        0.5,
        0.2,
    )
