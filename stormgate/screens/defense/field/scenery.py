"""The ruins, stones and chasms that stand where nothing will ever be built."""

import numpy as np

from stormgate.combat.table import Floats
from stormgate.content.spec import Point
from stormgate.modes.defense.battle import Battle
from stormgate.render import instances
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.clearings import obstacles
from stormgate.screens.defense.field.look import LandmarkLook

# Shares of the field's size, to each side of the Gate. A wide window shows more than the field.
_SCENERY_REACH = 0.76, 0.5
_STRIKE_FROM, _STRIKE_TO = (-0.62, -0.45), (0.62, 0.25)
# How far from anything that matters the storm may strike, in field pixels.
_STRIKE_CLEARANCE = 45
# The share of its size that a landmark keeps clear. The corners of its quad are empty.
_FOOTPRINT = 0.72
_OVERHANG = 14
_TRIES = 900


def raise_landmarks(scene: Scene, battle: Battle, looks: tuple[LandmarkLook, ...], seed: int) -> None:
    """They are carved into the relief, so they cost a frame nothing. Those listed first choose first."""
    field, random = battle.spec.map, np.random.default_rng(seed)
    spots = random.uniform(-1, 1, (_TRIES, 2)) * _SCENERY_REACH * (field.width, field.height)
    # Nearly all of each stays in the window.
    margin = (np.multiply(_SCENERY_REACH, (field.width, field.height)) - np.abs(spots)).min(axis=1)
    room, lights = np.minimum(_room(battle, spots), margin + _OVERHANG), []
    for look in looks:
        chosen: list[Floats] = []
        footprint = look.size * _FOOTPRINT
        while len(chosen) < look.count and len(fitting := (room > footprint).nonzero()[0]):
            # Of a few that fit, the roomiest, which spreads them out.
            chosen.append(spots[max(fitting[:3], key=room.__getitem__)])
            room = np.minimum(room, np.hypot(*(spots - chosen[-1]).T) - footprint)
        x, y = np.reshape(chosen, (-1, 2)).T
        scene.carving(look.shader).show(sprites(look, x, y, seed=random.integers(90, size=len(x))))
        lights.append(lamps(look.lamp, x, y))
    scene.lamps().show(instances.joined(lights))


def bare_ground(battle: Battle) -> list[Point]:
    """Where the storm may strike."""
    field = battle.spec.map
    spots = np.random.default_rng(0).uniform(_STRIKE_FROM, _STRIKE_TO, (120, 2)) * (field.width, field.height)
    return [(x, y) for x, y in spots[_room(battle, spots) > _STRIKE_CLEARANCE].tolist()]


def _room(battle: Battle, spots: Floats) -> Floats:
    """From what is yet to appear as well, so that it holds for the whole run."""
    discs = obstacles(battle)
    across, up = spots[:, :1] - discs[:, 0], spots[:, 1:] - discs[:, 1]
    room: Floats = (np.sqrt(across * across + up * up) - discs[:, 2]).min(axis=1)
    return room
