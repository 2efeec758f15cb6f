"""Currencies, prestige, the shop, unlocks and milestones."""

from collections.abc import Iterator

from stormgate.modes.defense import formulas
from stormgate.modes.defense.legacy import Legacy, mastery
from stormgate.modes.defense.progress_specs import PerkSpec, UnlockSpec
from stormgate.screens.defense import describe
from stormgate.screens.defense.codex.author import Author
from stormgate.screens.pages import Page, Table
from stormgate.ui.numbers import change, with_percent_sign


def currencies(author: Author) -> Iterator[Page]:
    spec, colors, text = author.spec.currencies, author.colors, author.text
    energy, charge = spec.energy, spec.charge
    yield author.page(
        "energy",
        "energy",
        colors.energy,
        author.facts(start=energy.start, per_conduit_second=energy.per_conduit_second),
    )
    gains = author.facts(
        start=charge.start,
        cap=charge.cap,
        each_kill=charge.kill,
        zap_kill=charge.zap_kill,
        new_link=charge.link,
        overload_hit=charge.overload_hit,
        perfect_wave=charge.perfect_wave,
    )
    yield author.page("charge", "charge", colors.charge, gains)
    yield author.page(
        "resonance",
        "resonance",
        colors.resonance,
        waves=spec.resonance.waves_per_point,
        seconds=spec.crystal.collects_after_seconds,
    )
    prices = author.table(
        ("use", "price"), ((uses + 1, formulas.purify_price(spec, uses)) for uses in range(10))
    )
    for name, color, tables in (
        ("purify", colors.success, (prices,)),
        ("purge", colors.charge, ()),
        ("overcharge", colors.resonance, ()),
    ):
        unlock = author.spec.progression.unlocks.get(name)
        facts = (author.facts(after_wave=unlock.waves),) if unlock else ()
        yield Page(
            name,
            name,
            color,
            text(f"tool.{name}"),
            describe.conversion(text, author.spec, name),
            (*facts, *tables),
        )


def prestige(author: Author) -> Iterator[Page]:
    spec, colors, text = author.spec.prestige, author.colors, author.text
    reward, start, legend = spec.reward, spec.acceleration, spec.legendary
    facts = author.facts(
        per_perfect_wave=reward.per_perfect_wave,
        per_overflow=reward.per_overflow,
        first_prestige=reward.first_time,
        later_energy=start.energy,
        later_charge=start.charge,
        later_gain=with_percent_sign(change(1 + start.energy_gain)),
        later_enemies=with_percent_sign(change(1 + spec.enemy_hp_per_prestige)),
    )
    yield author.page(
        "prestige",
        "prestige",
        colors.resonance,
        facts,
        wave=author.spec.progression.unlocks["prestige"].waves,
    )
    yield author.page(
        "legendary",
        "legendary",
        colors.energy,
        damage=change(legend.damage),
        range=change(legend.range),
        level=legend.impact_from_mastery,
        effect=text.listed(describe.impact_effects(text, author.spec, legend.impact)),
    )

    def levels(name: str, perk: PerkSpec) -> Table:
        rows = (
            (level, price, describe.perk_effect(text, author.spec, name, level))
            for level, price in enumerate(perk.prices, 1)
        )
        return author.table(("level", "resonance", "effect"), rows)

    any_element = mastery(next(iter(author.spec.arsenal.elements)))
    yield author.page(
        "mastery",
        "resonance",
        colors.resonance,
        levels(any_element, spec.mastery),
        level=spec.mastery_base_level,
    )
    for name, perk in spec.perks.items():
        yield Page(
            name,
            describe.PERK_ICONS[name],
            colors.resonance,
            text(f"perk.{name}"),
            text(f"perk.{name}_about"),
            (levels(name, perk),),
        )


def feats(author: Author, legacy: Legacy) -> Iterator[Page]:
    spec, text, say = author.spec, author.text, author.say
    opened = [
        (
            unlock.waves,
            text(f"element.{name}") if name in spec.arsenal.elements else say(f"unlock_{name}"),
            _terms(author, unlock),
        )
        for name, unlock in spec.progression.unlocks.items()
    ]
    opened += [
        (
            foe.from_wave - 1,
            text(f"enemy.{kind}"),
            say("first_seen", wave=foe.from_wave, corruption=foe.from_corruption),
        )
        for kind, foe in spec.waves.enemies.items()
        if foe.from_corruption
    ]
    rows = (row[1:] for row in sorted(opened, key=lambda row: row[0]))
    yield author.page("unlocks", "lock", author.colors.energy, author.table(("unlock", "when"), rows))
    milestones = (
        (
            text(f"milestone.{name}"),
            describe.feat(text, each),
            describe.rewards(text, each.energy, each.charge, each.resonance, each.cleanses),
            say("reached") if name in legacy.milestones else "",
        )
        for name, each in spec.progression.milestones.items()
    )
    yield author.page(
        "milestones",
        "milestone",
        author.colors.energy,
        author.table(("milestone", "feat", "reward", "reached"), milestones),
    )


def _terms(author: Author, unlock: UnlockSpec) -> str:
    terms = {
        "waves": unlock.waves,
        "energy": unlock.energy,
        "charge": unlock.charge,
        "overflows": unlock.or_overflows,
    }
    return author.text.listed(
        author.say(f"needs_{key}", count=count) for key, count in terms.items() if count
    ) or author.say("from_the_start")
