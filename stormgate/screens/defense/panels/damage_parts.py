"""What the Hammers and each attuned Link's effect added to a run's damage, for the summary."""

from collections import Counter
from typing import NamedTuple

from stormgate.combat.pounds import POUND
from stormgate.content.spec import Color
from stormgate.screens.defense import link_words
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_ICON = 16


class Part(NamedTuple):
    icon: str
    color: Color
    name: str
    damage: float


def parts_of(session: Session, source: str) -> list[Part]:
    """The greatest first."""
    battle, text = session.battle, session.text
    dealt = battle.world.damage_dealt
    if source == "conduit" and dealt.get(POUND):
        return [Part("hammer", session.kit.theme.colors.hammer, text("source.hammer"), dealt[POUND])]
    if source != "link":
        return []
    # Damage is counted by its cause, so a status that two effects give goes to the first.
    givers = {
        cause: name
        for name, effect in reversed(battle.spec.combat.links.items())
        for cause in (name, effect.status, effect.pool and effect.pool.status)
    }
    totals: Counter[str] = Counter()
    for cause in dealt.keys() & givers.keys():
        totals[givers[cause]] += round(dealt[cause])
    return [
        Part(*link_words.link_look(session.kit, name), link_words.attunement_name(text, name), damage)
        for name, damage in sorted(totals.items(), key=lambda total: (-total[1], total[0]))
        if damage
    ]


def paint_parts(painter: Painter, session: Session, source: str, row: Rect, gap: Rect) -> None:
    """As many of their icons as fit in `gap`. The row's tip has names and figures."""
    parts, text = parts_of(session, source), session.text
    if not parts:
        return
    lines = (text("source.part", name=part.name, damage=painter.kit.whole(part.damage)) for part in parts)
    tip = Tip(text(f"source.{source}"), "\n".join((text(f"source.{source}_parts"), *lines)))
    painter.control(f"parts {source}", row, tip=tip)
    for place, part in enumerate(parts[: max(int(gap.width // _ICON), 0)]):
        painter.icon(part.icon, (gap.x + _ICON * (place + 0.5), gap.centre[1]), _ICON - 2, part.color)
