"""The selected Conduit and what can be done with it, in the panel and in the right-click menu."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import Verdict
from stormgate.modes.defense import conduits, links, perks
from stormgate.modes.defense.commands import RemoveLink
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Conduit, Record
from stormgate.modes.defense.stats import Stats, conduit_stats
from stormgate.screens.defense import orders
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import DefensePanel, StampedPanel
from stormgate.screens.defense.panels.frame import panel_places
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.screens.defense.targets import Kind, Target
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import Standing
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_MENU_WIDTH, _MENU_ROW, _MENU_PADDING = 148, 30, 5


def conduit_name(session: Session, conduit: Conduit) -> str:
    key = "legendary" if conduit.legendary else "attuned" if conduit.element else "one"
    return session.text(f"conduit.{key}", element=session.text(f"element.{conduit.element or 'none'}"))


def conduit_icon(conduit: Conduit) -> str:
    return "legendary" if conduit.legendary else conduit.element or "conduit"


def record_line(session: Session, owner: int) -> str:
    record, whole = session.battle.state.records.get(owner, Record()), session.kit.whole
    return session.text("conduit.record", damage=whole(record.damage), kills=whole(record.kills))


class _Handling(NamedTuple):
    name: str
    verdict: Verdict
    reaction: Reaction


def _handlings(session: Session, place: str) -> tuple[_Handling, ...]:
    return tuple(
        _Handling(name, orders.check_handling(session, name), session.reaction(f"{place} {name}"))
        for name in orders.HANDLINGS
    )


def _paint_handling(painter: Painter, session: Session, handling: _Handling, rect: Rect, place: str) -> None:
    name, verdict, in_menu = handling.name, handling.verdict, place == "menu"
    control, label = f"{place} {name}", session.text(f"conduit.{name}")
    about = session.text(
        f"conduit.{name}_tip", share=numbers.percent(session.battle.spec.arsenal.conduit.refund)
    )
    tip = offers.tip(session, session.keyed(label, getattr(session.controls.keys, name)), verdict, about)
    widgets.button(
        painter,
        control,
        rect,
        label,
        partial(orders.handle, session, name, control),
        icon=name if in_menu else None,
        price=verdict.price,
        short=offers.standing(verdict) is Standing.SHORT,
        enabled=verdict.allowed,
        tip=None if in_menu else tip,
        reaction=handling.reaction,
    )


class _Selected(NamedTuple):
    name: str
    icon: str
    element: str | None
    links: int
    stats: Stats
    record: str
    handlings: tuple[_Handling, ...]


class _Overview(NamedTuple):
    built: int
    links: int
    link_limit: int
    next_conduit: Verdict


class Selection(StampedPanel[_Selected | _Overview]):
    tabs = (Tab.CONDUITS, Tab.UPGRADES, Tab.ELEMENTS)

    def build(self) -> _Selected | _Overview:
        session, battle, conduit = self.session, self.battle, self.session.selected
        if conduit is None:
            return _Overview(
                len(self.state.conduits),
                len(battle.world.links),
                perks.link_limit(battle),
                conduits.check_new_conduit(battle),
            )
        return _Selected(
            conduit_name(session, conduit),
            conduit_icon(conduit),
            conduit.element,
            len(links.links_of(battle, conduit.id)),
            conduit_stats(battle, conduit),
            record_line(session, conduit.id),
            _handlings(session, "panel"),
        )

    def paint(self, painter: Painter, model: _Selected | _Overview) -> None:
        rect = panel_places(self.session.layout).selection
        painter.box(rect, painter.colors.backdrop, painter.colors.outline, alpha=0.55)
        head, body = rect.inset(9, 5).split_top(24)
        if isinstance(model, _Selected):
            self._paint_selected(painter, model, head, body)
        else:
            self._paint_overview(painter, model, head, body)

    def _paint_head(
        self, painter: Painter, rect: Rect, icon: str, element: str | None, name: str, count: str
    ) -> None:
        colors, middle = painter.colors, rect.centre[1]
        painter.icon(icon, (rect.x + 9, middle), 18, painter.theme.color(element, colors.energy))
        width = painter.text(count, (rect.right, middle), painter.styles.small, colors.secondary, "right")
        painter.text(
            name, (rect.x + 24, middle), painter.styles.button, colors.text, room=rect.width - width - 32
        )

    def _paint_selected(self, painter: Painter, model: _Selected, head: Rect, body: Rect) -> None:
        text, colors, styles, base = self.text, painter.colors, painter.styles, self.spec.arsenal.conduit
        count = text("conduit.links", count=model.links, most=self.spec.arsenal.link.per_conduit)
        self._paint_head(painter, head, model.icon, model.element, model.name, count)
        figures, body = body.split_top(48)
        for stat, plain, cell in zip(
            UPGRADE_STATS, (base.damage, base.range, base.rate), figures.columns([1] * 3, 4), strict=True
        ):
            value = getattr(model.stats, stat)
            painter.text(
                text(f"upgrade.{stat}"), (cell.x, cell.y + 10), styles.tiny, colors.secondary, room=cell.width
            )
            shown = text(f"upgrade.{stat}_value", value=numbers.decimal(value))
            width = 4 + painter.text(
                shown, (cell.x, cell.y + 29), styles.small_number, colors.text, room=cell.width - 36
            )
            if plain and value != plain:
                change, color = (
                    numbers.change(round(value / plain, 2)),
                    colors.success if value > plain else colors.warning,
                )
                painter.text(
                    f"{change}%", (cell.x + width, cell.y + 30), styles.tiny, color, room=cell.width - width
                )
        record, buttons = body.split_top(20)
        painter.text(
            model.record, (record.x, record.y + 5), styles.small, colors.secondary, room=record.width
        )
        for handling, place in zip(
            model.handlings, buttons.inset(0, 1).columns([1, 1.08, 1.22], gap=4), strict=True
        ):
            _paint_handling(painter, self.session, handling, place, "panel")

    def _paint_overview(self, painter: Painter, model: _Overview, head: Rect, body: Rect) -> None:
        text, colors, styles, verdict = self.text, painter.colors, painter.styles, model.next_conduit
        count = text("hud.of", value=model.built, most=self.spec.arsenal.conduit.limit)
        self._paint_head(painter, head, "conduit", None, text("conduit.many"), count)
        full = verdict.reason == "conduit_limit"
        advice = text("conduit." + ("all_built" if full else "build_next" if model.built else "build_first"))
        painter.paragraph(advice, body.moved(0, 6), styles.body, colors.secondary)
        middle = body.bottom - 15
        if verdict.price and not full:
            width = painter.text(text("conduit.next_price"), (body.x, middle), styles.label, colors.secondary)
            widgets.price_tag(painter, verdict.price, (body.x + width + 8, middle), not verdict.allowed)
        if "links" in self.state.unlocked:
            made = text("conduit.links", count=model.links, most=model.link_limit)
            painter.text(made, (body.right, middle), styles.small, colors.secondary, "right")


class Menu(DefensePanel[tuple[Target, tuple[_Handling, ...]]]):
    def model(self) -> tuple[Target, tuple[_Handling, ...]] | None:
        target = self.session.menu
        return target and (target, _handlings(self.session, "menu") if target.kind is Kind.CONDUIT else ())

    def paint(self, painter: Painter, model: tuple[Target, tuple[_Handling, ...]]) -> None:
        target, handlings = model
        layout, colors, rows = self.session.layout, painter.colors, len(handlings) or 1
        x, y = layout.to_canvas(target.point)
        height = rows * (_MENU_ROW + 3) + 2 * _MENU_PADDING - 3
        beside = target.radius * layout.scale + 10 + _MENU_WIDTH / 2
        side = 1 if x + beside + _MENU_WIDTH / 2 < layout.field.right else -1
        rect = Rect.around((x + side * beside, y), _MENU_WIDTH, height).kept_inside(layout.field.inset(4))
        painter.opacity = painter.ease("appear", 1, start=0.3)
        painter.control("menu backdrop", painter.canvas, self._close)
        painter.control("menu", rect)
        painter.box(rect, colors.bar, colors.charge, corner=10, glow=10)
        places = rect.inset(_MENU_PADDING).rows([1] * rows, gap=3)
        for handling, place in zip(handlings, places, strict=False):
            _paint_handling(painter, self.session, handling, place, "menu")
        if not handlings:
            label = self.text("conduit.unlink")
            widgets.button(
                painter, "menu unlink", places[0], label, partial(self._unlink, target.id), icon="unlink"
            )

    def _unlink(self, link: int) -> None:
        self.session.attempt(RemoveLink(link))
        self._close()

    def _close(self) -> None:
        self.session.menu = None
