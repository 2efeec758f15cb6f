"""The ten attuned Links, and Circuits. Each Link has its own rhythm and register, to be known in a crowd."""

from .building import chimes
from .instruments import bronze, choir, glass, wood
from .noises import arc, blast, burst, chirp, crackle, grains, rubble, taiko, thud, whoosh
from .recipes import Folder
from .space import hall, room
from .synth import Random, Signal, band, clock, driven, glide, held, hertz, layers, noise, run, sine, struck

FOLDER = Folder("network")
one = FOLDER.one


@one
def inferno(random: Random) -> Signal:
    """A furnace door: the air catches, and roars."""
    time = clock(0.6)
    roar = noise(random, time, 120, 900) * (1 + 0.5 * noise(random, time, 0, 30)) * struck(time, 0.2, 0.05)
    fire = layers(
        0.5 * thud(90, 200, 0.04), driven(roar, 2), (0.1, 0.8 * crackle(random, 0.14, a_second=110))
    )
    return room(random, fire, 0.6, 0.2)


@one
def gale(random: Random) -> Signal:
    time = clock(0.5)
    howl = band(random, time, glide(time, hertz("D5"), hertz("A5"), 0.12), 35) * held(time, 0.08, 0.38)
    return room(random, layers(whoosh(random, 350, 1500, 0.42, 0.18), 0.5 * howl), 0.7, 0.25)


@one
def rampart(random: Random) -> Signal:
    """Stone grinds up, and locks with two knocks."""
    time = clock(0.13)
    grind = (
        band(random, time, glide(time, 180, 520, 0.08), 110) * (1 + sine(time, 47)) * held(time, 0.02, 0.02)
    )
    knocks = [layers(wood(note, 0.035), 0.7 * thud(260, hertz("A2"), 0.04)) for note in ("A3", "D3")]
    return room(
        random, layers(0.5 * grind, (0.11, run(knocks, 0.09)), (0.2, 0.5 * rubble(random, 0.06))), 0.5, 0.2
    )


@one
def rift(random: Random) -> Signal:
    """Cloth torn across, over a tone that falls away."""
    time = clock(0.24)
    threads = (sine(time, glide(time, 45, 170, 0.12)) > 0.5) * band(
        random, time, glide(time, 900, 3200, 0.12), 700
    )
    hollow = chirp(hertz("A4"), hertz("D3"), 0.11, ratio=1.41, depth=5)
    return room(random, layers(threads * held(time, 0.01, 0.08), (0.1, 0.5 * hollow)), 0.9, 0.35)


@one
def wildfire(random: Random) -> Signal:
    """Three flames catch, each further off."""
    licks = [
        level
        * layers(whoosh(random, 2.2 * pitch, pitch, 0.12, 0.15), 0.9 * crackle(random, 0.04, a_second=260))
        for level, pitch in ((1, 700), (0.75, 950), (0.55, 1300))
    ]
    return room(random, run(licks, 0.11), 0.5, 0.2)


@one
def magma(random: Random) -> Signal:
    """Thick bubbles, and steam."""
    bubbles = [chirp(pitch / 2.5, pitch, 0.035, depth=0.6) for pitch in (240, 330, 200, 410)]
    steam = 0.22 * burst(random, 3500, 9000, 0.14, attack=0.12)
    return room(random, layers(driven(run(bubbles, 0.1), 1.5), steam), 0.5, 0.2)


@one
def eclipse(random: Random) -> Signal:
    """A bell, backwards: the light goes out."""
    fading = layers(bronze("D4", 0.07), 0.6 * glass("A5", 0.07))[::-1]
    return room(random, layers(fading, (0.3, 0.6 * thud(200, hertz("D3"), 0.03))), 0.8, 0.3)


@one
def eclipse_burst(random: Random) -> Signal:
    shine = layers(
        0.5 * bronze("D5", 0.12), 0.3 * glass("A5", 0.15), 0.4 * whoosh(random, 3500, 700, 0.3, 0.05)
    )
    return room(random, layers(blast(random, 0.11), shine), 0.9, 0.3)


@one
def sandstorm(random: Random) -> Signal:
    time = clock(0.6)
    sand = grains(random, 0.6, 5000, 2500, 8000) + 0.25 * band(random, time, 1400 + 500 * sine(time, 5), 400)
    return room(random, sand * (1 + 0.6 * sine(time, 9)) * held(time, 0.1, 0.4), 0.4, 0.15)


@one
def thunderhead(random: Random) -> Signal:
    """Three cracks, and a short roll."""
    cracks = [
        layers(burst(random, 1200, 10000, 0.009), 0.6 * arc(random, note, 0.02, 3))
        for note in ("A4", "D4", "A3")
    ]
    time = clock(0.6)
    roll = noise(random, time, 70, 380) * (1 + noise(random, time, 0, 18)) * struck(time, 0.17, 0.04)
    return room(random, layers(run(cracks, 0.04), (0.1, 0.5 * roll)), 1.0, 0.3)


@one
def gravity(random: Random) -> Signal:
    """A tone sinks and wobbles ever faster, until all lands in one heap."""
    time = clock(0.3)
    sinking = driven(sine(time, glide(time, hertz("D5"), hertz("D3"), 0.1)), 2.5)
    sinking *= (1 + 0.7 * sine(time, glide(time, 9, 45, 0.2))) * held(time, 0.06, 0.03)
    return room(random, layers(0.4 * sinking, (0.27, taiko(random, hertz("D3"), 0.07))), 0.7, 0.25)


@one
def link_attuned(random: Random) -> Signal:
    """Two notes slide into a fifth."""
    time = clock(0.7)
    pair = [
        sine(time, glide(time, hertz(start), hertz(end), 0.07)) for start, end in (("F4", "D4"), ("G4", "A4"))
    ]
    tone = 0.25 * layers(*pair) * struck(time, 0.22, 0.03)
    return room(random, layers(tone, (0.16, 0.35 * chimes("A5 D6", 0.07, 0.2))), 1.1, 0.35)


@one
def circuit_closed(random: Random) -> Signal:
    """A note for each corner, and then the chord holds."""
    corners = [layers(0.6 * arc(random, note, 0.05), 0.5 * glass(note, 0.25)) for note in ("D4", "F4", "A4")]
    chord = layers(
        *(0.16 * choir(random, note, 0.45, 0.12) for note in ("D4", "A4", "D5")), 0.3 * glass("D6", 0.3)
    )
    return room(random, layers(run(corners, 0.09), (0.27, chord)), 1.4, 0.4)


@one
def circuit_broken(random: Random) -> Signal:
    corners = [level * arc(random, note, 0.05, 1.5) for level, note in ((1, "A3"), (0.7, "F3"), (0.5, "D3"))]
    return room(random, layers(run(corners, 0.08), 0.3 * chirp(hertz("D5"), hertz("D3"), 0.12)), 0.7, 0.25)


@one
def circuit_erupted(random: Random) -> Signal:
    geysers = [layers(0.7 * blast(random, 0.12), arc(random, note, 0.14, 0.4)) for note in ("D3", "A3", "D4")]
    return hall(random, layers(run(geysers, 0.08), 0.5 * whoosh(random, 500, 4000, 0.6, 0.3)), 1.4, 0.35)
