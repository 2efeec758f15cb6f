"""Each thing that happens is seen to happen, and a crowd of them hides nothing."""

import numpy as np
import pytest

from stormgate.modes.defense import commands, events
from stormgate.modes.defense.collectibles import orb_progress
from tests.defense.scenario import STILL, Scene
from tests.graphics.player import luminance, patch


@pytest.fixture
def player(sit_down):
    """In wave 6, with one enemy that keeps it going."""
    player = sit_down(**STILL)
    player.scene.stage(6).fund(energy=1000, charge=100).spawn(at=5, line=2)
    player.wait(2)
    return player


def brightened(before, after, point, radius):
    """How many pixels about that point became much brighter."""
    return (luminance(patch(after, point, radius)) - luminance(patch(before, point, radius)) > 0.3).sum()


def test_a_zap_draws_a_bolt_from_the_gate_and_a_number_over_the_enemy(player):
    enemy = player.scene.spawn("titan", at=150, hp=9000)
    (x, y), before = player.enemy(enemy), player.picture()
    player.scene.do(commands.Zap(enemy))
    assert brightened(before, player.picture(), np.add((x, y), player.gate) / 2, 50) > 100
    player.wait(0.4)
    red, green, blue = np.moveaxis(patch(player.picture(), (x, y - 92), 20), -1, 0)
    assert ((red > 200) & (abs(green - 138) < 25) & (abs(blue - 122) < 25)).sum() > 40


def test_an_overload_sweeps_out_a_ring(player):
    player.scene.spawn(at=540)
    before = player.picture()
    player.scene.do(commands.Overload())
    player.frames(8)
    after = player.picture()
    spots = [player.on_screen((125 * np.cos(turn), 125 * np.sin(turn))) for turn in np.arange(8) * np.pi / 4]
    assert min(brightened(before, after, spot, 24) for spot in spots) > 10


def test_a_shot_is_seen_in_flight(player):
    player.scene.place(3)
    player.wait(1)
    before = player.picture()
    player.scene.spawn(at=player.scene.beside(3) + 55, hp=9000)
    shots = player.scene.world.shots
    player.wait_until(lambda: len(shots))
    player.frames(2)
    after = player.picture()
    assert brightened(before, after, player.on_screen((shots.previous_x[0], shots.previous_y[0])), 9) > 10


def test_a_kill_sends_a_gold_orb_down_the_line(player):
    player.scene.do(commands.Zap(player.scene.spawn(at=60, hp=1)))
    player.wait(1.2)
    picture, battle = player.picture(), player.scene.battle
    spot = player.on_screen(battle.world.routes.point(0, int(orb_progress(battle, battle.tick)[0])))
    red, _, blue = patch(picture, spot, 1).mean(axis=(0, 1))
    assert red > 220
    assert red > blue + 30


def test_a_perfect_wave_floats_a_purple_crystal(player):
    before = player.picture()
    player.scene.match.bus.emit(events.PerfectWave(6))
    player.wait(1.5)
    (crystal,) = player.scene.of(events.CrystalSpawned)
    spot = player.on_screen((crystal.x, crystal.y))
    red, green, blue = (patch(player.picture(), spot, 5) - patch(before, spot, 5)).mean(axis=(0, 1))
    assert blue > red > max(green, 50)


def test_a_hail_of_hits_does_not_white_an_enemy_out(player):
    enemy = player.scene.spawn(at=150, hp=9000)
    ids = np.full(8, enemy)
    for _ in range(15):
        for cause in ("shot", "link-crossing"):
            player.scene.match.bus.emit(events.EnemiesHit(cause, ids, ids, np.full(8, 50.0)))
        player.frames(1)
    darkness = [(luminance(patch(player.picture(), player.enemy(enemy), 9)) < 0.15).mean() for _ in range(3)]
    assert min(darkness) > 0.4


def test_a_titans_health_bar_stays_below_the_hud(sit_down):
    def highest_entry(seed):
        return max((line.path[0][1], index) for index, line in enumerate(Scene(seed).board.lines[:3]))

    seed = max(range(1, 9), key=highest_entry)
    player, line = sit_down(seed=seed, **STILL), highest_entry(seed)[1]
    enemy = player.scene.stage(6).spawn("titan", line=line, hp=1000)
    player.scene.world.enemies.hp[:] = 900
    player.wait(1)
    x, y = player.enemy(enemy)
    assert y - 55 < 46
    red, green, _ = np.moveaxis(player.picture()[47:70, round(x) - 30 : round(x) + 30], -1, 0)
    assert (green > red + 60).sum() > 100


@pytest.mark.parametrize("flashes", [True, False])
def test_the_storm_lights_the_ground_only_while_flashes_are_on(player, flashes):
    player.settings.change(flashes=flashes)
    before = player.picture()
    player.app.screen.field.weather.strike()
    lit = ((player.picture() - before).min(axis=-1) > 12).mean()
    assert (lit > 0.06) == flashes
