"""The enemies, and the storm that sends them."""

from collections.abc import Iterator

from stormgate.modes.defense import formulas
from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.defense.codex.author import Author
from stormgate.screens.defense.link_words import attack_stun
from stormgate.screens.menus.runs import difficulty_name
from stormgate.screens.pages import Page
from stormgate.ui.numbers import change, decimal, percent, with_percent_sign

_SAMPLE_WAVES = (1, 5, 10, 15, 20, 25, 30)


def enemies(author: Author) -> Iterator[Page]:
    text, say, waves = author.text, author.say, author.spec.waves
    for kind, foe in waves.enemies.items():
        body, about = author.spec.combat.enemies[kind], [text(f"about.{kind}")] * (f"about.{kind}" in text)
        if body.desperation:
            about.append(say("desperation", percent=percent(body.desperation)))
        if blink := body.blink:
            about.append(
                say("blink", distance=blink.distance, seconds=blink.every_seconds, short=blink.stops_short)
            )
        if brood := body.brood:
            shares = text.series(with_percent_sign(percent(share)) for share in brood.at_health)
            about.append(say("brood", count=brood.count, enemy=text(f"enemy.{brood.kind}"), shares=shares))
        if body.attack and (stun := attack_stun(author.spec.combat, body.attack)):
            about.append(say("pounds", every=body.attack.every_seconds, radius=body.attack.range, stun=stun))
        if foe.column:
            about.append(say("in_file", count=foe.column.size, seconds=foe.column.gap_seconds))
        if foe.boss:
            about.append(say("boss", every=waves.boss_every, resonance=foe.resonance_per_level))
        first = say(
            "first_seen" if foe.from_corruption else "first_wave",
            wave=foe.from_wave,
            corruption=foe.from_corruption,
        )
        facts = author.facts(
            speed=body.speed,
            gate_damage=foe.gate_damage,
            charge=author.spec.currencies.charge.kill + foe.charge,
            appears=first,
        )
        rows = (
            (wave, formulas.enemy_hp(waves, kind, wave, 0.0), formulas.kill_reward(waves, kind, wave))
            for wave in _SAMPLE_WAVES
            if wave >= foe.from_wave or (foe.boss and wave >= waves.boss_every)
        )
        tables = facts, author.table(("wave", "base_hp", "energy"), rows)
        yield Page(kind, kind, author.colors.corruption, text(f"enemy.{kind}"), " ".join(about), tables)


def storm(author: Author) -> Iterator[Page]:
    spec, colors, text = author.spec, author.colors, author.text
    waves, corruption, overflow = spec.waves, spec.currencies.corruption, spec.waves.overflow
    pay = (
        (wave, formulas.wave_bonus(spec.currencies, wave), formulas.perfect_resonance(spec.currencies, wave))
        for wave in _SAMPLE_WAVES
    )
    yield author.page(
        "waves",
        "wave",
        colors.charge,
        author.table(("wave", "bonus", "perfect"), pay),
        seconds=waves.timing.break_seconds,
        lines=text.series(map(str, (*spec.map.lines.wake_on_waves, *spec.map.branches.wake_on_waves))),
        charge=spec.currencies.charge.perfect_wave,
    )
    gains = author.facts(
        each_spawn=f"+{decimal(corruption.spawn)}",
        each_wave=f"+{decimal(corruption.wave)}",
        each_leak=f"+{decimal(corruption.leak)}",
        missed_overload=f"+{decimal(corruption.overload_miss.gain)}",
        good_overload=f"-{decimal(corruption.overload_cleanse.loss)}",
    )
    steps = author.table(
        ("corruption", "enemy_hp"),
        ((step.level, with_percent_sign(change(1 + step.hp_bonus))) for step in corruption.thresholds),
    )
    floor = corruption.floor
    yield author.page(
        "corruption",
        "corruption",
        colors.corruption,
        gains,
        steps,
        base=floor.base,
        per_wave=floor.per_wave,
        band=floor.band,
    )
    host = author.table(
        ("enemy", "count"), ((text(f"enemy.{kind}"), count) for kind, count in overflow.enemies.items())
    )
    rewards = author.table(
        ("overflows", "resonance"),
        ((count, formulas.overflow_resonance(waves, count)) for count in (1, 2, 3, 5, 10)),
    )
    yield author.page(
        "overflow",
        "warning",
        colors.corruption,
        host,
        rewards,
        cap=corruption.cap,
        seconds=overflow.spread_seconds,
        wave=overflow.least_wave,
    )
    yield author.page(
        "relief",
        "done",
        colors.success,
        early=percent(waves.early_hp.start),
        leaks=waves.perfect.forgiven_leaks,
        until=waves.perfect.forgiven_until_wave,
        stuck=waves.stuck.after_seconds,
        boost=change(spec.combat.statuses[waves.stuck.status].damage_dealt),
        mercy=waves.mercy.corruption,
        extra=waves.mercy.extra_seconds,
        respec=spec.arsenal.advanced.respec_price,
    )
    rows = (
        (
            difficulty_name(text, DEFENSE.name, name),
            *(
                with_percent_sign(percent(float(formulas.hp_factor(difficulty, spec.prestige, wave, 0))))
                for wave in (1, overflow.least_wave)
            ),
            with_percent_sign(percent(difficulty.gate_damage)),
        )
        for name, difficulty in spec.difficulties.items()
    )
    yield author.page(
        "difficulties",
        "damage",
        colors.warning,
        author.table(("difficulty", "hp_first", "hp_last", "leak_cost"), rows),
    )
