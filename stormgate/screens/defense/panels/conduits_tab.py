"""The Conduits tab: how the selection aims, its element and its next levels."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from stormgate.modes.defense import conduits
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.stats import PRIORITIES
from stormgate.screens.defense import network, orders
from stormgate.screens.defense.panels.elements_tab import element_tip
from stormgate.screens.defense.panels.frame import row_places
from stormgate.screens.defense.panels.tray import Block, Tile
from stormgate.screens.defense.panels.upgrade_buttons import fullest_looks, paint_upgrades
from stormgate.screens.defense.panels.upgrades_tab import upgrade_card
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import widgets
from stormgate.ui.cards import Card
from stormgate.ui.fitting import in_rows, spread, style_for, widest, wrapped
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_ROWS = ("upgrade", "target", "element")
_SCOPE, _LABEL, _WIDEST_LABEL, _BUTTON, _GAP = 18, 18, 74, 28, 4


def places_beside_selection(session: Session) -> list[Rect]:
    return row_places(session.layout).beside_selection.columns([470, 236], gap=10)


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
    # Of a Hammer, which has neither targeting nor an element: what it does instead.
    about: str


class ConduitsTab(Block[_Settings]):
    tabs = (Tab.CONDUITS,)

    def build(self) -> _Settings:
        session, text = self.session, self.text
        upgrades = tuple(upgrade_card(session, stat) for stat in UPGRADE_STATS)
        if session.selected and session.selected.hammer:
            about = text("hammer.about", pound=network.pound_words(session, session.selected))
            return _Settings(False, (), (), upgrades, about)
        subjects = [one for one in conduits.chosen(self.battle, orders.subject(session)) if not one.hammer]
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
                        session.keyed(text(f"priority.{name}"), "priority"),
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
            upgrades,
            "",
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

    def places_in_row(self, model: _Settings) -> list[Rect]:
        return places_beside_selection(self.session)[:1]

    def tiles(self, model: _Settings, width: float) -> list[Tile]:
        if self.in_row:
            return [Tile(0, partial(self._paint_side_by_side, model))]
        kit, rows = (
            self.session.kit,
            [_LABEL + count * (_BUTTON + _GAP) - _GAP for count in self._row_counts(model, width)],
        )
        # With a Conduit selected, its own tile says whom these are for.
        scope = kit.height(self._scope(model), kit.theme.styles.small, width) + _GAP if model.for_all else 0
        upgrades = Tile(scope + rows[0], partial(self._paint_upgrade_tile, model, scope))
        if model.about:
            height = kit.height(model.about, kit.theme.styles.small, width)
            return [upgrades, Tile(height, partial(self._paint_about, model))]
        priorities, elements = self._chip_widths(model)
        return [
            upgrades,
            Tile(
                rows[1],
                partial(self._paint_chip_tile, "target", priorities, partial(self._paint_priorities, model)),
            ),
            Tile(
                rows[2],
                partial(self._paint_chip_tile, "element", elements, partial(self._paint_elements, model)),
            ),
        ]

    def _row_counts(self, model: _Settings, width: float) -> list[int]:
        return [len(model.upgrades), *(len(wrapped(row, width, _GAP)) for row in self._chip_widths(model))]

    def _scope(self, model: _Settings) -> str:
        return self.text("conduit.for_all" if model.for_all else "conduit.for_selected")

    def _chip_widths(self, model: _Settings) -> tuple[list[float], list[float]]:
        def width(key: str) -> float:
            return self.session.kit.width(self.text(key), self.session.kit.theme.styles.caption)

        return (
            [width(f"priority.{choice.name}") + 10 for choice in model.priorities],
            [width(f"element.{choice.name or 'none'}") + 29 for choice in model.elements],
        )

    def _paint_side_by_side(self, model: _Settings, painter: Painter, rect: Rect) -> None:
        kit, styles, ink = painter.kit, painter.styles, painter.colors.secondary
        head, body = rect.split_top(_SCOPE)
        painter.text(self._scope(model), (head.x, head.y + 6), styles.small, ink, room=head.width)
        labels = [self.text(f"conduit.{key}") for key in _ROWS]
        style = style_for(kit, labels, _WIDEST_LABEL - 4, styles.label, styles.caption)
        indent, rows = round(widest(kit, labels, style)) + 6, body.rows([1] * len(labels), 6)
        for label, row in zip(labels[:1] if model.about else labels, rows, strict=False):
            painter.text(label, (row.x, row.centre[1]), style, ink)
        upgrades, *chips = (row.columns([indent, row.width - indent])[1] for row in rows)
        room = upgrades.width - _GAP * (len(model.upgrades) - 1)
        looks = fullest_looks(self.session, model.upgrades, lambda widths: sum(widths) <= room)
        paint_upgrades(
            painter,
            self.session,
            model.upgrades,
            looks,
            spread(upgrades, [look.width for look in looks], _GAP),
        )
        if model.about:
            self._paint_about(model, painter, rows[1].joined(rows[2]))
            return
        priorities, elements = self._chip_widths(model)
        self._paint_priorities(model, painter, spread(chips[0], priorities, _GAP))
        self._paint_elements(model, painter, spread(chips[1], elements, _GAP))

    def _paint_about(self, model: _Settings, painter: Painter, rect: Rect) -> None:
        painter.control(
            "about hammer",
            rect,
            label=model.about,
            tip=Tip(self.text("conduit.hammer"), self.text("hammer.advice")),
        )
        painter.paragraph(model.about, rect, painter.styles.small, painter.colors.secondary)

    def _paint_upgrade_tile(self, model: _Settings, scope: float, painter: Painter, rect: Rect) -> None:
        head, body = rect.split_top(scope)
        if scope:
            painter.paragraph(self._scope(model), head, painter.styles.small, painter.colors.secondary)
        looks = fullest_looks(self.session, model.upgrades, lambda widths: max(widths) <= rect.width)
        places = self._under_label(painter, body, "upgrade").rows([1] * len(looks), _GAP)
        paint_upgrades(painter, self.session, model.upgrades, looks, places)

    def _paint_chip_tile(
        self,
        key: str,
        widths: list[float],
        paint: Callable[[Painter, list[Rect]], None],
        painter: Painter,
        rect: Rect,
    ) -> None:
        paint(painter, in_rows(self._under_label(painter, rect, key), widths, _BUTTON, _GAP))

    def _under_label(self, painter: Painter, rect: Rect, key: str) -> Rect:
        label, at = self.text(f"conduit.{key}"), (rect.x + 2, rect.y + 8)
        painter.text(label, at, painter.styles.label, painter.colors.secondary, room=rect.width)
        return rect.split_top(_LABEL)[1]

    def _paint_priorities(self, model: _Settings, painter: Painter, places: list[Rect]) -> None:
        session, text, colors = self.session, self.text, painter.colors
        for choice, place in zip(model.priorities, places, strict=True):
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

    def _paint_elements(self, model: _Settings, painter: Painter, places: list[Rect]) -> None:
        text, colors = self.text, painter.colors
        for choice, place in zip(model.elements, places, strict=True):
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
