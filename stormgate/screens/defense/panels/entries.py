"""In a break, a tag beside each rift says how many will come out of it, and how they would fare."""

from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.defense.forecast import LineForecast
from stormgate.modes.defense.geometry import between, distance
from stormgate.modes.defense.progress_specs import LEY_LINE_EXPANSION
from stormgate.screens.defense import sight_words
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import Sign, covers
from stormgate.screens.defense.panels.sight_marks import line_color
from stormgate.screens.defense.panels.signs import PauseSign
from stormgate.screens.defense.roster import RollCall, Roster
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sight import Mood, Outlook
from stormgate.ui import numbers
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.theme import TextStyle
from stormgate.ui.widgets import NEVER

_HEIGHT, _SMALL_HEIGHT = 22, 18
# Across, in field pixels: a rift, and a crystal with the number that rises from it.
_RIFT, _CRYSTAL = 48, 80


class _Entries(NamedTuple):
    roster: Roster
    # What the tags keep clear of: the junctions that were bought, and the notices that are up.
    expansions: float
    covers: tuple[Rect, ...]
    outlook: Outlook


class EntryTags(DefensePanel[_Entries]):
    def __init__(self, session: Session, roll_call: RollCall, signs: tuple[Sign, ...]) -> None:
        super().__init__(session)
        self._roll_call = roll_call
        self._signs = signs
        self._fought_at = NEVER
        # Those of this break, gone or not, so that taking one moves no tag.
        self._crystals: set[Point] = set()

    def model(self) -> _Entries | None:
        session, roster = self.session, self._roll_call.roster
        if roster.begun:
            self._fought_at = session.now
            self._crystals.clear()
            return None
        # The numbers of the last kills are still rising.
        if session.now - self._fought_at < session.look.numbers["reward"].seconds:
            return None
        return _Entries(roster, self.battle.perk(LEY_LINE_EXPANSION), covers(session), session.sight.outlook)

    def paint(self, painter: Painter, model: _Entries) -> None:
        session, layout, roster = self.session, self.session.layout, model.roster
        self._crystals |= {(crystal.x, crystal.y) for crystal in self.state.crystals.values()}
        # On a small field a tag would have to go far to keep off every sign's place, so it hides instead.
        taken = [sign.place() for sign in self._signs if not layout.cramped or isinstance(sign, PauseSign)]
        taken += [self._around(crystal, _CRYSTAL) for crystal in self._crystals]
        style = painter.styles.caption if layout.cramped else painter.styles.strong
        height = _SMALL_HEIGHT if layout.cramped else _HEIGHT
        painter.opacity = painter.ease("appear", 1, start=0)
        mood, forecast, _ = model.outlook
        fates = {fate.line: fate for fate in forecast.lines} if forecast else {}
        # Room for the widest, so that no tag moves when its forecast comes or changes.
        widest = "88" if layout.cramped else numbers.with_percent_sign(88)
        extra = round(painter.kit.width(widest, style)) + (12 if layout.cramped else height + 4)
        extra *= mood in (Mood.WORKING, Mood.READY)
        for line in sorted({line for line, _ in roster.foes}):
            kinds, rift = roster.kinds(line), self._around(self.battle.board.lines[line].path[0], _RIFT)
            count = painter.kit.whole(sum(kinds.values()))
            width = round(painter.kit.width(count, style)) + height + 10 + extra
            rect = session.clearings.nearest((width, height), rift.centre, [*taken, rift])
            taken += [rift, rect]
            if any(map(rect.overlaps, model.covers)):
                continue
            self._paint_leader(painter, rect, rift)
            fate, (own, rest) = fates.get(line), rect.split_right(extra)
            self._paint_tag(painter, rect, line, kinds, fate if mood is Mood.READY else None)
            painter.text(count, (own.right - 8, own.centre[1]), style, painter.colors.text, "right")
            if fate and (fate.leaks or not fate.cut_short):
                self._paint_fate(painter, rest, fate, style, stale=mood is Mood.WORKING)
            elif extra:
                painter.icon("eye", rest.centre, height - 7, painter.colors.muted)

    def _around(self, point: Point, across: float) -> Rect:
        layout = self.session.layout
        return Rect.around(layout.to_canvas(point), across * layout.scale, across * layout.scale)

    def _paint_leader(self, painter: Painter, rect: Rect, rift: Rect) -> None:
        """Where the tag has had to stand so far off that it could be another rift's."""
        edge = rect.inset(rect.height / 2, 0).nearest(rift.centre)
        if (gap := distance(edge, rift.centre)) > rift.width / 2 + rect.height:
            painter.line(
                edge, between(rift.centre, edge, rift.width / 2 / gap), painter.colors.corruption, 1.2
            )

    def _paint_tag(
        self, painter: Painter, rect: Rect, line: int, kinds: dict[str, int], fate: LineForecast | None
    ) -> None:
        colors, text = painter.colors, self.text
        boss = next((kind for kind in kinds if self.spec.waves.enemies[kind].boss), None)
        merging = next((kind for kind in kinds if self.spec.combat.enemies[kind].merged), None)
        about = "\n".join(
            text("wave.foes", count=count, enemy=text(f"enemy.{kind}")) for kind, count in kinds.items()
        )
        if fate:
            about += "\n" + sight_words.about_line(self.session, fate)
        painter.control(f"line {line}", rect, tip=Tip(text("wave.line", line=line + 1), about))
        border = colors.corruption if boss else colors.outline
        painter.box(rect, colors.backdrop, border, alpha=0.85, corner=rect.height / 2)
        at = rect.x + rect.height / 2 + 2, rect.centre[1]
        painter.icon(boss or merging or next(iter(kinds)), at, rect.height / 2 + 3, colors.corruption)

    def _paint_fate(
        self, painter: Painter, rect: Rect, fate: LineForecast, style: TextStyle, stale: bool
    ) -> None:
        """A leak is a filled plate, so that it is the first thing seen."""
        colors, (x, y), size = painter.colors, rect.centre, rect.height / 2 + 2
        color = colors.muted if stale else line_color(painter, self.session, fate)
        fill, ink = (color, colors.ink) if fate.leaks else (colors.backdrop.towards(color, 0.14), color)
        painter.box(rect.inset(2), fill, corner=rect.height / 2 - 2)
        reach = numbers.with_percent_sign(sight_words.percent(fate))
        figure = painter.kit.whole(fate.leaks) if fate.leaks else reach
        if self.session.layout.cramped:
            if fate.leaks:
                painter.text(figure, (x, y), style, ink, "centre", rect.width - 6)
            else:
                painter.icon("done", (x, y), size, ink)
            return
        width = painter.text(figure, (x + size / 2 + 1, y), style, ink, "centre", rect.width - size - 8)
        painter.icon("gate" if fate.leaks else "done", (x - width / 2 - 1, y), size, ink)
