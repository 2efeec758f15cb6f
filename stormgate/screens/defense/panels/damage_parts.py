"""What the Hammers and each attuned Link's effect added to a run's damage, under the summary's bars."""

from collections import Counter
from typing import NamedTuple

from stormgate.combat.pounds import POUND
from stormgate.content.spec import Color
from stormgate.screens.defense import link_words
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_ICON, _GAP, _LINE = 15, 10, 35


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


def paint_parts(painter: Painter, session: Session, source: str, row: Rect) -> None:
    """As many as fit. The row's tip has them all."""
    parts, text, style = parts_of(session, source), session.text, painter.styles.tiny
    if not parts:
        return
    lines = [text("source.part", name=part.name, damage=painter.kit.whole(part.damage)) for part in parts]
    tip = Tip(text(f"source.{source}"), "\n".join((text(f"source.{source}_parts"), *lines)))
    painter.control(f"parts {source}", row, tip=tip)
    x, y = row.x, row.y + _LINE
    for part, line in zip(parts, lines, strict=True):
        if x + _ICON + painter.kit.width(line, style) > row.right or y + 4 > row.bottom:
            break
        painter.icon(part.icon, (x + 6, y), 12, part.color)
        x += _ICON + _GAP + painter.text(line, (x + _ICON, y), style, painter.colors.secondary)
