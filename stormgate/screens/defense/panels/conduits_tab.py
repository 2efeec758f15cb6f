"""The Conduits tab: how the selection aims, its element, its next levels, and who has done the most."""

from functools import partial
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.modes.defense import conduits, links
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Record
from stormgate.modes.defense.stats import PRIORITIES
from stormgate.screens.defense import orders
from stormgate.screens.defense.panels.base import StampedPanel
from stormgate.screens.defense.panels.elements_tab import element_tip
from stormgate.screens.defense.panels.frame import panel_places
from stormgate.screens.defense.panels.selection import conduit_icon, conduit_name
from stormgate.screens.defense.panels.upgrades_tab import upgrade_card
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import widgets
from stormgate.ui.cards import Card, Standing
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_RECORD_ROWS = 4


def _places(session: Session) -> list[Rect]:
    return panel_places(session.layout).beside_selection.columns([470, 236], gap=10)


class _Choice(NamedTuple):
    name: str | None
    chosen: bool
    enabled: bool
    tip: Tip
    reaction: Reaction


class _Settings(NamedTuple):
    for_all: bool
    priorities: tuple[_Choice, ...]
    elements: tuple[_Choice, ...]
    upgrades: tuple[Card, ...]


class ConduitsTab(StampedPanel[_Settings]):
    tabs = (Tab.CONDUITS,)

    def build(self) -> _Settings:
        session, text = self.session, self.text
        subjects = conduits.chosen(self.battle, orders.subject(session))
        priorities, elements = {one.priority for one in subjects}, {one.element for one in subjects}
        for_all = text("tip.shift_for_all") if session.selected else text("tip.for_all")
        return _Settings(
            session.selected is None,
            tuple(
                _Choice(
                    name,
                    priorities == {name},
                    bool(subjects),
                    Tip(
                        session.keyed(text(f"priority.{name}"), self.keys.priority),
                        f"{text(f'priority.{name}_tip')}\n{for_all}",
                    ),
                    session.reaction(f"priority {name}"),
                )
                for name in PRIORITIES
            ),
            tuple(
                _Choice(
                    name,
                    elements == {name},
                    self._owns(name),
                    self._element_tip(name),
                    session.reaction(f"element {name or 'none'}"),
                )
                for name in (None, *self.spec.arsenal.elements)
            ),
            tuple(upgrade_card(session, stat) for stat in UPGRADE_STATS),
        )

    def _owns(self, element: str | None) -> bool:
        return element is None or element in self.state.holdings.elements

    def _element_tip(self, element: str | None) -> Tip:
        tip = element_tip(self.session, element)
        return (
            tip if self._owns(element) else tip._replace(body=f"{tip.body}\n{self.text('tip.see_elements')}")
        )

    def _choose_element(self, element: str | None, control: str) -> None:
        """A chip shows no price, so it never buys."""
        if self._owns(element):
            orders.attune(self.session, element, control)
        else:
            self.session.open_tab(Tab.ELEMENTS)

    def paint(self, painter: Painter, model: _Settings) -> None:
        session, text, colors = self.session, self.text, painter.colors
        head, rows = _places(session)[0].split_top(18)
        scope = text("conduit.for_all" if model.for_all else "conduit.for_selected")
        painter.text(scope, (head.x, head.y + 6), painter.styles.small, colors.secondary, room=head.width)
        upgrades, priorities, elements = (
            self._labelled(painter, row, key)
            for row, key in zip(rows.rows([1] * 3, 6), ("upgrade", "target", "element"), strict=True)
        )
        for card, stat, place in zip(
            model.upgrades, UPGRADE_STATS, upgrades.columns([1] * 3, 4), strict=True
        ):
            self._paint_upgrade(painter, place, card, stat)
        for choice, place in zip(
            model.priorities, priorities.columns([1] * len(model.priorities), 4), strict=True
        ):
            name = str(choice.name)
            action = partial(orders.aim, session, name)
            widgets.chip(
                painter,
                f"priority {name}",
                place,
                text(f"priority.{name}"),
                action,
                chosen=choice.chosen,
                color=colors.charge,
                enabled=choice.enabled,
                tip=choice.tip,
                reaction=choice.reaction,
            )
        for choice, place in zip(model.elements, elements.columns([1] * len(model.elements), 4), strict=True):
            key = choice.name or "none"
            widgets.chip(
                painter,
                f"element {key}",
                place,
                text(f"element.{key}"),
                partial(self._choose_element, choice.name, f"element {key}"),
                chosen=choice.chosen,
                color=painter.theme.color(choice.name, colors.energy),
                icon=(choice.name or "conduit") if choice.enabled or choice.chosen else "lock",
                enabled=choice.enabled,
                tip=choice.tip,
                reaction=choice.reaction,
            )

    def _labelled(self, painter: Painter, row: Rect, key: str) -> Rect:
        label, rest = row.columns([74, row.width - 74])
        at = label.x, label.centre[1]
        painter.text(
            self.text(f"conduit.{key}"),
            at,
            painter.styles.label,
            painter.colors.secondary,
            room=label.width - 6,
        )
        return rest

    def _paint_upgrade(self, painter: Painter, rect: Rect, card: Card, stat: str) -> None:
        colors, standing = painter.colors, card.standing
        key = "upgrade.maxed" if standing is Standing.MAXED else "upgrade.counted"
        widgets.button(
            painter,
            card.name,
            rect,
            self.text(key, stat=card.title, count=card.corner),
            partial(orders.upgrade, self.session, stat, card.name),
            icon="lock" if standing is Standing.LOCKED else None if card.corner else stat,
            price=None if standing is Standing.LOCKED else card.price,
            short=standing is Standing.SHORT,
            enabled=standing is Standing.READY,
            border={Standing.READY: colors.success, Standing.MAXED: colors.energy}.get(standing),
            tip=card.tip,
            reaction=card.reaction,
        )


class _Row(NamedTuple):
    conduit: int  # that a click selects
    icon: str
    element: str | None
    name: str
    damage: int
    kills: int
    points: tuple[Point, ...]  # on the field: a Conduit's, or a Link's two


class Records(StampedPanel[tuple[bool, tuple[_Row, ...]]]):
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
            if conduit:
                look = conduit_icon(conduit), conduit.element, conduit_name(self.session, conduit)
            else:
                look = "link", "resonance", self.text("tool.link")
            rows.append(_Row(ends[owner], *look, int(record.damage + 0.5), record.kills, points))
        return selected is not None, tuple(rows)

    def paint(self, painter: Painter, model: tuple[bool, tuple[_Row, ...]]) -> None:
        text, colors, styles, whole = self.text, painter.colors, painter.styles, painter.kit.whole
        rect = _places(self.session)[1]
        painter.box(rect, colors.backdrop, colors.outline, alpha=0.55)
        head, *places = rect.inset(9, 5).rows([1] * (_RECORD_ROWS + 1))
        title = text("records.selected" if model[0] else "records.best")
        painter.text(title, (head.x, head.centre[1]), styles.label, colors.secondary, room=head.width - 100)
        for key, x in (("damage", head.right - 42), ("kills", head.right)):
            painter.text(text(f"records.{key}"), (x, head.centre[1]), styles.tiny, colors.muted, "right")
        if not model[1]:
            painter.paragraph(text("records.none"), places[0].moved(0, 4), styles.small, colors.muted)
        for number, (row, place) in enumerate(zip(model[1], places, strict=False)):
            hover = painter.control(f"record {number}", place, partial(self.session.select, row.conduit))
            painter.box(place.inset(-4, 1), colors.raised, alpha=hover, corner=4)
            if hover:
                self._point_out(painter, row, hover)
            middle = place.centre[1]
            painter.icon(row.icon, (place.x + 7, middle), 14, painter.theme.color(row.element, colors.energy))
            painter.text(row.name, (place.x + 20, middle), styles.small, colors.text, room=place.width - 118)
            painter.text(
                whole(row.damage), (place.right - 42, middle), styles.caption, colors.text, "right", 52
            )
            painter.text(whole(row.kills), (place.right, middle), styles.caption, colors.text, "right", 36)

    def _point_out(self, painter: Painter, row: _Row, strength: float) -> None:
        layout, color, opacity = self.session.layout, painter.colors.text, painter.opacity
        points, painter.opacity = list(map(layout.to_canvas, row.points)), strength
        for point in points:
            across = 60 * layout.scale
            painter.box(
                Rect.around(point, across, across), None, color, corner=across / 2, thickness=2, glow=8
            )
        painter.line(points[0], points[-1], color, 3)
        painter.opacity = opacity
