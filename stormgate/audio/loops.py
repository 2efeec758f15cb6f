"""Plays a piece of music or weather: loops that run in step, and fade in and out with an intensity."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioSound

from stormgate.audio.device import Device
from stormgate.audio.specs import Layer, Piece

_FIRST_STEP = 0.05


def towards(value: float, target: float, up: float, down: float) -> float:
    return min(value + up, target) if value < target else max(value - down, target)


@dataclass(slots=True)
class _Track:
    layer: Layer
    sound: AudioSound
    seconds: float
    # A layer moves between silence and this in the piece's `rise` or `fall`.
    loudest: float
    level: float = 0.0
    sent: float = 0.0


class Loops:
    """Every layer runs for as long as the piece does, heard or not. That is what keeps them in step."""

    def __init__(self, device: Device, piece: Piece, paths: Mapping[str, Path]) -> None:
        self.piece = piece
        self._tracks = []
        for layer in piece.layers.values():
            if layer.file in paths:
                sound = device.voice(paths[layer.file])
                sound.set_loop(True)
                sound.set_volume(0)
                self._tracks.append(_Track(layer, sound, sound.length(), max(v for _, v in layer.volumes)))
        self._presence = self._waited = self._played = self._intensity = 0.0
        self._rate = 1.0

    @property
    def playing(self) -> bool:
        return self._presence > 0

    def set_rate(self, rate: float) -> None:
        self._rate = rate
        for track in self._tracks:
            track.sound.set_play_rate(rate)

    def update(self, seconds: float, intensity: float | None, gain: float) -> None:
        """No intensity means that the piece is not wanted."""
        piece = self.piece
        if self._presence:
            self._played += seconds * self._rate
        else:
            self._waited = 0.0 if intensity is None else self._waited + seconds
            if intensity is None or self._waited <= piece.wait:
                return
            self._start(intensity)
            # The time before it began is no part of its fade.
            seconds = min(seconds, _FIRST_STEP)
        if intensity is not None:
            self._intensity = intensity
        wanted = float(intensity is not None)
        self._presence = towards(self._presence, wanted, seconds / piece.fade_in, seconds / piece.fade_out)
        if not self._presence:
            self.stop()
            return
        for track in self._tracks:
            target = track.layer.volume(self._intensity, int(self._played / track.seconds))
            step = seconds * track.loudest
            track.level = towards(track.level, target, step / piece.rise, step / piece.fall)
            volume = track.level * self._presence**2 * gain
            if volume != track.sent:
                track.sent = volume
                track.sound.set_volume(volume)

    def stop(self) -> None:
        self._presence = self._waited = 0.0
        for track in self._tracks:
            track.sent = 0.0
            track.sound.stop()
            track.sound.set_volume(0)

    def _start(self, intensity: float) -> None:
        # With nothing between them, so that all begin in one block of the card's output.
        for track in self._tracks:
            track.sound.play()
        self._played = 0.0
        for track in self._tracks:
            track.level = track.layer.volume(intensity, 0)
