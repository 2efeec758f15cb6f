"""Energy Orbs on their way to the Gate, and Resonance Crystals."""

import math

import numpy as np
from msgspec.structs import replace

from stormgate.combat.units import STEPS_PER_PIXEL, ticks
from stormgate.modes.defense import events
from stormgate.modes.defense.collectibles import orb_progress
from stormgate.render import instances
from stormgate.render.instances import ALPHA, NOTHING, SEED, SIZE, STATE, Rows
from stormgate.render.scene import Scene
from stormgate.render.sprites import lamps, sprite, sprites
from stormgate.render.stamps import Stamps
from stormgate.screens.defense.field.look import PickupsLook
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.targets import Kind

# An orb within one part in this many of its line's end is about to be absorbed.
_FAR = 5
_LAMP, _ORB = 0, 1


class PickupView:
    def __init__(self, scene: Scene, session: Session, look: PickupsLook) -> None:
        self._session = session
        self._stage = scene.stage
        self._battle = session.battle
        self._look = look
        self._wakes = scene.body("collectibles", look.wake)
        # Shares of a wake's length: the lamp's, the orb's, and those of the sparks, which dwindle.
        shares = np.append(0, np.linspace(0, 1, look.wake_sparks + 1))[:, None]
        self._behind, self._weave = shares * look.wake_length * STEPS_PER_PIXEL, shares * 17
        self._sway = (shares > 0) * look.wake_sway
        lamp = lamps(look.orb.lamp, 0, 0) if look.orb.lamp else instances.rows([0])
        sparks = [sprite(look.wake, 0, 0, 1 - 0.6 * share) for share in shares[_ORB + 1 :, 0]]
        self._templates = instances.joined([lamp, sprite(look.orb, 0, 0), *sparks])[:, None]
        routes = self._battle.world.routes
        self._headings = np.arctan2(routes.segment_dy, routes.segment_dx)
        self._popping_ticks = max(ticks(self._battle.spec.currencies.orb.pop_seconds), 1)
        self._fading_ticks = max(ticks(look.orb_fading_seconds), 1)
        self._orbs = scene.body("collectibles", look.orb)
        self._halos = scene.body("collectibles", look.halo)
        lean = look.crystal_lean if look.crystal.lean is None else look.crystal.lean
        self._crystals = scene.body("collectibles", replace(look.crystal, lean=lean))
        self._lamps = scene.lamps()
        self._appeared = Stamps(scene.stage)
        session.match.bus.subscribe(events.CrystalSpawned, lambda event: self._appeared.mark(event.crystal))

    def draw(self) -> None:
        self._lamps.show(instances.joined([self._draw_orbs(), self._draw_crystals()]))

    def _draw_orbs(self) -> Rows:
        """Each orb, its wake and its lamp are worked out in one block: the cost is in the number of calls."""
        battle, orbs, look = self._battle, self._battle.orbs, self._look
        if not len(orbs):
            self._orbs.show(NOTHING)
            self._wakes.show(NOTHING)
            return NOTHING
        routes, tick = battle.world.routes, battle.tick + self._session.clock.blend
        progress, seed = orb_progress(battle, tick), orbs.id % 61
        along = np.maximum(progress - self._behind, 0)
        x, y = routes.points(orbs.route, along)
        rows = self._templates.repeat(len(orbs), axis=1)
        # Sparks weave about the line.
        weave = self._weave + (seed + self._stage.idle_time * 6)
        rows[..., 0], rows[..., 1] = x + self._sway * np.sin(weave), y + self._sway * np.cos(weave * 1.3)
        popped = np.minimum((tick - orbs.dropped_at) / self._popping_ticks + 0.4, 1.0)
        richness = np.minimum(0.6 + 0.2 * np.log(np.maximum(orbs.value, 4.5)), 1.9)
        rows[_LAMP + 1 :, :, SIZE] *= popped * richness
        rows[_ORB + 1 :, :, SIZE] *= along[_ORB + 1 :] > orbs.dropped_progress
        rows[..., SEED] = weave - self._stage.idle_time * 6
        segment = routes.segment_at(routes.start[orbs.route] + progress)
        rows[_ORB, :, STATE] = self._headings[segment]
        # One that is still on its way when its time is up pays from afar, and fades.
        near = progress / routes.length[orbs.route] * _FAR - (_FAR - 1)
        rows[: _ORB + 1, :, ALPHA] = np.minimum(
            np.maximum((orbs.pays_at - tick) / self._fading_ticks, near), 1.0
        )
        self._orbs.show(rows[_ORB])
        self._wakes.show(NOTHING if self._stage.calm else rows[_ORB + 1 :].reshape(-1, instances.WIDTH))
        lights: Rows = rows[_LAMP] if look.orb.lamp else NOTHING
        return lights

    def _draw_crystals(self) -> Rows:
        session, battle, look = self._session, self._battle, self._look
        if not battle.state.crystals:
            self._crystals.show(NOTHING)
            self._halos.show(NOTHING)
            return NOTHING
        ids = np.array(list(battle.state.crystals), np.int64)
        x, y, born = np.array([(one.x, one.y, one.appeared_at) for one in battle.state.crystals.values()]).T
        grown = 1 - self._appeared.freshness(ids, look.crystal_growing_seconds) ** 2 * (not self._stage.calm)
        left = 1 - (battle.tick - born) / max(ticks(battle.spec.currencies.crystal.collects_after_seconds), 1)
        target = session.aim.target if session.aim else None
        pointed = ids == (target.id if target and target.kind is Kind.CRYSTAL else -1)
        now = self._stage.idle_time
        spin, bob = now * math.tau * look.crystal_turns_per_second, 3 * math.sin(now * 2.4)
        self._crystals.show(
            sprites(look.crystal, x, y + bob, scale=grown, angle=spin if look.crystal.model_file else 0)
        )
        self._halos.show(sprites(look.halo, x, y, scale=grown, state=(left, pointed)))
        return lamps(look.halo.lamp, x, y, grown)
