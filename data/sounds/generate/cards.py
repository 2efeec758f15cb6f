"""Expedition's cards: stiff paper on felt."""

import numpy as np

from .building import chimes
from .instruments import glass, harp, wood
from .noises import burst, crackle, thud, whoosh
from .recipes import Folder
from .space import room
from .synth import Random, Signal, clock, held, layers, noise, run

FOLDER = Folder("expedition")
one, three = FOLDER.one, FOLDER.three


def _slide(random: Random, start: float, end: float, seconds: float) -> Signal:
    """One card over another. The grain of the paper makes it flutter."""
    air = whoosh(random, start, end, seconds, 0.6)
    return air * (1 + 0.9 * noise(random, clock(seconds), 60, 400))


def _snap(random: Random) -> Signal:
    """A corner that is bent and let go."""
    return layers(burst(random, 1800, 7500, 0.004), 0.6 * burst(random, 450, 1800, 0.009))


def _pat(random: Random) -> Signal:
    return layers(0.8 * burst(random, 200, 1300, 0.014), 0.5 * thud(260, 170, 0.016))


def _deal(random: Random) -> Signal:
    seconds = random.uniform(0.055, 0.08)
    return layers(0.4 * _slide(random, 1500, random.uniform(2800, 4000), seconds), (seconds, _snap(random)))


@three
def card_draw(random: Random) -> Signal:
    return room(random, _deal(random), 0.3, 0.12)


@one
def hand_dealt(random: Random) -> Signal:
    return room(random, run([(1 - 0.08 * card) * _deal(random) for card in range(5)], 0.085), 0.35, 0.14)


@one
def offer_dealt(random: Random) -> Signal:
    """Three cards, each turned face up."""
    turns = [layers(_deal(random), (0.07, 0.3 * harp(note, 0.09))) for note in ("D4", "F4", "A4")]
    return room(random, run(turns, 0.12), 0.5, 0.2)


@three
def card_lift(random: Random) -> Signal:
    parts = layers(0.6 * _snap(random), 0.45 * _slide(random, 900, 2600, 0.1), (0.04, 0.2 * harp("A4", 0.07)))
    return room(random, parts, 0.4, 0.18)


@three
def card_play(random: Random) -> Signal:
    landing = layers(_pat(random), 0.6 * _snap(random))
    return room(random, layers(0.4 * whoosh(random, 2400, 700, 0.06, 0.7), (0.05, landing)), 0.35, 0.15)


@one
def card_hold(random: Random) -> Signal:
    """A clasp shuts on it."""
    clasp = layers(0.6 * wood("D5", 0.014), (0.05, wood("A5", 0.018)), (0.055, 0.3 * glass("A6", 0.06)))
    return room(random, layers(0.5 * _snap(random), (0.02, clasp)), 0.4, 0.2)


@one
def card_discard(random: Random) -> Signal:
    sweep = run([0.4 * _slide(random, 3000, 1100, 0.12) for _ in range(3)], 0.045)
    return room(random, layers(sweep, (0.19, 0.8 * _pat(random))), 0.35, 0.14)


@one
def deck_shuffle(random: Random) -> Signal:
    """A riffle that gathers pace, and the deck knocked square."""
    moments = np.cumsum(np.linspace(0.026, 0.009, 22) * random.uniform(0.7, 1.3, 22)).tolist()
    riffle = [(moment, random.uniform(0.3, 0.7) * _snap(random)) for moment in moments]
    knocks = run([_pat(random), 0.7 * _pat(random)], 0.085)
    return room(
        random, layers(*riffle, (0.33, 0.25 * _slide(random, 2600, 1200, 0.12)), (0.47, knocks)), 0.35, 0.14
    )


@one
def card_exhaust(random: Random) -> Signal:
    """It catches at one edge and is gone."""
    time = clock(0.6)
    flame = noise(random, time, 250, 1400) * (1 + 1.2 * noise(random, time, 0, 18)) * held(time, 0.12, 0.45)
    embers = layers(crackle(random, 0.2, 1800, 8000, 110), 0.22 * whoosh(random, 1200, 4500, 0.6, 0.3))
    return room(random, layers(0.4 * flame, embers, (0.2, 0.12 * chimes("A5 F5 D5", 0.08, 0.1))), 0.8, 0.3)


@one
def card_gain(random: Random) -> Signal:
    notes = layers(
        0.5 * run([harp(note, 0.18) for note in ("D4", "A4")], 0.06), (0.12, 0.3 * glass("E5", 0.18))
    )
    return room(random, layers(_deal(random), (0.07, notes)), 1.0, 0.35)
