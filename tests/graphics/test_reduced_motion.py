"""With reduced motion only what carries information moves."""

import numpy as np
import pytest

from stormgate.modes.defense import commands, events
from tests.defense.scenario import STILL, UNLOCKED
from tests.graphics.field import field_picture, seen
from tests.graphics.player import luminance


def changed(player, seconds):
    """Which pixels of the field are different after that long."""
    before = field_picture(player)
    player.wait(seconds)
    return (field_picture(player) != before).any(axis=-1)


def calm_down(player):
    player.settings.change(reduced_motion=True, flashes=True)
    player.frames(2)


@pytest.fixture
def fight(sit_down):
    """Paused in the stormiest world, with one of everything on the field and a hurt Gate."""
    player = sit_down(grants={"prestiges": 5}, **UNLOCKED)
    scene = player.scene.stage(3).fund(energy=10**6, charge=1000, resonance=1000)
    calm_down(player)
    elements = enumerate(("fire", "air", "earth", "void"), 5)
    conduits = [scene.fund(charge=1000).attuned(junction, name) for junction, name in elements]
    scene.link(*conduits[:2])
    for kind in ("spawn", "wraith", "titan"):
        scene.spawn(kind, at=scene.beside(6), line=scene.board.junctions[6].line, hp=10**6)
    scene.leak(count=4)
    scene.kill()
    scene.match.bus.emit(events.PerfectWave(3))
    scene.run(12)
    player.session.clock.paused = True
    player.session.select(conduits[0])
    player.move(player.gate)
    assert all(map(len, (scene.battle.orbs, scene.state.crystals, scene.world.links)))
    return player


def test_a_paused_fight_stands_still_until_the_switch_is_turned_back(fight):
    fight.wait(4)
    strikes = fight.app.services.stage.strikes
    assert not changed(fight, 3.3).any()
    assert fight.app.services.stage.strikes == strikes

    fight.settings.change(reduced_motion=False)
    fight.frames(2)
    assert changed(fight, 0.2).mean() > 0.3


def test_the_title_stands_still(player):
    player.app.shell.show_title()
    assert changed(player, 0.3).mean() > 0.3
    calm_down(player)
    player.wait(1)
    assert not changed(player, 6).any()


def test_a_blow_is_seen_where_it_lands_and_only_fades(sit_down):
    player = sit_down(**UNLOCKED, **STILL)
    scene, stage = player.scene.stage(4).fund(charge=100), player.app.services.stage
    calm_down(player)
    titan = scene.spawn("titan", at=200, hp=10**6)
    scene.wound(titan, 1000)
    player.session.clock.paused = True
    player.wait(2)
    at_rest, camera = luminance(field_picture(player)), player.app.cam.get_pos()

    scene.do(commands.Zap(titan))
    player.app.screen.field.effects.play(player.session.look.effects["gate_fall"], 0, 0)
    player.frames(1)
    early = luminance(field_picture(player)) - at_rest
    assert stage.jolts.enabled
    assert player.app.cam.get_pos() == camera
    assert len(player.app.screen.field.effects.sparks) == 0
    player.wait(0.2)
    later = luminance(field_picture(player)) - at_rest

    assert (
        seen(player, early, scene.world.routes.point(0, scene.world.enemies.progress[0]), 70) > 0.1
    ).sum() > 300
    assert (later > 0.1).sum() > 300
    # Nothing has spread, flown or risen to where there was nothing before.
    assert ((later > 0.1) & (np.abs(early) < 0.002)).sum() < 20


def test_enemies_still_walk(player):
    calm_down(player)
    enemy = player.scene.stage(1).spawn(at=150, hp=10**6)
    player.wait(1.5)
    rows, columns = changed(player, 0.3).nonzero()
    assert len(rows) > 300
    assert np.hypot(*(np.median([columns, rows], axis=1) - player.enemy(enemy))) < 25
