"""The row that stays when the panel is collapsed: its tabs, undo, prestige and the arrow."""

from functools import partial
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.match.commands import Verdict
from stormgate.modes.defense.commands import Undo
from stormgate.screens.defense.layout import Form
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.bar_places import (
    BEFORE_WORDS,
    PRESTIGE_LABEL,
    UNDO_LABEL,
    bar_places,
    is_named,
    tab_places,
    tab_style,
)
from stormgate.screens.defense.panels.base import DockedPanel, StampedPanel
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_ICONS = {Tab.CONDUITS: "conduit", Tab.UPGRADES: "upgrade", Tab.ELEMENTS: "fire", Tab.MASTERY: "resonance"}


def paint_bare_icon(painter: Painter, rect: Rect, icon: str, color: Color, locked: bool) -> None:
    """With no name beside it, a lock in its place would not say what is locked."""
    x, y = rect.centre
    painter.icon(icon, (x - 3 * locked, y - locked), 15, color)
    if locked:
        painter.icon("lock", (x + 8, y + 5), 10, painter.colors.text)


class _Tabs(NamedTuple):
    showing: Tab | None
    unlocked: frozenset[Tab]
    news: frozenset[Tab]


class TabBar(DockedPanel[_Tabs]):
    def model(self) -> _Tabs:
        tabs = self.session.tabs
        return _Tabs(tabs.showing, tabs.unlocked, frozenset(tabs.news))

    def paint(self, painter: Painter, model: _Tabs) -> None:
        session, places = self.session, bar_places(self.session)
        for tab, place in zip(Tab, tab_places(session, model.showing), strict=True):
            self._paint_tab(painter, place, tab, model)
        title = self.text("tab.collapse" if model.showing else "tab.expand")
        arrows = ("right", "left") if session.layout.form is Form.DRAWER else ("up", "down")
        tip, icon = Tip(session.keyed(title, "collapse"), ""), arrows[bool(model.showing)]
        widgets.button(painter, "collapse", places.collapse, "", session.toggle_panel, icon=icon, tip=tip)

    def _paint_tab(self, painter: Painter, rect: Rect, tab: Tab, model: _Tabs) -> None:
        """A locked tab opens all the same, to show what is coming and how far off it is."""
        session, text, colors = self.session, self.text, painter.colors
        unlocked, news, label = tab in model.unlocked, tab in model.news, text(f"tab.{tab}")
        if session.match.setup.trial:
            reason = "refusal.not_in_trial"
        else:
            reason = "tab.mastery_locked" if tab is Tab.MASTERY else "tab.locked"
        wait = "" if unlocked else text(reason, wave=session.tabs.first_wave(tab))
        tip = Tip(session.keyed(label, f"tabs.{tab}"), text(f"tab.{tab}_tip"), wait)
        border = colors.charge if news or tab is model.showing else colors.outline
        action, is_open = partial(session.open_tab, tab), tab is model.showing
        rect = widgets.card(
            painter, f"tab {tab}", rect, border, action, tip, glow=-12 * news, label=label, chosen=is_open
        )
        if opened := painter.ease(f"{tab} open", is_open):
            painter.box(rect.inset(1), colors.charge, alpha=0.2 * opened)
            mark = Rect(rect.x + 6, rect.bottom - 4, rect.width - 12, 3)
            painter.box(mark, colors.charge, alpha=opened, corner=1.5)
        awake = painter.ease(f"{tab} unlocked", unlocked, painter.theme.seconds.warning)
        folds, middle = bar_places(session).folds, rect.centre[1]
        dim = colors.secondary if is_open else colors.muted
        if is_named(tab, model.showing, folds):
            icon = _ICONS[tab] if unlocked else "lock"
            painter.icon(icon, (rect.x + 15, middle), 15, dim.towards(colors.charge, awake))
            style, room = tab_style(session, folds), rect.width - BEFORE_WORDS - 6
            painter.text(
                label, (rect.x + BEFORE_WORDS, middle), style, dim.towards(colors.text, awake), room=room
            )
        else:
            paint_bare_icon(painter, rect, _ICONS[tab], dim.towards(colors.charge, awake), not unlocked)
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
            bar_places(self.session),
        )
        lines = text("undo.tip"), text("undo.next", purchase=model.last_purchase) * model.undo.allowed
        widgets.button(
            painter,
            "undo",
            places.undo,
            "" if UNDO_LABEL in places.folds else text("undo.title"),
            partial(session.attempt, Undo(), "undo"),
            icon="undo",
            enabled=model.undo.allowed,
            tip=offers.tip(session, session.keyed(text("undo.title"), "undo"), model.undo, *lines),
            reaction=model.reaction,
        )
        if model.prestige is None:
            return
        label, action = text("prestige.title"), partial(session.open_dialog, Dialog.PRESTIGE)
        tip = Tip(label, text("prestige.tip"))
        rect, bare = places.prestige, PRESTIGE_LABEL in places.folds
        if model.prestige:
            widgets.main_button(
                painter, "prestige", rect, "" if bare else label, action, colors.resonance, tip
            )
        elif bare:
            rect = widgets.card(painter, "prestige", rect, colors.outline, action, tip)
        else:
            widgets.button(painter, "prestige", rect, label, action, icon="lock", enabled=False, tip=tip)
        if bare:
            ink = colors.ink if model.prestige else colors.muted
            paint_bare_icon(painter, rect, "prestige", ink, not model.prestige)
