"""The row that stays when the panel is collapsed: its tabs, undo, prestige and the arrow."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import Verdict
from stormgate.modes.defense.commands import Undo
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import DockedPanel, StampedPanel
from stormgate.screens.defense.panels.frame import bar_places
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_ICONS = {Tab.CONDUITS: "conduit", Tab.UPGRADES: "upgrade", Tab.ELEMENTS: "fire", Tab.MASTERY: "resonance"}


class _Tabs(NamedTuple):
    showing: Tab | None
    unlocked: frozenset[Tab]
    news: frozenset[Tab]


class TabBar(DockedPanel[_Tabs]):
    def model(self) -> _Tabs:
        tabs = self.session.tabs
        return _Tabs(tabs.showing, tabs.unlocked, frozenset(tabs.news))

    def paint(self, painter: Painter, model: _Tabs) -> None:
        session, places = self.session, bar_places(self.session.layout)
        for tab, place in zip(Tab, places.tabs.columns([1] * len(Tab), gap=4), strict=True):
            self._paint_tab(painter, place, tab, model)
        title = self.text("tab.collapse" if model.showing else "tab.expand")
        tip, icon = Tip(session.keyed(title, self.keys.collapse), ""), "down" if model.showing else "up"
        widgets.button(painter, "collapse", places.collapse, "", session.toggle_panel, icon=icon, tip=tip)

    def _paint_tab(self, painter: Painter, rect: Rect, tab: Tab, model: _Tabs) -> None:
        """A locked tab opens all the same, to show what is coming and how far off it is."""
        session, text, colors = self.session, self.text, painter.colors
        unlocked, news, label = tab in model.unlocked, tab in model.news, text(f"tab.{tab}")
        wait = (
            ""
            if unlocked
            else text(
                "tab.mastery_locked" if tab is Tab.MASTERY else "tab.locked",
                wave=session.tabs.first_wave(tab),
            )
        )
        tip = Tip(session.keyed(label, self.keys.tabs.get(tab, ())), text(f"tab.{tab}_tip"), wait)
        border = colors.charge if news or tab is model.showing else colors.outline
        rect = widgets.card(
            painter, f"tab {tab}", rect, border, partial(session.open_tab, tab), tip, glow=-12 * news
        )
        painter.box(
            rect.inset(1), colors.charge, alpha=0.2 * painter.ease(f"{tab} open", tab is model.showing)
        )
        awake = painter.ease(f"{tab} unlocked", unlocked, painter.theme.seconds.warning)
        middle = rect.centre[1]
        painter.icon(
            _ICONS[tab] if unlocked else "lock",
            (rect.x + 15, middle),
            15,
            colors.muted.towards(colors.charge, awake),
        )
        painter.text(
            label,
            (rect.x + 27, middle),
            painter.styles.label,
            colors.muted.towards(colors.text, awake),
            room=rect.width - 33,
        )
        if news:
            painter.box(
                Rect(rect.right - 8, rect.y - 3, 10, 10), colors.energy, colors.energy, corner=5, glow=-8
            )


class _Extras(NamedTuple):
    undo: Verdict
    last_purchase: str
    reaction: Reaction
    prestige: bool | None  # None until it is teased


class BarExtras(StampedPanel[_Extras]):
    def build(self) -> _Extras:
        state, session = self.state, self.session
        last = self.text(f"undo.{state.purchases[-1].command}") if state.purchases else ""
        teased = "prestige_teaser" in state.unlocked or "prestige" in state.unlocked
        return _Extras(
            session.match.check(Undo()),
            last,
            session.reaction("undo"),
            "prestige" in state.unlocked if teased else None,
        )

    def paint(self, painter: Painter, model: _Extras) -> None:
        session, text, colors, places = (
            self.session,
            self.text,
            painter.colors,
            bar_places(self.session.layout),
        )
        lines = text("undo.tip"), text("undo.next", purchase=model.last_purchase) * model.undo.allowed
        widgets.button(
            painter,
            "undo",
            places.undo,
            text("undo.title"),
            partial(session.attempt, Undo(), "undo"),
            icon="undo",
            enabled=model.undo.allowed,
            tip=offers.tip(session, session.keyed(text("undo.title"), self.keys.undo), model.undo, *lines),
            reaction=model.reaction,
        )
        if model.prestige is None:
            return
        label, action = text("prestige.title"), partial(session.open_dialog, Dialog.PRESTIGE)
        tip = Tip(label, text("prestige.tip"))
        if model.prestige:
            widgets.main_button(painter, "prestige", places.prestige, label, action, colors.resonance, tip)
        else:
            widgets.button(
                painter, "prestige", places.prestige, label, action, icon="lock", enabled=False, tip=tip
            )
