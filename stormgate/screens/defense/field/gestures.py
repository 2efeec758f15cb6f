"""What a creature does besides walking: flinch, blink and swell. A stun cuts each short, for good."""

import math

import numpy as np

from stormgate.combat.arcs import ARC
from stormgate.combat.table import Floats, Ints
from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense import events
from stormgate.render.instances import COLOR, SIZE, Rows
from stormgate.render.stamps import Stamps
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.session import Session


class Gestures:
    def __init__(self, session: Session, look: DefenseLook) -> None:
        self._stage = stage = session.services.stage
        self._world = world = session.battle.world
        self._look = look
        self._struck, self._blinked, brooded, merged = (Stamps(stage) for _ in range(4))
        self._pulses = (brooded, look.brood_pulse), (merged, look.merge_pulse)
        # These land again and again, and would leave a creature plain white.
        statuses = world.spec.statuses.items()
        self._steady = {ARC, *(name for name, status in statuses if status.burn or status.damage_per_second)}
        subscribe = session.match.bus.subscribe
        subscribe(events.EnemiesHit, self._on_hit)
        subscribe(events.EnemyBlinked, lambda event: self._blinked.mark(event.enemy))
        subscribe(events.MinionsReleased, lambda event: brooded.mark(event.enemy))
        subscribe(events.EnemiesMerged, lambda event: merged.mark(event.enemy))

    def _on_hit(self, hits: events.EnemiesHit) -> None:
        if hits.cause not in self._steady:
            self._struck.flash(hits.enemy, self._look.struck_seconds)

    def interrupt(self, ids: Ints) -> None:
        """The flash of a hit stays, since it is the blow's and not the creature's."""
        self._blinked.forget(ids)
        for began, _ in self._pulses:
            began.forget(ids)

    def struck(self, ids: Ints) -> Floats:
        return self._struck.freshness(ids, self._look.struck_seconds)

    def solidity(self, rows: Ints, ids: Ints, coming: Floats, tick: float) -> Floats:
        """One that blinks flickers as it arrives and before it goes, fades out, and fades in further on."""
        look, world, enemies = self._look.blink, self._world, self._world.enemies
        seconds_left = (enemies.blinks_at[rows] - tick) / TICK_RATE
        if world.any_status:
            seconds_left[enemies.status_stacks[rows][:, world.grounding_slots].any(axis=1)] = math.inf
        # One that is being pushed blinks late.
        seconds_left[enemies.shove[rows] != 0] = math.inf
        unsteady = (seconds_left < look.warning_seconds) | (coming > 0)
        there = np.minimum(
            seconds_left / look.fading_seconds, 1 - self._blinked.freshness(ids, look.fading_seconds)
        )
        # By the stage's clock, which fast-forward does not turn into a strobe.
        flicker = 0.5 if self._stage.calm else 0.3 + 0.25 * math.sin(self._stage.now * 39)
        solidity: Floats = np.maximum(there, 0.0) * (1 - unsteady * flicker)
        return solidity

    def swell(self, bodies: Rows, ids: Ints) -> None:
        """One that lets its minions go, or takes another in, swells and burns."""
        for began, look in self._pulses:
            if began.any_within(look.seconds):
                pulse = np.sin(np.pi * began.freshness(ids, look.seconds) ** 2)
                if not self._stage.calm:
                    bodies[:, SIZE] *= 1 + (look.scale - 1) * pulse
                bodies[:, COLOR] *= 1 + (look.glow - 1) * pulse[:, None]
