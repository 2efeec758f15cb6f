"""Energy Orbs on their way to the Gate, and Resonance Crystals."""

import math

import numpy as np
from msgspec.structs import replace

from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import STEPS_PER_PIXEL, ticks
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

# An orb within one part in this many of its line's end is about to be absorbed.
_FAR = 5


class PickupView:
    def __init__(self, scene: Scene, session: Session, look: PickupsLook) -> None:
        self._session = session
        self._battle = session.battle
        self._look = look
        self._wakes = scene.body("collectibles", look.wake)
        # Shares of a wake's length, of which the first is the orb's own.
        self._behind = np.linspace(0, 1, look.wake_sparks + 1)[:, None]
        self._fading_ticks = max(ticks(look.orb_fading_seconds), 1)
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
            self._wakes.show(NOTHING)
            return NOTHING
        routes, tick = battle.world.routes, battle.tick + self._session.clock.blend
        progress = orb_progress(battle, tick)
        along = np.maximum(progress - self._behind * self._look.wake_length * STEPS_PER_PIXEL, 0)
        points = routes.points(np.tile(orbs.route, len(along)), along.ravel())
        x, y = (each.reshape(along.shape) for each in points)
        segment = routes.segment_at(routes.start[orbs.route] + progress)
        heading = np.arctan2(routes.segment_dy[segment], routes.segment_dx[segment])
        popping = max(ticks(battle.spec.currencies.orb.pop_seconds), 1)
        popped = np.minimum(0.4 + (tick - orbs.dropped_at) / popping, 1.0)
        richness = np.minimum(0.6 + 0.2 * np.log(np.maximum(orbs.value, 4.5)), 1.9)
        # One that is still on its way when its time is up pays from afar, and fades.
        far = (1 - progress / routes.length[orbs.route]) * _FAR
        left = np.minimum(np.maximum((orbs.pays_at - tick) / self._fading_ticks, 1 - far), 1.0)
        scale, seed = popped * richness, orbs.id % 61
        self._orbs.show(sprites(look, x[0], y[0], scale=scale, alpha=left, state=(heading,), seed=seed))
        self._draw_wake(x[1:], y[1:], (along[1:] > orbs.dropped_progress) * scale, seed)
        return lamps(look.lamp, x[0], y[0], left)

    def _draw_wake(self, x: Floats, y: Floats, scale: Floats, seed: Ints) -> None:
        """A row of each array for each place in the wake. Sparks weave about the line, and dwindle."""
        weave = self._behind[1:] * 17 + seed + self._session.now * 6
        sway = self._look.wake_sway
        x, y = x + sway * np.sin(weave), y + sway * np.cos(weave * 1.3)
        scale = scale * (1 - 0.6 * self._behind[1:])
        self._wakes.show(sprites(self._look.wake, x.ravel(), y.ravel(), scale=scale.ravel(), seed=x.ravel()))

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
