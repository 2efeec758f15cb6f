"""Attuned Links, Circuits, the Hammer, merging and the stun."""

from collections.abc import Iterator

from stormgate.combat.specs import EnemySpec
from stormgate.modes.defense import formulas
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.screens.defense import describe, link_words
from stormgate.screens.defense.codex.author import Author
from stormgate.screens.pages import Page, Table
from stormgate.ui.numbers import change, decimal, percent, with_percent_sign

# Of the longest that a Link can be.
_SAMPLE_LENGTHS = (0.5, 1.0)


def link_pages(author: Author) -> Iterator[Page]:
    spec, text, pairs = author.spec, author.text, link_words.attunements(author.spec)
    rows = (
        (
            link_words.pair_words(text, pair),
            link_words.attunement_name(text, name),
            link_words.effect_words(text, spec, name),
        )
        for name, pair in pairs.items()
    )
    yield author.page(
        "attuned", "link", author.colors.resonance, author.table(("pair", "link", "effect"), rows)
    )
    yield _circuit(author)
    for name, pair in pairs.items():
        yield _attuned(author, name, pair)


def _attuned(author: Author, name: str, pair: tuple[str, str]) -> Page:
    spec, text, arsenal = author.spec, author.text, author.spec.arsenal
    about = [link_words.effect_words(text, spec, name)]
    if f"attunement_advice.{name}" in text:
        about.append(text(f"attunement_advice.{name}"))
    facts = author.facts(
        pair=link_words.pair_words(text, pair),
        after_wave=max(spec.progression.unlocks[element].waves for element in pair),
        pair_price=sum(arsenal.elements[element].price for element in set(pair)),
    )
    brought = sum(
        arsenal.conduit.damage * arsenal.elements[one].damage * arsenal.elements[one].link for one in pair
    )
    lengths = [arsenal.link.reach * share for share in _SAMPLE_LENGTHS]
    hits = [formulas.crossing_damage(arsenal.link, brought, length) for length in lengths]
    effects = [link_words.effect_words(text, spec, name, hit) for hit in hits]
    # An effect that does not grow with the hit has been told in full.
    columns = 2 if len(set(effects)) == 1 else 3
    samples = author.table(
        ("length", "crossing", "effect")[:columns],
        (row[:columns] for row in zip(lengths, hits, effects, strict=True)),
    )
    title = link_words.attunement_name(text, name)
    return Page(name, *link_words.link_look(author.kit, name), title, "\n".join(about), (facts, samples))


def _circuit(author: Author) -> Page:
    arsenal, text = author.spec.arsenal, author.text
    about = [author.say("circuit_about", change=change(arsenal.circuit.rate))]
    about += [author.say("circuit_erupts")] * arsenal.circuit.erupts + [author.say("circuit_breaks")]
    facts = author.facts(
        circuit_rate=with_percent_sign(change(arsenal.circuit.rate)),
        circuit_price=sum(formulas.rising_price(arsenal.link.price, held) for held in range(3)),
        circuit_side=arsenal.link.reach,
    )
    return Page("circuit", "circuit", author.colors.circuit, text("circuit.name"), "\n".join(about), (facts,))


def hammer_page(author: Author) -> Page:
    spec, text, arsenal = author.spec, author.text, author.spec.arsenal
    hammer = arsenal.hammer
    facts = author.facts(
        damage=hammer.damage,
        radius=hammer.range,
        pound_every=hammer.every_seconds,
        stun=spec.combat.statuses[hammer.status].seconds,
        surcharge=hammer.surcharge,
        after_wave=spec.progression.unlocks["hammer"].waves,
    )
    growth = (
        (
            describe.stat_name(text, stat, hammer=True),
            with_percent_sign(f"+{percent(arsenal.upgrades[stat].gain)}"),
            describe.stat_value(
                text,
                stat,
                formulas.conduit_stat(arsenal, stat, arsenal.upgrades[stat].levels, True),
                hammer=True,
            ),
        )
        for stat in UPGRADE_STATS
    )
    upgrades = author.table(("upgrade", "each_level", "last_level"), growth)
    return author.page(
        "hammer",
        "hammer",
        author.colors.hammer,
        facts,
        upgrades,
        advice=text("hammer.advice"),
        rest=spec.combat.repeat_rest_seconds,
    )


def stun_page(author: Author) -> Page:
    spec, text, combat = author.spec, author.text, author.spec.combat
    status, rows = combat.statuses[spec.arsenal.hammer.status], []
    if status.stuns:
        rows.append((text("conduit.hammer"), author.say("stuns_enemies"), decimal(status.seconds)))
    for name in link_words.attunements(spec):
        effect = combat.links[name]
        if effect.status and (given := combat.statuses[effect.status]).stuns:
            seconds = decimal(effect.status_seconds or given.seconds)
            rows.append((link_words.link_name(text, name), author.say("stuns_enemies"), seconds))
    for kind in spec.waves.enemies:
        stuns = [
            link_words.attack_stun(combat, each.attack)
            for each in _sizes(combat.enemies[kind])
            if each.attack
        ]
        if any(stuns):
            least, most = min(stuns), max(stuns)
            span = decimal(most) if least == most else author.say("span", least=least, most=most)
            rows.append((text(f"enemy.{kind}"), author.say("stuns_conduits"), span))
    sources = author.table(("source", "stuns", "seconds"), rows)
    return author.page("stun", "stunned", author.colors.stunned, sources, immunity=status.immunity_seconds)


def merging_pages(author: Author) -> Iterator[Page]:
    combat = author.spec.combat
    merging = {kind: body for kind in author.spec.waves.enemies if (body := combat.enemies[kind]).merged}
    if merging:
        tables = (size_table(author, kind) for kind in merging)
        most = max(len(body.merged) for body in merging.values())
        yield author.page("merging", "stone", author.colors.corruption, *tables, most=most)


def size_table(author: Author, kind: str) -> Table:
    combat, text = author.spec.combat, author.text
    sizes = _sizes(combat.enemies[kind])
    rows = (
        (
            author.say("sized", enemy=text(f"enemy.{kind}"), size=size),
            author.say("or_more", count=size + 1) if body is sizes[-1] else size + 1,
            *((body.attack.range, link_words.attack_stun(combat, body.attack)) if body.attack else ()),
        )
        for size, body in enumerate(sizes)
    )
    return author.table(("enemy", "parts", *["pound_radius", "stun_seconds"] * bool(sizes[0].attack)), rows)


def _sizes(body: EnemySpec) -> list[EnemySpec]:
    return [body.at_size(size) for size in range(len(body.merged) + 1)]
