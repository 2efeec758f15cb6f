"""The chart of the Elements tab: which pair of elements makes which Link."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from stormgate.modes.defense import links
from stormgate.screens.defense import link_words
from stormgate.screens.defense.panels.frame import row_places
from stormgate.screens.defense.panels.selection import conduit_name
from stormgate.screens.defense.panels.tray import Block, Tile
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.fitting import SQUEEZE, one_line, style_for, wording_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import GUTTER, scrolled

_PADDING, _HEAD, _ROW, _TRAY_ROW, _GAP = (7, 4), 22, 20, 24, 5
# The pair's two icons, and the Link's own.
_PAIR, _ICON = 31, 18
_NARROWEST_CELL = 130


class _Pair(NamedTuple):
    effect: str
    elements: tuple[str, str]
    name: str
    standing: int
    owned: bool
    tip: Tip


class _Chart(NamedTuple):
    # Whom the cards beside it are for.
    subject: str
    pairs: tuple[_Pair, ...]


class PairChart(Block[_Chart]):
    """In the row it takes the selection's place."""

    tabs = (Tab.ELEMENTS,)

    def build(self) -> _Chart:
        session, battle = self.session, self.battle
        standing = Counter(links.attunement(battle, *ends) for ends in links.all_links(battle).values())
        pairs = link_words.attunements(self.spec)
        return _Chart(
            conduit_name(session, session.selected) if session.selected else self.text("upgrade.all"),
            tuple(self._pair(effect, pair, standing[effect]) for effect, pair in pairs.items()),
        )

    def _pair(self, effect: str, pair: tuple[str, str], count: int) -> _Pair:
        text, owned = self.text, self.state.holdings.elements
        lacking = [text(f"element.{name}") for name in dict.fromkeys(pair) if name not in owned]
        lines = (
            text("link.made_by", pair=link_words.pair_words(text, pair)),
            link_words.effect_words(text, self.spec, effect),
            text("link.standing", count=count) if count else "",
        )
        warning = text("link.lacks", elements=text.series(lacking)) if lacking and not count else ""
        if barred := next(filter(None, (self.battle.barred(tool, None) for tool in ("links", *pair))), None):
            warning = self.session.reason(barred)
        tip = Tip(link_words.link_name(text, effect), "\n".join(filter(None, lines)), warning)
        return _Pair(effect, pair, link_words.attunement_name(text, effect), count, not warning, tip)

    def places_in_row(self, model: _Chart) -> list[Rect]:
        return [row_places(self.session.layout).selection]

    def tiles(self, model: _Chart, width: float) -> list[Tile]:
        columns = max(int((width - 2 * _PADDING[0]) // _NARROWEST_CELL), 1 + self.in_row)
        rows = -(-len(model.pairs) // columns)
        height = _HEAD + rows * _TRAY_ROW + 2 * _PADDING[1] + _GAP
        return [Tile(height, partial(self._paint_chart, model, columns, rows))]

    def _paint_chart(self, model: _Chart, columns: int, rows: int, painter: Painter, rect: Rect) -> None:
        colors, styles, kit = painter.colors, painter.styles, painter.kit
        painter.box(rect, colors.backdrop, colors.outline, alpha=0.55)
        head, body = rect.inset(*_PADDING).split_top(_HEAD)
        title, middle = self.text("link.chart"), head.centre[1]
        room = head.width - 12 - painter.text(title, (head.x + 2, middle), styles.label, colors.secondary)
        if self.in_row:
            subject = wording_for(
                kit, styles.small, room, self.text("link.for", whom=model.subject), model.subject
            )
            painter.text(subject, (head.right - 2, middle), styles.small, colors.text, "right", room)
        step = _ROW if self.in_row else _TRAY_ROW
        # Only a pack's further pairs need it.
        view = body._replace(width=body.width - GUTTER * (rows * step > body.height))
        with scrolled(painter, "pair chart", view, (view.width, rows * step)) as content:
            lanes = content._replace(height=step).columns([1] * columns, _GAP)
            for number, pair in enumerate(model.pairs):
                self._paint_pair(painter, lanes[number // rows].moved(0, number % rows * step), pair)

    def _paint_pair(self, painter: Painter, rect: Rect, pair: _Pair) -> None:
        colors, styles, middle = painter.colors, painter.styles, rect.centre[1]
        action = partial(self.session.services.shell.open_codex, pair.effect)
        hover = painter.control(f"pair {pair.effect}", rect, action, pair.tip)
        painter.box(rect.inset(0, 1), colors.raised, alpha=max(hover, 0.7 * bool(pair.standing)), corner=4)
        for place, element in enumerate(pair.elements):
            tint = painter.theme.color(element, colors.text)
            painter.icon(element, (rect.x + 8 + 14 * place, middle), 13, tint)
        icon, color = link_words.link_look(painter.kit, pair.effect)
        left, ink = rect.x + _PAIR + 3, color if pair.owned else colors.muted
        painter.line((left - 2, rect.y + 5), (left - 2, rect.bottom - 5), colors.outline)
        painter.icon(icon, (left + 8, middle), 14, ink)
        room = rect.right - left - _ICON - 2
        if pair.standing:
            count = painter.kit.whole(pair.standing)
            room -= 3 + painter.text(count, (rect.right - 3, middle), styles.tiny, colors.text, "right")
        style = style_for(painter.kit, pair.name, room, styles.small, styles.tiny)
        name = one_line(painter.kit, pair.name, style, room * SQUEEZE)
        painter.text(name, (left + _ICON, middle), style, colors.text if pair.owned else ink, room=room)
