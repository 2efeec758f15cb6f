"""Waves, the Overflow and progress: short pieces of the score's own orchestra."""

from .building import chimes
from .instruments import bronze, choir, glass, harp, horn, wood
from .noises import arc, blast, cymbal, rubble, snare, taiko, thud, whoosh
from .recipes import Folder
from .space import hall, room
from .synth import RATE, Random, Signal, clock, driven, held, hertz, layers, run

FOLDER = Folder("heralds")
one = FOLDER.one


def brass(random: Random, notes: str, seconds: float, force: float = 1.0) -> Signal:
    return 0.4 * layers(*(horn(random, note, seconds, force) for note in notes.split()))


def voices(random: Random, notes: str, seconds: float, attack: float = 0.3) -> Signal:
    return 0.25 * layers(*(choir(random, note, seconds, attack) for note in notes.split()))


def strum(notes: str, gap: float) -> Signal:
    return 0.5 * run([harp(note, 0.4) for note in notes.split()], gap)


@one
def countdown(random: Random) -> Signal:
    return room(random, layers(0.7 * taiko(random, hertz("A2"), 0.08), 0.6 * wood("A4", 0.05)), 0.9, 0.3)


@one
def wave_start(random: Random) -> Signal:
    call = layers(brass(random, "D4 D3 A2", 0.2), (0.23, brass(random, "A4 A3 D3", 0.7)))
    drums = layers(0.6 * taiko(random, hertz("A2"), 0.1), (0.23, taiko(random, hertz("D2"), 0.3)))
    return hall(random, layers(call, drums, (0.23, 0.12 * cymbal(random, 0.35))), 2.0)


@one
def wave_complete(random: Random) -> Signal:
    close = layers(
        brass(random, "F3 C4 A3", 0.6, 0.4), 0.3 * glass("F5", 0.3), 0.5 * taiko(random, hertz("F2"))
    )
    return hall(random, layers(strum("C4 F4 A4 C5", 0.06), (0.22, close)), 1.8)


@one
def perfect_wave(random: Random) -> Signal:
    """It follows the end of a wave, so it begins softly and sits above it."""
    sparkle = layers(0.35 * chimes("F5 A5 C6 F6 A6", 0.075, 0.25), 0.6 * voices(random, "F4 C5 A4", 0.6))
    return hall(random, layers(0.12 * whoosh(random, 2000, 7000, 0.6, 0.7), (0.35, sparkle)), 2.0, 0.6)


@one
def boss(random: Random) -> Signal:
    toll = layers(
        bronze("D3", 0.7),
        0.6 * bronze("D4", 0.5),
        taiko(random, hertz("A1"), 0.3),
        0.7 * brass(random, "D2 A2 F3", 1.0),
    )
    return hall(random, toll)


@one
def warning(random: Random) -> Signal:
    beats = run([thud(110, hertz("A1"), 0.08), 0.7 * thud(100, hertz("A1"), 0.1)], 0.22)
    return hall(
        random,
        layers(beats, voices(random, "D3 Eb3 A3", 0.6, 0.4), 0.25 * whoosh(random, 900, 200, 1.0)),
        1.8,
    )


@one
def rift(random: Random) -> Signal:
    tear = layers(0.7 * blast(random, 0.22), rubble(random, 0.35), 0.5 * arc(random, "A1", 0.3, 0.6))
    return hall(random, layers(tear, 0.4 * whoosh(random, 200, 1500, 0.9)), 1.6, 0.4)


@one
def rally(random: Random) -> Signal:
    calls = run(
        [layers(brass(random, notes, 0.1), 0.4 * snare(random)) for notes in ("A3 D3", "A3 D3")], 0.15
    )
    return hall(random, layers(calls, (0.3, brass(random, "D4 A3 D3", 0.6))), 1.6)


@one
def unlock(random: Random) -> Signal:
    latch = run([wood("D4", 0.015), wood("A4", 0.02)], 0.06)
    return hall(
        random,
        layers(0.6 * latch, (0.1, strum("G4 C5 D5", 0.07)), (0.31, 0.4 * chimes("G5 D6", 0.02, 0.3))),
        1.6,
    )


@one
def milestone(random: Random) -> Signal:
    steps = run([brass(random, notes, 0.13, 0.7) for notes in ("Bb3 F3", "C4 G3")], 0.16)
    crown = layers(
        brass(random, "D4 A3 D3", 0.7), 0.3 * chimes("D5 A5 D6", 0.06, 0.3), 0.12 * cymbal(random, 0.4)
    )
    return hall(random, layers(steps, (0.32, crown), (0.32, 0.6 * taiko(random, hertz("D2")))), 2.0)


@one
def overflow(random: Random) -> Signal:
    """The sky draws breath, then falls."""
    breath = layers(0.6 * whoosh(random, 150, 2500, 0.8, 0.92), 0.6 * voices(random, "D3 A3", 0.2, 0.7))
    roar = driven(brass(random, "D1 D2 A2 D3 Eb3", 2.0), 2.2)
    fall = layers(
        1.2 * blast(random, 0.7), 0.7 * roar, 0.7 * bronze("D3", 1.0), voices(random, "D4 Eb4 A4 D5", 2.0)
    )
    return hall(random, layers(breath, (0.75, fall)), 3.0)


@one
def victory(random: Random) -> Signal:
    """Up from B flat through C to D major."""
    steps = [
        layers(brass(random, notes, 0.42), 0.7 * taiko(random, hertz("A2"), 0.14))
        for notes in ("Bb2 F3 D4", "C3 G3 E4")
    ]
    home = layers(
        brass(random, "D2 D3 A3 F#4", 1.7),
        voices(random, "D4 F#4 A4 D5", 1.7),
        taiko(random, hertz("D2"), 0.35),
    )
    shine = layers(0.2 * cymbal(random, 0.7), 0.25 * chimes("D5 F#5 A5 D6 F#6 A6", 0.08, 0.35))
    return hall(random, layers(run(steps, 0.47), (0.94, home), (0.94, shine)), 2.8)


@one
def prestige(random: Random) -> Signal:
    climb = layers(strum("D3 A3 D4 E4 F4 A4 C5 D5 E5 A5", 0.08), 0.35 * whoosh(random, 200, 5000, 0.95, 0.9))
    light = layers(
        voices(random, "D3 A3 F#4 A4 E5", 1.9, 0.1), 0.8 * blast(random, 0.5), 0.2 * cymbal(random, 0.8)
    )
    motif = layers(
        glass("D5", 0.5), (0.4, glass("A5", 0.5)), (0.8, chimes("G5 F#5", 0.14, 0.3)), (1.1, glass("D6", 0.6))
    )
    return hall(random, layers(climb, (0.9, light), (0.9, 0.4 * motif)), 3.2, 0.6)


@one
def star(random: Random) -> Signal:
    return room(random, layers(0.5 * thud(300, hertz("D4"), 0.03), chimes("D5 A5 D6", 0.035, 0.25)), 1.2, 0.4)


@one
def trial_won(random: Random) -> Signal:
    call = run([brass(random, notes, 0.14) for notes in ("A3 D3", "C4 F3")], 0.17)
    close = layers(
        brass(random, "D4 A3 F#4 D3", 0.9), taiko(random, hertz("D2"), 0.3), strum("D4 F#4 A4 D5", 0.05)
    )
    return hall(random, layers(call, (0.34, close), (0.34, 0.12 * cymbal(random, 0.5))), 2.0)


@one
def rewind(random: Random) -> Signal:
    """A harp's run and a cymbal, backwards."""
    backwards = layers(strum("D5 A4 F4 D4 A3", 0.07), 0.2 * cymbal(random, 0.2))[: round(0.7 * RATE)]
    backwards *= held(clock(0.7), 0.004, 0.3)
    return hall(
        random, layers(backwards[::-1], (0.68, 0.5 * glass("D5", 0.25)), (0.68, 0.5 * wood("D4"))), 1.4
    )
