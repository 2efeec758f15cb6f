"""The shape of `data/look/expedition_fight.yaml`."""

from stormgate.content.spec import NonNegative, Positive, Share, Spec
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.render.specs import BodySpec, EffectSpec, Glow, NumberSpec, SpriteSpec
from stormgate.screens.fights.look import (
    CreatureLook,
    EffectName,
    GearedLook,
    HitNews,
    HitNumbers,
    own_or_borrowed,
)

FIGHT_LOOK = "look/expedition_fight"


class BossLook(Spec, frozen=True):
    """Its halo and its effects take the colour of its sprite."""

    halo: BodySpec
    # Once it has risen, and when the last of it has burnt away.
    risen: EffectName
    gone: EffectName


class MonsterLook(CreatureLook, frozen=True):
    dying_seconds: Positive = 0.6
    arrival: EffectName = "arrival"
    death: EffectName = "death"


class EliteLook(Spec, frozen=True):
    scale: Positive
    halo: BodySpec
    crown: BodySpec
    death: EffectName


class TowerLook(Spec, frozen=True):
    """What a tower fires. With a splash, the impact's widest flare is scaled to its radius."""

    impact: EffectSpec
    shot: BodySpec | None = None
    # The second colour of its shot.
    accent: Glow | None = None
    # From the ground to where a shot leaves it.
    muzzle: NonNegative = 24.0
    # How high a shot climbs, as a share of its way.
    lob: NonNegative = 0.0
    # From the tower to each monster that it hits.
    touch: EffectSpec | None = None


class ShotsLook(Spec, frozen=True):
    # From the road to where a shot strikes.
    height: NonNegative
    # How much larger a shot is at the highest level.
    growth: NonNegative
    shadow: BodySpec


class StompLook(Spec, frozen=True):
    reach: SpriteSpec
    warning_seconds: Positive
    rise: NonNegative


class NumbersLook(HitNumbers, frozen=True):
    xp: NumberSpec
    gate: NumberSpec
    held: NumberSpec


class NewsLook(HitNews, frozen=True):
    muzzle: EffectName
    revealed: EffectName
    stomp: EffectName
    brood: EffectName
    gate_hit: EffectName
    gate_held: EffectName
    gate_fall: EffectName


class FightLook(GearedLook, frozen=True):
    monsters: dict[str, MonsterLook]
    elite: EliteLook
    boss: BossLook
    hidden_solidity: Share
    lane: NonNegative
    swallowed_within: Positive
    stomp: StompLook
    shots: ShotsLook
    towers: dict[str, TowerLook]
    numbers: NumbersLook
    news: NewsLook

    def __post_init__(self) -> None:
        if not (self.monsters and self.towers):
            raise ValueError("monsters and towers each need an entry")

    def monster(self, spec: ExpeditionSpec, kind: str) -> MonsterLook:
        return own_or_borrowed(self.monsters, kind, kind in spec.waves.bosses.values())

    def tower(self, spec: ExpeditionSpec, kind: str) -> TowerLook:
        """One that a pack adds without a look borrows that of the first with its elements."""
        elements = {name: sorted(card.elements) for name, card in spec.deck.cards.items()}
        akin = (one for name, one in self.towers.items() if elements.get(name) == elements.get(kind))
        return self.towers.get(kind) or next(akin, next(iter(self.towers.values())))
