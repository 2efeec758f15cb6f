"""Energy Orbs on their way to the Gate, and Resonance Crystals."""

import math

import numpy as np
from msgspec.structs import replace

from stormgate.combat.units import ticks
from stormgate.modes.defense import events
from stormgate.modes.defense.collectibles import orb_progress
from stormgate.render import instances
from stormgate.render.instances import NOTHING, Rows
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprites
from stormgate.screens.defense.field.look import PickupsLook
from stormgate.screens.defense.field.stamps import Stamps
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.targets import Kind


class PickupView:
    def __init__(self, scene: Scene, session: Session, look: PickupsLook) -> None:
        self._session = session
        self._battle = session.battle
        self._look = look
        self._orbs = scene.body("collectibles", look.orb)
        self._halos = scene.body("collectibles", look.halo)
        self._crystals = scene.body("collectibles", replace(look.crystal, lean=look.crystal_lean))
        self._lamps = scene.lights()
        self._appeared = Stamps(scene.stage)
        session.match.bus.subscribe(events.CrystalSpawned, lambda event: self._appeared.mark(event.crystal))

    def draw(self) -> None:
        self._lamps.show(instances.joined([self._draw_orbs(), self._draw_crystals()]))

    def _draw_orbs(self) -> Rows:
        battle, orbs, look = self._battle, self._battle.orbs, self._look.orb
        if not len(orbs):
            self._orbs.show(NOTHING)
            return NOTHING
        routes, tick = battle.world.routes, battle.tick + self._session.clock.blend
        progress = orb_progress(battle, tick)
        x, y = routes.points(orbs.route, progress)
        segment = routes.segment_at(routes.start[orbs.route] + progress)
        heading = np.arctan2(routes.segment_dy[segment], routes.segment_dx[segment])
        popped = np.clip(
            (tick - orbs.dropped_at) / max(ticks(battle.spec.currencies.orb.pop_seconds), 1), 0.4, 1.0
        )
        richness = np.clip(0.6 + 0.2 * np.log(np.maximum(orbs.value, 1)), 0.9, 1.9)
        self._orbs.show(sprites(look, x, y, scale=popped * richness, state=(heading,), seed=orbs.id % 61))
        return lamps(look.lamp, x, y)

    def _draw_crystals(self) -> Rows:
        session, battle, look = self._session, self._battle, self._look
        if not battle.state.crystals:
            self._crystals.show(NOTHING)
            self._halos.show(NOTHING)
            return NOTHING
        ids = np.array(list(battle.state.crystals), np.int64)
        x, y, born = np.array([(one.x, one.y, one.appeared_at) for one in battle.state.crystals.values()]).T
        grown = 1 - self._appeared.freshness(ids, look.crystal_growing_seconds) ** 2
        left = 1 - (battle.tick - born) / max(ticks(battle.spec.currencies.crystal.collects_after_seconds), 1)
        target = session.aim.target if session.aim else None
        pointed = ids == (target.id if target and target.kind is Kind.CRYSTAL else -1)
        spin, bob = session.now * math.tau * look.crystal_turns_per_second, 3 * math.sin(session.now * 2.4)
        self._crystals.show(
            sprites(look.crystal, x, y + bob, scale=grown, angle=spin if look.crystal.model_file else 0)
        )
        self._halos.show(sprites(look.halo, x, y, scale=grown, state=(left, pointed)))
        return lamps(look.halo.lamp, x, y, grown)
