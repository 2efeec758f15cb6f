"""The board's synergies and full rows, and its damage a second."""

from collections.abc import Iterable
from typing import NamedTuple

from stormgate.modes.bastion import previews
from stormgate.modes.bastion.grid import Cell
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.panels.base import SettledPanel
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.trim import paint_line, paint_plate
from stormgate.screens.bastion.session import Session
from stormgate.ui.chips import Chip, paint_chips
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_ROW, _NOTE = 23, 44
# An entry's width: where there are few, the least for its name, and the least of all.
_EASY, _LEAST_NAMED, _LEAST_BARE = 170, 108, 44
_FULL_ROWS = "full rows"


class Grid(NamedTuple):
    rect: Rect
    # With no rows, it is only a row of chips.
    across: int
    rows: int


def synergies_grid(session: Session) -> Grid:
    at, board = places(session), session.run.network
    rect = at.synergies._replace(y=session.layout.left.y) if session.fighting else at.synergies
    count, trim = len(board.synergies) + bool(board.full_rows), at.head + at.padding + 1
    most_rows, inside = int((rect.height - trim) // _ROW), rect.width - 2 * at.padding
    if most_rows < 1:
        return Grid(rect._replace(height=at.boons.height), int(rect.width // at.boons.height), 0)
    across = min(max(-(-count // most_rows), int(inside // _EASY), 1), int(inside // _LEAST_BARE))
    rows = min(-(-count // across), most_rows)
    height = _ROW * rows if count else min(_NOTE, rect.height - trim)
    return Grid(rect._replace(height=trim + height), across, max(rows, 1))


class _Board(NamedTuple):
    chips: tuple[Chip, ...]
    firepower: int
    fighting: bool


class Synergies(SettledPanel[_Board]):
    def basis(self) -> object:
        return len(self.session.match.log), self.state.phase, self.text.language

    def build(self) -> _Board:
        board, strength, chips = self.run.network, 1 + self.run.favour("synergy"), []
        if rows := len(board.full_rows):
            words = describe.power(self.text, self.spec, "row_beam")
            chips.append(Chip(_FULL_ROWS, self.symbol("run", "row"), str(rows), Tip(words.name, words.body)))
        for name, edges in sorted(board.synergies.items(), key=lambda each: (-each[1], each[0])):
            words = describe.synergy(self.text, self.spec, name, edges, strength)
            about = f"{self.say('synergy_tip', types=words.sort, count=edges)}\n{words.body}"
            chips.append(
                Chip(f"synergy {name}", self.symbol("synergy", name), str(edges), Tip(words.name, about))
            )
        return _Board(tuple(chips), round(previews.firepower(self.run)), self.session.fighting)

    def lights(self, control: str) -> Iterable[Cell]:
        board = self.run.network
        if control == _FULL_ROWS:
            return [cell for cell in board.owners if cell[1] in board.full_rows]
        seams = (seam for seam in board.seams if control in ("synergies", f"synergy {seam.synergy}"))
        return sorted({cell for seam in seams for cell in (seam.cell, seam.other)})

    def paint(self, painter: Painter, model: _Board) -> None:
        at, colors, styles = places(self.session), painter.colors, painter.styles
        rect, across, rows = synergies_grid(self.session)
        look, figure = (
            self.symbol("run", "synergy"),
            self.say("a_second", value=painter.kit.whole(model.firepower)),
        )
        listed = self.text.listed(
            self.say("times", name=chip.tip.title, count=chip.label) for chip in model.chips
        )
        about = self.say("synergies_tip", damage=painter.kit.whole(model.firepower))
        tip = Tip(self.say("synergies"), "\n".join(filter(None, (about, self.say("dps_tip"), listed))))
        if not rows:
            paint_chips(painter, rect, (Chip("synergies", look, figure, tip), *model.chips)[:across])
            return
        chips, width = model.chips[: across * rows], painter.kit.width(figure, styles.small_number) + 24
        aside, body = paint_plate(painter, "synergies", rect, at, look, tip, width)
        damage = self.symbol("stat", "damage")
        painter.icon(damage.icon, (aside.x + 8, aside.centre[1]), 14, damage.color)
        painter.text(figure, (aside.x + 20, aside.centre[1]), styles.small_number, damage.color)
        words = self.say("no_synergies")
        if not chips and (tall := painter.kit.height(words, styles.small, body.width)) <= body.height:
            painter.paragraph(
                words, body.inset(0, (body.height - tall) / 2), styles.small, colors.secondary, "centre"
            )
        columns = body._replace(height=_ROW - 2).columns([1] * across, 3)
        for number, chip in enumerate(chips):
            self._paint_entry(painter, columns[number % across].moved(0, 2 + _ROW * (number // across)), chip)

    def _paint_entry(self, painter: Painter, rect: Rect, chip: Chip) -> None:
        colors, look, middle = painter.colors, chip.symbol, rect.centre[1]
        painter.control(
            chip.name, rect, tip=chip.tip, label=self.say("times", name=chip.tip.title, count=chip.label)
        )
        painter.box(rect, look.color, alpha=0.22 if painter.hovered == chip.name else 0.08, corner=5)
        painter.icon(look.icon, (rect.x + 11, middle), 16, look.color)
        used = painter.text(chip.label, (rect.right - 5, middle), painter.styles.caption, look.color, "right")
        if rect.width >= _LEAST_NAMED:
            name = Rect(rect.x + 23, rect.y, rect.width - used - 31, rect.height)
            paint_line(painter, chip.tip.title, name, colors.text)
