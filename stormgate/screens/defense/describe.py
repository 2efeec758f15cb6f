"""Puts the effects of elements, impacts and perks into words, with the rules' own numbers."""

from msgspec.structs import asdict

from stormgate.combat.specs import StatusSpec
from stormgate.modes.defense.legacy import mastery
from stormgate.modes.defense.progress_specs import (
    CHARGE_RESERVE,
    ENERGY_AFFINITY,
    LEY_LINE_EXPANSION,
    LINK_MASTERY,
    MilestoneSpec,
)
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.screens.device_text import AnyText
from stormgate.ui.numbers import change, decimal, percent

PERK_ICONS = {
    ENERGY_AFFINITY: "energy",
    LEY_LINE_EXPANSION: "junction",
    CHARGE_RESERVE: "charge",
    LINK_MASTERY: "link",
}

# For the tools whose icon has another name.
_TOOL_ICONS = {
    "conduits": "conduit",
    "upgrades": "upgrade",
    "links": "link",
    "advanced": "chain",
    "prestige_teaser": "prestige",
}


def tool_icon(tool: str) -> str:
    return _TOOL_ICONS.get(tool, tool)


def stat_name(text: AnyText, stat: str, hammer: bool = False) -> str:
    return text(f"hammer.{stat}" if hammer else f"upgrade.{stat}")


def stat_value(text: AnyText, stat: str, value: float, hammer: bool = False) -> str:
    """A Hammer is too slow for a rate to mean much, so it has the time between pounds."""
    if hammer and stat == "speed":
        return text("hammer.seconds", seconds=decimal(1 / value))
    return text(f"upgrade.{stat}_value", value=decimal(value))


def element_effects(text: AnyText, spec: DefenseSpec, name: str) -> tuple[str, ...]:
    element = spec.arsenal.elements[name]
    factors = {"damage": element.damage, "range": element.range, "link": element.link}
    ranked = sorted(factors.items(), key=lambda item: (item[1] < 1, item[0] == "link"))
    lines = [text(f"effect.{stat}", change=change(factor)) for stat, factor in ranked if factor != 1]
    return (*lines, *(status_effects(text, spec.combat.statuses[element.status]) if element.status else ()))


def status_factors(text: AnyText, status: StatusSpec) -> list[str]:
    """On an enemy."""
    factors = {"speed": status.speed, "taken": status.damage_taken, "dealt": status.damage_dealt}
    return [text(f"effect.{stat}", change=change(factor)) for stat, factor in factors.items() if factor != 1]


def status_effects(text: AnyText, status: StatusSpec) -> tuple[str, ...]:
    key = "effect.stacks" if status.max_stacks > 1 else "effect.lasts"
    return *status_factors(text, status), text(key, seconds=decimal(status.seconds), stacks=status.max_stacks)


def impact_effects(text: AnyText, spec: DefenseSpec, name: str) -> tuple[str, ...]:
    """The first line is enough for a card."""
    impact = spec.combat.impacts[name]
    lines = list(status_effects(text, spec.combat.statuses[impact.status])) if impact.status else []
    if impact.share:
        reach = "all" if impact.most is None else "onward" if impact.onward else "nearest"
        values = {"share": percent(impact.share), "count": impact.most, "radius": decimal(impact.radius)}
        lines += [text(f"effect.spread_{reach}", **values), text(f"effect.reach_{reach}", **values)]
    return (*lines, text("effect.carries")) if impact.carries_status else tuple(lines)


def conversion(text: AnyText, spec: DefenseSpec, name: str, part: str = "tip", **instead: float) -> str:
    """Of `purify`, `purge` or `overcharge`. Any figure can be given `instead` of the data's."""
    figures = asdict(getattr(spec.currencies, name)) | instead
    values = {field: decimal(value) for field, value in figures.items()}
    return text(f"tool.{name}_{part}", **values, rise=percent(spec.currencies.purify.growth - 1))


def mastered_element(spec: DefenseSpec, perk: str) -> str | None:
    return next((element for element in spec.arsenal.elements if perk == mastery(element)), None)


def perk_name(text: AnyText, spec: DefenseSpec, perk: str) -> str:
    element = mastered_element(spec, perk)
    return text("perk.mastery", element=text(f"element.{element}")) if element else text(f"perk.{perk}")


def perk_effect(text: AnyText, spec: DefenseSpec, perk: str, level: int) -> str:
    if mastered_element(spec, perk):
        return text("effect.damage", change=change(1 + spec.prestige.mastery.value(level)))
    value = spec.prestige.perks[perk].value(level)
    if perk == LEY_LINE_EXPANSION:
        value *= spec.map.expansions.per_line
    return text(f"perk.{perk}_effect", value=decimal(value), percent=percent(value))


def rewards(text: AnyText, energy: int, charge: int, resonance: int, cleanses: float) -> str:
    amounts = {"energy": energy, "charge": charge, "resonance": resonance, "cleanses": cleanses}
    return text.listed(
        text(f"reward.{key}", amount=decimal(amount)) for key, amount in amounts.items() if amount
    )


def feat(text: AnyText, milestone: MilestoneSpec) -> str:
    if milestone.enemy:
        return text("feat.kills_of", count=milestone.at, enemy=text(f"enemy.{milestone.enemy}"))
    key = f"feat.{milestone.feat}"
    return text(f"{key}_one" if milestone.at == 1 else key, count=milestone.at)
