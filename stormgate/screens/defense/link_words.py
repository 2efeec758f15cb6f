"""Puts what an attuned Link does into words, from its spec alone, so that a pack's own reads as well."""

from collections.abc import Callable, Iterator

from stormgate.combat.specs import AttackSpec, CombatSpec, LinkEffectSpec, StatusSpec
from stormgate.content.spec import Color
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.screens.defense.describe import status_factors
from stormgate.screens.device_text import AnyText
from stormgate.ui.numbers import decimal, percent
from stormgate.ui.painter import Kit

# From a share of the Link's hit to the words for that much damage.
_Amount = Callable[[float], str]


def attunements(spec: DefenseSpec) -> dict[str, tuple[str, str]]:
    """Those that can be made: a pack's own may have taken another's pair."""
    arsenal = spec.arsenal
    return {name: pair for name, pair in arsenal.attunements.items() if arsenal.attunement(*pair) == name}


def attunement_name(text: AnyText, effect: str) -> str:
    key = f"attunement.{effect}"
    return text(key) if key in text else effect.replace("_", " ").title()


def link_name(text: AnyText, effect: str | None) -> str:
    return text("link.attuned", name=attunement_name(text, effect)) if effect else text("tool.link")


def link_look(kit: Kit, effect: str | None) -> tuple[str, Color]:
    """Its icon and colour."""
    icon = effect if effect and effect in kit.icons else "link"
    return icon, kit.theme.color(effect, kit.theme.colors.resonance)


def pair_words(text: AnyText, pair: tuple[str, str]) -> str:
    return text("link.pair", one=text(f"element.{pair[0]}"), other=text(f"element.{pair[1]}"))


def attack_stun(spec: CombatSpec, attack: AttackSpec) -> float:
    """The seconds for which it stuns, or 0."""
    status = spec.statuses.get(attack.status or "")
    return attack.status_seconds or status.seconds if status and status.stuns else 0.0


def effect_words(text: AnyText, spec: DefenseSpec, name: str, hit: float | None = None) -> str:
    """`hit` is the Link's crossing damage. Without it, damage is given as a share of that."""

    def amount(share: float) -> str:
        if hit is None:
            return text("link.share", share=percent(share))
        return text("link.damage", damage=decimal(hit * share, 1))

    return " ".join(_sentences(text, spec, spec.combat.links[name], amount)) or text("link.nothing")


def _sentences(text: AnyText, spec: DefenseSpec, effect: LinkEffectSpec, amount: _Amount) -> Iterator[str]:
    if effect.tear:
        yield text("link.tear", share=percent(effect.tear))
    for kind, share in effect.tear_by_kind.items():
        yield text("link.tear_kind", share=percent(share), enemy=text(f"enemy.{kind}"))
    if effect.status:
        status = spec.combat.statuses[effect.status]
        yield from _afflictions(text, status, effect.status_seconds or status.seconds, amount)
    if jump := effect.jump:
        reach = {"count": jump.most, "radius": decimal(jump.radius)}
        if jump.share:
            yield text("link.arc", amount=amount(jump.share), **reach)
        if effect.status:
            yield text("link.jump", **reach)
    if pool := effect.pool:
        status = spec.combat.statuses[pool.status]
        yield text("link.pool", seconds=decimal(pool.seconds), radius=decimal(pool.radius))
        within = [*status_factors(text, status)]
        within += [text("link.each_second", amount=each) for each in _burns(text, status, amount)]
        if within:
            yield text("link.in_pool", effects=text.listed(within))
        yield from _bindings(text, status, status.seconds, amount)
    if effect.pull:
        yield text("link.pull", distance=decimal(effect.pull))
    if effect.push:
        yield text("link.push", distance=decimal(effect.push))
    if effect.once:
        yield text("link.once")


def _burns(text: AnyText, status: StatusSpec, amount: _Amount) -> Iterator[str]:
    if status.burn:
        yield amount(status.burn)
    if status.damage_per_second:
        yield text("link.damage", damage=decimal(status.damage_per_second, 1))


def _afflictions(text: AnyText, status: StatusSpec, seconds: float, amount: _Amount) -> Iterator[str]:
    for burn in _burns(text, status, amount):
        yield text("link.burn", seconds=decimal(seconds), amount=burn)
    if factors := status_factors(text, status):
        yield text("link.factors", seconds=decimal(seconds), effects=text.listed(factors))
    yield from _bindings(text, status, seconds, amount)


def _bindings(text: AnyText, status: StatusSpec, seconds: float, amount: _Amount) -> Iterator[str]:
    if status.stuns:
        yield text("link.stun", seconds=decimal(seconds))
    if status.stops_blinks:
        yield text("link.no_blink", seconds=decimal(seconds))
    if burst := status.burst:
        yield text(
            "link.burst", seconds=decimal(seconds), amount=amount(burst.share), radius=decimal(burst.radius)
        )
