"""Refuses a saved state that names missing content, or that no run could have come to."""

from collections.abc import Collection, Iterable
from math import isqrt
from typing import get_args

from stormgate.combat.snapshot import require, require_known
from stormgate.match.commands import LARGEST_AMOUNT
from stormgate.modes.expedition import deck, rewards
from stormgate.modes.expedition.bonuses import BOONS
from stormgate.modes.expedition.effects import AIMED
from stormgate.modes.expedition.experience import LEVEL
from stormgate.modes.expedition.hexes import Grid, grid_of
from stormgate.modes.expedition.quests import BOSS
from stormgate.modes.expedition.specs import ExpeditionSpec, Verb
from stormgate.modes.expedition.state import (
    LIVES,
    RESOURCES,
    XP,
    Choice,
    Effect,
    ExpeditionState,
    Land,
    Option,
    Phase,
    Topic,
)

# Of a level, a percentage or a round. Far more than play can reach, and little enough to compute with.
_LARGEST_COUNT = 10**6


def check_state(spec: ExpeditionSpec, state: ExpeditionState) -> None:
    _check_land(grid_of(spec.map.radius), state)
    _require_content(spec, state)
    _check_numbers(state)
    piles = state.deck
    every = sorted(deck.live_cards(piles) + piles.exhausted)
    require(every == list(range(len(piles.cards))), "a card is lost, or in two piles")
    require(sorted(set(piles.held) & set(piles.hand)) == sorted(piles.held), "a held card is not in the hand")
    left = [piles.cards[card].plays_left for card in deck.live_cards(piles)]
    require(all(plays is None or plays > 0 for plays in left), "a spent card is still in the deck")
    drafts = [choice.topic is Topic.DRAFT for choice in state.choices]
    require(drafts == [True] if state.phase is Phase.DRAFT else not any(drafts), "its draft is out of step")
    for place, choice in enumerate(state.choices):
        _check_choice(spec, state, choice, place == 0)


def _check_land(grid: Grid, state: ExpeditionState) -> None:
    land, secrets = state.land, state.secrets
    # A radius of r has 3r(r + 1) + 1 hexes. One that is whole was set by other content, not by damage.
    radius = isqrt(len(land.fog) // 3)
    require(len(land.fog) == 3 * radius * (radius + 1) + 1, "its map is no hexagon")
    require_known("radius", [str(radius)], [str(grid.radius)])
    standing = [land.base, *land.road, *land.towers, *land.buildings, *land.sites]
    seen, hidden = {*standing, *land.terrain}, {*secrets.terrain, *secrets.sites}
    require(all(at in grid.hexes for at in seen | hidden), "something lies off the map")
    require(len(set(standing)) == len(standing), "two things stand on one hex")
    require(
        not any(land.fog[at] for at in seen) and all(land.fog[at] for at in hidden), "its fog is out of place"
    )
    require(bool(land.road) and _leads_home(grid, land), "its road does not lead to the Gate")


def _leads_home(grid: Grid, land: Land) -> bool:
    home, left = {land.base}, dict(land.road)
    while joined := [at for at, onward in left.items() if onward in home and onward in grid.neighbours[at]]:
        home.update(joined)
        left = {at: onward for at, onward in left.items() if at not in home}
    return not left


def _require_content(spec: ExpeditionSpec, state: ExpeditionState) -> None:
    land, secrets, cards = state.land, state.secrets, spec.deck.cards
    sites, buildings = [*land.sites.values(), *secrets.sites.values()], list(land.buildings.values())
    stocks = [kind for seller in (*sites, *buildings) for kind in getattr(seller, "stock", None) or ()]
    require_known("card", [*(card.kind for card in state.deck.cards), *stocks], cards)
    towers = [kind for kind, card in cards.items() if card.category == "tower"]
    require_known("card", [tower.kind for tower in land.towers.values()], towers)
    require_known("card", [building.kind for building in buildings], spec.land.buildings)
    require_known("card", [*land.terrain.values(), *secrets.terrain.values()], spec.land.terrains)
    require_known("site", [site.kind for site in sites], spec.encounters.sites)
    require_known(
        "element", [*state.elements, state.boss, *(site.element for site in sites)], spec.map.elements
    )
    require_known("project", [building.project for building in buildings], spec.progress.research)
    require_known("quest", state.quests, spec.progress.quests)
    require_known("quest", set(state.rewards_owed) - {LEVEL, BOSS, rewards.VICTORY}, spec.progress.quests)
    if state.phase is Phase.DRAFT:
        require_known("card", state.unlocked, cards)


def _check_numbers(state: ExpeditionState) -> None:
    land, omens, tally = state.land, state.omens, state.tally
    require(sorted(state.resources) == sorted(RESOURCES), "its purse is not whole")
    require(
        set(state.stipends) <= set(RESOURCES) and set(state.boons) <= set(BOONS), "it has an unknown boon"
    )
    amounts = (
        *state.resources.values(),
        *state.stipends.values(),
        *tally.cards_played.values(),
        state.lives,
        state.xp,
    )
    require(_within(amounts, 0, LARGEST_AMOUNT), "an amount is out of range")
    counts = [
        state.round,
        state.study,
        state.fortification,
        state.notoriety,
        omens.monsters,
        omens.xp,
        omens.elite,
    ]
    counts += [
        *state.boons.values(),
        *state.elements.values(),
        tally.flawless_waves,
        tally.sites_used,
        tally.bosses,
    ]
    counts += [tower.training for tower in land.towers.values()] + [
        one.progress for one in land.buildings.values()
    ]
    require(
        _within(counts, 0, _LARGEST_COUNT) and 1 <= state.level <= _LARGEST_COUNT, "a count is out of range"
    )
    require(
        _within((site.found_in for site in land.sites.values()), 0, state.round + 1),
        "a place was found too late",
    )
    require(
        _within((tower.level for tower in land.towers.values()), 1, _LARGEST_COUNT), "a tower has no level"
    )
    require((state.lives == 0) == (state.phase is Phase.DEFEAT), "its lives do not fit its phase")
    require((state.round == 0) == (state.phase is Phase.DRAFT), "its round does not fit its phase")


def _check_choice(spec: ExpeditionSpec, state: ExpeditionState, choice: Choice, first: bool) -> None:
    land, topic, names = state.land, choice.topic, [option.name for option in choice.options]
    free = any(not any(option.cost.values()) for option in choice.options)
    require(bool(choice.options) and (choice.may_decline or free), "a choice cannot be answered")
    for option in choice.options:
        _check_option(spec, option, len(land.fog))
    require(choice.at is None or 0 <= choice.at < len(land.fog), "a choice lies off the map")
    places: dict[Topic, Collection[int]] = {
        Topic.SITE: land.sites,
        Topic.RESEARCH: land.buildings,
        Topic.THIN: land.buildings,
    }
    placed = choice.at in places[topic] if topic in places else True
    if topic is Topic.SHOP and choice.at is not None:
        placed = choice.at in land.sites or choice.at in land.buildings
    require(placed and (first or topic not in places), "a choice has lost its place")
    known: dict[Topic, tuple[str, Collection[str]]] = {
        Topic.RESEARCH: ("project", spec.progress.research),
        Topic.BOSS: ("element", spec.map.elements),
        Topic.DRAFT: ("card", spec.deck.cards),
        Topic.SHOP: ("card", spec.deck.cards),
    }
    if topic in known:
        require_known(known[topic][0], names, known[topic][1])
    if topic is Topic.EVENT:
        require_known("event", [choice.subject], spec.encounters.events)
    if topic is Topic.THIN:
        require(
            set(names) <= set(map(str, deck.live_cards(state.deck))), "a card to remove is not in the deck"
        )
    if topic in (Topic.TARGET, Topic.DRAFT):
        verbs = tuple(AIMED) if topic is Topic.TARGET else ("card",)
        sound = all(len(option.effects) == 1 and option.effects[0].do in verbs for option in choice.options)
        require(sound, "an option does nothing")


def _check_option(spec: ExpeditionSpec, option: Option, hexes: int) -> None:
    require_known("card", [option.card], spec.deck.cards)
    require(
        set(option.cost) <= set(RESOURCES) and _within(option.cost.values(), 0, LARGEST_AMOUNT),
        "a cost is wrong",
    )
    places = [option.at, *(effect.at for effect in option.effects)]
    require(_within((at for at in places if at is not None), 0, hexes - 1), "an option lies off the map")
    for effect in option.effects:
        _check_effect(spec, effect)


def _check_effect(spec: ExpeditionSpec, effect: Effect) -> None:
    most = spec.deck.largest_hand if effect.do == "card" else _LARGEST_COUNT
    require(effect.do in get_args(Verb) and 0 <= effect.amount <= most, "an effect is unknown, or too large")
    usable = {"gain": (*RESOURCES, LIVES, XP), "income": RESOURCES, "boon": BOONS}
    require(effect.what in usable.get(effect.do, (effect.what,)), "an effect gives something unknown")
    if effect.do == "card":
        require_known("card", [effect.what], spec.deck.cards)
    if effect.do == "element":
        require_known("element", [effect.what or None], spec.map.elements)


def _within(values: Iterable[int], least: int, most: int) -> bool:
    return all(least <= value <= most for value in values)
