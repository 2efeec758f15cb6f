"""What threatens a Bastion. Each warning has its own register and rhythm, and is out of key on purpose."""

import numpy as np

from .heralds import brass, voices
from .instruments import bronze, slate
from .noises import arc, blast, burst, chirp, crackle, grains, grinding, knock, rubble, thud, whoosh
from .recipes import Folder
from .space import hall, looped_hall, room
from .synth import (
    Random,
    Signal,
    band,
    clock,
    cycles,
    driven,
    filtered,
    glide,
    held,
    hertz,
    layers,
    noise,
    run,
    saw,
    sine,
    struck,
    wave,
)

FOLDER = Folder("bastion")
one, three = FOLDER.one, FOLDER.three


@three
def gnaw(random: Random) -> Signal:
    bites = [
        layers(
            force * crackle(random, 0.03, 500, 3200, 1800),
            0.35 * force * knock(random, "F3", 0.012),
            0.2 * force * grinding(random, 420, 240, 0.08),
        )
        for force in (1, 0.75)
    ]
    return room(random, driven(run(bites, random.uniform(0.08, 0.12)), 2), 0.3, 0.15)


@one
def piece_dark(random: Random) -> Signal:
    """It cracks, and its light runs down and gutters out."""
    time = clock(0.75)
    dying = wave(cycles(time, glide(time, hertz("A4"), hertz("A1"), 0.3)), saw(hertz("A4"), 2500))
    gutter = 0.6 + 0.4 * np.tanh(4 * sine(time, glide(time, 30, 7, 0.3)))
    crack = layers(knock(random, "D3", 0.035), crackle(random, 0.04, 900, 6000, 1200))
    parts = layers(
        crack, (0.03, 0.55 * dying * gutter * struck(time, 0.35)), (0.1, 0.4 * rubble(random, 0.16))
    )
    return room(random, parts, 0.9, 0.25)


@one
def shell_warning(random: Random) -> Signal:
    """Three hard pips, high over the music, where the ear is keenest."""
    time = clock(0.085)
    pips = [
        wave(cycles(time, glide(time, 0.9 * hertz(note), hertz(note), 0.008)), np.array([1, 0.45, 0.3]))
        * held(time, 0.004, 0.025)
        for note in ("Ab6", "Ab6", "B6")
    ]
    return room(random, run(pips, 0.125), 0.45, 0.15)


@one
def lance_warning(random: Random) -> Signal:
    """A blade is drawn, and a war horn calls twice, low."""
    blade = layers(0.5 * whoosh(random, 2500, 6500, 0.2, 0.7), (0.13, 0.35 * bronze("Ab5", 0.12)))
    calls = layers(brass(random, "Ab2 Ab3 Eb4", 0.1, 1.3), (0.27, brass(random, "Ab2 Ab3 Eb4 Ab4", 0.5, 1.3)))
    return room(random, layers(blade, (0.04, filtered(driven(calls, 4), 270, 5000))), 0.9, 0.22)


def _rattle(random: Random, seconds: float) -> Signal:
    time = clock(seconds)
    return noise(random, time, 4500, 9500) * (0.5 + 0.5 * sine(time, 27)) ** 2 * held(time, 0.05, seconds / 2)


@one
def gaze_warning(random: Random) -> Signal:
    """One long, trembling note that climbs, over a snake's rattle."""
    time = clock(0.95)
    pitch = hertz("Eb5") * 2 ** (time / 0.95 * 8 / 12) * (1 + 0.025 * sine(time, 9))
    stare = layers(*(wave(cycles(time, pitch * off), np.array([1, 0.15, 0.25])) for off in (1, 1.059)))
    return room(random, layers(0.4 * stare * held(time, 0.03, 0.25), 0.7 * _rattle(random, 0.9)), 0.8, 0.25)


@one
def shell_hit(random: Random) -> Signal:
    split = layers(knock(random, "F3", 0.04), crackle(random, 0.05, 900, 6000, 900))
    return room(random, layers(split, blast(random, 0.13), (0.05, 0.8 * rubble(random, 0.16))), 0.8, 0.25)


@one
def shell_miss(random: Random) -> Signal:
    """It bursts on nothing."""
    puff = layers(0.6 * thud(240, 110, 0.04), whoosh(random, 1300, 300, 0.3, 0.08))
    return room(random, layers(puff, (0.03, 0.25 * burst(random, 3000, 8000, 0.07, 0.02))), 0.6, 0.25)


@one
def lance_blocked(random: Random) -> Signal:
    """The stone holds, and rings in key."""
    ring = layers(0.8 * bronze("D4", 0.25), 0.6 * bronze("A4", 0.22), 0.4 * slate("D5", 0.2))
    glance = 0.3 * chirp(3200, hertz("A5"), 0.08, 1.41, 1)
    return room(random, layers(knock(random, "D3", 0.04), 0.6 * blast(random, 0.08), ring, glance), 1.1, 0.3)


@one
def petrify(random: Random) -> Signal:
    """A crust creeps over it, lower and lower, and sets."""
    bands = ((3000, 9000), (1800, 6000), (900, 3500), (400, 1800))
    crust = run([crackle(random, 0.07, low, high, 1500) for low, high in bands], 0.09)
    sets = layers(knock(random, "Ab2", 0.05), 0.7 * thud(170, hertz("Ab1"), 0.09), 0.4 * slate("Ab3", 0.15))
    return room(random, layers(crust, 0.4 * grinding(random, 900, 200, 0.42), (0.4, 0.8 * sets)), 0.9, 0.25)


@one
def gust_warning(random: Random) -> Signal:
    """The Wyrm draws breath."""
    time = clock(1.5)
    centre = 330 * 4 ** (time / 1.5)
    howl = layers(band(random, time, centre, 22), 0.6 * band(random, time, 1.5 * centre, 30))
    return room(
        random, layers(howl * held(time, 0.35, 0.25), 0.6 * whoosh(random, 300, 2600, 1.5, 0.85)), 0.7, 0.25
    )


@one
def gust_right(random: Random) -> Signal:
    """It crosses from the left."""
    time = clock(1.1)
    howl = band(random, time, glide(time, 1300, 380, 0.5), 40) * held(time, 0.1, 0.8)
    gale = layers(whoosh(random, 2000, 350, 1.1, 0.25), 0.5 * howl, 0.7 * burst(random, 70, 400, 0.2, 0.06))[
        : len(time)
    ]
    angle = np.pi / 2 * np.clip(time / 0.55, 0.08, 0.92)
    return looped_hall(
        random, np.pad(gale * [np.cos(angle), np.sin(angle)], ((0, 0), (0, len(time)))), 0.8, 0.25
    )


@one
def gust_left(random: Random) -> Signal:
    return gust_right(random)[::-1]


@one
def heartbeat(random: Random) -> Signal:
    beats = [
        layers(thud(190, hertz(note), 0.05), 0.4 * burst(random, 150, 500, 0.025)) for note in ("F2", "D2")
    ]
    return room(random, layers(beats[0], (0.19, 0.75 * beats[1])), 0.4, 0.15)


@one
def hive(random: Random) -> Signal:
    time = clock(1.7)
    wings = [
        wave(cycles(time, pitch * (1 + 0.06 * noise(random, time, 0, 5))), saw(pitch, 2600))
        for pitch in random.uniform(140, 260, 9).tolist()
    ]
    swarm = layers(0.3 * layers(*wings), 0.6 * grains(random, 1.7, 120, 1500, 6000))
    return room(random, swarm * held(time, 0.5, 0.9), 1.2, 0.35)


@one
def wyrm(random: Random) -> Signal:
    time = clock(1.9)
    arch = np.sin(np.pi * (time / 1.9) ** 0.55)
    throat = wave(cycles(time, (62 + 55 * arch) * (1 + 0.1 * noise(random, time, 0, 40))), saw(120, 1800))
    maw = layers(band(random, time, 380 + 420 * arch, 130), 0.6 * band(random, time, 950 + 700 * arch, 260))
    roar = driven(throat + maw * (1 + 0.8 * sine(time, 33)), 2) * held(time, 0.15, 1.1)
    return hall(random, layers(roar, 0.3 * arc(random, "A1", 0.35)), 1.8, 0.4)


@one
def gorgon(random: Random) -> Signal:
    hisses = [(at, 0.3 * whoosh(random, 6500, 3800, 0.6, 0.2)) for at in (0, 0.35, 0.8)]
    return hall(
        random, layers(1.6 * voices(random, "D4 Eb4 Ab4 D5", 1.0), *hisses, 0.4 * _rattle(random, 1.5)), 1.8
    )
