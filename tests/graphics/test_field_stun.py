"""A stunned unit stands quite still under its marker, and then goes on from where it stopped."""

from types import SimpleNamespace

import numpy as np
import pytest

from stormgate.combat.statuses import apply_status
from stormgate.modes.defense import events
from stormgate.modes.defense.legacy import mastery
from stormgate.screens.gallery.defense.boards import MIDDLE, row
from tests.graphics.tableau import Tableau, box, changed, one_tableau

set_up = pytest.fixture(one_tableau)

# By name: its kind, its merged size, a status that moves, and the height of its health bar.
ENEMIES = {
    "spawn": ("spawn", 0, None, 21),
    "wraith": ("wraith", 0, None, 31),
    "titan": ("titan", 0, None, 63),
    "stone": ("stone", 0, None, 37),
    "largest stone": ("stone", 3, None, 63),
    "marked spawn": ("spawn", 0, "marked", 21),
}
CONDUITS = ("plain", "fire", "air", "earth", "void", "hammer", "legendary", "overloaded")
PLACES = dict(zip(ENEMIES, (x for x, _ in row(len(ENEMIES), 88)), strict=True))
SITES = row(len(CONDUITS), 64, 170)
# By name: x, half width, bottom and top.
BODIES = {name: (PLACES[name], 42, -24, bar - 7) for name, (*_, bar) in ENEMIES.items()}
BODIES |= {
    name: (x, 32, y - 34, y + (32 if name == "legendary" else 14))
    for name, (x, y) in zip(CONDUITS, SITES, strict=True)
}
A_WHILE = 0.3


def line_up(cast):
    for name, (kind, size, status, _) in ENEMIES.items():
        enemy = cast.enemy(kind, PLACES[name], still=True, size=size)
        if status:
            cast.afflict(cast.world.enemies, enemy, status)
    for junction, name in enumerate(CONDUITS):
        element = name if name in cast.spec.arsenal.elements else None
        conduit = cast.conduit(junction, element, legendary=name == "legendary", hammer=name == "hammer")
        cast.state.legacy.perks |= {mastery(element): 1} if element else {}
    cast.afflict(cast.world.towers, conduit, "overloaded")
    cast.world.towers.reload[:] = 1e6


def stun(world, seconds):
    for fighters in (world.enemies, world.towers):
        apply_status(world, fighters, np.arange(len(fighters)), "stunned", seconds)


def wake(tableau):
    """By the rules, while the picture's clock stands still."""
    while tableau.world.enemies.stunned.any():
        tableau.cast.match.step()


@pytest.fixture(scope="module")
def film(desk):
    tableau = Tableau(desk, line_up, SITES)
    frames = SimpleNamespace(tableau=tableau, first=tableau.picture())
    tableau.wait(A_WHILE)
    frames.before = tableau.picture()
    stun(tableau.world, 1)
    frames.stunned = tableau.picture()
    tableau.wait(A_WHILE)
    frames.later = tableau.picture()
    wake(tableau)
    frames.woken = tableau.picture()
    tableau.wait(A_WHILE)
    frames.last = tableau.picture()
    boxes = {
        name: SimpleNamespace(
            **{key: box(frame, *place) for key, frame in vars(frames).items() if key != "tableau"}
        )
        for name, place in BODIES.items()
    }
    above = {
        name: [
            box(frame, x, 24, top + 3, top + 32) for frame in (frames.before, frames.stunned, frames.woken)
        ]
        for name, (x, _, _, top) in BODIES.items()
    }
    tableau.close()
    return boxes, above


@pytest.mark.parametrize("name", BODIES)
def test_a_stunned_unit_stands_still_and_goes_on_without_a_jump(film, name):
    own = film[0][name]
    assert changed(own.first, own.before).sum() > 5
    assert changed(own.stunned, own.later).sum() == 0
    assert changed(own.before, own.woken).sum() == 0
    assert changed(own.woken, own.last).sum() > 5


@pytest.mark.parametrize("name", BODIES)
def test_stars_circle_over_it_for_as_long_as_it_is_stunned(film, name):
    before, stunned, woken = ((own[..., :2].min(axis=-1) > 200).sum() for own in film[1][name])
    assert stunned > max(before, woken) + 15


def test_a_stunned_conduit_goes_dark(film):
    for name in CONDUITS:
        own = film[0][name]
        assert own.stunned.max(axis=-1).mean() < 0.85 * own.before.max(axis=-1).mean(), name


def test_what_a_stun_cuts_short_does_not_resume(set_up):
    """A Titan swells, a Wraith fades for a blink, and a Stone is at the top of its lift."""
    places = dict(zip(("titan", "wraith", "stone"), (MIDDLE - 160, MIDDLE, MIDDLE + 160), strict=True))
    tableau = set_up(lambda cast: [cast.enemy(kind, x, still=True) for kind, x in places.items()])
    enemies = tableau.world.enemies
    enemies.parts[2] = 4  # The largest lifts highest.
    at_ease = tableau.picture()
    tableau.cast.emit(events.MinionsReleased(int(enemies.id[0]), 2))
    enemies.blinks_at[1], enemies.attacks_at[2] = tableau.world.tick + 8, tableau.world.tick + 12
    tableau.wait(0.2)
    busy = tableau.picture()
    stun(tableau.world, 0.1)
    stunned = tableau.picture()
    enemies.blinks_at[1] += 60
    wake(tableau)
    woken = tableau.picture()

    def weight(picture, kind):
        """How much of it shows, and how far down, under where a marker would be."""
        light = box(picture, places[kind], 30, -20, 26).max(axis=-1)
        light = light * (light > 90)
        return np.array([light.sum(), light.sum(axis=1) @ np.arange(len(light)) / max(light.sum(), 1)])

    for kind in places:
        usual = weight(at_ease, kind)
        assert np.abs(weight(busy, kind) / usual - 1).max() > 0.25, kind
        assert weight(stunned, kind) == pytest.approx(usual, rel=0.15), kind
        assert weight(woken, kind) == pytest.approx(usual, rel=0.15), kind


def test_a_wraith_that_may_not_blink_stays_in_sight(set_up):
    tableau = set_up(lambda cast: cast.enemy("wraith", MIDDLE, still=True))
    enemies, usual = tableau.world.enemies, box(tableau.picture(), MIDDLE, 8, 0, 20).mean()
    tableau.cast.afflict(enemies, int(enemies.id[0]), "scoured")
    enemies.blinks_at[0] = tableau.world.tick
    tableau.wait(0.1)
    assert box(tableau.picture(), MIDDLE, 8, 0, 20).mean() > 0.85 * usual
