"""Shots, hits, abilities, creatures and the Gate. Whatever has a pitch is in D minor."""

from .instruments import bronze, choir, glass, horn, wood
from .noises import arc, blast, burst, chirp, crackle, grains, rubble, taiko, thud, whoosh
from .recipes import Folder
from .space import hall, room
from .synth import Random, Signal, band, clock, driven, glide, held, hertz, layers, run, sine, struck

FOLDER = Folder("fight")
one, three = FOLDER.one, FOLDER.three


@three
def shot_plain(random: Random) -> Signal:
    body = chirp(random.uniform(1300, 1700), hertz("D4"), 0.045, depth=random.uniform(0.8, 1.6))
    return room(
        random, layers(0.3 * burst(random, 2000, 7000, 0.005), body, 0.3 * arc(random, "D3", 0.04)), 0.5, 0.2
    )


@three
def shot_fire(random: Random) -> Signal:
    flame = layers(0.7 * thud(260, hertz("D3"), 0.04), whoosh(random, 1100, 300, 0.28, 0.1))
    return room(
        random, layers(driven(flame, 1.6), (0.03, 0.6 * crackle(random, 0.09, a_second=130))), 0.5, 0.2
    )


@three
def shot_air(random: Random) -> Signal:
    whistle = 0.3 * chirp(hertz("D5"), hertz("A5"), 0.05, depth=0.3)
    parts = layers(
        0.3 * burst(random, 3000, 9000, 0.004), whoosh(random, 750, 2100, 0.17, 0.12), (0.01, whistle)
    )
    return room(random, parts, 0.6, 0.25)


@three
def shot_earth(random: Random) -> Signal:
    knock = layers(
        0.6 * burst(random, 500, 2500, 0.01), thud(240, hertz("A2"), 0.05), 0.6 * wood("D4", 0.025)
    )
    return room(random, layers(knock, (0.02, 0.6 * rubble(random, 0.07))), 0.4, 0.18)


@three
def shot_void(random: Random) -> Signal:
    warp = chirp(hertz("A2"), hertz("A3"), 0.08, ratio=random.uniform(1.48, 1.52), depth=4)
    parts = layers(
        0.4 * whoosh(random, 2200, 500, 0.07, 0.7), (0.03, warp), (0.03, 0.4 * chirp(900, 218, 0.07))
    )
    return room(random, parts, 0.8, 0.35)


@three
def hit(random: Random) -> Signal:
    parts = layers(burst(random, 900, 4500, 0.009), 0.7 * thud(random.uniform(380, 480), 196, 0.018))
    return room(random, layers(parts, 0.4 * crackle(random, 0.025)), 0.3, 0.15)


@one
def piercing(random: Random) -> Signal:
    blade = layers(0.6 * burst(random, 3000, 10000, 0.006), 0.7 * whoosh(random, 2300, 800, 0.12, 0.1))
    return room(random, layers(blade, 0.6 * bronze("A5", 0.05)), 0.5, 0.25)


@three
def splash(random: Random) -> Signal:
    return room(random, layers(blast(random, 0.09), (0.04, 0.3 * rubble(random, 0.08))), 0.6, 0.25)


@three
def chain(random: Random) -> Signal:
    return room(random, run([arc(random, note, 0.028, 1.5) for note in ("D4", "F4", "A4")], 0.045), 0.5, 0.25)


@three
def frost(random: Random) -> Signal:
    shards = [0.3 * glass(str(note), 0.045) for note in random.permutation(["D6", "A6", "F6", "C7"])]
    ice = layers(
        crackle(random, 0.05, 3500, 11000), run(shards, 0.022), 0.25 * burst(random, 4000, 9000, 0.06)
    )
    return room(random, ice, 0.7, 0.3)


@one
def legendary(random: Random) -> Signal:
    parts = layers(arc(random, "D3", 0.06, 3), 0.4 * glass("D5", 0.12), (0.04, 0.3 * glass("A5", 0.12)))
    return room(random, parts, 0.8, 0.3)


@three
def link_cross(random: Random) -> Signal:
    parts = layers(0.5 * burst(random, 2000, 9000, 0.005), arc(random, "A2", 0.065), 0.2 * glass("A4", 0.07))
    return room(random, parts, 0.5, 0.22)


@one
def link_burn(random: Random) -> Signal:
    """It swells and fades, so that one after another they make a hum."""
    time = clock(0.55)
    hum = driven(sine(time, hertz("A3")) + 0.8 * sine(time, hertz("D4")), 3) * (1 + 0.3 * sine(time, 23))
    return (0.4 * hum + grains(random, 0.55, 260, 900, 6000)) * held(time, 0.12, 0.35)


@three
def zap(random: Random) -> Signal:
    crack = layers(burst(random, 1000, 10000, 0.018), 0.5 * chirp(3000, hertz("D4"), 0.04, 1.41, 3))
    parts = layers(crack, 1.3 * arc(random, "D3", 0.11, 4), 0.7 * thud(200, hertz("D2"), 0.08))
    return room(random, driven(0.6 * parts, 1.8), 1.0, 0.3)


@one
def overload(random: Random) -> Signal:
    storm = layers(*(0.5 * arc(random, note, 0.4, 2) for note in ("D2", "A2", "D3")))
    boom = layers(
        1.3 * blast(random, 0.45), storm, 0.35 * bronze("D4", 0.5), 0.4 * whoosh(random, 3000, 250, 1.2, 0.05)
    )
    return hall(random, layers(0.6 * whoosh(random, 400, 3500, 0.12, 0.9), (0.1, boom)), 2.0, 0.4)


@three
def death(random: Random) -> Signal:
    """A wet pop, and the spark that it frees."""
    bubbles = [
        (random.uniform(0.02, 0.14), 0.3 * chirp(pitch / 2, pitch, 0.014, depth=0))
        for pitch in random.uniform(450, 1300, 5).tolist()
    ]
    pop = layers(0.6 * burst(random, 600, 3500, 0.014), thud(420, hertz("D3"), 0.04))
    parts = layers(
        pop, 0.45 * whoosh(random, 1500, 350, 0.2, 0.1), *bubbles, (0.05, 0.25 * crackle(random, 0.06))
    )
    return room(random, parts, 0.5, 0.2)


def _wail(random: Random, start: str, end: str, seconds: float) -> Signal:
    time = clock(seconds)
    pitch = glide(time, hertz(start), hertz(end), seconds / 3) * (1 + 0.02 * sine(time, 11))
    voice = 0.5 * sine(time, pitch) + 0.3 * sine(time, 1.5 * pitch) + 0.5 * band(random, time, 2 * pitch, 120)
    return voice * held(time, 0.03, 0.8 * seconds)


@one
def wraith_death(random: Random) -> Signal:
    parts = layers(
        0.7 * burst(random, 1500, 9000, 0.015),
        arc(random, "A3", 0.09, 3),
        0.6 * _wail(random, "D6", "D5", 0.42),
    )
    return room(random, parts, 1.1, 0.4)


@one
def wraith_blink(random: Random) -> Signal:
    parts = layers(0.7 * whoosh(random, 600, 3000, 0.13, 0.85), (0.09, 0.5 * _wail(random, "D5", "A5", 0.22)))
    return room(random, layers(parts, (0.11, 0.25 * glass("D6", 0.05))), 0.9, 0.5)


@one
def wraith_arrival(random: Random) -> Signal:
    return room(
        random, layers(0.5 * _wail(random, "F4", "A4", 0.6), 0.5 * whoosh(random, 500, 1600, 0.6)), 1.2, 0.6
    )


@one
def titan_arrival(random: Random) -> Signal:
    """Two armoured steps and a war horn."""
    steps = [
        layers(taiko(random, hertz("A1"), 0.3), 0.3 * bronze("D3", 0.15), 0.4 * rubble(random, 0.2))
        for _ in range(2)
    ]
    call = layers(
        *(horn(random, note, 1.5) for note in ("D2", "A2", "D3", "A3")), (0.7, 0.8 * horn(random, "Bb3", 0.8))
    )
    return hall(random, layers(run(steps, 0.42), (0.42, driven(0.5 * call, 2))))


@one
def titan_brood(random: Random) -> Signal:
    time = clock(0.5)
    growl = (
        band(random, time, glide(time, 420, 180, 0.2), 90) * (1 + sine(time, 31)) * struck(time, 0.2, 0.03)
    )
    return room(
        random, layers(0.6 * growl, 0.6 * bronze("A3", 0.09), run([thud(150, 330, 0.03)] * 2, 0.13)), 0.8, 0.3
    )


@one
def titan_death(random: Random) -> Signal:
    armour = run([0.35 * bronze(note, 0.12) for note in ("A4", "D4", "F4", "A3", "D3")], 0.11)
    voices = layers(*(0.3 * choir(random, note, 0.9, 0.2) for note in ("D3", "A3", "D4", "A4")))
    parts = layers(1.5 * blast(random, 0.5), (0.16, 0.7 * blast(random, 0.3)), (0.15, armour), (0.3, voices))
    return hall(random, layers(parts, (0.2, 0.7 * rubble(random, 0.45))))


@three
def gate_hit(random: Random) -> Signal:
    """The one sound that is out of key, so that it is never missed."""
    clash = layers(0.7 * bronze("D3", 0.28), 0.5 * bronze("Ab3", 0.2), 0.55 * bronze("Ab4", 0.16))
    return room(random, layers(blast(random, 0.14), clash, (0.03, 0.6 * rubble(random, 0.14))), 1.1, 0.3)


@one
def gate_fall(random: Random) -> Signal:
    time = clock(2.6)
    dying = driven(sine(time, glide(time, hertz("D4"), 36, 0.9)), 3) * struck(time, 0.9)
    shards = run([0.2 * glass(note, 0.12) for note in random.uniform(80, 100, 14).tolist()], 0.05)
    fall = layers(
        1.5 * blast(random, 0.7), (0.5, blast(random, 0.5)), (0.1, rubble(random, 0.8)), 0.3 * dying, shards
    )
    lament = run([0.5 * horn(random, note, 0.75, 0.4) for note in ("A3", "G3", "F3")], 0.7)
    rest = layers(
        0.7 * bronze("D3", 0.9), *(0.4 * horn(random, note, 1.6, 0.3) for note in ("D2", "A2", "D3"))
    )
    return hall(random, layers(fall, (1.2, lament), (3.3, rest)), 3.0)
