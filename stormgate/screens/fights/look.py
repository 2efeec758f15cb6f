"""The keys that the look file of any geared fight has."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from stormgate.content.spec import KeyOf, Positive, Spec
from stormgate.render.specs import BodySpec, EffectSpec, NumberSpec, SpriteSpec
from stormgate.screens.status_marks import MarkLook

EffectName = Annotated[str, KeyOf("effect", "effects")]


class CreatureLook(Spec, frozen=True, kw_only=True):
    sprite: BodySpec
    # From its point to the middle of its sprite, and to its health bar.
    lift: float = 0.0
    bar_height: float
    bar_width: Positive
    boss: bool = False


L = TypeVar("L", bound=CreatureLook)


def own_or_borrowed(looks: Mapping[str, L], kind: str, boss: bool) -> L:
    """One that a pack adds without a look borrows the first ordinary one, or the first boss's."""
    every = list(looks.values())
    return looks.get(kind) or next((one for one in every if one.boss == boss), every[0])


class DebuffLook(MarkLook, frozen=True):
    # As it takes hold of an enemy, if it is a hold, and as an enemy bursts with it.
    seized: EffectName | None = None
    burst: EffectName | None = None
    # Out to the radius of the status's aura.
    aura: BodySpec | None = None


class HitNumbers(Spec, frozen=True):
    hit: NumberSpec
    critical: NumberSpec
    blocked: NumberSpec
    absorbed: NumberSpec


class HitNews(Spec, frozen=True):
    """The effects that answer the fight's events."""

    critical: EffectName
    chain: EffectName
    deflected: EffectName
    shield_broken: EffectName


class GearedLook(Spec, frozen=True):
    health_bar: SpriteSpec
    bubble: BodySpec
    struck_seconds: Positive
    debuffs: dict[str, DebuffLook]
    other_debuff: DebuffLook
    numbers: HitNumbers
    news: HitNews
    effects: dict[str, EffectSpec]

    def debuff(self, status: str) -> DebuffLook:
        return self.debuffs.get(status, self.other_debuff)
