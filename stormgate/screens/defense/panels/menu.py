"""The menu of a junction, a Conduit or a Link."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import Verdict
from stormgate.modes.defense import conduits
from stormgate.modes.defense.commands import PlaceConduit, PlaceHammer, RemoveLink
from stormgate.modes.defense.stats import conduit_stats
from stormgate.screens.defense import network, orders
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.handling import handlings
from stormgate.screens.defense.targets import Kind, Target
from stormgate.ui import widgets
from stormgate.ui.cards import Standing
from stormgate.ui.measure import button_room
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_WIDTH, _ROW, _GAP, _PADDING = 148, 30, 3, 5


class _Entry(NamedTuple):
    name: str  # and its icon
    label: str
    verdict: Verdict
    # What it would break.
    warning: str = ""

    @property
    def control(self) -> str:
        return f"menu {self.name}"


class _Shown(NamedTuple):
    target: Target
    entries: tuple[_Entry, ...]
    reactions: tuple[widgets.Reaction, ...]
    # The range of what the entry under the mouse or the focus would build.
    reach: float | None


class Menu(DefensePanel[_Shown]):
    def model(self) -> _Shown | None:
        target = self.session.menu
        if target is None:
            return None
        entries = self._entries(target)
        reactions = tuple(self.session.reaction(entry.control) for entry in entries)
        return _Shown(target, entries, reactions, self._reach(target))

    def _entries(self, target: Target) -> tuple[_Entry, ...]:
        session, text, check = self.session, self.text, self.session.match.check
        if target.kind is Kind.CONDUIT:
            return tuple(
                _Entry(one.name, one.label, one.verdict, one.warning) for one in handlings(session, "menu")
            )
        if target.kind is Kind.JUNCTION:
            # The focus starts on the first, and a Conduit needs no menu.
            return (
                _Entry("hammer", text("conduit.hammer"), check(PlaceHammer(target.id))),
                _Entry("conduit", text("conduit.one"), check(PlaceConduit(target.id))),
            )
        warning = network.breakage(session, [target.id])
        return (_Entry("unlink", text("conduit.unlink"), check(RemoveLink(target.id)), warning),)

    def _reach(self, target: Target) -> float | None:
        interface = self.session.services.interface
        control = interface.focus.control or interface.hovered
        if control is None or target.kind is not Kind.JUNCTION:
            return None
        plans = {"menu conduit": conduits.plain_conduit(target.id), "menu hammer": network.unbuilt_hammer()}
        return conduit_stats(self.battle, plans[control.name]).range if control.name in plans else None

    def paint(self, painter: Painter, model: _Shown) -> None:
        layout, colors, kit, rows = self.session.layout, painter.colors, painter.kit, len(model.entries)
        x, y = layout.to_canvas(model.target.point)
        if model.reach:
            radius = model.reach * layout.scale
            with painter.clipped(layout.field):
                ring = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
                painter.box(ring, colors.charge, colors.charge, alpha=0.06, corner=radius, thickness=1.5)
        needs = (
            button_room(kit, entry.label, True, entry.verdict.price.amount if entry.verdict.price else None)
            for entry in model.entries
        )
        width = max(round(max(needs)) + 2 * _PADDING + 6, _WIDTH)
        height = rows * (_ROW + _GAP) + 2 * _PADDING - _GAP
        beside = model.target.radius * layout.scale + 10 + width / 2
        side = 1 if x + beside + width / 2 < layout.field.right else -1
        rect = Rect.around((x + side * beside, y), width, height).kept_inside(layout.field.inset(4))
        painter.opacity = painter.ease("appear", 1, start=0.3)
        painter.backdrop("menu", self._close)
        painter.control("menu", rect)
        painter.box(rect, colors.bar, colors.charge, corner=10, glow=10)
        for entry, place in zip(model.entries, rect.inset(_PADDING).rows([1] * rows, _GAP), strict=True):
            self._paint_entry(painter, place, entry, model.target)

    def _paint_entry(self, painter: Painter, rect: Rect, entry: _Entry, target: Target) -> None:
        standing, warning = (
            offers.standing(entry.verdict),
            self.session.reason(entry.verdict) or entry.warning,
        )
        widgets.button(
            painter,
            entry.control,
            rect,
            entry.label,
            partial(self._choose, entry, target),
            icon="lock" if standing is Standing.LOCKED else entry.name,
            price=entry.verdict.price,
            short=standing is Standing.SHORT,
            enabled=entry.verdict.allowed,
            tip=Tip(entry.label, "", warning) if warning else None,
            reaction=self.session.reaction(entry.control),
        )

    def _choose(self, entry: _Entry, target: Target) -> None:
        if target.kind is Kind.CONDUIT:
            orders.handle(self.session, entry.name, entry.control)
        elif target.kind is Kind.JUNCTION:
            place = PlaceHammer if entry.name == "hammer" else PlaceConduit
            orders.build(self.session, place(target.id), entry.control)
        else:
            self.session.attempt(RemoveLink(target.id))
            self._close()

    def _close(self) -> None:
        self.session.menu = None
