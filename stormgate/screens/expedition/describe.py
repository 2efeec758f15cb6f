"""What cards, towers, buildings, places and options do, in words.

Every figure comes from the specs, so a pack that changes one changes its sentence.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from stormgate.modes.expedition.effects import resolved
from stormgate.modes.expedition.fight.towers import Debuff, TowerStats, plain_stats
from stormgate.modes.expedition.hexes import SPACING
from stormgate.modes.expedition.specs import Aura, EncounterSpec, ExpeditionSpec, Stat
from stormgate.modes.expedition.state import RESOURCES, Choice, Effect, Option, Topic
from stormgate.screens.description import Description, name_in, optional
from stormgate.screens.device_text import AnyText
from stormgate.ui.numbers import decimal, percent

name = partial(name_in, "expedition")


def amounts(text: AnyText, some: Mapping[Any, int], sign: str = "") -> str:
    """As "15 Gold and 5 Wood"."""
    return text.series(amount(text, what, some[what], sign) for what in RESOURCES if some.get(what))


def amount(text: AnyText, what: str, count: int, sign: str = "") -> str:
    if what == "lives":
        return text("expedition.say.lives", amount=f"{sign}{count}", count=count)
    return text("expedition.say.amount", amount=f"{sign}{count}", what=name(text, "resource", what))


def hexes(distance: float) -> str:
    """A distance on the field, counted in hexes."""
    return decimal(distance / SPACING, 1)


# Cards


def card(text: AnyText, spec: ExpeditionSpec, kind: str) -> Description:
    """What it makes, but neither its cost nor its `ground`."""
    rules = spec.deck.cards[kind]
    if rules.category == "tower":
        return tower(text, spec, kind)
    if rules.category == "building":
        return building(text, spec, kind)
    if rules.category == "terrain":
        return terrain(text, spec, kind)
    verb = "branches" if rules.branches else "extends"
    lines = [text(f"expedition.say.{verb}", count=rules.reach)]
    if rules.branches and (pay := amounts(text, spec.progress.income_per_branch, "+")):
        lines.append(text("expedition.say.branch_pays", income=pay))
    elif rules.reveals:
        lines.append(text("expedition.say.lifts_fog", count=rules.reveals))
    gist = text(f"expedition.gist.{verb}", count=rules.reach)
    return Description(name(text, "card", kind), tuple(lines), name(text, "category", "path"), gist)


def ground(text: AnyText, spec: ExpeditionSpec, kind: str) -> str:
    """Where a card must be played, if it is particular."""
    rules, said = spec.deck.cards[kind], []
    if rules.ground:
        *others, last = (name(text, "card", each) for each in rules.ground)
        either = text("expedition.say.or", others=text.listed(others), last=last) if others else last
        said.append(text("expedition.say.on", ground=either))
    if rules.beside:
        said.append(text("expedition.say.beside", ground=name(text, "card", rules.beside)))
    return text.listed(said)


def terrain(text: AnyText, spec: ExpeditionSpec, kind: str) -> Description:
    aura = spec.land.terrains[kind]
    lines = list(_aura(text, aura, "towers_on"))
    for key, shape in spec.land.recipes.items():
        if all(tile == kind for _, _, tile in shape.shape):
            lines.append(
                text("expedition.say.forms", count=len(shape.shape), recipe=name(text, "recipe", key))
            )
    gists = [_shares(text, aura.towers)] if aura.towers else []
    gists += [text("expedition.gist.mires", percent=percent(aura.slow))] if aura.slow else []
    sort = name(text, "category", "terrain")
    return Description(name(text, "card", kind), tuple(lines), sort, text.listed(gists))


def tower(text: AnyText, spec: ExpeditionSpec, kind: str, stats: TowerStats | None = None) -> Description:
    """What it does besides plain damage. Without `stats` it is of level 1, on bare land."""
    traits = list(_traits(text, spec, kind, stats or plain_stats(spec, kind)))
    traits = traits or [(text("expedition.gist.single"), text("expedition.say.single"))]
    elements = spec.deck.cards[kind].elements if kind in spec.deck.cards else ()
    rank = (
        "fusion" if len(set(elements)) > 1 else ("plain", "single", "focus", "mastery")[min(len(elements), 3)]
    )
    return Description(
        name(text, "card", kind),
        tuple(line for _, line in traits),
        text(f"expedition.sort.{rank}"),
        text.listed(dict.fromkeys(gist for gist, _ in traits)),
    )


def _traits(text: AnyText, spec: ExpeditionSpec, kind: str, stats: TowerStats) -> Iterator[tuple[str, str]]:
    """Each as a gist and a sentence."""
    rules = spec.towers.towers[kind]
    has = {
        "sweeps": rules.sweeps,
        "splash": stats.splash,
        "reveals": rules.reveals,
        "push": rules.push,
        "crush": rules.crush,
        "neighbours": rules.neighbours,
    }
    values = {
        "radius": hexes(stats.splash),
        "distance": hexes(rules.push),
        "percent": percent(rules.crush),
        "bonus": _shares(text, rules.neighbours),
    }
    for trait in filter(has.get, has):
        yield text(f"expedition.gist.{trait}"), text(f"expedition.say.{trait}", **values)
    for each in stats.debuffs:
        key = f"expedition.gist.{each.status}"
        yield text(key) if key in text else name(text, "debuff", each.status), dose(text, spec, each)
    if reveals := kind in spec.deck.cards and spec.deck.cards[kind].reveals:
        yield text("expedition.gist.lifts_fog"), text("expedition.say.lifts_fog", count=reveals)


def dose(text: AnyText, spec: ExpeditionSpec, given: Debuff) -> str:
    status, key = spec.combat.statuses[given.status], f"expedition.dose.{given.status}"
    grade = status.grade
    words = text(
        key if key in text else "expedition.dose.other",
        name=name(text, "debuff", given.status),
        seconds=decimal(given.seconds, 1),
        stacks=given.strength,
        damage=decimal(grade.damage_per_second * given.strength),
        slow=percent(grade.slow * given.strength),
        armour=percent(min(grade.armour_loss * given.strength, 1)),
        more=percent(status.damage_taken - 1),
    )
    if given.chance < 1:
        return text("expedition.dose.chance", dose=words, percent=percent(given.chance))
    return text("expedition.dose.certain", dose=words)


def building(text: AnyText, spec: ExpeditionSpec, kind: str) -> Description:
    rules, traits = spec.land.buildings[kind], []
    income = amounts(text, rules.income, "+")
    counts = {
        "income": bool(income),
        "heals": rules.heals_every,
        "draws": rules.draws,
        "hastens": rules.research_rounds_saved,
        f"service_{rules.service}": bool(rules.service),
    }
    for trait in filter(counts.get, counts):
        values = {"income": income, "count": counts[trait], "fee": spec.deck.thinning_fee}
        traits.append((text(f"expedition.gist.{trait}", **values), text(f"expedition.say.{trait}", **values)))
    lines = [line for _, line in traits]
    if near := rules.adjacency:
        gains = [amounts(text, near.income, "+")] if near.income else []
        sooner = "research_sooner" if rules.service == "research" else "sooner"
        gains += [text(f"expedition.say.{sooner}", count=near.rounds_saved)] if near.rounds_saved else []
        gains += [text("expedition.say.discount", percent=near.discount)] if near.discount else []
        group, key = {"road": ("category", "path"), "building": ("category", "building")}.get(
            near.to, ("card", near.to)
        )
        wording = "expedition.say.per_neighbour" if near.per == 1 else "expedition.say.per_neighbours"
        lines.append(text(wording, gain=text.series(gains), per=near.per, what=name(text, group, key)))
    gist = traits[0][0] if traits else ""
    return Description(name(text, "card", kind), tuple(lines), name(text, "category", "building"), gist)


# The land


def recipe(text: AnyText, spec: ExpeditionSpec, kind: str) -> Description:
    rules = spec.land.recipes[kind]
    lines = list(_aura(text, rules, "towers_about" if rules.reaches_neighbours else "towers_on"))
    if rules.income_per_tile:
        lines.append(text("expedition.say.per_tile", income=amounts(text, rules.income_per_tile, "+")))
    return Description(name(text, "recipe", kind), tuple(lines))


def _aura(text: AnyText, aura: Aura, towers: str) -> Iterator[str]:
    if aura.towers:
        yield text(f"expedition.say.{towers}", bonus=_shares(text, aura.towers))
    if aura.slow:
        yield text("expedition.say.mires", percent=percent(aura.slow))
    if aura.poison:
        yield text("expedition.say.fumes", damage=decimal(aura.poison))


def _shares(text: AnyText, shares: Mapping[Stat, float]) -> str:
    return text.series(
        text(f"expedition.share.{stat}", percent=percent(share)) for stat, share in shares.items()
    )


def site(
    text: AnyText, spec: ExpeditionSpec, kind: str, round_: int = 1, element: str | None = None
) -> Description:
    """With its amounts as they are in that round."""
    rules, lines = spec.encounters.sites[kind], []
    if rules.monsters_per_round:
        lines.append(text("expedition.say.spawns", percent=rules.monsters_per_round))
    if rules.trigger in ("event", "shop", "mine"):
        of = name(text, "element", element) if element else text("expedition.say.its_element")
        lines.append(text(f"expedition.say.site_{rules.trigger}", count=spec.deck.offered, element=of))
    return Description(name(text, "site", kind), (*lines, *_outcomes(text, spec, rules, round_)))


def event(text: AnyText, spec: ExpeditionSpec, kind: str, round_: int = 1) -> Description:
    rules = spec.encounters.events[kind]
    lines = _outcomes(text, spec, rules, round_)
    return Description(
        name(text, "event", kind), lines, text(f"expedition.mood.{rules.mood}"), story(text, kind)
    )


def story(text: AnyText, subject: str) -> str:
    """A line or two to set the scene of an event or a place. A pack's may have none."""
    return optional(text, f"expedition.story.{subject}")


def _outcomes(text: AnyText, spec: ExpeditionSpec, rules: EncounterSpec, round_: int) -> tuple[str, ...]:
    lines: list[str] = []
    for key, each in rules.options.items():
        offer = resolved(each, key, round_)
        words = " ".join(effect(text, spec, done) for done in offer.effects)
        if offer.cost:
            deed = name(text, "option", key)
            words = text(
                "expedition.say.for_a_price", deed=deed, cost=amounts(text, offer.cost), effect=words
            )
        if words:
            lines.append(text("expedition.say.otherwise", effect=words.strip()) if lines else words.strip())
    return tuple(lines)


# Choices


def effect(text: AnyText, spec: ExpeditionSpec, done: Effect) -> str:
    """One sentence."""
    verb, what, count = done.do, done.what, done.amount
    thing = ""
    if verb in ("gain", "income"):
        thing = amount(text, what, count, "+")
    elif verb == "boon":
        verb = f"boon_{what}" if what in ("draw", "reach") else "boon"
        thing = text(f"expedition.share.{what}", percent=count)
    elif verb == "card":
        thing = name(text, "card", what)
    elif verb == "pick":
        thing = pick(text, what)
    elif verb == "element":
        verb, thing = ("element", name(text, "element", what)) if what else ("any_element", "")
    elif verb == "raze" and what in RESOURCES:
        verb, thing = "raze_for", amount(text, what, count, "+")
    return text(f"expedition.effect.{verb}", what=thing, count=count, offered=spec.deck.offered)


def pick(text: AnyText, pool: str) -> str:
    """As "a tower card"."""
    return text(key) if (key := f"expedition.pick.{pool}") in text else name(text, "category", pool)


def option(text: AnyText, spec: ExpeditionSpec, choice: Choice, offer: Option) -> Description:
    """Without its cost."""
    if offer.card and choice.topic in (Topic.DRAFT, Topic.CARD, Topic.SHOP, Topic.THIN):
        return card(text, spec, offer.card)
    if choice.topic is Topic.BOSS:
        boss = monster(text, spec, spec.waves.bosses[offer.name])
        return Description(boss.name, boss.lines, name(text, "element", offer.name))
    group = {Topic.REWARD: "reward", Topic.RESEARCH: "project"}.get(choice.topic, "option")
    if offer.name in spec.map.elements:
        title = text("expedition.option.mine")
    else:
        title = name(text, group, offer.name)
    lines = tuple(effect(text, spec, done) for done in offer.effects)
    plain = key if (key := f"expedition.outcome.{offer.name}") in text else "expedition.outcome.ignore"
    return Description(title, lines or (text(plain),))


# The fight


def monster(text: AnyText, spec: ExpeditionSpec, kind: str) -> Description:
    """Its `gist` is what beats it."""
    rules, gear = spec.combat.enemies[kind], spec.combat.gear
    usual, lines = next(iter(spec.combat.enemies.values())).speed, []
    if rules.armour:
        lines.append(
            text("expedition.trait.armour", armour=decimal(rules.armour), most=percent(gear.most_deflected))
        )
    if rules.shield:
        lines.append(text("expedition.trait.shield", percent=percent(rules.shield)))
    if rules.speed > usual:
        lines.append(text("expedition.trait.fast", factor=decimal(rules.speed / usual)))
    if rules.stealthy:
        lines.append(text("expedition.trait.stealthy"))
    if rules.immune:
        statuses = text.series(name(text, "debuff", status) for status in rules.immune)
        lines.append(text("expedition.trait.immune", statuses=statuses))
    if rules.desperation:
        lines.append(text("expedition.trait.desperation", percent=percent(rules.desperation)))
    if brood := rules.brood:
        lines.append(text("expedition.trait.brood", count=brood.count, times=len(brood.at_health)))
    if (attack := rules.attack) and attack.status:
        every = decimal(attack.every_seconds)
        seconds = decimal(attack.status_seconds or spec.combat.statuses[attack.status].seconds)
        lines.append(text("expedition.trait.stomp", every=every, seconds=seconds))
    if rules.resolve:
        lines.append(text("expedition.trait.resolve", percent=percent(rules.resolve)))
    counter = optional(text, f"expedition.counter.{kind}")
    return Description(
        name(text, "monster", kind), tuple(lines) or (text("expedition.trait.none"),), "", counter
    )


def debuff(text: AnyText, spec: ExpeditionSpec, kind: str) -> Description:
    status = spec.combat.statuses[kind]
    grade, lines = status.grade, []

    def say(trait: str, **values: object) -> None:
        lines.append(text(f"expedition.status.{trait}", **values))

    if grade.slow:
        say("slow", most=percent(grade.slow * grade.most))
    if status.stuns or status.speed == 0:
        say("stops")
    if grade.damage_per_second:
        say("hurts", damage=decimal(grade.damage_per_second))
        say("decays" if grade.decay else "replaces", percent=percent(grade.decay))
    if grade.armour_loss:
        say("melts" if grade.damage_per_second else "breaks", percent=percent(grade.armour_loss))
    if grade.shield_loss:
        say("shield", percent=percent(grade.shield_loss))
    if status.damage_taken != 1:
        say("exposed", percent=percent(status.damage_taken - 1))
    if grade.reveals:
        say("reveals")
    if aura := grade.aura:
        say("aura", status=name(text, "debuff", aura.status), radius=hexes(aura.radius))
    if blast := grade.blast:
        say("blast", percent=percent(blast.share), radius=hexes(blast.radius))
    return Description(name(text, "debuff", kind), tuple(lines))
