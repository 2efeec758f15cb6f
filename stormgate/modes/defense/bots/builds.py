"""The expert's variants: the same bot, held to a choice."""

from dataclasses import dataclass

# An element that a build names is carried by at least this share of its Conduits.
ELEMENT_SHARE = 0.25


@dataclass(frozen=True)
class Build:
    links: bool = True
    purifies: bool = True
    # Other elements still go where they do most good.
    element: str | None = None
    advanced: str = "splash"


BUILDS = {
    "expert": Build(),
    "expert-no-links": Build(links=False),
    "expert-no-purify": Build(purifies=False),
    "expert-fire-frost": Build(element="fire", advanced="frost"),
    "expert-air-piercing": Build(element="air", advanced="piercing"),
    "expert-earth-chain": Build(element="earth", advanced="chain"),
}
