"""Conduits, Links, abilities, elements and tier 3."""

from collections.abc import Iterator

from stormgate.modes.defense import formulas
from stormgate.modes.defense.stats import PRIORITIES
from stormgate.screens.defense import describe
from stormgate.screens.defense.codex import network
from stormgate.screens.defense.codex.author import Author
from stormgate.screens.pages import Page, Table
from stormgate.ui.numbers import change, percent, with_percent_sign

_SAMPLE_WAVES = (1, 5, 10, 15, 20, 25)


def weapons(author: Author) -> Iterator[Page]:
    spec, colors, text, arsenal = author.spec, author.colors, author.text, author.spec.arsenal
    conduit, link, charge = arsenal.conduit, arsenal.link, spec.currencies.charge
    facts = author.facts(
        damage=conduit.damage,
        range=conduit.range,
        rate=conduit.rate,
        limit=conduit.limit,
        move=conduit.move_price,
        refund=with_percent_sign(percent(conduit.refund)),
    )
    dearest = formulas.rising_price(conduit.price, conduit.limit - 1)
    yield author.page(
        "conduit",
        "conduit",
        colors.energy,
        facts,
        price=conduit.price.base,
        step=conduit.price.step,
        most=dearest,
    )
    for stat, upgrade in arsenal.upgrades.items():
        levels = (
            (
                level + 1,
                formulas.upgrade_price(upgrade, level),
                formulas.conduit_stat(arsenal, stat, level + 1),
            )
            for level in range(upgrade.levels)
        )
        about = text(f"upgrade.{stat}_tip", gain=percent(upgrade.gain))
        yield Page(
            stat,
            stat,
            colors.energy,
            text(f"upgrade.{stat}"),
            about,
            (author.table(("level", "price", "plain"), levels),),
        )
    ways = Table((), tuple((text(f"priority.{name}"), text(f"priority.{name}_tip")) for name in PRIORITIES))
    yield author.page("targeting", "zap", colors.energy, ways)
    lengths = (
        (link.reach * share, formulas.crossing_damage(link, 2 * conduit.damage, link.reach * share))
        for share in (0.5, 0.75, 1.0)
    )
    facts = author.facts(
        reach=link.reach, per_conduit=link.per_conduit, limit=link.limit, burn=link.damage_per_second
    )
    yield author.page(
        "link",
        "link",
        colors.resonance,
        facts,
        author.table(("length", "crossing"), lengths),
        price=link.price.base,
        step=link.price.step,
        back=charge.link,
    )
    yield network.hammer_page(author)
    yield network.stun_page(author)
    zap, overload, boost = arsenal.zap, arsenal.overload, spec.combat.statuses[arsenal.overload.status]
    values: dict[str, dict[str, object]] = {
        "zap": {"reward": charge.zap_kill},
        "overload": {
            "radius": overload.radius,
            "boost": change(boost.damage_dealt),
            "seconds": boost.seconds,
            "reward": charge.overload_hit,
        },
    }
    for name, ability in (("zap", zap), ("overload", overload)):
        growth = author.table(
            ("wave", "damage"),
            ((wave, formulas.ability_damage(arsenal, ability, wave)) for wave in _SAMPLE_WAVES),
        )
        facts = author.facts(charge_price=ability.price, recharge=ability.cooldown_seconds)
        yield author.page(name, name, colors.charge, facts, growth, **values[name])
    yield Page("sight", "eye", colors.charge, text("codex_sight.title"), text("codex_sight.about"))


def elements(author: Author) -> Iterator[Page]:
    spec, text, theme, unlocks = author.spec, author.text, author.theme, author.spec.progression.unlocks
    for name, element in spec.arsenal.elements.items():
        effects = text.listed(describe.element_effects(text, spec, name))
        facts = author.facts(effect=effects, charge_price=element.price, after_wave=unlocks[name].waves)
        about = f"{text(f'element.{name}_about')}\n{author.say('element_terms')}"
        yield Page(name, name, theme.color(name, theme.colors.text), text(f"element.{name}"), about, (facts,))
    advanced = spec.arsenal.advanced
    for name in advanced.choices:
        effects = text.listed(describe.impact_effects(text, spec, name))
        facts = author.facts(
            effect=effects, charge_price=advanced.price, after_wave=unlocks["advanced"].waves
        )
        about = text("advanced.terms", price=advanced.respec_price)
        if f"codex.{name}_about" in text:
            about = f"{author.say(f'{name}_about')}\n{about}"
        yield Page(
            name, name, theme.color(name, theme.colors.charge), text(f"advanced.{name}"), about, (facts,)
        )
