"""What the panels say of the Links, Circuits and Hammers that stand, and of changes to them."""

import math
from collections import Counter
from collections.abc import Collection

from stormgate.combat.tables import Fighters
from stormgate.combat.units import TICK_RATE
from stormgate.combat.world import World
from stormgate.modes.defense import circuits, links
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.conduits import plain_conduit
from stormgate.modes.defense.state import Conduit
from stormgate.modes.defense.stats import conduit_stats
from stormgate.screens.defense.link_words import attunement_name, effect_words
from stormgate.screens.defense.session import Session
from stormgate.ui.numbers import change, decimal


def link_effect(battle: Battle, link: int) -> str | None:
    return links.attunement(battle, *links.all_links(battle)[link])


def link_hit(battle: Battle, link: int) -> float:
    return float(battle.world.links.crossing_damage[battle.world.links.row(link)])


def link_effect_words(session: Session, link: int) -> str:
    """With its own numbers. A plain Link has none."""
    battle, effect = session.battle, link_effect(session.battle, link)
    return effect_words(session.text, battle.spec, effect, link_hit(battle, link)) if effect else ""


def circuit_bonus(session: Session, key: str, count: int = 1) -> str:
    rate = session.battle.spec.arsenal.circuit.rate
    return session.text(f"circuit.{key}", change=change(rate), count=count)


def circuit_words(session: Session) -> str:
    battle, bonus = session.battle, circuit_bonus(session, "bonus")
    erupts = battle.spec.arsenal.circuit.erupts and not battle.barred("overload", None)
    return f"{bonus} {session.text('circuit.overload')}" if erupts else bonus


def circuits_through(battle: Battle, chosen: Collection[int]) -> int:
    """How many Circuits have one of those Links as a side."""
    ends = links.all_links(battle)
    sides = [set(ends[link]) for link in chosen if link in ends]
    return sum(any(side <= set(circuit) for side in sides) for circuit in circuits.all_circuits(battle))


def breakage(session: Session, doomed: Collection[int]) -> str:
    """A warning, if the loss of those Links would break a Circuit."""
    count = circuits_through(session.battle, doomed)
    return session.text("circuit.would_break", count=count) if count else ""


def stun_left(world: World, fighters: Fighters, one: int) -> float:
    """In seconds, rounded up to a tenth."""
    row = fighters.row(one)
    if row is None or not fighters.stunned[row]:
        return 0.0
    until = int(fighters.status_until[row, world.stun_slots].max())
    return math.ceil(max(until - world.tick, 1) * 10 / TICK_RATE) / 10


def unbuilt_hammer() -> Conduit:
    hammer = plain_conduit(0)
    hammer.hammer = True
    return hammer


def stun_seconds(battle: Battle) -> float:
    """Of a Hammer's pound."""
    return battle.spec.combat.statuses[battle.spec.arsenal.hammer.status].seconds


def pound_words(session: Session, hammer: Conduit) -> str:
    stats = conduit_stats(session.battle, hammer)
    return session.text(
        "hammer.pound",
        every=decimal(1 / stats.speed, 1),
        damage=decimal(stats.damage),
        stun=decimal(stun_seconds(session.battle)),
        radius=decimal(stats.range),
    )


def changes_by(session: Session, element: str | None) -> list[str]:
    """What would become of the selected Conduit's Links with that element; with none selected, of all."""
    battle, text, selected = session.battle, session.text, session.selected
    conduits, arsenal = battle.state.conduits, battle.spec.arsenal
    takers = [one for one in ([selected] if selected else conduits.values()) if not one.hammer]
    then = {one.id: one.element for one in conduits.values()}
    then |= {one.id: element for one in takers if not (one.legendary and one.element)}
    changes: Counter[tuple[str | None, str | None, str | None]] = Counter()
    for first, second in links.all_links(battle).values():
        old, new = links.attunement(battle, first, second), arsenal.attunement(then[first], then[second])
        if old != new and selected:
            changes[then[second if first == selected.id else first], old, new] += 1
        elif old != new:
            changes[None, None, new] += 1

    def words(partner: str | None, old: str | None, new: str | None, count: int) -> str:
        names = {key: attunement_name(text, name) for key, name in (("old", old), ("new", new)) if name}
        if partner is None:
            return text("link.all_become" if new else "link.all_plain", count=count, **names)
        key = "link.swaps" if old and new else "link.becomes" if new else "link.loses"
        return text(key, count=count, element=text(f"element.{partner}"), **names)

    return [words(*kind, count) for kind, count in changes.items()]
