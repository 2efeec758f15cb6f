"""The picture holds up, and nothing piles up, however long a player or an artist stays."""

import numpy as np
from msgspec.structs import replace

from stormgate.content.spec import Color
from stormgate.render.instances import CLOCK_SECONDS
from stormgate.render.specs import EffectSpec, FlareSpec
from tests.graphics.field import field_picture, seen

# Far from anything that glows, on seed 1.
BARE = (-330, 0)


def test_an_effect_fades_smoothly_after_weeks_and_as_the_shaders_clock_goes_round(player):
    stage, began = player.app.services.stage, player.app.services.stage.now
    flare = FlareSpec(Color(0, 1, 0), glow=0.4, shader="effects/flash.frag", size=900, seconds=0.4)
    try:
        stage.advance(200 * CLOCK_SECONDS - began - 0.12)
        player.app.screen.field.effects.play(EffectSpec(flares=(flare,)), *BARE)
        greens = [seen(player, field_picture(player), BARE, 3)[..., 1].mean() for _ in range(7)]
    finally:
        stage.advance(began - stage.now)
        stage.jolts = type(stage.jolts)(stage.spec)
    assert (np.diff(greens) < -3).all()


def test_trying_a_model_at_many_sizes_keeps_no_portrait_of_the_old_ones(player):
    engine, look = player.app.graphicsEngine, player.session.look.elements["void"].model
    counts = []
    for size in range(40, 44):
        player.app.screen.field.scene.body("overlay", replace(look, size=size)).path.detach_node()
        counts.append(engine.get_num_windows())
    assert counts[1] == counts[-1]
