"""The Conduits and Links that have done the most, on the Conduits tab."""

from functools import partial
from typing import NamedTuple

from stormgate.content.spec import Color, Point
from stormgate.modes.defense import links
from stormgate.modes.defense.state import Conduit, Record
from stormgate.screens.defense import link_words, network
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.conduits_tab import places_beside_selection
from stormgate.screens.defense.panels.selection import conduit_hue, conduit_icon, conduit_name
from stormgate.screens.defense.panels.tray import Block, Tile
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.fitting import style_for, widest, wording_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_RECORD_ROWS, _ROW, _PADDING, _COLUMN_GAP = 4, 24, (9, 6), 8


_Look = tuple[str, Color, tuple[str, ...], Tip | None]


class _Row(NamedTuple):
    conduit: int  # that a click selects
    icon: str
    color: Color
    # The fullest first. Its icon says the rest.
    names: tuple[str, ...]
    tip: Tip | None
    damage: int
    kills: int
    points: tuple[Point, ...]  # on the field: a Conduit's, or a Link's two


class Records(Block[tuple[bool, tuple[_Row, ...]]]):
    """The selected Conduit and its Links; with none selected, the best of all."""

    tabs = (Tab.CONDUITS,)

    def build(self) -> tuple[bool, tuple[_Row, ...]]:
        battle, selected, records = self.battle, self.session.selected, self.state.records
        all_links = links.all_links(battle)
        if selected:
            ends = {selected.id: selected.id} | links.links_of(battle, selected.id)
        else:
            ends = {key: key for key in self.state.conduits} | {
                link: pair[0] for link, pair in all_links.items()
            }
        owners = (
            list(ends) if selected else sorted(ends, key=lambda owner: -records.get(owner, Record()).damage)
        )
        rows = []
        for owner in owners[:_RECORD_ROWS]:
            record, conduit = records.get(owner, Record()), self.state.conduits.get(owner)
            points = (battle.point_of(conduit),) if conduit else links.link_ends(battle, *all_links[owner])
            look = self._conduit_look(conduit) if conduit else self._link_look(owner)
            rows.append(_Row(ends[owner], *look, int(record.damage + 0.5), record.kills, points))
        return selected is not None, tuple(rows)

    def _conduit_look(self, conduit: Conduit) -> _Look:
        theme, name = self.session.kit.theme, conduit_name(self.session, conduit)
        names = (name,) if conduit.hammer else (name, self.text("conduit.one"))
        return conduit_icon(conduit), theme.color(conduit_hue(conduit), theme.colors.energy), names, None

    def _link_look(self, link: int) -> _Look:
        effect = network.link_effect(self.battle, link)
        name = link_words.link_name(self.text, effect)
        names = (
            name,
            *([link_words.attunement_name(self.text, effect)] if effect else []),
            self.text("tool.link"),
        )
        tip = Tip(name, network.link_effect_words(self.session, link)) if effect else None
        return *link_words.link_look(self.session.kit, effect), names, tip

    def places_in_row(self, model: tuple[bool, tuple[_Row, ...]]) -> list[Rect]:
        return places_beside_selection(self.session)[1:]

    def tiles(self, model: tuple[bool, tuple[_Row, ...]], width: float) -> list[Tile]:
        kit = self.session.kit
        empty = kit.height(self.text("records.none"), kit.theme.styles.small, width - 2 * _PADDING[0]) + 6
        height = _ROW + (_ROW * len(model[1]) or empty) + 2 * _PADDING[1]
        return [Tile(height, partial(self._paint_table, *model))]

    def _paint_table(self, selected: bool, rows: tuple[_Row, ...], painter: Painter, rect: Rect) -> None:
        text, colors, styles, kit = self.text, painter.colors, painter.styles, painter.kit
        painter.box(rect, colors.backdrop, colors.outline, alpha=0.55)
        head = rect.inset(*_PADDING)._replace(height=_ROW)
        places = [head.moved(0, _ROW * (number + 1)) for number in range(len(rows))]
        titles = text("records.damage"), text("records.kills")
        figures = [(kit.whole(row.damage), kit.whole(row.kills)) for row in rows]
        kills = max(
            kit.width(titles[1], styles.tiny), widest(kit, [each[1] for each in figures], styles.caption)
        )
        edges = head.right - max(kills, 28) - _COLUMN_GAP, head.right
        widths = [
            painter.text(title, (edge, head.centre[1]), styles.tiny, colors.muted, "right")
            for title, edge in zip(titles, edges, strict=True)
        ]
        title, room = (
            text("records.selected" if selected else "records.best"),
            edges[0] - widths[0] - 6 - head.x,
        )
        style = style_for(kit, title, room, styles.label, styles.caption)
        painter.text(title, (head.x, head.centre[1]), style, colors.secondary, room=room)
        if not rows:
            below = Rect(head.x, head.bottom + 4, head.width, rect.bottom - head.bottom - 8)
            painter.paragraph(text("records.none"), below, styles.small, colors.muted)
        for number, (row, shown, place) in enumerate(zip(rows, figures, places, strict=True)):
            select = partial(self.session.select, row.conduit)
            hover = painter.control(f"record {number}", place, select, row.tip)
            painter.box(place.inset(-4, 1), colors.raised, alpha=hover, corner=4)
            middle = place.centre[1]
            painter.icon(row.icon, (place.x + 7, middle), 14, row.color)
            room = edges[0] - kit.width(shown[0], styles.caption) - 6 - place.x - 20
            name = wording_for(kit, styles.small, room, *row.names)
            painter.text(name, (place.x + 20, middle), styles.small, colors.text, room=room)
            for figure, edge in zip(shown, edges, strict=True):
                painter.text(figure, (edge, middle), styles.caption, colors.text, "right")


class RecordMark(DefensePanel[tuple[Point, ...]]):
    """Shows on the field which Conduit or Link the row under the mouse or the focus stands for."""

    def __init__(self, session: Session, records: Records) -> None:
        super().__init__(session)
        self._records = records

    def model(self) -> tuple[Point, ...] | None:
        interface = self.session.services.interface
        name = interface.pointed or ""
        if not name.startswith("record ") or not (table := self._records.content()):
            return None
        return next((row.points for place, row in enumerate(table[1]) if name == f"record {place}"), None)

    def paint(self, painter: Painter, model: tuple[Point, ...]) -> None:
        layout, color = self.session.layout, painter.colors.text
        points, across = list(map(layout.to_canvas, model)), 60 * layout.scale
        painter.opacity = painter.ease(str(model), 1, start=0)
        for point in points:
            painter.box(
                Rect.around(point, across, across), None, color, corner=across / 2, thickness=2, glow=8
            )
        painter.line(points[0], points[-1], color, 3)
