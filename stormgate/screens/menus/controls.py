"""Lists each game's actions with their keys and pad buttons, and lets the player change them."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from stormgate.screens.games import GAMES, chosen_game
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.rebinding import Rebinder, Slot
from stormgate.screens.screen import Services
from stormgate.ui import dialogs, widgets
from stormgate.ui.badges import Badge, badge_width, paint_badge
from stormgate.ui.bindings import FIXED, SIDES, Bindable, Side, Table
from stormgate.ui.key_names import key_label
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

_SIZE, _ROW, _GROUP, _TABS = (820, 660), 32, 30, 32
_COLUMNS: tuple[tuple[Side, int], ...] = (("keys", 0), ("keys", 1), ("pad", 0))
_WEIGHTS = (2.3, 1, 1, 1.15)
_CLEARING = ("delete", "backspace")


class _Model(NamedTuple):
    tables: dict[Side, Table]
    waiting: Slot | None
    remark: tuple[str, bool] | None
    hardware: object


class ControlsMenu(Menu[_Model]):
    never_repeated = (*Menu.never_repeated, *_CLEARING)

    def __init__(self, services: Services, host: Host, close: Action) -> None:
        """It opens on the game that is being played."""
        super().__init__(services, close)
        self._host = host
        self._games = {name: game.bindings(services) for name, game in GAMES.items()}
        self._show(chosen_game(services).name)

    def _show(self, game: str) -> None:
        self._game, self._bindings = game, self._games[game]
        self._rebinder = Rebinder(self.services, self._host, self._games, game)
        self._slots = {
            _name(slot): slot
            for action in self._bindings.actions
            for slot in (Slot(action, *at) for at in _COLUMNS)
        }

    @property
    def capturing(self) -> bool:
        return self._rebinder.waiting is not None

    def key(self, key: str) -> bool:
        slot = self._slots.get(self.services.interface.focus.name or "")
        if self.capturing:
            self._rebinder.take(key)
        elif slot and key in _CLEARING:
            self._rebinder.bind(slot, None)
        else:
            return False
        return True

    def model(self) -> _Model:
        hardware, tables = self.services.input, {side: self._bindings.table(side) for side in SIDES}
        basis = hardware.device, hardware.keyboard, hardware.pads.is_playstation
        return _Model(tables, self._rebinder.waiting, self._rebinder.remark, basis)

    def paint(self, painter: Painter, model: _Model) -> None:
        _, body, foot = dialogs.sheet(painter, "controls menu", self.text("controls.title"), _SIZE)
        band, body = body.split_top(_TABS)
        tabs, *columns = band.inset(4, 0).columns(_WEIGHTS, gap=6)
        places = tabs._replace(height=_TABS - 6).columns([1] * len(self._games), gap=6)
        for game, place in zip(self._games, places, strict=True):
            title, show = self.text(f"games.{game}"), partial(self._show, game)
            widgets.chip(
                painter,
                f"controls of {game}",
                place,
                title,
                show,
                chosen=game == self._game,
                color=painter.colors.charge,
            )
        for (side, index), place in zip(_COLUMNS, columns, strict=True):
            label, at = self.text(f"controls.{side}_{index}"), (place.centre[0], place.centre[1])
            painter.text(label, at, painter.styles.caption, painter.colors.secondary, "centre", place.width)
        self._paint_list(painter, body, model)
        self._paint_foot(painter, foot, model)

    def _paint_list(self, painter: Painter, viewport: Rect, model: _Model) -> None:
        colors, actions = painter.colors, self._bindings.actions.values()
        groups = [(group, list(members)) for group, members in groupby(actions, lambda each: each.group)]
        size = viewport.width, len(groups) * _GROUP + len(actions) * _ROW
        with scrolled(painter, "bindings", viewport, size) as rest:
            for group, members in groups:
                band, rest = rest.split_top(_GROUP)
                painter.text(group, (band.x, band.bottom - 12), painter.styles.label, colors.charge)
                painter.box(rest._replace(height=len(members) * _ROW), colors.card)
                for action in members:
                    row, rest = rest.split_top(_ROW)
                    self._paint_row(painter, row.inset(4, 3), action, model, row.overlaps(viewport))

    def _paint_row(self, painter: Painter, rect: Rect, action: Bindable, model: _Model, seen: bool) -> None:
        """Out of sight it leaves only its controls, for the focus to find."""
        colors, (title, *cells) = painter.colors, rect.columns(_WEIGHTS, gap=6)
        if seen:
            at = title.x + 8, title.centre[1]
            painter.text(action.title, at, painter.styles.body, colors.text, room=title.width - 8)
        for (side, index), cell in zip(_COLUMNS, cells, strict=True):
            slot, keys = Slot(action.name, side, index), model.tables[side][action.name]
            key = keys[index] if index < len(keys) else None
            label = key_label(self.text, self.services.input, key)
            spoken = f"{action.title}, {self.text(f'controls.{side}_{index}')}: {label}"
            hover = painter.control(_name(slot), cell, partial(self._rebinder.wait_for, slot), label=spoken)
            if seen:
                usual = getattr(action, side)[index : index + 1] == keys[index : index + 1]
                self._paint_cell(
                    painter, cell, Badge(key, label) if key else None, usual, hover, slot == model.waiting
                )

    def _paint_cell(
        self, painter: Painter, rect: Rect, badge: Badge | None, usual: bool, hover: float, waiting: bool
    ) -> None:
        colors, (x, y) = painter.colors, rect.centre
        border = colors.energy if waiting else colors.outline.towards(colors.charge, 0.7 * hover)
        painter.box(rect, colors.backdrop, border, corner=5, glow=-9 if waiting else 6 * hover)
        if waiting:
            words = self.text("controls.press")
            painter.text(words, (x, y), painter.styles.caption, colors.energy, "centre", rect.width - 8)
            return
        if badge:
            paint_badge(painter, badge, (x - badge_width(painter, badge) / 2, y))
        if badge and badge.key in FIXED:
            painter.icon("lock", (rect.right - 9, y), 10, colors.muted)
        elif not usual:
            painter.box(Rect(rect.right - 11, y - 3, 6, 6), colors.energy, corner=3)

    def _paint_foot(self, painter: Painter, rect: Rect, model: _Model) -> None:
        text, colors, style = self.text, painter.colors, painter.styles.small
        note, first, second = rect.columns([rect.width - 264, 136, 112], gap=8)
        words, warns = model.remark or (self._advice(model.waiting), False)
        top = note.centre[1] - painter.kit.height(words, style, note.width) / 2
        painter.paragraph(
            words, note._replace(y=top, height=0), style, colors.warning if warns else colors.text
        )
        if slot := model.waiting:
            clear = partial(self._rebinder.bind, slot, None)
            widgets.button(painter, "clear binding", first, text("controls.clear"), clear)
            widgets.button(painter, "keep binding", second, text("question.cancel"), self._rebinder.give_up)
        else:
            widgets.button(painter, "reset controls", first, text("controls.reset"), self._ask_to_reset)
            widgets.main_button(
                painter, "close controls", second, text("controls.done"), self.close, colors.energy
            )

    def _advice(self, waiting: Slot | None) -> str:
        text, hardware = self.text, self.services.input
        label = partial(key_label, text, hardware)
        if waiting:
            cancel = label("pad_start" if hardware.device == "pad" else "escape")
            title = self._bindings.actions[waiting.action].title
            return text(f"controls.waiting_{waiting.side}", action=title, cancel=cancel)
        use, clear = ("pad_a", "pad_x") if hardware.device == "pad" else ("enter", "delete")
        key = "controls.advice_mouse" if hardware.device == "mouse" else "controls.advice"
        return text(key, use=label(use), clear=label(clear))

    def _ask_to_reset(self) -> None:
        text = self.text
        yes, no = Option(text("controls.reset"), self._rebinder.reset), Option(text("question.cancel"))
        self._host.ask(Question(text("controls.reset_title"), text("controls.reset_body"), yes, no, True))


def _name(slot: Slot) -> str:
    return f"bind {slot.action} {slot.side} {slot.place}"
