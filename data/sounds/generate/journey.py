"""Expedition's night air, and its music: stems on the battle's chords, which play among the battle's own."""

from functools import cache

import numpy as np

from . import instruments as play
from . import noises
from .land import creak
from .music import PHRASE, Loop, drum, melody, mono, steps_of
from .score import WAYFARER
from .space import looped_echo, looped_hall
from .synth import RATE, Random, Signal, at_level, clock, filtered, held, hertz, noise, run, sine

# The thumb takes 0 and 1, the root and its fifth; the fingers take the chord.
_PICKING = ("0..2.3..1..4.3..", "0.23.4.31.23.4.2", "0.2345.31.2345.4", "0...3.4.1...5.3.")
_FRAME_DRUM = ("9..4.47.9..4.7.4", "9.44.47.9.4.7.45")
_JINGLES = ("..6...7...6...74", "..6.3.7...6.3475")

_pluck = cache(play.harp)


def lute(random: Random) -> Signal:
    """Two strings to a note, never quite in tune with each other."""
    loop = Loop(random)
    for start, bar, chord in loop.bars():
        notes = (chord.root + 12, chord.root + 19, *chord.voices, chord.voices[0] + 12)
        for beat, index in steps_of(_PICKING[bar // PHRASE]):
            for detune in (-0.04, 0.04):
                loop.add(start + beat, _pluck(notes[index] + detune, 0.3), force=1 if index < 2 else 0.7)
    return looped_hall(random, filtered(mono(loop.take(1)), 90, 4500), 1.8, 0.3)


def whistle(random: Random) -> Signal:
    loop = melody(Loop(random), WAYFARER, lambda note, seconds: play.flute(random, note, seconds))
    tune = looped_echo(loop.take(1), 1.5 * loop.beat, 0.18)
    tune += melody(loop, WAYFARER, lambda note, _: _pluck(note - 12, 0.35)).take(0.45)
    return looped_hall(random, mono(tune), 2.8, 0.45)


def march(random: Random) -> Signal:
    loop = Loop(random)
    for start, _, chord in loop.bars():
        for beat, force in steps_of("9..6.68.9..6.8.6"):
            loop.add(start + beat, play.spiccato(random, chord.root + (12 if force > 7 else 19), force / 9))
    parts = loop.take(0.8)
    parts += drum(loop, _FRAME_DRUM, lambda: noises.taiko(random, hertz("A2"), 0.09), 0).take(0.8)
    parts += drum(loop, _JINGLES, lambda: noises.cymbal(random, 0.035), 0).take(0.13)
    return looped_hall(random, mono(parts), 1.5, 0.3)


def _scatter(random: Random, length: int, call: Signal, count: int) -> Signal:
    """That many times round the loop, at uneven gaps and strengths."""
    total, padded = np.zeros(length), np.pad(call, (0, length - len(call)))
    for number in range(count):
        total += random.uniform(0.4, 1) * np.roll(
            padded, round((number + random.uniform(0, 0.4)) * length / count)
        )
    return total


def wilds(random: Random) -> Signal:
    """Leaves, crickets and a few frogs. It plays for hours, so the crickets are far off."""
    time, pip = clock(19), clock(0.022)
    gusts, sides = np.exp(1.2 * noise(random, time, 0.05, 0.25)), []
    for pitch, chirps in ((hertz("C8"), 23), (hertz("A7"), 17)):
        cricket = run([sine(pip, pitch) * held(pip, 0.008, 0.012)] * 3, 0.036)
        frog = run([creak(random, 50, 42, 0.14)] * 2, 0.24)
        leaves = noise(random, time, 700, 3200) * (1 + 0.8 * noise(random, time, 4, 30)) * gusts
        side = at_level(leaves, 0.3) + at_level(noise(random, time, 120, 600) * gusts**0.5, 0.6)
        side += at_level(_scatter(random, len(time), cricket, chirps), 0.13)
        sides.append(side + at_level(_scatter(random, len(time), frog, 3), 0.1))
        gusts = np.roll(gusts, RATE)
    return looped_hall(random, np.array(sides), 1.2, 0.4)


LOOPS = {f"expedition/{piece.__name__}": piece for piece in (lute, whistle, march, wilds)}
