"""Brings the cues and the pieces of one catalogue together on the buses."""

import math
import random
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from stormgate.audio.device import Device
from stormgate.audio.files import Catalogue
from stormgate.audio.loops import Loops, towards
from stormgate.audio.schedule import Schedule
from stormgate.audio.specs import Bus
from stormgate.audio.voices import Voices

# Fades move this often. The engine smooths each step, and a step on every frame would be wasted work.
_FADE_SECONDS = 0.04


class Ambience(NamedTuple):
    """What should be playing under the cues."""

    # The intensity of each piece. One that is left out fades away.
    pieces: Mapping[str, float]
    under_menu: bool = False
    slowed: bool = False
    # Pieces to decode now, so that no cue has to wait for them later.
    coming: Collection[str] = ()


class Mixer:
    """It keeps its own time, in real seconds."""

    def __init__(self, device: Device, catalogue: Catalogue) -> None:
        # Its own generator: the rules never hear of it, and the weather's draws stay as they were.
        chance = random.Random()
        self._device = device
        self._mix = catalogue.mix
        self._schedule = Schedule(catalogue.cues, catalogue.mix.longest_rest, chance)
        self._voices = Voices(device, catalogue, chance)
        self._paths, self._pieces = catalogue.paths, catalogue.pieces
        self._loops: dict[str, Loops] = {}
        self._gains: Mapping[Bus, float] = {}
        self._ducks: dict[Bus, float] = {}
        self._now = self._faded_at = self._auditioning_until = 0.0
        # How far into slow motion it is, and the rate of play that this gives.
        self._slowness, self._pace = 0.0, 1.0

    @property
    def pieces(self) -> Collection[str]:
        """Those that it can play."""
        return self._loops.keys()

    def add_pieces(self, names: Iterable[str]) -> None:
        """Their files must have been loaded."""
        for name in names:
            if name not in self._loops:
                loops = self._loops[name] = Loops(self._device, self._pieces[name], self._paths)
                loops.set_rate(self._pace)

    def drop_silent_pieces(self, but: Collection[str]) -> list[str]:
        """Returns their names. The `early` ones stay."""
        kept = {name for name, loops in self._loops.items() if loops.playing or loops.piece.early}
        dropped = [name for name in self._loops if name not in kept and name not in but]
        for name in dropped:
            del self._loops[name]
        return dropped

    def wants(self, cue: str) -> bool:
        return self._schedule.wants(cue, self._now)

    def play(self, cue: str, pan: float, notes: range = range(0)) -> None:
        self._schedule.ask(cue, pan, notes, self._now)

    def audition(self) -> None:
        self._auditioning_until = self._now + self._mix.audition_seconds

    def forget_orders(self) -> None:
        self._schedule.clear()

    def update(self, seconds: float, gains: Mapping[Bus, float], ambience: Ambience) -> None:
        now = self._now = self._now + seconds
        if gains is not self._gains:
            self._gains = gains
            self._voices.set_gains(gains)
        if self._slowness != ambience.slowed:
            self._bend(seconds, float(ambience.slowed))
        for name, order in self._schedule.take(now):
            self._voices.start(name, order, now)
        if now - self._faded_at >= _FADE_SECONDS:
            self._fade(now - self._faded_at, ambience)
            self._faded_at = now
            self._voices.retire(now)
            self._device.update()

    def stop(self) -> None:
        self._voices.retire(math.inf)
        for loops in self._loops.values():
            loops.stop()

    def _bend(self, seconds: float, target: float) -> None:
        """As a tape slows: what is drawn out also falls in pitch, and loses its treble."""
        slow = self._mix.slow_motion
        self._slowness = towards(self._slowness, target, seconds / slow.enter, seconds / slow.leave)
        self._pace = 2 ** (self._slowness * slow.pitch / 12)
        self._voices.set_pace(self._pace, self._now)
        for loops in self._loops.values():
            loops.set_rate(self._pace)

    def _fade(self, seconds: float, ambience: Ambience) -> None:
        mix, now = self._mix, self._now
        hushed = ambience.under_menu and now >= self._auditioning_until
        for bus in self._gains:
            target = mix.under_menus.get(bus, 1.0) if hushed else 1.0
            if bus == "music":
                target = min(target, self._voices.duck(now))
            up, down = seconds / mix.ducking.release, seconds / mix.ducking.attack
            self._ducks[bus] = towards(self._ducks.get(bus, 1.0), target, up, down)
        for name, loops in self._loops.items():
            bus = loops.piece.bus
            loops.update(seconds, ambience.pieces.get(name), self._gains[bus] * self._ducks[bus])
