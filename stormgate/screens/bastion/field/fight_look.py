"""The shape of `data/look/bastion_fight.yaml`."""

from typing import Literal

from stormgate.content.spec import NonNegative, Positive, Spec
from stormgate.render.specs import BodySpec, Glow, NumberSpec, SpriteSpec
from stormgate.screens.bastion.dangers import Danger
from stormgate.screens.fights.look import (
    CreatureLook,
    EffectName,
    GearedLook,
    HitNews,
    HitNumbers,
    own_or_borrowed,
)

FIGHT_LOOK = "look/bastion_fight"

# In the order that shaders/siege/shot.frag numbers them.
Form = Literal["bolt", "ricochet", "shell", "hook"]
Wake = Literal["streak", "flame", "helix", "grit", "hollow", "rainbow", "spark", "rings"]


class FoeLook(CreatureLook, frozen=True):
    mouth: float = 0.0
    dying_seconds: Positive = 0.4


class FormLook(Spec, frozen=True):
    sprite: SpriteSpec
    wake: Positive
    lob: NonNegative = 0.0


class FormsLook(Spec, frozen=True):
    bolt: FormLook
    ricochet: FormLook
    shell: FormLook
    hook: FormLook


class ShotsLook(Spec, frozen=True):
    forms: FormsLook
    wakes: dict[str, Wake]
    growth: NonNegative


class BeamLook(Spec, frozen=True):
    ray: EffectName
    along: EffectName
    apart: Positive
    root: EffectName | None = None


class BeamsLook(Spec, frozen=True):
    piece: BeamLook
    row: BeamLook
    overload: BeamLook


class DangerLook(Spec, frozen=True):
    mark: BodySpec
    line: SpriteSpec
    flight_seconds: Positive
    words: NumberSpec
    hit: EffectName
    missed: EffectName


class PerilLook(Spec, frozen=True):
    line: SpriteSpec
    seconds: Positive


class GustLook(Spec, frozen=True):
    wind: SpriteSpec
    arrow: SpriteSpec
    words: NumberSpec
    slide_seconds: Positive
    sweep: EffectName
    blown: EffectName


class WarningsLook(Spec, frozen=True):
    barrage: DangerLook
    gaze: DangerLook
    lance: DangerLook
    halo: BodySpec
    blocked: Glow
    tether: SpriteSpec
    peril: PerilLook
    gust: GustLook

    def of(self, danger: Danger) -> DangerLook:
        look: DangerLook = getattr(self, danger)
        return look


class NumbersLook(HitNumbers, frozen=True):
    gate: NumberSpec
    praise: NumberSpec


class NewsLook(HitNews, frozen=True):
    impact: EffectName
    splash: EffectName
    rebound: EffectName
    arrival: EffectName
    death: EffectName
    boss_arrival: EffectName
    boss_risen: EffectName
    boss_death: EffectName
    boss_gone: EffectName
    gnawed: EffectName
    darkened: EffectName
    dodged: EffectName
    gate_hit: EffectName


class FightLook(GearedLook, frozen=True):
    foes: dict[str, FoeLook]
    shots: ShotsLook
    beams: BeamsLook
    warnings: WarningsLook
    numbers: NumbersLook
    news: NewsLook

    def __post_init__(self) -> None:
        if not self.foes:
            raise ValueError("foes needs an entry")

    def foe(self, kind: str, boss: bool) -> FoeLook:
        return own_or_borrowed(self.foes, kind, boss)
