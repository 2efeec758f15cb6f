"""The Elements tab: each is bought once, then given to Conduits."""

from functools import partial

from stormgate.match.commands import Verdict
from stormgate.modes.defense.commands import Attune, BuyElement
from stormgate.modes.defense.stats import Stats, conduit_stats
from stormgate.screens.defense import describe, orders, previews
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import StampedPanel
from stormgate.screens.defense.panels.frame import panel_places
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import Card, Standing, paint_card
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.widgets import Reaction

_LINES = 3


def _verdict(session: Session, element: str | None) -> Verdict:
    owned = element is None or element in session.battle.state.holdings.elements
    return session.match.check(
        Attune(orders.subject(session), element) if owned else BuyElement(str(element))
    )


def element_tip(session: Session, element: str | None) -> Tip:
    text, battle, conduit, key = session.text, session.battle, session.selected, element or "none"
    lines = [text(f"element.{key}_about")]
    if element:
        lines.append(", ".join(describe.element_effects(text, battle.spec, element)))

    def worth(stats: Stats) -> str:
        return text("element.worth", damage=numbers.decimal(stats.damage), range=numbers.decimal(stats.range))

    if conduit and conduit.element != element and not conduit.legendary:
        lines.append(text("tip.current", value=worth(conduit_stats(battle, conduit))))
        lines.append(text("tip.next", value=worth(previews.attuned(battle, conduit, element))))
    if element is None or element in battle.state.holdings.elements:
        lines.append(text("tip.shift_for_all" if conduit else "tip.for_all"))
    title = session.keyed(text(f"element.{key}"), session.controls.keys.elements.get(key, ()))
    return offers.tip(session, title, _verdict(session, element), *lines)


# The card, and for an element that is owned, the verdict on giving it to all and the last click on that.
_Element = tuple[str, Card, Verdict | None, Reaction]


class ElementsTab(StampedPanel[tuple[_Element, ...]]):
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
            card = card._replace(corner=text("hud.of", value=count, most=len(self.state.conduits)))
        if verdict.reason == "already_attuned":
            card = card._replace(standing=Standing.ACTIVE)
        for_all = session.match.check(Attune(None, name)) if owned and session.selected else None
        return name, card, for_all, session.reaction(f"all {name}")

    def paint(self, painter: Painter, model: tuple[_Element, ...]) -> None:
        session, label = self.session, self.text("upgrade.all")
        places = panel_places(session.layout).beside_selection.columns([1] * len(model), gap=6)
        for (name, card, for_all, reaction), place in zip(model, places, strict=True):
            rest = paint_card(
                painter, place, card, partial(orders.attune, session, name, card.name), painter.colors.charge
            )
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
