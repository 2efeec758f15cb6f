"""The shape of `data/look/replay.yaml`."""

from stormgate.content.library import Library
from stormgate.content.spec import NonNegative, Positive, PositiveCount, Share, Spec


class DeedsLook(Spec, frozen=True):
    listed_seconds: Positive
    most_listed: PositiveCount
    ringed_seconds: Positive


class RewindLook(Spec, frozen=True):
    seconds: Positive
    darkness: Share
    streaks: PositiveCount
    words_seconds: Positive


class ReplayLook(Spec, frozen=True):
    step_seconds: Positive
    fine_step_seconds: Positive
    wave_grace_seconds: NonNegative
    seek_seconds_a_frame: Positive
    deeds: DeedsLook
    rewind: RewindLook


def replay_look(library: Library) -> ReplayLook:
    return library.spec("look/replay", ReplayLook)
