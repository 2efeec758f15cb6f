"""What the expert thinks of an option."""

from math import fsum

from stormgate.modes.expedition import elements, forge, offers, purse
from stormgate.modes.expedition.bots.appraisal import Appraisal, strength
from stormgate.modes.expedition.fight.towers import plain_stats
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import LIVES, XP, Choice, Effect, Option, Topic

# Gold for each point of the verb's amount.
_PER_POINT = {
    "study": 8.0,
    "fortify": 4.0,
    "reveal_around": 10.0,
    "reveal_hexes": 1.5,
    "reveal_terrain": 3.0,
    "reveal_site": 10.0,
    "monsters": -1.5,
    "notoriety": -6.0,
    "wave_xp": 0.4,
    "elite": -3.0,
    "raise_tower": 40.0,
    "raise_neighbours": 40.0,
    "train_tower": 2.0,
    "raze": 0.5,
}
_FLAT = {"shop": 5.0, "eclipse": -200.0}
_PER_XP = 0.8
_LIFE_AT_ONE = 90.0
_FIRST_MINE, _HIGHER_MINE = 70.0, 220.0
_PER_SPAWNER_ROUND = 25.0
_SHIELD_WORTH, _DESPERATION_WORTH = 0.7, 0.25
_BLOAT = 12.0
# What is left of a branch's Gold, now that each path lengthens the way for only some of the monsters.
_BRANCH_WORTH = 0.6


def worth(view: Appraisal, choice: Choice, option: Option) -> float:
    """Its cost included."""
    run = view.run
    if choice.topic is Topic.THIN:
        gain = _BLOAT + 15 - card_worth(view, option.card or "", owned=True)
    elif choice.topic is Topic.TARGET:
        gain = _target(view, choice.subject, option)
    elif choice.topic is Topic.BOSS:
        gain = -_toughness(view, option.name)
    else:
        gain = fsum(_effect(view, effect) for effect in option.effects)
    if choice.topic is Topic.RESEARCH and choice.at is not None:
        gain *= forge.rounds_needed(run, choice.at, option.name) <= view.rounds_ahead
    if choice.topic is Topic.SITE and run.spec.encounters.sites[choice.subject].monsters_per_round:
        gain += _PER_SPAWNER_ROUND * view.rounds_ahead
    return gain - view.resources(option.cost)


def card_worth(view: Appraisal, kind: str, owned: bool = False) -> float:
    run, ahead = view.run, view.rounds_ahead
    spec, copies = run.spec.deck.cards[kind], view.owned.count(kind) - owned
    if spec.category == "tower":
        each = strength(plain_stats(run.spec, kind)) * max(len(spec.elements), 1)
        return each * (0.6 + 0.15 * ahead) + (0 if copies else view.scouting(kind))
    if spec.branches:
        toll = view.resources(purse.amounts(run.spec.progress.income_per_branch))
        return _BRANCH_WORTH * toll * (ahead - 1) / (1 + copies)
    if spec.category == "path":
        return 7.0 * ahead / (1 + 2 * copies)
    if spec.category == "terrain":
        cards = run.spec.deck.cards
        houses = any(kind in (*cards[own].ground, cards[own].beside) for own in view.homeless)
        return (8.0 + 4.0 * houses * ahead) / (1 + copies)
    building = run.spec.land.buildings[kind]
    housed = bool(set(spec.ground) & set(view.owned) or view.has_room(kind))
    each = (
        view.resources(purse.amounts(building.income))
        + 7 * building.draws
        + 5 * bool(building.service or building.heals_every)
    )
    return housed * each * (ahead - 1) * (spec.plays or 2) / (1 + copies)


def _effect(view: Appraisal, effect: Effect) -> float:
    run, do, what, amount = view.run, effect.do, effect.what, effect.amount
    if do == "gain":
        return (
            _PER_XP * amount
            if what == XP
            else _lives(view, amount)
            if what == LIVES
            else view.resources({what: amount})
        )
    if do == "lose_lives":
        return -_lives(view, amount)
    if do == "income":
        return view.resources({what: amount}) * view.rounds_ahead
    if do == "boon":
        return 7.0 * view.rounds_ahead if what in ("draw", "reach") else view.defences * amount / 100
    if do == "card":
        return card_worth(view, what) - _BLOAT
    if do == "pick":
        return 0.8 * max((card_worth(view, kind) for kind in offers.pool(run, what)), default=0.0) - _BLOAT
    if do == "element":
        higher = what in run.state.elements if what else bool(elements.rising(run))
        return _HIGHER_MINE if higher else _FIRST_MINE * (len(run.state.elements) < 3)
    return _FLAT.get(do, 0.0) + _PER_POINT.get(do, 0.0) * amount


def _lives(view: Appraisal, count: int) -> float:
    return count * _LIFE_AT_ONE / (view.run.state.lives + 2)


def _target(view: Appraisal, verb: str, option: Option) -> float:
    run, at = view.run, option.at
    if at is None:
        return 0.0
    if verb == "raze":
        return run.grid.distance(at, run.land.base) - 99 * any(at in claim.hexes for claim in run.land.claims)
    return view.standing(at)


def _toughness(view: Appraisal, element: str) -> float:
    """How much that boss would take of its own towers, as a multiple of a monster's health."""
    run = view.run
    kind = run.spec.waves.bosses[element]
    boss, worths = run.spec.combat.enemies[kind], {at: view.standing(at) for at in run.land.towers}
    landing = fsum(worth * _landing(view, at, kind) for at, worth in worths.items())
    share = landing / fsum(worths.values()) if landing else 1.0
    guard = (1 + _SHIELD_WORTH * boss.shield) * (1 + _DESPERATION_WORTH * boss.desperation)
    return run.spec.waves.monster(kind).hp * guard / share


def _landing(view: Appraisal, at: Hex, monster: str) -> float:
    """The share of a tower's damage that gets past that monster's armour and immunities."""
    combat, tower = view.run.spec.combat, view.run.land.towers[at]
    enemy, stats = combat.enemies[monster], plain_stats(view.run.spec, tower.kind, tower.level)
    deflected = min(enemy.armour, stats.damage * combat.gear.most_deflected) * stats.rate
    immune = any(debuff.status in enemy.immune for debuff in stats.debuffs)
    shrugged_off = immune * (stats.dps - stats.damage * stats.rate)
    return 1 - (deflected + shrugged_off) / stats.dps if stats.dps else 0.0
