"""Mistakes that span Expedition's files, each at the line that should change."""

from collections.abc import Collection, Iterator

from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.content.spec_files import Flaw, Keys, located
from stormgate.content.spelling import did_you_mean
from stormgate.match.records import order_flaws
from stormgate.modes.expedition.bonuses import BOONS
from stormgate.modes.expedition.draft import pick_of
from stormgate.modes.expedition.economy import ANY_BUILDING, ROAD
from stormgate.modes.expedition.experience import LEVEL
from stormgate.modes.expedition.hexes import grid_of
from stormgate.modes.expedition.quests import BOSS
from stormgate.modes.expedition.rewards import VICTORY
from stormgate.modes.expedition.specs import EffectSpec, ExpeditionSpec
from stormgate.modes.expedition.state import LIVES, RESOURCES, XP

_NEED_NO_AMOUNT = ("card", "pick", "shop", "element", "eclipse")
# No two points of interest touch, so each needs that many hexes at the very least.
_HEXES_A_SITE = 3


def mistakes(library: Library, spec: ExpeditionSpec) -> list[Mistake]:
    checks = _cards, _elements, _draft, _buildings, _effects, _progress, _tiers, _map
    return located(library, "expedition", (flaw for check in checks for flaw in check(spec)))


def _cards(spec: ExpeditionSpec) -> Iterator[Flaw]:
    """A card has the name of what it makes."""
    cards = spec.deck.cards
    tables: dict[str, tuple[str, str, Collection[str]]] = {
        "terrain": ("land", "terrains", spec.land.terrains),
        "building": ("land", "buildings", spec.land.buildings),
        "tower": ("towers", "towers", spec.towers.towers),
    }
    for category, (file, section, made) in tables.items():
        own = [kind for kind, card in cards.items() if card.category == category]
        unmade, cardless = (
            [kind for kind in own if kind not in made],
            [kind for kind in made if kind not in own],
        )
        for kind in unmade:
            lack = f"a {category} card needs an entry of its name under `{section}` in {file}.yaml"
            yield Flaw("deck", ("cards", kind), lack + did_you_mean(kind, cardless))
        for kind in cardless:
            lack = f"it needs a card of its name, with `category: {category}`, in deck.yaml"
            yield Flaw(file, (section, kind), lack + did_you_mean(kind, unmade))
    for kind in (ROAD, ANY_BUILDING):
        if kind in cards:
            yield Flaw("deck", ("cards", kind), "that name is taken: an adjacency uses it")
    if spec.deck.draw > spec.deck.largest_hand:
        yield Flaw("deck", ("draw",), f"a hand holds no more than largest_hand, {spec.deck.largest_hand}")
    if spec.deck.highest_level > (levels := len(spec.towers.damage_by_level)):
        yield Flaw("deck", ("highest_level",), f"damage_by_level in towers.yaml has only {levels} levels")


def _elements(spec: ExpeditionSpec) -> Iterator[Flaw]:
    cards = spec.deck.cards
    for kind, card in cards.items():
        if card.elements and card.category != "tower":
            yield Flaw("deck", ("cards", kind, "elements"), "only a tower has elements")
        elif len(set(card.elements)) > 1 and len(card.elements) > 2:
            yield Flaw(
                "deck", ("cards", kind, "elements"), "give one element, perhaps repeated, or two that differ"
            )
    for element in spec.map.elements:
        if not any(card.elements == (element,) for card in cards.values()):
            yield Flaw("map", ("elements", element), f"no card in deck.yaml has `elements: [{element}]`")
        if element not in spec.waves.bosses:
            yield Flaw("map", ("elements", element), "it needs a boss under `bosses` in waves.yaml")


def _draft(spec: ExpeditionSpec) -> Iterator[Flaw]:
    for number, step in enumerate(spec.deck.draft):
        for place, kind in enumerate(step.among):
            if (pick := pick_of(spec.deck.cards[kind])) != step.pick:
                yield Flaw("deck", ("draft", number, "among", place), f"'{kind}' is for `pick: {pick}`")
        if step.copies > spec.deck.largest_hand:
            yield Flaw("deck", ("draft", number, "copies"), "that is more than largest_hand")


def _buildings(spec: ExpeditionSpec) -> Iterator[Flaw]:
    known = [*spec.land.terrains, *spec.land.buildings, ROAD, ANY_BUILDING]
    for kind, building in spec.land.buildings.items():
        if building.adjacency and (to := building.adjacency.to) not in known:
            message = f"'{to}' is no terrain or building, nor `road` or `building`{did_you_mean(to, known)}"
            yield Flaw("land", ("buildings", kind, "adjacency", "to"), message)


def _effects(spec: ExpeditionSpec) -> Iterator[Flaw]:
    encounters, progress, cards = spec.encounters, spec.progress, spec.deck.cards
    usable: dict[str, Collection[str]] = {
        "gain": (*RESOURCES, LIVES, XP),
        "income": RESOURCES,
        "boon": BOONS,
        "card": cards,
        "pick": sorted({card.pool for card in cards.values() if card.pool}),
        "shop": (*encounters.events, *encounters.sites, *spec.land.buildings),
        "element": ("", *spec.map.elements),
    }
    lists: list[tuple[str, Keys, tuple[EffectSpec, ...]]] = [
        ("encounters", (section, name, "options", key), option.effects)
        for section in ("sites", "events")
        for name, encounter in getattr(encounters, section).items()
        for key, option in encounter.options.items()
    ]
    for section in ("rewards", "research"):
        lists += [
            ("progress", (section, name), one.effects) for name, one in getattr(progress, section).items()
        ]
    for file, keys, effects in lists:
        for number, effect in enumerate(effects):
            if fault := _effect_fault(effect, usable.get(effect.do, ("",)), spec.deck.largest_hand):
                yield Flaw(file, (*keys, "effects", number), fault)


def _effect_fault(effect: EffectSpec, usable: Collection[str], largest_hand: int) -> str | None:
    if effect.what not in usable:
        names = [name for name in usable if name]
        if not names:
            return f"`{effect.do}` takes no `what`"
        listed = f"; choose from {', '.join(names)}" if len(names) <= len(BOONS) else ""
        said = f"cannot use '{effect.what}'" if effect.what else "needs a `what`"
        return f"`{effect.do}` {said}{did_you_mean(effect.what, names) or listed}"
    if effect.do == "card" and (effect.per_round or effect.amount > largest_hand):
        return f"`card` gives at most largest_hand, {largest_hand}, and takes no `per_round`"
    if effect.do not in _NEED_NO_AMOUNT and not (effect.amount >= 1 or effect.per_round):
        return f"`{effect.do}` does nothing without an `amount` of 1 or more"
    return None


def _progress(spec: ExpeditionSpec) -> Iterator[Flaw]:
    progress, picks = spec.progress, {step.pick for step in spec.deck.draft}
    for name in (BOSS, LEVEL, VICTORY):
        if name in progress.quests:
            yield Flaw("progress", ("quests", name), "that name is taken")
    for name, unlock in progress.unlocks.items():
        if (pick := pick_of(spec.deck.cards[unlock.card])) not in picks:
            yield Flaw(
                "progress", ("unlocks", name, "card"), f"the draft has no `pick: {pick}` to offer it in"
            )
        for key, most, noun in (
            ("wins", len(spec.tiers), "tiers"),
            ("quests", len(progress.quests), "quests"),
        ):
            if getattr(unlock, key) > most:
                yield Flaw(
                    "progress", ("unlocks", name, key), f"each counts once, and there are {most} {noun}"
                )


def _tiers(spec: ExpeditionSpec) -> Iterator[Flaw]:
    return order_flaws("tiers", "tier", {name: tier.after for name, tier in spec.tiers.items()})


def _map(spec: ExpeditionSpec) -> Iterator[Flaw]:
    plan, kinds = spec.map, spec.encounters.sites
    for kind in plan.sites:
        if kinds[kind].trigger == "mine":
            yield Flaw("map", ("sites", kind), "sources are placed by source_distances, not by a count")
    if plan.source_distances and not any(site.trigger == "mine" for site in kinds.values()):
        yield Flaw("map", ("source_distances",), "no site in encounters.yaml has `trigger: mine`")
    if (wanted := sites_wanted(spec)) > (room := len(grid_of(plan.radius)) // _HEXES_A_SITE):
        message = f"a radius of {plan.radius} has no room for {wanted} points of interest; at best {room} fit"
        yield Flaw("map", ("radius",), message)


def sites_wanted(spec: ExpeditionSpec) -> int:
    return sum(spec.map.sites.values()) + len(spec.map.elements) * len(spec.map.source_distances)
