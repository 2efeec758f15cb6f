"""The Elements tab: each is bought once, then given to Conduits."""

from functools import partial

from stormgate.match.commands import Verdict
from stormgate.modes.defense.commands import Attune, BuyElement
from stormgate.modes.defense.stats import Stats, conduit_stats
from stormgate.screens.defense import describe, network, orders, previews
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.frame import row_places
from stormgate.screens.defense.panels.tray import Block, Tile
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import Card, Standing, paint_card, roomy_height
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_LINES, _ALL_BUTTON = 3, 23


def _verdict(session: Session, element: str | None) -> Verdict:
    owned = element is None or element in session.battle.state.holdings.elements
    return session.match.check(
        Attune(orders.subject(session), element) if owned else BuyElement(str(element))
    )


def element_tip(session: Session, element: str | None) -> Tip:
    text, battle, conduit, key = session.text, session.battle, session.selected, element or "none"
    lines = [text(f"element.{key}_about")]
    if element:
        lines.append(text.listed(describe.element_effects(text, battle.spec, element)))

    def worth(stats: Stats) -> str:
        return text("element.worth", damage=numbers.decimal(stats.damage), range=numbers.decimal(stats.range))

    if conduit and conduit.element != element and not (conduit.legendary or conduit.hammer):
        lines.append(text("tip.current", value=worth(conduit_stats(battle, conduit))))
        lines.append(text("tip.next", value=worth(previews.attuned(battle, conduit, element))))
    lines += network.changes_by(session, element)
    if element is None or element in battle.state.holdings.elements:
        lines.append(text("tip.shift_for_all" if conduit else "tip.for_all"))
    title = session.keyed(text(f"element.{key}"), f"elements.{key}")
    return offers.tip(session, title, _verdict(session, element), *lines)


# The card, and for an element that is owned, the verdict on giving it to all and the last click on that.
_Element = tuple[str, Card, Verdict | None, Reaction]


class ElementsTab(Block[tuple[_Element, ...]]):
    tabs = (Tab.ELEMENTS,)

    def build(self) -> tuple[_Element, ...]:
        return tuple(map(self._element, self.spec.arsenal.elements))

    def _element(self, name: str) -> _Element:
        session, text, theme = self.session, self.text, self.session.kit.theme
        verdict, owned = _verdict(session, name), name in self.state.holdings.elements
        card = offers.offer(
            session,
            f"element {name}",
            verdict,
            (name, theme.color(name, theme.colors.text)),
            text(f"element.{name}"),
            (*describe.element_effects(text, self.spec, name), *[""] * _LINES)[:_LINES],
            element_tip(session, name),
            verb="unlock" if not owned else "attune" if session.selected else "attune_all",
        )
        if owned:
            count = sum(conduit.element == name for conduit in self.state.conduits.values())
            most = sum(not conduit.hammer for conduit in self.state.conduits.values())
            card = card._replace(corner=text("hud.of", value=count, most=most))
        if verdict.reason == "already_attuned":
            card = card._replace(standing=Standing.ACTIVE)
        for_all = session.match.check(Attune(None, name)) if owned and session.selected else None
        return name, card, for_all, session.reaction(f"all {name}")

    def places_in_row(self, model: tuple[_Element, ...]) -> list[Rect]:
        return row_places(self.session.layout).beside_selection.columns([1] * len(model), gap=6)

    def tiles(self, model: tuple[_Element, ...], width: float) -> list[Tile]:
        tiles = []
        for name, card, for_all, reaction in model:
            # In a row the blank lines keep the prices level.
            shown = card if self.in_row else card._replace(lines=tuple(filter(None, card.lines)))
            paint = partial(self._paint_element, (name, shown, for_all, reaction))
            tiles.append(Tile(roomy_height(shown) + _ALL_BUTTON * bool(for_all), paint))
        return tiles

    def _paint_element(self, element: _Element, painter: Painter, rect: Rect) -> None:
        session, label, (name, card, for_all, reaction) = self.session, self.text("upgrade.all"), element
        action = partial(orders.attune, session, name, card.name)
        rest = paint_card(painter, rect, card, action, painter.colors.charge)
        if for_all:
            widgets.button(
                painter,
                f"all {name}",
                rest.inset(-3, 0),
                label,
                partial(session.attempt, Attune(None, name), f"all {name}"),
                enabled=for_all.allowed,
                tip=offers.tip(session, label, for_all, self.text("element.all_tip")),
                reaction=reaction,
            )
