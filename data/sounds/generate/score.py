"""The music as written: two sets of 32 bars of four beats in D minor, each in four phrases."""

from collections.abc import Iterator
from typing import NamedTuple

from .synth import midi

BEATS = 4


class Chord(NamedTuple):
    root: int
    # Close together, so that each voice moves by a step or two.
    voices: tuple[int, ...]


def _chord(names: str) -> Chord:
    root, *voices = map(midi, names.split())
    return Chord(root, tuple(voices))


_CHORDS = {
    "Dm": _chord("D2 A3 D4 F4"),
    "Bb": _chord("Bb1 Bb3 D4 F4"),
    "F": _chord("F2 A3 C4 F4"),
    "C": _chord("C2 G3 C4 E4"),
    "Gm": _chord("G1 Bb3 D4 G4"),
    "Am": _chord("A1 A3 C4 E4"),
    "Eb": _chord("Eb2 Bb3 Eb4 G4"),
    "Asus": _chord("A1 A3 D4 E4"),
    "A": _chord("A1 A3 C#4 E4"),
}
_CHANGES = """
Dm Bb F  C  Dm Bb Gm   Am
Dm Bb F  C  Gm Dm Bb   C
Bb C  Am Dm Gm C  F    Am
Gm Bb Dm C  Bb Gm Asus A
"""
HARMONY = [_CHORDS[name] for name in _CHANGES.split()]

# A note lasts one beat unless it says otherwise, and `-` is a rest. The first bar is the Gate's motif.
THEME = """
D4:1.5 A4:1.5 G4:.5 F4:.5 | F4:1.5 G4:.5 D4:2 | C4 F4 A4:1.5 G4:.5 | G4:3 - |
D4:1.5 A4:1.5 G4:.5 A4:.5 | Bb4:1.5 C5:.5 D5:2 | D5 Bb4 A4 G4 | A4:3 - |
D4:1.5 A4:1.5 G4:.5 F4:.5 | F4:1.5 G4:.5 D4:2 | C4 F4 A4 C5 | C5:1.5 G4:.5 E4:2 |
G4:1.5 D5:1.5 C5:.5 Bb4:.5 | A4:1.5 G4:.5 F4:2 | F4 G4 F4 D4 | E4:3 - |
Bb4:1.5 F5:1.5 E5:.5 D5:.5 | E5:1.5 D5:.5 C5:2 | A4:1.5 E5:1.5 D5:.5 C5:.5 | D5:1.5 C5:.5 A4:2 |
G4:1.5 D5:1.5 C5:.5 Bb4:.5 | C5 G4 C5 E5 | F5:3 E5:.5 D5:.5 | C5:2 A4 - |
Bb4:3 A4:.5 G4:.5 | F4:3 - | A4:3 G4:.5 F4:.5 | E4:3 - |
D4:1.5 F4:1.5 Bb4 | D5:2 Bb4 G4 | A4:2 D5:2 | C#5:2 A4 E4
"""
# It moves where the theme holds, so that either stands alone and the two agree.
ANSWER = """
-:4 | -:2 F5:.5 E5:.5 D5 | C5:3 - | - E5:.5 F5:.5 G5 E5 |
F5:3 - | -:2 F5:.5 G5:.5 F5 | D5:3 - | - C5:.5 D5:.5 E5:2 |
F5:2 D5:2 | -:2 Bb4:.5 C5:.5 D5 | A5:2 F5:2 | G5:3 - |
-:4 | - D5:.5 E5:.5 F5 A5 | Bb5:2 F5:2 | G5 E5:.5 D5:.5 C5:2 |
D5:3 - | -:2 G5:.5 F5:.5 E5 | C5:3 - | -:2 F5:.5 E5:.5 D5 |
Bb4:3 - | -:2 E5 G5 | A5:3 - | - E5:.5 D5:.5 C5:2 |
D5:3 - | - Bb4:.5 C5:.5 D5 F5 | D5:3 - | - G4:.5 A4:.5 C5 E5 |
F5:3 D5 | G5:2 D5:2 | E5:4 | -:4
"""
# Expedition's tune, over the same chords. It opens with the Gate's fifth, and walks away from it.
WAYFARER = """
D5 A5:1.5 G5:.5 F5:.5 E5:.5 | D5:1.5 F5:.5 Bb4:2 | A4:.5 C5:.5 F5 E5:.5 F5:.5 A5 | G5:2 E5 - |
D5 A5:1.5 G5:.5 A5:.5 C6:.5 | Bb5:1.5 A5:.5 F5:2 | G5 D5:.5 F5:.5 G5 Bb4 | A4:3 - |
-:2 A4:.5 D5:.5 E5:.5 F5:.5 | F5:1.5 D5:.5 F5 G5 | A5:1.5 G5:.5 F5 C5 | E5:3 - |
D5 G5:1.5 F5:.5 D5:.5 Bb4:.5 | A4 D5:.5 E5:.5 F5:2 | D5:1.5 C5:.5 Bb4 D5 | C5:3 - |
F5 Bb5:1.5 A5:.5 F5 | G5 C6:1.5 Bb5:.5 G5 | A5:1.5 G5:.5 E5 C5 | D5:.5 E5:.5 F5:2 - |
G5 Bb5:1.5 A5:.5 G5:.5 F5:.5 | E5:1.5 F5:.5 G5:2 | A5 C6 A5:.5 G5:.5 F5 | E5:3 - |
-:2 D5 Bb4 | F5:2 D5 - | -:2 F5 E5:.5 D5:.5 | G5:2 E5 - |
D5 F5:1.5 G5:.5 F5:.5 D5:.5 | Bb4 D5 G5:2 | E5 D5 E5:2 | C#5:2 -:2
"""

# Bastion's own piece. It leans on E flat, the step above home, which the others never touch.
_SIEGE_CHANGES = """
Dm Dm Bb Bb Gm Gm Asus A
Dm Dm F  C  Gm Bb Eb   A
Bb C  Dm Dm Bb C  F    A
Gm Dm Eb Bb Gm Eb Asus A
"""
SIEGE_HARMONY = [_CHORDS[name] for name in _SIEGE_CHANGES.split()]
# Four notes to a phrase, as a piece has four blocks. The first pair is the Gate's fifth.
KEEPER = """
D5:1.5 A5:1.5 G5 | F5:3 - | D5:1.5 F5:1.5 C5 | D5:3 - |
Bb4:1.5 D5:1.5 A5 | G5:3 - | E5:1.5 D5:1.5 E5 | C#5:3 - |
D5:1.5 A5:1.5 G5 | A5:3 - | C6:1.5 A5:1.5 F5 | G5:3 - |
Bb5:1.5 A5:1.5 G5 | F5:3 - | G5:1.5 Eb5:1.5 Bb4 | A4:3 - |
F5:1.5 Bb5:1.5 A5 | G5:3 - | F5:1.5 A5:1.5 D6 | A5:3 - |
Bb5:1.5 D6:1.5 C6 | G5:3 - | A5:1.5 G5:1.5 F5 | E5:3 - |
D5:1.5 G5:1.5 Bb5 | A5:3 - | G5:1.5 Bb5:1.5 G5 | F5:3 - |
D5:1.5 Bb4:1.5 D5 | Eb5:3 - | D5:1.5 E5:1.5 D5 | C#5:2 -:2
"""


class Tone(NamedTuple):
    beat: float
    note: int
    beats: float


def tones(tune: str, bar: int) -> Iterator[Tone]:
    beat = 0.0
    for word in tune.split("|")[bar].split():
        name, _, length = word.partition(":")
        beats = float(length or 1)
        if name != "-":
            yield Tone(beat, midi(name), beats)
        beat += beats
    if beat != BEATS:
        raise ValueError(f"bar {bar + 1} has {beat} beats")
