"""Both sides of `frame-2000` do the work that its name claims. Nothing here is timed."""

import pytest

from stormgate.bench.frame import RealFrame, crowded_match
from stormgate.bench.plain_frame import PlainFrame
from tests.graphics.player import FRAME


def test_the_games_side_draws_every_enemy_and_particle(player):
    app = player.app
    real = RealFrame(app, crowded_match(app.services.library, 2000), 20000, FRAME)
    for _ in range(45):
        real.add_sparks()
        player.frames(1)
    assert len(real.screen.session.sightings.id) == 2000
    assert len(real.screen.field.effects.sparks) == pytest.approx(20000, rel=0.04)


def test_the_baseline_has_a_node_for_each_enemy_and_as_many_particles(player):
    app = player.app
    app.clear_screen()
    plain = PlainFrame(app, crowded_match(app.services.library, 200), 2000, 1.0, FRAME)
    try:
        for _ in range(45):
            plain.advance()
        assert len({tuple(enemy.get_pos()) for enemy in plain.enemies}) == 200
        assert plain.sparks.get_living_particles() == pytest.approx(2000, rel=0.04)
    finally:
        plain.root.remove_node()
