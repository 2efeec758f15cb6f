"""What pieces, synergies, boons and enemies do, in words.

Every figure comes from the specs, so a pack that changes one changes its sentence.
"""

from collections.abc import Iterator
from functools import partial

from stormgate.combat.siege.specs import BarrageSpec
from stormgate.modes.bastion.specs import BastionSpec, Bonus, GiftSpec, Goal
from stormgate.modes.bastion.state import Offer, Piece
from stormgate.screens.description import Description, name_in, optional
from stormgate.screens.device_text import AnyText
from stormgate.ui.numbers import decimal, percent, with_percent_sign

name = partial(name_in, "bastion")

# Stats and favours that are counted. The others are shares.
_COUNTED = ("chain", "splash", "push", "gold", "health", "mending")
# A piece has these as numbers of its own, of which bonuses are shares.
_OWN = ("damage", "rate", "toughness")
# A zone whose centre is nearer than this, in cells, does not lie that way.
_NEAR, _HIGH = 2, 4.5
# A way is flat if it goes this much further across than up.
_FLAT = 1.25


def about(text: AnyText, section: str, id_: str) -> str:
    """A line without figures. A pack's may have none."""
    return optional(text, f"bastion.about.{section}.{id_}")


# Bonuses


def figure(stat: str, value: float) -> str:
    """One of a piece's `Stats`, to stand beside the stat's name."""
    if stat in _OWN or stat in _COUNTED:
        return decimal(value, 0 if value >= 100 else 1 if value >= 10 else 2)
    return with_percent_sign(decimal(100 * value, 1))


def effects(text: AnyText, given: Bonus, count: int = 1, strength: float = 1) -> list[str]:
    """Each as "+10% damage", counted that many times at that strength. What multiplies comes first."""
    return [
        *(
            text(f"bastion.times.{stat}", factor=decimal((1 + (factor - 1) * strength) ** count))
            for stat, factor in given.times.items()
        ),
        *(_gain(text, "adds", stat, gain * count * strength) for stat, gain in given.adds.items()),
    ]


def bonus(text: AnyText, given: Bonus, count: int = 1, strength: float = 1) -> str:
    return text.listed(effects(text, given, count, strength))


def gift(text: AnyText, given: GiftSpec) -> str:
    """What a boon or a perk does, without a full stop."""
    said = []
    if gains := bonus(text, given):
        shapes = text.series(name(text, "shape", each) for each in given.shapes)
        type_ = name(text, "type", given.type) if given.type else ""
        whom = ("both" if shapes else "type") if type_ else "shapes" if shapes else "all"
        said.append(text(f"bastion.say.gift_{whom}", bonus=gains, shapes=shapes, type=type_))
    said += [_gain(text, "favours", favour, gain) for favour, gain in given.favours.items()]
    return text.listed(said)


def boon(text: AnyText, spec: BastionSpec, id_: str) -> Description:
    return _plain(text, "boon", id_, gift(text, spec.progress.boons[id_]))


def perk(text: AnyText, spec: BastionSpec, id_: str) -> Description:
    return _plain(text, "perk", id_, gift(text, spec.progress.perks[id_]))


def goal(text: AnyText, needs: Goal) -> str:
    """As "Hold wave 4"."""
    return text(f"bastion.goal.{needs.record}", count=needs.least)


def _gain(text: AnyText, section: str, what: str, gain: float) -> str:
    amount = decimal(abs(gain)) if what in _COUNTED else decimal(100 * abs(gain), 1)
    # A discount is a gain that is written as a loss.
    sign = "-" if gain < 0 or what == "discount" else "+"
    return text(f"bastion.{section}.{what}", amount=sign + amount)


def _plain(text: AnyText, section: str, id_: str, gist: str, sort: str = "") -> Description:
    lines = text("bastion.say.sentence", words=gist) if gist else "", about(text, section, id_)
    sort = sort or text(f"bastion.sort.{section}")
    return Description(name(text, section, id_), tuple(filter(None, lines)), sort, gist)


# Pieces


def piece_title(text: AnyText, of: Piece | Offer) -> str:
    """As "Fire I-Beam". An offer must be of a piece."""
    shape_, type_ = name(text, "shape", of.shape or ""), name(text, "type", of.type or "")
    return text("bastion.say.piece", shape=shape_, type=type_)


def shape(text: AnyText, spec: BastionSpec, id_: str) -> Description:
    rules = spec.pieces.shapes[id_]
    gist = optional(text, f"bastion.gist.{id_}") or text(f"bastion.fires.{rules.fires}")
    first = about(text, "shape", id_) or text("bastion.say.sentence", words=gist)
    return Description(name(text, "shape", id_), (first,), text("bastion.sort.shape"), gist)


def aim(text: AnyText, spec: BastionSpec, id_: str, turns: int) -> str:
    """Where a shape fires after that many quarter turns, as "up and to the left"."""
    rules = spec.pieces.shapes[id_]
    aimed = rules.aims[turns]
    if rules.fires == "homing":
        across, up = aimed.zone
        height = "high" if up >= _HIGH else "above" if up >= _NEAR else "round"
        far = "_far" if height == "above" and abs(across) > _NEAR else ""
        side = "" if abs(across) < 1 else f"{far}_{_side(across)}"
        return text(f"bastion.aim.zone_{height}{side}")
    slants = [across / up if up else across * 1e9 for across, up in aimed.ways]
    least, most = min(slants), max(slants)
    if not (least or most):
        return text("bastion.aim.up")
    if least < 0 < most:
        width = "level" if not any(up for _, up in aimed.ways) else "wide" if most - least > 0.6 else "narrow"
        return text(f"bastion.aim.{width}")
    widest = max(abs(least), abs(most))
    slope = "fan" if least != most else "flat" if widest > 2 * _FLAT else "slant" if widest > 0.5 else "steep"
    slope = "low" if slope == "slant" and widest > _FLAT else slope
    return text(f"bastion.aim.{slope}_{_side(least + most)}")


def _side(across: float) -> str:
    return "left" if across < 0 else "right"


def block_type(text: AnyText, spec: BastionSpec, id_: str) -> Description:
    return _plain(text, "type", id_, bonus(text, spec.pieces.types[id_]))


def trait(text: AnyText, spec: BastionSpec, id_: str) -> Description:
    return _plain(text, "trait", id_, bonus(text, spec.pieces.traits[id_]))


def synergy(text: AnyText, spec: BastionSpec, id_: str, edges: int = 1, strength: float = 1) -> Description:
    """Its `sort` names its types, and its `gist` is what that many edges give."""
    rules = spec.pieces.synergies[id_]
    first, *second = (name(text, "type", each) for each in rules.between)
    whom = "pair" if second else "lone"
    sort = text(f"bastion.say.{whom}", first=first, second="".join(second))
    lines = text(f"bastion.say.{whom}_gains", bonus=bonus(text, rules, 1, strength), first=first)
    said = tuple(filter(None, (lines, about(text, "synergy", id_))))
    return Description(name(text, "synergy", id_), said, sort, bonus(text, rules, edges, strength))


def piece(text: AnyText, spec: BastionSpec, of: Piece) -> Description:
    """What its shape, its type and its traits do. Synergies are the board's."""
    form, made_of = shape(text, spec, of.shape), block_type(text, spec, of.type)
    parts = made_of, *(trait(text, spec, each) for each in of.traits)
    lines = (text("bastion.say.part", name=part.name, bonus=part.gist) for part in parts if part.gist)
    sort = text("bastion.say.level", level=of.level)
    return Description(piece_title(text, of), (*form.lines, *lines), sort, form.gist)


def offer(text: AnyText, spec: BastionSpec, of: Offer) -> Description:
    """Without its price. Its `sort` is its ware."""
    sort = name(text, "ware", of.ware)
    if of.ware == "piece" and of.shape and of.type:
        return piece(text, spec, Piece(of.shape, of.type))._replace(sort=sort)
    if of.shape:
        given = shape(text, spec, of.shape)
    elif of.type:
        given = block_type(text, spec, of.type)
    elif of.trait:
        given = trait(text, spec, of.trait)
    else:
        gist = bonus(text, spec.pieces.level)
        given = Description("", (text("bastion.say.sentence", words=gist),), gist=gist)
    title, does = (text(f"bastion.{key}.{of.ware}", name=given.name) for key in ("title", "offer"))
    return Description(title, (does, *given.lines), sort, given.gist)


# The fight


def enemy(text: AnyText, spec: BastionSpec, kind: str) -> Description:
    """Its `gist` is what beats it."""
    lines = about(text, "enemy", kind), *_habits(text, spec, kind)
    sort = text(f"bastion.sort.{rank(spec, kind)}")
    counter = optional(text, f"bastion.counter.{kind}")
    return Description(name(text, "enemy", kind), tuple(filter(None, lines)), sort, counter)


def rank(spec: BastionSpec, kind: str) -> str:
    """One of `enemy`, `mini_boss` and `boss`."""
    finals = [each.final for run in spec.scenarios.values() for each in run.encounters if each.boss == kind]
    return "boss" if any(finals) else "mini_boss" if finals else "enemy"


def _habits(text: AnyText, spec: BastionSpec, kind: str) -> Iterator[str]:
    rules, foe = spec.combat.enemies[kind], spec.foe(kind)
    if gusts := foe.gusts:
        yield text("bastion.habit.gusts", every=decimal(gusts.every_seconds), count=gusts.columns)
    if rules.barrage:
        yield from _barrage(text, spec, rules.barrage, foe.barrage_toll)
    if brood := rules.brood:
        young = name(text, "enemy", brood.kind)
        yield text("bastion.habit.brood", count=brood.count, kind=young, times=len(brood.at_health))
    if rules.phases:
        yield text("bastion.habit.phases")
    if rules.armour:
        yield text("bastion.habit.armour", armour=decimal(rules.armour))
    if rules.shield:
        yield text("bastion.habit.shield", percent=percent(rules.shield))
    if rules.hover:
        yield text("bastion.habit.hover", seconds=decimal(rules.hover.seconds))
    if rules.resolve:
        yield text("bastion.habit.resolve", percent=percent(rules.resolve))
    yield text("bastion.habit.final" if rank(spec, kind) == "boss" else "bastion.habit.toll", toll=foe.toll)


def _barrage(text: AnyText, spec: BastionSpec, shot: BarrageSpec, toll: int) -> Iterator[str]:
    every, warning = decimal(shot.every_seconds), decimal(shot.warning_seconds)
    yield text(f"bastion.habit.aims_{shot.aim}", every=every, warning=warning, count=len(shot.pattern))
    if shot.falls and toll:
        yield text("bastion.habit.falls", toll=toll)
    if shot.status:
        seconds = decimal(spec.combat.statuses[shot.status].seconds)
        yield text("bastion.habit.gives", status=name(text, "status", shot.status), seconds=seconds)


def status(text: AnyText, spec: BastionSpec, id_: str) -> Description:
    rules = spec.combat.statuses[id_]
    lines = [about(text, "status", id_)]
    if rules.damage_taken != 1:
        lines.append(text("bastion.say.takes_more", percent=percent(rules.damage_taken - 1)))
    if rules.grade.slow:
        lines.append(text("bastion.say.slows_by", percent=percent(rules.grade.slow * rules.grade.most)))
    if rules.grade.decay:
        lines.append(
            text("bastion.say.decays", percent=percent(rules.grade.decay), every=decimal(rules.seconds))
        )
    else:
        lines.append(text("bastion.say.lasts", seconds=decimal(rules.seconds)))
    return Description(name(text, "status", id_), tuple(filter(None, lines)))


def scenario(text: AnyText, spec: BastionSpec, id_: str) -> Description:
    """Its `gist` names its bosses."""
    rules = spec.scenarios[id_]
    fewest, most = (sum(each.waves[end] for each in rules.encounters) for end in (0, 1))
    bosses = text.series(name(text, "enemy", each.boss) for each in rules.encounters if each.boss)
    lines = [
        about(text, "scenario", id_),
        text("bastion.say.encounters", count=len(rules.encounters), fewest=fewest, most=most),
        text("bastion.say.bosses", bosses=bosses) if bosses else "",
        text("bastion.say.harder", percent=percent(rules.hp - 1)) if rules.hp > 1 else "",
    ]
    return Description(name(text, "scenario", id_), tuple(filter(None, lines)), "", bosses)


def power(text: AnyText, spec: BastionSpec, id_: str) -> Description:
    """Of `overload`, `row_beam` or `focus`, without boons and perks."""
    powers = spec.powers
    line = text(
        f"bastion.does.{id_}",
        cooldown=decimal(powers.overload.cooldown_seconds),
        every=decimal(powers.row_beam.every_seconds),
        percent=percent(powers.focus.speed),
        seconds=decimal(powers.focus.seconds / powers.focus.speed, 1),
        refill=decimal(powers.focus.refill_seconds),
    )
    return Description(name(text, "power", id_), (line,))
