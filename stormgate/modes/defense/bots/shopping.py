"""What the expert does with Resonance. It spends it as it comes, in a first run too."""

from collections.abc import Iterator

from stormgate.modes.defense import perks
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.builds import Build
from stormgate.modes.defense.commands import BuyPerk
from stormgate.modes.defense.legacy import mastery
from stormgate.modes.defense.progress_specs import (
    CHARGE_RESERVE,
    ENERGY_AFFINITY,
    LEY_LINE_EXPANSION,
    LINK_MASTERY,
)


def next_perk(battle: Battle, build: Build) -> BuyPerk | None:
    """It may not be affordable yet."""
    legacy, prestige, shop = battle.state.legacy, battle.spec.prestige, perks.shop(battle)
    for perk in _by_preference(battle, build):
        top = len(shop[perk].prices)
        if perk not in prestige.perks:
            top = min(top, prestige.mastery_base_level + legacy.prestiges)
        if legacy.perks.get(perk, 0) < top:
            return BuyPerk(perk)
    return None


def _by_preference(battle: Battle, build: Build) -> Iterator[str]:
    yield from map(mastery, battle.state.holdings.elements)
    if build.links and len(battle.world.links) >= perks.link_limit(battle):
        yield LINK_MASTERY
    yield from (ENERGY_AFFINITY, LEY_LINE_EXPANSION, CHARGE_RESERVE)
