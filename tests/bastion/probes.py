"""Measures each stat of a piece by what it does in a fight."""

from functools import cache

import numpy as np

from stormgate.combat.units import PULSE, TICK_RATE
from stormgate.match.blows import EnemiesHit, TowersFired
from stormgate.modes.bastion import events
from stormgate.modes.bastion.commands import Overload
from stormgate.modes.bastion.grid import CELL
from tests.bastion.scenario import SPEC, altered, finish, harm, has, hear, height, send, wait, wait_for

DAMAGE, RATE = 1000, 2
COLUMN, _SPEED, _GNAW, _HEALTH, _SHOTS = 5, 120, 10, 10**9, 25
_ROD = {
    "cells": [[0, 0], [0, 1], [0, 2], [0, 3]],
    "fires": "homing",
    "aims": [{"zone": [0, 3]}] * 4,
    "damage": DAMAGE,
    "rate": RATE,
    "range": 20,
}


@cache
def library():
    """Every shape is an upright rod that reaches everything, and keeps only its own bonus."""
    post = {"speed": 0.001, "radius": 10, "phases": True}
    enemies = {
        "post": post,
        "rock": post | {"resolve": 1},
        "runner": post | {"speed": _SPEED},
        "biter": post | {"phases": False, "gnaw": _GNAW},
    }
    return altered(
        pieces={
            "shapes": dict.fromkeys((*SPEC.pieces.shapes, "rod"), _ROD),
            "types": {"bare": {}},
            "health": 100,
        },
        combat={"enemies": enemies, "gear": {"most_crushed": _HEALTH, "most_pushed": 400}},
        waves={"might": {"first": 1}},
        progress={"pay": {"first": 100}, "flawless": 0},
    )


class Probe:
    """For a wave in which no other piece works. Each method measures its stat, to within `WITHIN`."""

    def __init__(self, match, piece):
        self._match, self._world, towers = match, match.run.world, match.run.world.towers
        self._row = towers.row(piece)
        towers.hp[towers.id != piece] = 0
        # So that a shot lands in the tick in which it is fired.
        towers.shot_speed[self._row] = 1e6
        self._hits = hear(match, EnemiesHit)

    def damage(self):
        self._shoot("rock")
        [shot] = self._heard("shot")
        return shot.damage[0] / (SPEC.combat.gear.crit_factor if shot.critical[0] else 1)

    def rate(self):
        self._send("rock")
        first, fired = wait_for(self._match, TowersFired) and self._match.tick, hear(self._match, TowersFired)
        while len(fired) < 5:
            self._match.step()
        return 5 * TICK_RATE / (self._match.tick - first)

    def toughness(self):
        return _GNAW * PULSE / TICK_RATE / self._bite().damage[0]

    def thorns(self):
        towers = self._world.towers
        self._bite()
        a_second = sum(hit.damage[0] for hit in self._heard("thorns")) * TICK_RATE / PULSE
        return a_second / (towers.damage[self._row] * towers.rate[self._row])

    def crit(self):
        return self._share(lambda _: self._heard("shot")[-1].critical[0])

    def stun(self):
        return self._share(lambda enemy: has(self._match, enemy, SPEC.pieces.statuses["stun"]))

    def expose(self):
        return self._share(lambda enemy: has(self._match, enemy, SPEC.pieces.statuses["expose"]))

    def chain(self):
        self._crowd(np.linspace(8, 9, 8))
        for _ in range(_SHOTS):
            self._fire()
        return sum(len(hit.enemy) for hit in self._heard("chain")) / _SHOTS

    def splash(self):
        heights = np.arange(8, 12, 0.02)
        ladder = self._crowd(heights)
        self._fire()
        splashed = {enemy for hit in self._heard("splash") for enemy in hit.enemy.tolist()}
        return max(
            (at - 8 for enemy, at in zip(ladder, heights, strict=True) if enemy in splashed), default=0
        )

    def push(self):
        enemy = self._shoot("post")
        self._hold_fire(1)
        return height(self._match, enemy) - 8

    def crush(self):
        self._shoot("rock")
        self._clear()
        self._shoot("post")
        whole, crushing = (hit.damage[0] / (1 + hit.critical[0]) for hit in self._heard("shot"))
        return (crushing - whole) / _HEALTH

    def slow(self):
        enemy = self._shoot("runner")
        before = height(self._match, enemy)
        self._hold_fire(0.2)
        return 1 - (before - height(self._match, enemy)) * CELL / 0.2 / _SPEED

    def burn(self):
        enemy = self._shoot("rock")
        hit = harm(self._match, enemy)
        self._hold_fire(PULSE / TICK_RATE)
        return (harm(self._match, enemy) - hit) * TICK_RATE / PULSE / hit

    def gold(self):
        """Of the whole board, as is `recharge`."""
        before = self._match.run.state.gold
        finish(self._match)
        return self._match.run.state.gold - before - 100

    def recharge(self):
        self._match.submit(Overload(0))
        wait(self._match, 1)
        return self._match.run.state.fight.charge * SPEC.powers.overload.cooldown_seconds - 1

    def _send(self, kind, at=8):
        return send(self._match, kind, COLUMN, at, _HEALTH)

    def _crowd(self, heights):
        progress = ((self._world.arena.height - heights * CELL) * 1024).astype(np.int64)
        return self._world.spawn("post", np.full(len(heights), COLUMN), _HEALTH, progress).tolist()

    def _clear(self):
        self._world.enemies.remove(self._world.enemies.id >= 0)

    def _fire(self):
        self._world.towers.reload[self._row] = 0
        self._match.step()

    def _shoot(self, kind):
        enemy = self._send(kind)
        self._fire()
        return enemy

    def _hold_fire(self, seconds):
        self._world.towers.reload[self._row] = 1e6
        wait(self._match, seconds)

    def _bite(self):
        self._send("biter", 4.1)
        self._hold_fire(0)
        return wait_for(self._match, events.PiecesHit)

    def _heard(self, cause):
        return [hit for hit in self._hits if hit.cause == cause]

    def _share(self, came_true):
        count = 0
        for _ in range(_SHOTS):
            count += bool(came_true(self._shoot("post")))
            self._clear()
        return count / _SHOTS


WITHIN = {"damage": 1e-6, "rate": 0.12, "toughness": 1e-6, "thorns": 1e-6, "crush": 1e-5, "recharge": 1e-6}
WITHIN |= {"splash": 0.021, "push": 0.002, "slow": 0.006, "burn": 0.002, "gold": 0.5}
WITHIN |= dict.fromkeys(("crit", "stun", "expose", "chain"), 0.5 / _SHOTS + 0.001)
