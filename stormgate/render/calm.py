"""What takes an effect's place when the player has asked for reduced motion."""

from msgspec.structs import replace

from stormgate.render.specs import CalmSpec, EffectSpec, FlareSpec

MARK = "overlay/circle.frag"
# The shaders' `time`. At this moment the rings of the rifts and of a ready Gate stand clear of their rims.
STILL_TIME = 0.95


def calmed(effect: EffectSpec, look: CalmSpec) -> EffectSpec:
    """Its bolt and its beam say who was struck, so they stay. The rest becomes one ring that only fades."""
    # Stains on the ground tell nothing.
    widest = max((one for one in effect.flares if one.layer != "background"), key=_size, default=None)
    return EffectSpec(
        flares=(_mark(widest, look),) if widest else (),
        bolt=replace(effect.bolt, forks=0.0) if effect.bolt else None,
        beam=effect.beam,
        rest_seconds=max(effect.rest_seconds, look.seconds) if effect.rest_seconds else 0.0,
    )


def _size(flare: FlareSpec) -> float:
    return flare.size


def _mark(flare: FlareSpec, look: CalmSpec) -> FlareSpec:
    return FlareSpec(flare.color, look.glow, shader=MARK, size=flare.size, seconds=look.seconds)
