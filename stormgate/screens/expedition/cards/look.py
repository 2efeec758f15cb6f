"""The shape of `data/look/expedition_cards.yaml`."""

from typing import Annotated, Literal, get_args

from stormgate.content.spec import Color, Count, KeyOf, Positive, Share, Spec
from stormgate.ui.symbols import Symbol

CARDS_LOOK = "look/expedition_cards"

# In the order of shaders/cards/frame.frag.
Pattern = Literal["veins", "waves", "flames", "leaves", "facets", "grain", "bricks"]
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)

SceneName = Annotated[str, KeyOf("scene", "scenes")]


class SceneLook(Spec, frozen=True):
    shader: str
    variant: Count = 0
    mood: Share = 0.0


class Emblem(Spec, frozen=True):
    icon: str
    color: Color
    scene: SceneName


class Seconds(Spec, frozen=True):
    lift: Positive
    deal: Positive
    between_cards: Positive
    play: Positive
    discard: Positive
    show: Positive
    burn: Positive


class CardsLook(Spec, frozen=True):
    scenes: dict[str, SceneLook]
    plain_scene: SceneName
    settings: dict[str, SceneName]
    patterns: dict[str, Pattern]
    frames: dict[str, Color]
    back: Color
    events: dict[str, Emblem]
    plain_event: Emblem
    victory: Emblem
    moods: dict[str, Symbol]
    emblems: dict[str, str]
    seconds: Seconds

    def scene(self, *names: str | None) -> SceneLook:
        """That of the first of these that has one."""
        wanted = (self.settings.get(name, name) for name in names if name)
        return self.scenes[next((name for name in wanted if name in self.scenes), self.plain_scene)]
