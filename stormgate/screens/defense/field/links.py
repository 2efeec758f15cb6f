"""The Links between Conduits."""

import numpy as np

from stormgate.combat.arcs import CROSSING
from stormgate.modes.defense import events
from stormgate.render import instances
from stormgate.render.effects import Effects
from stormgate.render.lightning import bolt_batch, bolts
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.stamps import Stamps
from stormgate.screens.defense.session import Session


class LinkView:
    def __init__(self, scene: Scene, session: Session, look: DefenseLook, effects: Effects) -> None:
        self._world = session.battle.world
        self._look = look.link
        self._linked = look.effects["linked"]
        self._effects = effects
        self._strands = bolt_batch(scene, "links")
        self._lamps = scene.lights()
        self._crossed = Stamps(scene.stage)
        self._seen = self._world.links.id.tolist()
        session.match.bus.subscribe(events.EnemiesHit, self._on_hit)

    def _on_hit(self, hits: events.EnemiesHit) -> None:
        if hits.cause == CROSSING:
            self._crossed.mark(hits.source)

    def draw(self) -> None:
        world, look = self._world, self._look
        seen, self._seen = self._seen, world.links.id.tolist()
        if not self._seen:
            self._strands.show(instances.NOTHING)
            self._lamps.show(instances.NOTHING)
            return
        ends = world.coverage.link_lines
        # One that an undo brings back has no event of its own.
        if seen != self._seen:
            new = ~np.isin(world.links.id, seen)
            self._effects.play(self._linked, ends.x1[new], ends.y1[new], (ends.x0[new], ends.y0[new]))
        flare = self._crossed.freshness(world.links.id, look.flare_seconds)
        brightness = world.live_links() * (1 + 1.5 * flare)
        seeds = world.links.id % 89 * 0.61
        strands = [
            bolts(strand, ends, seeds + 7.3 * index, brightness) for index, strand in enumerate(look.strands)
        ]
        self._strands.show(instances.joined(strands))
        self._lamps.show(lamps(look.lamp, (ends.x0 + ends.x1) / 2, (ends.y0 + ends.y1) / 2, brightness))
