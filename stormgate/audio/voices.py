"""Plays cues within the limits on voices and on loudness."""

import math
import random
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioSound

from stormgate.audio.device import Device
from stormgate.audio.files import Catalogue
from stormgate.audio.restraint import Restraint
from stormgate.audio.schedule import Order
from stormgate.audio.specs import Bus, Cue

# The priority of the din: shots, hits and whatever else grows with the crowd and the speed.
_DIN = 0
# OpenAL has its two speakers this far to either side.
_SPEAKER_ANGLE = math.radians(30)
# It ramps a change of volume but not a stop, so a voice is silenced this long before it is stopped.
_RELEASE_SECONDS = 0.06


@dataclass(slots=True, eq=False)
class _Voice:
    name: str
    cue: Cue
    path: Path
    sound: AudioSound
    volume: float
    # Outside slow motion.
    rate: float
    ends_at: float
    ducks_until: float


class Voices:
    def __init__(self, device: Device, catalogue: Catalogue, chance: random.Random) -> None:
        self._device = device
        self._cues, self._mix = catalogue.cues, catalogue.mix
        self._paths = catalogue.paths
        self._takes: dict[str, list[Path]] = {}
        self._chance = chance
        self._gains: Mapping[Bus, float] = defaultdict(float)
        # The oldest first.
        self._playing: list[_Voice] = []
        self._released: list[_Voice] = []
        self._idle: dict[Path, list[AudioSound]] = defaultdict(list)
        self._climbs: dict[str, tuple[int, float]] = {}
        self._pace = self._hush = 1.0
        self._hushed_until = 0.0
        self._din, self._ceiling = Restraint(self._mix.din), Restraint(self._mix.ceiling)

    def set_gains(self, gains: Mapping[Bus, float]) -> None:
        self._gains = gains
        for voice in self._playing:
            voice.sound.set_volume(voice.volume * gains[voice.cue.bus])

    def set_pace(self, pace: float, now: float) -> None:
        """Draws out every voice that is not steady, and those to come."""
        stretch, self._pace = self._pace / pace, pace
        for voice in self._playing:
            if _bends(voice.cue):
                voice.sound.set_play_rate(voice.rate * pace)
                voice.ends_at = now + (voice.ends_at - now) * stretch

    def duck(self, now: float) -> float:
        """The share of its volume that the cues now playing leave the music."""
        return min((voice.cue.duck for voice in self._playing if voice.ducks_until > now), default=1.0)

    def start(self, name: str, order: Order, now: float) -> None:
        cue = self._cues[name]
        if (takes := self._takes.get(name)) is None:
            takes = self._takes[name] = [self._paths[file] for file in cue.files if file in self._paths]
        if not (takes and cue.volume * self._gains[cue.bus] and self._make_room(name, cue, now)):
            return
        # The take just played goes last, and the last is never picked.
        path = takes.pop(self._chance.randrange(max(len(takes) - 1, 1)))
        takes.append(path)
        idle = self._idle[path]
        sound = idle.pop() if idle else self._device.voice(path)
        note = self._climb(name, cue, order.notes, now)
        rate = 2 ** ((cue.pitch + note + self._chance.uniform(-cue.vary, cue.vary)) / 12)
        paced = rate * self._pace if _bends(cue) else rate
        seconds = sound.length() / paced
        volume = self._volume(cue, seconds, now)
        angle = _SPEAKER_ANGLE * self._mix.width * min(max(order.pan, -1), 1)
        sound.set_play_rate(paced)
        sound.set_volume(volume * self._gains[cue.bus])
        sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
        sound.play()
        held = seconds * self._mix.ducking.hold
        self._playing.append(_Voice(name, cue, path, sound, volume, rate, now + seconds, now + held))
        if cue.hush < 1:
            self._hush_the_din(cue.hush, now + held, now)

    def retire(self, now: float) -> None:
        for voices in (self._playing, self._released):
            for voice in [voice for voice in voices if voice.ends_at <= now]:
                voices.remove(voice)
                voice.sound.stop()
                self._idle[voice.path].append(voice.sound)

    def _volume(self, cue: Cue, seconds: float, now: float) -> float:
        volume = cue.volume
        if cue.priority == _DIN:
            volume = self._din.admit(volume, seconds, now) * (self._hush if now < self._hushed_until else 1)
        if cue.bus != "effects":
            return volume
        admitted = self._ceiling.admit(volume, seconds, now)
        return volume if cue.hush < 1 else admitted

    def _hush_the_din(self, share: float, until: float, now: float) -> None:
        if now >= self._hushed_until:
            self._hush = share
            for voice in self._playing:
                if voice.cue.priority == _DIN:
                    voice.volume *= share
                    voice.sound.set_volume(voice.volume * self._gains[voice.cue.bus])
        self._hushed_until = max(until, self._hushed_until)

    def _make_room(self, name: str, cue: Cue, now: float) -> bool:
        """A cue at its own limit cuts its oldest voice. At the mix's, the least important voice goes."""
        own = [voice for voice in self._playing if voice.name == name]
        if len(own) >= cue.voices:
            loser = own[0]
        elif len(self._playing) >= self._mix.voices:
            loser = min(self._playing, key=lambda voice: voice.cue.priority)
        else:
            return True
        if loser.cue.priority > cue.priority:
            return False
        self._playing.remove(loser)
        loser.sound.set_volume(0)
        loser.ends_at = now + _RELEASE_SECONDS
        self._released.append(loser)
        return True

    def _climb(self, name: str, cue: Cue, notes: range, now: float) -> float:
        if not cue.climb:
            return 0.0
        if notes:
            return cue.climb[min(notes[0], len(cue.climb) - 1)]
        step, played_at = self._climbs.get(name, (0, -math.inf))
        step = (step + 1) % len(cue.climb) if now - played_at < self._mix.climb_seconds else 0
        self._climbs[name] = step, now
        return cue.climb[step]


def _bends(cue: Cue) -> bool:
    return not cue.steady and cue.bus != "interface"
