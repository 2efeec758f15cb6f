"""The expert's variants: the same bot, held to a choice."""

from dataclasses import dataclass

# An element that a build names is carried by at least this share of its Conduits.
ELEMENT_SHARE = 0.25
# The tools of the network, besides the attunements.
HAMMER, CIRCUIT = "hammer", "circuit"


@dataclass(frozen=True)
class Build:
    links: bool = True
    purifies: bool = True
    # Other elements still go where they do most good.
    element: str | None = None
    advanced: str = "splash"
    hammers: bool = True
    # The Hammer, Circuits or an attunement, and how many times its worth the bot takes it to have.
    leans_on: tuple[str, float] | None = None

    def keenness(self, tool: str | None) -> float:
        return self.leans_on[1] if self.leans_on and self.leans_on[0] == tool else 1.0


BUILDS = {
    "expert": Build(),
    "expert-no-links": Build(links=False),
    "expert-no-purify": Build(purifies=False),
    "expert-fire-frost": Build(element="fire", advanced="frost"),
    "expert-air-piercing": Build(element="air", advanced="piercing"),
    "expert-earth-chain": Build(element="earth", advanced="chain"),
}
