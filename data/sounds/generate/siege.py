"""Bastion's music: five stems on chords of their own, led by a figure on slabs of slate."""

from functools import cache

from . import instruments as play
from . import noises
from .music import PHRASE, Loop, chorale, cymbals, drum, melody, mono, pad, steps_of
from .score import KEEPER, SIEGE_HARMONY
from .space import looped_echo, looped_hall
from .synth import Random, Signal, driven, hertz, layers

_TEMPO = 120
# A cell of four notes for each phrase, and the beats that it falls on. Each bar gives it a quarter turn.
_CELLS = ((0, 1, 2, 3), (0, 2, 1, 4), (1, 3, 2, 5), (0, 3, 1, 2))
_STEPS = ("9..6..7...6.....", "9..6..7.8..6..6.", "9.56.57.8.56.57.", "9..6..7.8.....6.")
# Three, three and two: it limps forward.
_BASS = ("9..7..8.", "9.57.58.", "95575585", "9..7..85")
_BOWS = ("0010010001001021", "0120120101201231", "0230230202302321", "0.10.10.0.10.123")
_ACCENTS = (0, 0.75, 1.5, 2, 2.75, 3.5)
_FILL = "9..7..8.55667789"

_slate, _glass, _bass = cache(play.slate), cache(play.glass), cache(play.bass)


def _loop(random: Random) -> Loop:
    return Loop(random, tempo=_TEMPO, harmony=SIEGE_HARMONY)


def vigil(random: Random) -> Signal:
    loop = _loop(random)
    for start, bar, chord in loop.bars():
        notes, cell = (*chord.voices, *(note + 12 for note in chord.voices)), _CELLS[bar // PHRASE]
        for step, (beat, force) in enumerate(steps_of(_STEPS[bar // PHRASE])):
            index = cell[(step + bar) % len(cell)]
            loop.add(start + beat, _slate(notes[index], 0.22), index / 4 - 0.6, force / 9)
    stones = looped_echo(loop.take(0.85), 0.75 * loop.beat, 0.28)
    return looped_hall(random, pad(loop).take(0.9) + stones, 3.0, 0.5)


def keeper(random: Random) -> Signal:
    loop = melody(_loop(random), KEEPER, lambda note, _: _glass(note, 0.5))
    tune = looped_echo(loop.take(1), 1.5 * loop.beat, 0.2)
    tune += melody(loop, KEEPER, lambda note, seconds: play.flute(random, note - 12, seconds)).take(0.6)
    return looped_hall(random, mono(tune), 3.0, 0.45)


def tread(random: Random) -> Signal:
    loop = _loop(random)
    for start, bar, chord in loop.bars():
        for beat, force in steps_of(_BASS[bar // PHRASE]):
            # Slate two octaves up, or a small speaker would play nothing of the bass.
            note = layers(_bass(chord.root, 0.5 if force > 6 else 0.22), 0.8 * _slate(chord.root + 24, 0.06))
            loop.add(start + beat, note, force=force / 9)
    parts = loop.take(0.85)
    parts += drum(loop, ("9..6..8.",), lambda: noises.taiko(random, hertz("D2"), 0.12), 0, _FILL).take(0.5)
    parts += drum(loop, ("..8...8.", "..8..48."), lambda: noises.knock(random, "A3"), 0).take(0.3)
    parts += drum(loop, ("6363636363636364",), lambda: noises.shaker(random), 0).take(0.1)
    return looped_hall(random, mono(parts), 1.2, 0.25)


def onslaught(random: Random) -> Signal:
    loop = _loop(random)
    bow = cache(lambda note, force, _: play.spiccato(random, note, force))
    for start, bar, chord in loop.bars():
        notes = (*chord.voices, chord.voices[0] + 12)
        for beat, index in steps_of(_BOWS[bar // PHRASE]):
            take = random.integers(3)
            loop.add(start + beat, bow(notes[index], 1.0 if beat in _ACCENTS else 0.55, take), -0.5)
            if beat in _ACCENTS:
                loop.add(start + beat, bow(chord.root + 12, 0.9, take), 0.5)
    parts = loop.take(1)
    low, high = ("9..6..7.9..6..7.", "9..6..7.9.56.575"), ("....8..4....8.45",)
    parts += drum(loop, low, lambda: noises.taiko(random, hertz("A1"), 0.17), -0.1).take(0.75)
    parts += drum(loop, high, lambda: noises.taiko(random, hertz("D3"), 0.08), 0.4, _FILL).take(0.5)
    parts += drum(loop, ("......7.", "...5..7."), lambda: play.bronze("A4", 0.05), 0.6).take(0.14)
    return looped_hall(random, parts + cymbals(loop, PHRASE).take(0.08), 1.7, 0.35)


def doom(random: Random) -> Signal:
    """The boss has the keeper's tune, two octaves down."""
    loop = _loop(random)
    parts = melody(loop, KEEPER, lambda note, seconds: play.horn(random, note - 24, seconds)).take(1)
    upper = melody(loop, KEEPER, lambda note, seconds: play.horn(random, note - 12, seconds), range(8, 32))
    parts += upper.take(0.6)
    stab = cache(lambda note: driven(play.horn(random, note, 0.4 * loop.beat), 2))
    for start, _, chord in loop.bars():
        for beat, force in steps_of("9..7..8."):
            loop.add(start + beat, stab(chord.root), -0.5, force / 9)
            loop.add(start + beat, stab(chord.root + 7), 0.5, force / 9)
    parts += loop.take(0.5) + chorale(loop).take(0.75)
    drums = drum(loop, ("4.349.3.4.349345",), lambda: noises.snare(random), -0.3, _FILL).take(0.28)
    return looped_hall(random, parts, 2.8, 0.55) + looped_hall(
        random, drums + cymbals(loop, 4).take(0.1), 1.4, 0.3
    )


LOOPS = {f"bastion/{piece.__name__}": piece for piece in (vigil, keeper, tread, onslaught, doom)}
