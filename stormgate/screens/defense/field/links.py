"""The Links between Conduits."""

import numpy as np

from stormgate.combat.arcs import CROSSING
from stormgate.combat.table import Floats
from stormgate.modes.defense import events
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.instances import Rows
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.scene import RIBBON, Scene
from stormgate.render.sprites import lamps
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.stamps import Stamps
from stormgate.screens.defense.session import Session

_STRAND_SEGMENTS = 16
# Field pixels from the middle of a Conduit, so that its core stays in sight. As in entities/link.frag.
_TERMINAL = 10


class LinkView:
    def __init__(self, scene: Scene, session: Session, look: DefenseLook, effects: Effects) -> None:
        self._world = session.battle.world
        self._look = look.link
        self._linked = look.effects["linked"]
        self._effects = effects
        self._stage = scene.stage
        self._beams = scene.batch("links", look.link.beam.shader, RIBBON)
        self._fading = scene.pool(
            scene.batch("links", look.link.beam.shader, RIBBON), lambda budget: budget.flares
        )
        self._layout: object = None
        self._flaring = False
        forks = max((strand.forks for strand in look.link.strands), default=0.0)
        self._strands = bolt_batch(scene, "links", forks, _STRAND_SEGMENTS)
        self._lamps = scene.lights()
        self._crossed = Stamps(scene.stage)
        self._seen = self._world.links.id.tolist()
        session.match.bus.subscribe(events.EnemiesHit, self._on_hit)
        session.match.bus.subscribe(events.LinkBroken, self._on_break)

    def _on_hit(self, hits: events.EnemiesHit) -> None:
        if hits.cause == CROSSING:
            self._crossed.mark(hits.source)

    def _on_break(self, link: events.LinkBroken) -> None:
        ends = np.array([[link.from_x], [link.from_y], [link.x], [link.y]])
        self._fading.add(self._beam_rows(*ends), self._stage.now, self._look.fading_seconds)

    def draw(self) -> None:
        world, look = self._world, self._look
        live, ends = world.live_links(), world.coverage.link_lines
        if (layout := (world.links.id.tolist(), live.tobytes(), np.array(ends).tobytes())) != self._layout:
            self._layout, self._flaring = layout, True
            self._lay(ends)
        # One frame longer, to put them at rest.
        flared, self._flaring = self._flaring, self._crossed.any_within(look.flare_seconds)
        if flared or self._flaring:
            flare = self._crossed.freshness(world.links.id, look.flare_seconds)
            self._rows[:, :, instances.ALPHA] = live * (1 + look.flare_glow * flare)
            self._beams.show(self._rows[0])
            self._lamps.show(self._rows[1])
            self._strands.show(self._rows[2:].reshape(-1, instances.WIDTH))

    def _lay(self, ends: tuple[Floats, ...]) -> None:
        """A layer of rows for the beams, one for the lamps, and one for each strand."""
        ids, look, (x0, y0, x1, y1) = self._world.links.id, self._look, ends
        # One that an undo brings back has no event of its own.
        new, self._seen = ~np.isin(ids, self._seen), ids.tolist()
        self._effects.play(self._linked, x1[new], y1[new], (x0[new], y0[new]))
        inset = _TERMINAL / np.maximum(np.hypot(x1 - x0, y1 - y0), 2 * _TERMINAL)
        dx, dy = (x1 - x0) * inset, (y1 - y0) * inset
        tips = x0 + dx, y0 + dy, x1 - dx, y1 - dy
        strands = [bolts(one, tips, ids % 89 * 0.61 + 7.3 * index) for index, one in enumerate(look.strands)]
        self._rows = np.stack(
            [self._beam_rows(*ends), lamps(look.lamp, (x0 + x1) / 2, (y0 + y1) / 2), *strands]
        )

    def _beam_rows(self, x0: Floats, y0: Floats, x1: Floats, y1: Floats) -> Rows:
        beam, length = self._look.beam, np.maximum(np.hypot(x1 - x0, y1 - y0), 1e-6)
        sideways = (y0 - y1) * beam.size / length, (x1 - x0) * beam.size / length
        return instances.rows((x0, y0, x1, y1), beam.light, 1, (*sideways, *sideways), length)
