"""A fight far thicker than a run comes to: every tower along one winding road, and monsters without end."""

from collections import Counter
from itertools import cycle
from unittest import mock

import numpy as np

from stormgate.combat.units import ticks
from stormgate.modes.expedition.commands import EndTurn
from stormgate.modes.expedition.fight.state import Arrival
from stormgate.render.capture import pixels
from tests.expedition.scenario import at, do, hear, put, staged
from tests.graphics.expedition.player import Explorer
from tests.graphics.player import Desk

ROAD = ((0, 0), (1, 0), (1, 1), (0, 2), (-1, 2), (-2, 2), (-3, 2), (-3, 1), (-3, 0), (-2, -1), (-1, -2))
ROAD += ((0, -2), (1, -2), (2, -2), (3, -2), (3, -1), (3, 0), (4, 0), (5, -1))
KINDS = "normal", "fast", "armored", "normal", "shield", "stealth", "normal"
_SECONDS_APART = 0.4
_SIZE, _FRAMES = (320, 180), 36


def melee(level=2, hp=2500, seconds=90):
    """The towers stand on forest and river by turns, so that they crit and chain. Bosses and elites recur."""
    match = staged(road=1, sight=7)
    run, road = match.run, [at(match, *cell) for cell in ROAD]
    run.land.road = dict(zip(road[1:], road, strict=False))
    run.state.lives = 10_000
    posts = sorted(run.grid.around(road[2:-1]) - set(road))
    for place, kind, ground in zip(posts[::-1], cycle(run.spec.towers.towers), cycle(("forest", "river"))):
        put(match, ground, place)
        put(match, kind, place, level=level)
    do(match, EndTurn())
    kinds, bosses = cycle(KINDS), cycle(run.spec.waves.bosses.values())
    run.state.fight.arrivals = [
        Arrival(ticks(number * _SECONDS_APART), next(bosses), 0, hp * 6, xp=30)
        if number % 30 == 5
        else Arrival(ticks(number * _SECONDS_APART), next(kinds), 0, hp, xp=2, elite=number % 11 == 3)
        for number in range(round(seconds / _SECONDS_APART))
    ]
    return match


# Laid out as a large window is. In so small a one the interface would cover half of the field.
@mock.patch("stormgate.ui.canvas._LEGIBLE", 0)
def film_melee(quality="high", rate=30):
    """The frames at the closest zoom, and how often each event came. It takes a process of its own."""
    match = melee()
    for _ in range(ticks(12)):
        match.step()
    player = Explorer(Desk(_SIZE, quality), match)
    player.app.fix_frame_time(1 / rate)
    player.settings.change(animation_speed=2.0, interface_scale=75)
    player.session.set_speed(10)
    player.frames(1)
    camera = player.session.camera
    camera.zoom(50)
    camera.glide_to(match.run.grid.points[at(match, 3, 0)])
    camera.update(60)
    player.frames(3)
    heard, frames = hear(match), []
    for _ in range(_FRAMES * rate // 30):
        player.app.task_mgr.step()
        frames.append(pixels(player.app.win).copy())
    return np.array(frames), Counter(event.name for event in heard)
