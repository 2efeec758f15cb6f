"""Points of interest, and visits to them and to buildings."""

from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.expedition import deck, effects, elements, encounters, events, forge, offers, purse
from stormgate.modes.expedition.commands import Visit
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Rule, Run
from stormgate.modes.expedition.state import Building, Choice, Effect, Option, Phase, Site, Topic

MINE = "mine"
# On offer at a place that can never be used, which would otherwise block its hex for ever.
TEAR_DOWN = Option("tear_down")


def visitable(run: Run) -> list[Hex]:
    """All that have something to offer, now or later."""
    land, specs = run.land, run.spec.land.buildings
    places = [at for at, site in land.sites.items() if not site.mined]
    return sorted(places + [at for at, building in land.buildings.items() if specs[building.kind].service])


def spawner_percent(run: Run) -> int:
    """More monsters in the coming wave, from the spawners in sight. Each grows with every wave."""
    kinds, now = run.spec.encounters.sites, run.state.round + (run.state.phase is Phase.CLEARED)
    return sum(
        kinds[site.kind].monsters_per_round * (now - site.found_in + 1) for site in run.land.sites.values()
    )


def mine_option(run: Run, at: Hex) -> Option:
    element, costs = run.land.sites[at].element or "", run.spec.encounters.mine_costs
    cost = costs[min(run.state.elements.get(element, 0), len(costs) - 1)]
    return Option(
        MINE, (Effect("element", element, 1, at),), purse.amounts(cost), elements.next_card(run, element)
    )


def known_choice(run: Run, at: Hex) -> Choice | None:
    """What a visit would offer, unless that is a shop's stock that has yet to be drawn."""
    if site := run.land.sites.get(at):
        unseen = run.spec.encounters.sites[site.kind].trigger == "shop" and site.stock is None
    else:
        building = run.land.buildings[at]
        unseen = run.spec.land.buildings[building.kind].service == "shop" and building.stock is None
    return None if unseen else _choice(run, at)


def on_found(run: Run, found: events.SiteFound) -> None:
    spec = run.spec.encounters.sites[found.kind]
    if spec.trigger == "found":
        spend(run, found.at)
        for option in encounters.options(run, spec, found.at):
            effects.apply(run, option.effects)
    elif spec.trigger == "event":
        spend(run, found.at)
        encounters.random_event(run, found.at)


def spend(run: Run, at: Hex) -> None:
    """A source stays, as a mine. Anything else is gone."""
    site = run.land.sites[at]
    if run.spec.encounters.sites[site.kind].trigger not in ("found", "event"):
        run.state.tally.sites_used += 1
    if site.element:
        site.mined = True
    else:
        remove(run, at)


def remove(run: Run, at: Hex) -> None:
    run.bus.emit(events.SiteSpent(at, run.land.sites.pop(at).kind))


def _check(run: Run, command: Visit) -> Verdict:
    if not run.playing:
        return refuse("between_rounds")
    if command.at not in visitable(run):
        return refuse("nothing_to_visit")
    if (building := run.land.buildings.get(command.at)) is None:
        return FREE
    service = run.spec.land.buildings[building.kind].service
    if service == "shop" and building.stock == []:
        return refuse("sold_out")
    if service == "thin" and len(deck.live_cards(run.state.deck)) <= run.spec.deck.smallest_deck:
        return refuse("deck_too_small", least=run.spec.deck.smallest_deck)
    if service == "research" and building.project:
        left = forge.rounds_needed(run, command.at, building.project) - building.progress
        return refuse("forge_busy", rounds=max(left, 1))
    return refuse("all_researched") if service == "research" and not forge.open_projects(run) else FREE


def _visit(run: Run, command: Visit) -> None:
    offers.offer(run, _choice(run, command.at))


def _choice(run: Run, at: Hex) -> Choice:
    return _at_site(run, at) if at in run.land.sites else _at_building(run, at)


def _at_site(run: Run, at: Hex) -> Choice:
    site = run.land.sites[at]
    spec = run.spec.encounters.sites[site.kind]
    if spec.trigger == "shop":
        return _shop(run, site, at)
    options = (mine_option(run, at),) if site.element else encounters.options(run, spec, at)
    if all(effects.are_past_use(run, option.effects) for option in options):
        options += (TEAR_DOWN,)
    return Choice(Topic.SITE, site.kind, options, may_decline=True, at=at)


def _at_building(run: Run, at: Hex) -> Choice:
    building = run.land.buildings[at]
    service = run.spec.land.buildings[building.kind].service
    if service == "shop":
        return _shop(run, building, at)
    return offers.thinning(run, building.kind, at) if service == "thin" else forge.choice(run, at)


def _shop(run: Run, seller: Site | Building, at: Hex) -> Choice:
    """The stock is kept, so that leaving and coming back changes nothing."""
    if seller.stock is None:
        seller.stock = offers.stock(run)
    return offers.shop(run, seller.kind, seller.stock, at)


RULES = {Visit: Rule(_check, _visit)}
