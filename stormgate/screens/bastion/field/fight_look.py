"""The shape of `data/look/bastion_fight.yaml`."""

from typing import Literal

from stormgate.combat.siege.specs import BarrageSpec
from stormgate.content.spec import NonNegative, Positive, Spec
from stormgate.modes.bastion import plans
from stormgate.modes.bastion.run import Run
from stormgate.render.specs import BodySpec, Glow, NumberSpec, SpriteSpec
from stormgate.screens.fights.look import EffectName, GearedLook, HitNews, HitNumbers

FIGHT_LOOK = "look/bastion_fight"

# In the order that shaders/siege/shot.frag numbers them.
Form = Literal["bolt", "ricochet", "shell", "hook"]
Wake = Literal["streak", "flame", "helix", "grit", "hollow", "rainbow", "spark", "rings"]
Danger = Literal["barrage", "gaze", "lance"]


class FoeLook(Spec, frozen=True):
    sprite: BodySpec
    bar_height: float
    bar_width: Positive
    mouth: float = 0.0
    dying_seconds: Positive = 0.4
    boss: bool = False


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

    def foe(self, run: Run, kind: str) -> FoeLook:
        """One that a pack adds without a look borrows the first foe's, or the first boss's."""
        boss, looks = plans.is_boss(run, kind), list(self.foes.values())
        return self.foes.get(kind) or next((one for one in looks if one.boss == boss), looks[0])


def danger_of(barrage: BarrageSpec | None) -> Danger:
    return "lance" if barrage and barrage.falls else "gaze" if barrage and barrage.status else "barrage"
