"""The keys that the look file of any geared fight has."""

from typing import Annotated

from stormgate.content.spec import KeyOf, Positive, Spec
from stormgate.render.specs import BodySpec, EffectSpec, NumberSpec, SpriteSpec
from stormgate.screens.status_marks import MarkLook

EffectName = Annotated[str, KeyOf("effect", "effects")]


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
