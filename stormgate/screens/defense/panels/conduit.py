"""The selected Conduit and what can be done with it, in the panel and in the right-click menu."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import Command, Price, Verdict
from stormgate.modes.defense import conduits, links
from stormgate.modes.defense.commands import RemoveLink, SellConduit
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.frame import panel_places
from stormgate.screens.defense.session import Purpose, Session
from stormgate.screens.defense.targets import Kind, Target
from stormgate.ui import numbers, widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import NO_REACTION, Reaction

_MENU_WIDTH, _MENU_ROW, _MENU_PADDING = 148, 30, 5


class _Offer(NamedTuple):
    name: str
    subject: int
    verdict: Verdict
    reaction: Reaction


def _offers(session: Session, conduit: int, place: str) -> tuple[_Offer, ...]:
    battle = session.battle
    verdicts = {
        "link": links.check_new_link(battle),
        "move": battle.afford(conduits.move_price(battle)),
        "sell": session.match.check(SellConduit(conduit)),
    }
    return tuple(
        _Offer(name, conduit, verdict, session.reactions.get(f"{place} {name}", NO_REACTION))
        for name, verdict in verdicts.items()
    )


def _take(session: Session, offer: _Offer, control: str) -> None:
    commands: dict[str, Command] = {"sell": SellConduit(offer.subject), "unlink": RemoveLink(offer.subject)}
    if offer.name in commands:
        session.attempt(commands[offer.name])
        session.menu = None
    elif offer.verdict.allowed:
        session.pick_up(offer.subject, Purpose.MOVE if offer.name == "move" else Purpose.LINK)
    else:
        session.react(offer.verdict, control)


def _paint_offer(
    painter: Painter, session: Session, offer: _Offer, rect: Rect, place: str, tip: Tip | None
) -> None:
    control = f"{place} {offer.name}"
    widgets.button(
        painter,
        control,
        rect,
        session.text(f"conduit.{offer.name}"),
        partial(_take, session, offer, control),
        icon=offer.name,
        price=offer.verdict.price,
        enabled=offer.verdict.allowed,
        tip=tip,
        reaction=offer.reaction,
    )


class _Selection(NamedTuple):
    built: int
    next_price: Verdict
    links: int = 0
    offers: tuple[_Offer, ...] = ()


class ConduitCard(DefensePanel[_Selection]):
    def model(self) -> _Selection:
        battle, selected = self.battle, self.session.selected
        summary = len(self.state.conduits), conduits.check_new_conduit(battle)
        if selected is None:
            return _Selection(*summary)
        return _Selection(
            *summary, len(links.links_of(battle, selected.id)), _offers(self.session, selected.id, "panel")
        )

    def paint(self, painter: Painter, model: _Selection) -> None:
        colors, styles, text = painter.colors, painter.styles, self.text
        rect = panel_places(self.session.layout).conduit
        title, upper, lower = rect.rows([24, 30, 30], gap=5)
        middle = title.centre[1]
        painter.icon("conduit", (title.x + 11, middle), 22, colors.charge if model.offers else colors.energy)
        name = text("conduit.one" if model.offers else "conduit.many")
        painter.text(name, (title.x + 29, middle), styles.heading, colors.text, room=130)
        if model.offers:
            count = text("conduit.links", count=model.links, most=self.spec.arsenal.link.per_conduit)
            self._paint_offers(painter, model.offers, [upper, *lower.columns([1, 1], gap=5)])
        else:
            count = text("conduit.count", count=model.built)
            full = model.next_price.reason == "conduit_limit"
            advice = text(
                "conduit." + ("all_built" if full else "build_next" if model.built else "build_first")
            )
            painter.paragraph(advice, upper.moved(0, 4), styles.small, colors.secondary)
            if not full:
                self._paint_price(painter, model.next_price.price, not model.next_price.allowed, lower)
        painter.text(count, (title.right, middle), styles.small, colors.secondary, "right")

    def _paint_offers(self, painter: Painter, offers: tuple[_Offer, ...], places: list[Rect]) -> None:
        share = numbers.whole(100 * self.spec.arsenal.conduit.refund)
        for offer, place in zip(offers, places, strict=True):
            about = self.session.reason(offer.verdict) or self.text(f"conduit.{offer.name}_tip", share=share)
            _paint_offer(
                painter, self.session, offer, place, "panel", Tip(self.text(f"conduit.{offer.name}"), about)
            )

    def _paint_price(self, painter: Painter, price: Price | None, short: bool, rect: Rect) -> None:
        if price:
            label, middle = self.text("conduit.next_price"), rect.centre[1]
            width = painter.text(label, (rect.x, middle), painter.styles.label, painter.colors.secondary)
            widgets.price_tag(painter, price, (rect.x + width + 8, middle), short)


class Menu(DefensePanel[tuple[Target, tuple[_Offer, ...]]]):
    def model(self) -> tuple[Target, tuple[_Offer, ...]] | None:
        target = self.session.menu
        if target is None:
            return None
        if target.kind is Kind.CONDUIT:
            return target, _offers(self.session, target.id, "menu")
        return target, (
            _Offer("unlink", target.id, self.session.match.check(RemoveLink(target.id)), NO_REACTION),
        )

    def paint(self, painter: Painter, model: tuple[Target, tuple[_Offer, ...]]) -> None:
        target, offers = model
        layout, colors = self.session.layout, painter.colors
        x, y = layout.to_canvas(target.point)
        height = len(offers) * (_MENU_ROW + 3) + 2 * _MENU_PADDING - 3
        beside = target.radius * layout.scale + 10 + _MENU_WIDTH / 2
        side = 1 if x + beside + _MENU_WIDTH / 2 < layout.field.right else -1
        rect = Rect.around((x + side * beside, y), _MENU_WIDTH, height).kept_inside(layout.field.inset(4))
        painter.opacity = painter.ease("appear", 1, start=0.3)
        painter.control("menu backdrop", painter.canvas, self._close)
        painter.control("menu", rect)
        painter.box(rect, colors.bar, colors.charge, corner=10, glow=10)
        for offer, place in zip(
            offers, rect.inset(_MENU_PADDING).rows([1] * len(offers), gap=3), strict=True
        ):
            _paint_offer(painter, self.session, offer, place, "menu", None)

    def _close(self) -> None:
        self.session.menu = None
