"""Arranges the score as the title's piece, and as the stems that the game fades in and out."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np

from . import instruments as play
from . import noises
from .score import ANSWER, BEATS, HARMONY, THEME, Chord, tones
from .space import looped_echo, looped_hall
from .synth import RATE, Random, Signal, at_level, filtered, hertz

PHRASE = 8
# A figure for each phrase. Digits index the chord's notes or give a blow's force; a dot is a rest.
_HARP = ("0.2.3.4.", "02345.3.", "01234543", "0..3..5.")
_BASS = ("9..6..8.", "9.56.685", "95685685", "9..6..85")
_BOWS = ("0.00.01.0.00.021", "0010020010020121", "0120120130120123", "0.01.02.0.01.023")
_LOW_DRUM = ("9.....6.8.......", "9.....6.8.....5.", "9..6..7.9..6..6.", "9.......8.....5.")
_HIGH_DRUM = ("....7......4.6..", "...47..4...47.5.", "..4.8..4..4.8.45", "....7.......7.4.")
_FILL = "9..6..7.45566789"

_harp, _glass, _bass = cache(play.harp), cache(play.glass), cache(play.bass)


class Loop:
    """Stereo tape whose end is joined to its start."""

    def __init__(
        self,
        random: Random,
        bars: Sequence[int] = range(len(HARMONY)),
        tempo: float = 96,
        harmony: Sequence[Chord] = HARMONY,
    ) -> None:
        self.random = random
        self.beat = 60 / tempo
        self.bar_seconds = BEATS * self.beat
        self._bars, self._harmony = bars, harmony
        self._tape = np.zeros((2, round(len(bars) * self.bar_seconds * RATE)))

    def bars(self) -> Iterator[tuple[int, int, Chord]]:
        """The beat on which each starts, its number in the score, and its chord."""
        return ((index * BEATS, bar, self._harmony[bar]) for index, bar in enumerate(self._bars))

    def add(self, beat: float, sound: Signal, pan: float = 0.0, force: float = 1.0) -> None:
        """No two notes are played quite alike."""
        start = round((beat * self.beat + self.random.uniform(0, 0.006)) * RATE) % self._tape.shape[1]
        angle = (pan + 1) * np.pi / 4
        both = np.outer([np.cos(angle), np.sin(angle)], sound) * force * self.random.uniform(0.88, 1)
        fits = min(len(sound), self._tape.shape[1] - start)
        self._tape[:, start : start + fits] += both[:, :fits]
        self._tape[:, : len(sound) - fits] += both[:, fits:]

    def take(self, level: float) -> Signal:
        """Lifts what has been played off the tape."""
        part, self._tape = self._tape, np.zeros_like(self._tape)
        return at_level(part, level)


def steps_of(figure: str) -> Iterator[tuple[float, int]]:
    return ((BEATS * index / len(figure), int(mark)) for index, mark in enumerate(figure) if mark != ".")


def pad(loop: Loop) -> Loop:
    for start, bar, chord in loop.bars():
        # It opens up towards the third phrase, and closes again.
        cutoff = 1150 - 450 * np.cos(2 * np.pi * (bar - 3) / len(HARMONY))
        for note, pan in zip(chord.voices, (-0.7, 0.7, -0.1), strict=True):
            loop.add(start - 0.5, play.strings(loop.random, note, loop.bar_seconds, cutoff), pan)
        loop.add(start - 0.5, play.strings(loop.random, chord.root + 12, loop.bar_seconds, 500), 0.1, 1.1)
    return loop


def _arpeggios(loop: Loop) -> Loop:
    for start, bar, chord in loop.bars():
        notes = (*chord.voices, *(note + 12 for note in chord.voices))
        for beat, index in steps_of(_HARP[bar // PHRASE]):
            loop.add(start + beat, _harp(notes[index]), index / 5 - 0.5, 0.7 if beat else 1)
    return loop


def melody(loop: Loop, tune: str, voice: Callable[[int, float], Signal], bars: range = range(32)) -> Loop:
    for start, bar, _ in loop.bars():
        for beat, note, beats in tones(tune, bar) if bar in bars else ():
            loop.add(start + beat, voice(note, beats * loop.beat), force=1 if beats >= 1 else 0.8)
    return loop


def drum(loop: Loop, figures: Sequence[str], blow: Callable[[], Signal], pan: float, fill: str = "") -> Loop:
    blows = [blow() for _ in range(5)]
    for start, bar, _ in loop.bars():
        figure = fill if fill and bar % PHRASE == PHRASE - 1 else figures[bar // PHRASE % len(figures)]
        for beat, force in steps_of(figure):
            loop.add(start + beat, blows[loop.random.integers(len(blows))], pan, (force / 9) ** 1.5)
    return loop


def cymbals(loop: Loop, every: int) -> Loop:
    """A swell into a crash."""
    crash = noises.cymbal(loop.random, 0.7)
    swell = noises.cymbal(loop.random, 0.4)[::-1]
    for start, bar, _ in loop.bars():
        if bar % every == 0:
            loop.add(start - len(swell) / RATE / loop.beat, swell, -0.4, 0.6)
            loop.add(start, crash, 0.4)
    return loop


def chorale(loop: Loop, bars: range = range(32)) -> Loop:
    for start, bar, chord in loop.bars():
        notes = (chord.root + 12, chord.voices[0], chord.voices[1], chord.voices[2], chord.voices[0] + 12)
        for note, pan in zip(notes, (0, -0.7, 0.7, -0.35, 0.35), strict=True) if bar in bars else ():
            loop.add(start - 0.3, play.choir(loop.random, note, loop.bar_seconds), pan)
    return loop


def mono(part: Signal) -> Signal:
    """Half the memory, for a stem that sits in the middle anyway."""
    return np.asarray(part.mean(axis=0, keepdims=True))


def bed(random: Random) -> Signal:
    loop = Loop(random)
    harp = looped_echo(_arpeggios(loop).take(0.65), 0.75 * loop.beat, 0.25)
    return looped_hall(random, pad(loop).take(1) + harp, 3.4, 0.6)


def bells(random: Random) -> Signal:
    loop = melody(Loop(random), THEME, lambda note, _: _glass(note + 12, 0.55))
    return looped_hall(random, mono(looped_echo(loop.take(1), 0.75 * loop.beat, 0.2)), 3.4, 0.5)


def flute(random: Random) -> Signal:
    loop = melody(Loop(random), ANSWER, lambda note, seconds: play.flute(random, note, seconds))
    return looped_hall(random, mono(loop.take(1)), 3.0, 0.45)


def pulse(random: Random) -> Signal:
    loop = Loop(random)
    for start, bar, chord in loop.bars():
        for beat, force in steps_of(_BASS[bar // PHRASE]):
            leap = 12 if beat == 3.5 else 0
            loop.add(start + beat, _bass(chord.root + leap, 0.55 if force > 7 else 0.3), force=force / 9)
    low = loop.take(0.7)
    # The same figure two octaves up and damped, or a small speaker would play nothing of the bass.
    for start, bar, chord in loop.bars():
        for beat, force in steps_of(_BASS[bar // PHRASE]):
            loop.add(start + beat, _harp(chord.root + 24, 0.09), force=force / 9)
    plucks = looped_hall(random, mono(loop.take(0.55)), 1.4, 0.3)
    drums = drum(loop, ("9...7...", "9...7..4"), lambda: noises.taiko(random, hertz("D2"), 0.13), 0).take(
        0.45
    )
    drums += drum(loop, ("4.7.4.7.4.7.4.75", "4373437343734375"), lambda: noises.shaker(random), 0).take(0.11)
    drums += drum(loop, ("..7...7.", "..7..4.6"), lambda: play.wood("A4", 0.018), 0).take(0.2)
    return mono(low) + plucks + looped_hall(random, mono(drums), 1.4, 0.3)


def drive(random: Random) -> Signal:
    loop = Loop(random)
    for start, bar, chord in loop.bars():
        notes = (*chord.voices, chord.voices[0] + 12)
        for beat, index in steps_of(_BOWS[bar // PHRASE]):
            force = 1.0 if beat in (0, 0.75, 1.5, 2, 2.75, 3.5) else 0.6
            loop.add(start + beat, play.spiccato(random, notes[index], force), -0.5)
            if force == 1:
                loop.add(start + beat, play.spiccato(random, chord.root + 12, 0.8), 0.5)
    parts = loop.take(1)
    parts += drum(loop, _LOW_DRUM, lambda: noises.taiko(random, hertz("D2")), -0.1).take(0.9)
    parts += drum(loop, _HIGH_DRUM, lambda: noises.taiko(random, hertz("A2"), 0.11), 0.4, _FILL).take(0.5)
    return looped_hall(random, parts + cymbals(loop, PHRASE).take(0.09), 1.9, 0.38)


def horns(random: Random) -> Signal:
    loop = Loop(random)
    parts = melody(loop, THEME, lambda note, seconds: play.horn(random, note - 12, seconds)).take(1)
    parts += melody(
        loop, THEME, lambda note, seconds: play.horn(random, note, seconds, 0.6), range(8, 24)
    ).take(0.45)
    for start, _, chord in loop.bars():
        for interval, pan in ((0, -0.4), (7, 0.4)):
            loop.add(start, play.horn(random, chord.root + interval, 1.3 * loop.beat, 0.8), pan)
    return looped_hall(random, parts + loop.take(0.45), 2.8, 0.55)


def fury(random: Random) -> Signal:
    loop = Loop(random)
    parts = chorale(loop).take(1)
    for start, bar, chord in loop.bars():
        # A bell has a minor third in it, so it tolls only on minor chords.
        if bar % 2 == 0 and (chord.root + 3) % 12 in {note % 12 for note in chord.voices}:
            loop.add(start, play.bronze(chord.root + 24, 1.1), 0.3)
    parts += loop.take(0.25)
    drums = drum(loop, ("9.57.57.9.57.756",), lambda: noises.taiko(random, hertz("A1"), 0.17), 0, _FILL).take(
        0.8
    )
    drums += drum(loop, ("3.339.3.3.339.45", "3.349.343.349455"), lambda: noises.snare(random), -0.3).take(
        0.33
    )
    drums += cymbals(loop, 4).take(0.13)
    return looped_hall(random, parts, 3.6, 0.8) + looped_hall(random, drums, 1.6, 0.3)


def title(random: Random) -> Signal:
    """The first phrase on bells, then the third on horns."""
    first, third = range(8), range(16, 24)
    loop = Loop(random, [*first, *third], tempo=64)
    parts = pad(loop).take(1) + looped_echo(_arpeggios(loop).take(0.6), 0.75 * loop.beat, 0.25)
    parts += melody(loop, THEME, lambda note, _: _glass(note + 12, 0.7), first).take(0.6)
    parts += melody(loop, THEME, lambda note, length: play.horn(random, note - 12, length, 0.6), third).take(
        0.9
    )
    parts += melody(loop, ANSWER, lambda note, length: play.flute(random, note, length), third).take(0.3)
    parts += chorale(loop, third).take(0.45) + cymbals(loop, PHRASE).take(0.05)
    figures = ("7...............", "", "9.......6.....45")
    parts += drum(loop, figures, lambda: noises.taiko(random, hertz("D2"), 0.3), 0, "7.......34455678").take(
        0.5
    )
    return filtered(looped_hall(random, parts, 3.8, 0.6), 30, 14000)


LOOPS = {f"music/{piece.__name__}": piece for piece in (title, bed, bells, flute, pulse, drive, horns, fury)}
