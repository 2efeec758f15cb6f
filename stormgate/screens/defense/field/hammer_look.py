"""The shape of `data/look/hammer.yaml`."""

from typing import Annotated

from msgspec import Meta

from stormgate.content.spec import NonNegative, Positive, Share, Spec
from stormgate.render.specs import BodySpec, EffectSpec, SpriteSpec
from stormgate.screens.defense.field.look import EffectName

HAMMER_LOOK = "look/hammer"


class HammerConduitLook(Spec, frozen=True):
    """An impact is scaled so that its widest flare fills the pound's radius."""

    model: BodySpec
    core: BodySpec
    head: BodySpec
    # Above the core, when it is down; and how far it lifts from there.
    head_height: float
    rise: NonNegative
    # From the core to the top of the head, when it is down.
    top: float
    # The share of the time between pounds for which it stays down.
    resting: Annotated[float, Meta(ge=0, lt=1)]
    # To lift as a wave begins or a stun ends, and to sink as a wave ends.
    waking_seconds: Positive
    impact: EffectName
    # How solid it is where it might be built.
    ghost: Share


class PoundingLook(Spec, frozen=True):
    """An enemy that attacks all about it. Its seconds are the match's, since they count down to the pound."""

    # A share of its size.
    rise: NonNegative
    rising_seconds: Positive
    falling_seconds: Positive
    # How much brighter it is at the top.
    glow: Positive
    # Its size is a multiple of the creature's.
    shadow: BodySpec
    # Its size is a multiple of the pound's radius.
    reach: SpriteSpec
    reach_fading_seconds: Positive
    # For each size, from unmerged up. Each is scaled so that its widest flare fills the pound's radius.
    impacts: tuple[EffectName, ...]
    merge: EffectName

    def __post_init__(self) -> None:
        if not self.impacts:
            raise ValueError("'impacts' needs at least one effect")


class HammerLook(Spec, frozen=True):
    conduit: HammerConduitLook
    pounding: PoundingLook
    effects: dict[str, EffectSpec]
