"""What is the player's in Bastion: stone in the hand, its synergies, its shots, and slow motion."""

import numpy as np

from .building import chimes
from .heralds import brass, strum, voices
from .instruments import bronze, glass, slate
from .noises import arc, blast, burst, chirp, crackle, grinding, knock, rubble, taiko, thud, whoosh
from .recipes import Folder
from .space import hall, room
from .synth import (
    Random,
    Signal,
    clock,
    cycles,
    driven,
    glide,
    held,
    hertz,
    layers,
    run,
    saw,
    sine,
    struck,
    wave,
)

FOLDER = Folder("bastion")
one, three = FOLDER.one, FOLDER.three


@one
def piece_lift(random: Random) -> Signal:
    """It comes unstuck, scrapes upwards, and sheds a little grit."""
    loose = layers(0.7 * knock(random, "A3"), 0.6 * thud(95, hertz("D3"), 0.04))
    scrape = layers(0.55 * grinding(random, 260, 760, 0.16), 0.25 * whoosh(random, 500, 1900, 0.2, 0.6))
    return room(random, layers(loose, (0.01, scrape), (0.1, 0.25 * rubble(random, 0.05))), 0.5, 0.2)


@one
def piece_turn(random: Random) -> Signal:
    """A short grind into its next notch."""
    notch = layers(knock(random, "D4", 0.016), 0.5 * slate("D4", 0.04), 0.4 * thud(230, hertz("D3"), 0.02))
    return room(random, layers(0.4 * grinding(random, 500, 900, 0.05), (0.04, notch)), 0.35, 0.15)


@three
def piece_snap(random: Random) -> Signal:
    """The edge catches, the whole weight follows, and dust runs off."""
    weight = layers(
        knock(random, "D3", 0.04),
        thud(230, hertz("D2"), 0.085),
        0.7 * burst(random, 160, 900, 0.035),
        0.35 * slate("D3", 0.12),
    )
    seated = layers(0.6 * knock(random, "A4", 0.008), (0.028, driven(0.7 * weight, 1.8)))
    return room(random, layers(seated, (0.07, 0.25 * rubble(random, 0.08))), 0.7, 0.2)


@one
def piece_stow(random: Random) -> Signal:
    shelf = layers(knock(random, "A3", 0.025), 0.6 * thud(190, hertz("A2"), 0.04))
    return room(random, layers(0.35 * grinding(random, 700, 300, 0.1), (0.08, shelf)), 0.4, 0.18)


@one
def edge(random: Random) -> Signal:
    note = layers(slate("D5", 0.13), 0.6 * glass("D5", 0.2), 0.25 * arc(random, "D4", 0.02))
    return room(random, note, 0.9, 0.3)


@one
def synergy(random: Random) -> Signal:
    bloom = layers(strum("D4 A4 E5", 0.03), 0.8 * voices(random, "D4 A4 E5", 0.25, 0.12))
    return room(
        random,
        layers(bloom, 0.25 * arc(random, "D3", 0.14, 0.5), (0.1, 0.25 * chimes("A5 E6", 0.07, 0.2))),
        1.3,
        0.45,
    )


def _current(note: str, seconds: float, bend: float, cutoff: float) -> Signal:
    """A beam's hum: three saws that beat against each other, and settle from `bend` times as high."""
    time, pitch = clock(seconds), hertz(note)
    phase = cycles(time, glide(time, pitch * bend, pitch, seconds / 9))
    tone = saw(pitch * max(bend, 1), cutoff * max(bend, 1))
    return np.asarray(np.mean([wave(phase * off, tone) for off in (0.992, 1, 1.009)], axis=0))


@one
def row_armed(random: Random) -> Signal:
    """Bolts shoot home along the row, and the current comes on."""
    notes = ("D4", "E4", "F4", "G4", "A4", "C5", "D5", "E5")
    bolts = run([0.5 * layers(knock(random, note, 0.012), slate(note, 0.05)) for note in notes], 0.04)
    hum = layers(*(_current(note, 1.0, 0.5, 1800) for note in ("D3", "A3"))) * struck(clock(1.0), 0.4, 0.04)
    live = layers(
        taiko(random, hertz("D2"), 0.2), 0.5 * hum, 0.6 * brass(random, "D4 A4", 0.45), 0.3 * glass("A5")
    )
    return hall(random, layers(bolts, (0.34, live)), 1.4, 0.4)


@one
def draft(random: Random) -> Signal:
    """Three stones are laid out."""
    stones = [layers(0.6 * knock(random, "D4"), slate(note, 0.11)) for note in ("D4", "F4", "A4")]
    return room(random, run(stones, 0.11), 0.9, 0.3)


@one
def restock(random: Random) -> Signal:
    """Stones are shaken, and thrown."""
    moments, notes = (
        np.cumsum(random.uniform(0.02, 0.05, 9)).tolist(),
        random.choice(["A3", "D4", "F4", "A4"], 9),
    )
    shaken = [
        (at, (0.3 + at) * knock(random, str(note), 0.012)) for at, note in zip(moments, notes, strict=True)
    ]
    thrown = layers(knock(random, "A3"), 0.5 * slate("D5", 0.09))
    return room(random, layers(0.25 * whoosh(random, 500, 1800, 0.35), *shaken, (0.4, thrown)), 0.6, 0.22)


@three
def beam(random: Random) -> Signal:
    hum = layers(_current("D3", 0.4, random.uniform(1.8, 2.4), 1500), 0.5 * _current("A3", 0.4, 2, 1500))
    seared = layers(driven(hum, 1.5) * struck(clock(0.4), 0.13, 0.006), 0.3 * crackle(random, 0.08))
    return room(random, seared, 0.6, 0.22)


@three
def fan(random: Random) -> Signal:
    """Three bolts."""
    bolts = [
        layers(
            0.3 * burst(random, 2000, 7000, 0.003),
            chirp(random.uniform(2.4, 3) * hertz(note), hertz(note), 0.02),
        )
        for note in ("D4", "F4", "A4")
    ]
    return room(random, run(bolts, 0.032), 0.4, 0.18)


@three
def ricochet(random: Random) -> Signal:
    time = clock(0.22)
    pitch = glide(time, random.uniform(1250, 1500), hertz("A4"), 0.09) * (1 + 0.05 * sine(time, 46))
    whine = driven(sine(time, pitch), 1.6) * struck(time, 0.06, 0.004)
    return room(random, layers(0.8 * knock(random, "A4", 0.008), 0.5 * whine), 0.5, 0.22)


@three
def hook(random: Random) -> Signal:
    """It is slung, and its chain pays out."""
    links = [(0.03 + 0.028 * n, 0.3 * 0.8**n * bronze(random.uniform(84, 91), 0.012)) for n in range(5)]
    sling = layers(0.6 * thud(170, hertz("A3"), 0.025), 0.6 * whoosh(random, 380, 1200, 0.17, 0.35))
    return room(random, layers(sling, *links), 0.4, 0.18)


@one
def row_beam(random: Random) -> Signal:
    hum = layers(*(_current(note, 0.9, 1.5, 2200) for note in ("D2", "D3", "A3", "D4")))
    blade = layers(
        0.5 * driven(hum, 1.5) * struck(clock(0.9), 0.3, 0.02), 0.5 * whoosh(random, 4200, 700, 0.6, 0.1)
    )
    return hall(
        random, layers(blade, 0.7 * thud(240, hertz("D2"), 0.09), 0.25 * glass("D6", 0.15)), 1.1, 0.35
    )


@one
def gate_beam(random: Random) -> Signal:
    """The Overload: a blow at the Gate, and a pillar that roars upwards from it."""
    hum = layers(*(_current(note, 1.3, 0.5, 3000) for note in ("D2", "A2", "D3", "A3", "D4")))
    pillar = layers(
        0.55 * driven(hum, 2) * struck(clock(1.3), 0.5, 0.02), 0.5 * whoosh(random, 350, 5000, 0.9, 0.25)
    )
    parts = layers(
        1.2 * blast(random, 0.3), pillar, 0.6 * arc(random, "D3", 0.28, 3), 0.3 * bronze("D4", 0.4)
    )
    return room(random, parts, 1.6, 0.35)


@one
def overload_ready(random: Random) -> Signal:
    """It winds up, and rings the Gate's fifth."""
    winding = 0.35 * _current("D4", 0.26, 0.25, 2500) * held(clock(0.26), 0.2, 0.03)
    ring = layers(
        0.6 * knock(random, "D4"), bronze("D5", 0.12), (0.11, layers(bronze("A5", 0.2), 0.5 * glass("A5")))
    )
    return room(random, layers(winding, (0.22, ring)), 1.0, 0.3)


@one
def dodge(random: Random) -> Signal:
    """It whistles past, and the major chord is the reward."""
    prize = layers(0.7 * chimes("A5 D6 F#6 A6", 0.055, 0.14), 0.5 * strum("D4 A4 D5", 0.02))
    return room(random, layers(0.45 * whoosh(random, 3200, 700, 0.16, 0.3), (0.06, prize)), 1.1, 0.35)


@one
def slow_in(random: Random) -> Signal:
    """All sinks under water."""
    time = clock(0.9)
    sinking = driven(sine(time, glide(time, hertz("D5"), hertz("D2"), 0.2)), 2.5) * struck(time, 0.3, 0.02)
    parts = layers(
        0.5 * sinking, 0.6 * whoosh(random, 3000, 220, 0.55, 0.15), (0.12, 0.4 * bronze("D3", 0.35))
    )
    return hall(random, parts, 1.5, 0.5)


@one
def slow_out(random: Random) -> Signal:
    time = clock(0.22)
    rising = driven(sine(time, hertz("D3") * 4 ** (time / 0.22)), 2) * held(time, 0.14, 0.04)
    return hall(random, layers(0.35 * rising, 0.6 * whoosh(random, 400, 4200, 0.24, 0.75)), 0.5, 0.25)


@one
def slow_spent(random: Random) -> Signal:
    """The spell breaks like a pane, and the world rushes back."""
    shards = run(
        [0.3 * glass(note, 0.05) for note in sorted(random.uniform(82, 101, 9).tolist())[::-1]], 0.025
    )
    pane = layers(burst(random, 1800, 10000, 0.02), shards, 0.7 * thud(330, hertz("D3"), 0.05))
    return room(random, layers(pane, 0.5 * whoosh(random, 400, 4200, 0.3, 0.6)), 0.8, 0.3)


@one
def slow_tick(random: Random) -> Signal:
    return room(random, layers(0.7 * knock(random, "D6", 0.006), slate("D6", 0.03)), 0.7, 0.3)
