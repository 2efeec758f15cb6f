"""The shape of `data/sounds/cues.yaml`, of `mix.yaml`, and of a bank."""

from itertools import pairwise
from typing import Annotated, Literal, get_args

import msgspec

from stormgate.content.spec import KeyOf, Share, Spec

CUES, MIX = "sounds/cues", "sounds/mix"
SUFFIXES = (".ogg", ".wav")

Bus = Literal["music", "effects", "interface", "weather"]
# The game names these itself. A pack cannot take one away, but an edit of the game's own file can.
ASKED_FOR = (
    *("hover", "click", "select", "refusal", "tab", "notch"),
    *("dialog_open", "dialog_close", "toast", "thunder", "rewind", "trial_won", "star"),
    *(f"try_{bus}" for bus in ("master", *get_args(Bus))),
)


def _require_suffix(name: str) -> None:
    if not name.endswith(SUFFIXES):
        raise ValueError(f"expected the name of a {' or '.join(SUFFIXES)} file, found '{name}'")


# Not a FileIn: a lost file must silence one sound, and not the whole table.
SoundFile = Annotated[str, _require_suffix]
CueName = Annotated[str, KeyOf("cue", "", CUES)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=600)]
FadeSeconds = Annotated[float, msgspec.Meta(ge=0.01, le=600)]
Semitones = Annotated[float, msgspec.Meta(ge=-24, le=24)]
VoiceCount = Annotated[int, msgspec.Meta(ge=1, le=64)]


class Cue(Spec, frozen=True):
    files: tuple[SoundFile, ...]
    volume: Share
    bus: Bus = "effects"
    pitch: Semitones = 0.0
    vary: Annotated[float, msgspec.Meta(ge=0, le=12)] = 0.0
    climb: tuple[Semitones, ...] = ()
    voices: VoiceCount = 2
    rest: Seconds = 0.05
    priority: Annotated[int, msgspec.Meta(ge=0, le=9)] = 1
    delay: tuple[Seconds, Seconds] = (0.0, 0.0)
    duck: Share = 1.0
    hush: Share = 1.0
    steady: bool = False
    turn: Seconds = 0.0
    patience: Seconds = 3.0
    instead_of: tuple[CueName, ...] = ()


class Layer(Spec, frozen=True):
    file: SoundFile
    # Pairs of an intensity and the volume at it, joined by straight lines.
    volumes: tuple[tuple[float, Share], ...]
    passes: tuple[Share, ...] = (1.0,)

    def __post_init__(self) -> None:
        if not (self.volumes and self.passes):
            raise ValueError("volumes and passes each need at least one entry")
        if any(low >= high for (low, _), (high, _) in pairwise(self.volumes)):
            raise ValueError("the intensities in volumes must rise from each pair to the next")

    def volume(self, intensity: float, lap: int) -> float:
        share = self.passes[lap % len(self.passes)]
        for (low, start), (high, end) in pairwise(self.volumes):
            if intensity < high:
                return share * (start + (end - start) * max(intensity - low, 0) / (high - low))
        return share * self.volumes[-1][1]


class Piece(Spec, frozen=True):
    layers: dict[str, Layer]
    bus: Bus = "music"
    early: bool = False
    wait: Seconds = 0.0
    fade_in: FadeSeconds = 2.0
    fade_out: FadeSeconds = 1.5
    rise: FadeSeconds = 2.0
    fall: FadeSeconds = 4.0


class Allowance(Spec, frozen=True):
    power: Annotated[float, msgspec.Meta(gt=0, le=100)]
    seconds: FadeSeconds


class Ducking(Spec, frozen=True):
    attack: FadeSeconds
    release: FadeSeconds
    hold: Share


class SlowMotion(Spec, frozen=True):
    pitch: Annotated[float, msgspec.Meta(ge=-24, le=0)]
    enter: FadeSeconds
    leave: FadeSeconds


class Mix(Spec, frozen=True):
    voices: VoiceCount
    width: Share
    din: Allowance
    ceiling: Allowance
    ducking: Ducking
    slow_motion: SlowMotion
    longest_rest: Annotated[float, msgspec.Meta(ge=1, le=10)]
    climb_seconds: Seconds
    under_menus: dict[Bus, Share]
    audition_seconds: Seconds
    pieces: dict[str, Piece]


class BankedCue(Cue, frozen=True):
    # They may be of the bank or of `cues.yaml`, so the catalogue looks them up.
    instead_of: tuple[str, ...] = ()


class Bank(Spec, frozen=True):
    """Further cues and pieces, which are read only once a screen asks for them."""

    cues: dict[str, BankedCue]
    pieces: dict[str, Piece] = msgspec.field(default_factory=dict)
