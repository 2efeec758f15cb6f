"""Expedition's land: terrain, roads, buildings, fog and what lies under it."""

import numpy as np

from .building import chimes
from .heralds import brass, strum, voices
from .instruments import bronze, flute, glass, harp, wood
from .noises import bubbles, burst, chirp, crackle, cymbal, grinding, rubble, taiko, thud, whoosh
from .recipes import Folder
from .space import hall, room
from .synth import Random, Signal, band, clock, driven, glide, held, hertz, layers, noise, run

FOLDER = Folder("expedition")
one = FOLDER.one


def _turf(random: Random) -> Signal:
    """Under every terrain, so that they sound like one family."""
    return layers(0.7 * thud(190, hertz("A2"), 0.05), 0.5 * burst(random, 150, 900, 0.03))


def _rustle(random: Random, low: float, high: float, seconds: float) -> Signal:
    time = clock(seconds)
    return (
        noise(random, time, low, high) * np.abs(noise(random, time, 0, 50)) * held(time, 0.12, 0.7 * seconds)
    )


def creak(random: Random, start: float, end: float, seconds: float) -> Signal:
    """Wood that sticks and slips, that many times a second."""
    count = round(seconds * (start + end) / 2)
    moments = np.cumsum(1 / np.linspace(start, end, count)).tolist()
    slips = [
        (moment, np.sin(np.pi * slip / count) * wood(random.uniform(66, 68), 0.006))
        for slip, moment in enumerate(moments)
    ]
    return layers(*slips)


@one
def forest(random: Random) -> Signal:
    bird = run([chirp(hertz("A6"), hertz(note), 0.02, depth=0.2) for note in ("D7", "F7", "D7")], 0.08)
    growth = layers(0.5 * creak(random, 35, 90, 0.3), 0.9 * _rustle(random, 1800, 7000, 0.75))
    return room(random, layers(_turf(random), (0.03, growth), (0.45, 0.1 * bird)), 0.9, 0.25)


@one
def mountain(random: Random) -> Signal:
    peak = layers(taiko(random, hertz("D2"), 0.16), 0.8 * rubble(random, 0.22), 0.15 * bronze("D4", 0.2))
    return room(random, layers(_turf(random), 0.7 * grinding(random, 160, 420, 0.3), (0.24, peak)), 1.4, 0.35)


@one
def plain(random: Random) -> Signal:
    breeze = layers(0.35 * whoosh(random, 600, 1500, 0.7), 0.5 * _rustle(random, 3000, 9000, 0.7))
    return room(random, layers(_turf(random), (0.03, breeze), (0.1, 0.5 * strum("F4 C5", 0.1))), 0.9, 0.25)


@one
def river(random: Random) -> Signal:
    rush = layers(0.7 * burst(random, 700, 5500, 0.07, 0.02), 0.6 * _rustle(random, 600, 3000, 0.8))
    return room(
        random,
        layers(0.6 * _turf(random), rush, (0.05, 0.4 * bubbles(random, 26, 0.65, 600, 1900))),
        0.8,
        0.25,
    )


@one
def swamp(random: Random) -> Signal:
    time = clock(0.22)
    squelch = band(random, time, glide(time, 900, 260, 0.07), 140) * held(time, 0.02, 0.15)
    frog = run([driven(creak(random, 55, 45, 0.13), 2)] * 2, 0.2)
    mud = layers(0.6 * squelch, (0.1, 0.7 * bubbles(random, 6, 0.45, 190, 420)))
    return room(random, layers(_turf(random), mud, (0.42, 0.22 * frog)), 0.8, 0.25)


@one
def land_cleared(random: Random) -> Signal:
    fall = layers(
        0.6 * burst(random, 200, 2000, 0.06), rubble(random, 0.13), 0.5 * _rustle(random, 1200, 5000, 0.4)
    )
    return room(random, layers(0.5 * creak(random, 80, 30, 0.16), (0.12, fall)), 0.7, 0.2)


@one
def road(random: Random) -> Signal:
    """Flagstones drop into place, and the Ley Line wakes in them."""
    stones = [
        layers(0.6 * burst(random, 500, 3500, 0.009), 0.7 * wood(note, 0.02), 0.6 * thud(230, 130, 0.03))
        for note in ("D4", "F4", "E4", "A4")
    ]
    hum = layers(0.3 * chirp(hertz("A3"), hertz("D4"), 0.16, depth=0.8), 0.15 * glass("A5", 0.2))
    return room(random, layers(run(stones, 0.075), 0.4 * rubble(random, 0.15), (0.24, hum)), 0.9, 0.3)


@one
def building(random: Random) -> Signal:
    """Three blows on a nail, each shorter in its ring."""
    blows = [
        layers(0.7 * burst(random, 900, 5000, 0.005), wood("A3", 0.03), 0.25 * wood(note, 0.025))
        for note in ("A5", "C6", "D6")
    ]
    done = layers(_turf(random), 0.5 * strum("D4 A4 D5", 0.04))
    return room(random, layers(run(blows, 0.13), (0.42, done)), 0.8, 0.25)


@one
def fog(random: Random) -> Signal:
    air = layers(whoosh(random, 350, 1300, 1.0, 0.35), 0.3 * whoosh(random, 2000, 5000, 0.9, 0.5))
    return hall(random, layers(air, (0.25, 0.12 * flute(random, "A5", 0.4))), 1.2, 0.5)


@one
def site_found(random: Random) -> Signal:
    """It ends on the ninth, like a question."""
    call = run(
        [flute(random, note, seconds) for note, seconds in (("A4", 0.08), ("D5", 0.08), ("E5", 0.4))], 0.13
    )
    return room(
        random, layers(0.5 * call, (0.26, 0.25 * glass("E6", 0.25)), 0.4 * harp("D4", 0.3)), 1.4, 0.45
    )


@one
def recipe(random: Random) -> Signal:
    """Three tiles ring in turn, and then as one."""
    tiles = run([layers(0.6 * wood(note, 0.04), 0.6 * harp(note, 0.25)) for note in ("F4", "A4", "C5")], 0.11)
    whole = layers(0.3 * chimes("F5 C6 G6", 0.03, 0.3), 0.8 * voices(random, "F3 C4 A4", 0.5, 0.12))
    return hall(random, layers(tiles, (0.36, whole), (0.36, 0.4 * taiko(random, hertz("F2"), 0.15))), 1.6)


@one
def mine(random: Random) -> Signal:
    """Two blows of a pick, and the vein sings."""
    picks = [
        layers(burst(random, 1500, 8000, 0.006), 0.6 * bronze("A5", 0.04), 0.7 * rubble(random, 0.06))
        for _ in range(2)
    ]
    vein = layers(0.3 * chimes("D5 A5 C6 E6 A6", 0.06, 0.28), voices(random, "D3 A3 E4", 0.7, 0.15))
    return hall(random, layers(run(picks, 0.24), (0.44, vein), (0.44, 0.6 * taiko(random, hertz("D2")))), 1.8)


@one
def coins(random: Random) -> Signal:
    moments = np.cumsum(random.uniform(0.02, 0.06, 7)).tolist()
    clinks = [
        (moment, (1 - 1.8 * moment) * layers(glass(note, 0.035), 0.6 * glass(note + 6.3, 0.02)))
        for moment, note in zip(moments, random.uniform(94, 101, 7).tolist(), strict=True)
    ]
    return room(random, layers(0.5 * burst(random, 300, 1500, 0.02), *clinks), 0.5, 0.2)


@one
def timber(random: Random) -> Signal:
    logs = [
        layers(wood(note, 0.04), 0.4 * burst(random, 300, 1600, 0.01)) for note in ("A3", "D4", "C4", "F3")
    ]
    return room(random, run(logs, 0.07), 0.5, 0.2)


@one
def stones(random: Random) -> Signal:
    knocks = [layers(burst(random, 900, 4000, 0.007), 0.5 * wood(note, 0.012)) for note in (76, 71, 79)]
    return room(random, layers(run(knocks, 0.06), 0.7 * rubble(random, 0.09)), 0.5, 0.2)


@one
def healing(random: Random) -> Signal:
    drops = layers(0.25 * bubbles(random, 5, 0.3, 900, 1600), 0.12 * crackle(random, 0.15, 5000, 11000, 150))
    return room(random, layers(strum("F4 A4 C5 F5", 0.07), drops), 1.3, 0.4)


@one
def omen(random: Random) -> Signal:
    """Something has happened on the way, for good or ill."""
    parts = layers(0.6 * taiko(random, hertz("A2"), 0.12), strum("G3 D4 A4 Bb4", 0.09))
    return hall(random, layers(parts, (0.25, 0.3 * flute(random, "D5", 0.5))), 1.5)


@one
def level_up(random: Random) -> Signal:
    rise = layers(strum("C4 F4 G4 C5 F5", 0.05), 0.15 * whoosh(random, 900, 5000, 0.35, 0.85))
    top = layers(0.35 * chimes("A5 C6 F6", 0.06, 0.25), 0.7 * brass(random, "F3 C4 F4", 0.4, 0.6))
    return hall(random, layers(rise, (0.27, top), (0.27, 0.08 * cymbal(random, 0.3))), 1.6)
