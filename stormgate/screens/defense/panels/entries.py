"""In a break, a tag beside each rift says how many will come out of it."""

from stormgate.modes.defense.progress_specs import LEY_LINE_EXPANSION
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.notices import Sign
from stormgate.screens.defense.roster import RollCall, Roster
from stormgate.screens.defense.session import Session
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_SIZE = (50, 22)
# Across, in field pixels.
_RIFT = 48


class EntryTags(DefensePanel[tuple[Roster, float]]):
    def __init__(self, session: Session, roll_call: RollCall, signs: tuple[Sign, ...]) -> None:
        super().__init__(session)
        self._roll_call = roll_call
        self._signs = signs

    def model(self) -> tuple[Roster, float] | None:
        """With the junctions that were bought, since the tags must keep clear of them."""
        roster = self._roll_call.roster
        return None if roster.begun else (roster, self.battle.perk(LEY_LINE_EXPANSION))

    def paint(self, painter: Painter, model: tuple[Roster, float]) -> None:
        session, colors, text, layout = self.session, painter.colors, self.text, self.session.layout
        roster, taken = model[0], [sign.place() for sign in self._signs]
        for line in sorted({line for line, _ in roster.foes}):
            kinds, entry = roster.kinds(line), layout.to_canvas(self.battle.board.lines[line].path[0])
            boss = next((kind for kind in kinds if self.spec.waves.enemies[kind].boss), None)
            taken.append(Rect.around(entry, _RIFT * layout.scale, _RIFT * layout.scale))
            rect = session.clearings.nearest(_SIZE, entry, taken)
            taken.append(rect)
            about = "\n".join(
                text("wave.foes", count=count, enemy=text(f"enemy.{kind}")) for kind, count in kinds.items()
            )
            painter.control(f"line {line}", rect, tip=Tip(text("wave.line"), about))
            painter.box(
                rect, colors.backdrop, colors.corruption if boss else colors.outline, alpha=0.85, corner=11
            )
            painter.icon(boss or next(iter(kinds)), (rect.x + 14, rect.centre[1]), 14, colors.corruption)
            count = painter.kit.whole(sum(kinds.values()))
            painter.text(
                count, (rect.x + 34, rect.centre[1]), painter.styles.strong, colors.text, "centre", 24
            )
