"""Switches packs on and off, and puts them in order."""

from functools import partial
from typing import NamedTuple

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.saved import BadSave
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.pack_row import SQUARE, Row, RowActions, paint_row
from stormgate.screens.notice import brief
from stormgate.screens.screen import Services
from stormgate.storage import file_manager
from stormgate.storage.packs import RULES, Pack, PackShelf
from stormgate.storage.problems import cause_of
from stormgate.ui import widgets
from stormgate.ui.input import WHEEL_DOWN, WHEEL_UP
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

_WIDTH, _PADDING, _HEAD, _FOOT = 820, 30, 78, 160
_ROW, _GAP, _BUTTON = 62, 8, 170
_PAGE = 5
_TURNS = {WHEEL_UP: -1, "page_up": -1, WHEEL_DOWN: 1, "page_down": 1}
_LOOK_SECONDS = 1.0


class _Model(NamedTuple):
    rows: tuple[Row, ...]
    page: int


class PacksMenu(Menu[_Model]):
    """The list runs from the top pack down, and the setting from the bottom one up, as --pack does."""

    def __init__(self, services: Services, host: Host, shelf: PackShelf, in_run: bool, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._shelf = shelf
        self._in_run = in_run
        self._saved = list(reversed(services.settings.values.packs))
        self._on = set(self._saved)
        self._faults = dict(shelf.left_out)
        self._packs: list[Pack] = []
        self._page = 0
        shelf.make_folder()
        self._look()

    def _look(self) -> None:
        """A row keeps its place, so that nothing moves from under the mouse."""
        listed = [pack.id for pack in self._packs] or self._saved
        kept = {*self._saved, *self._on}
        self._packs = [pack for pack in self._shelf.packs(listed) if pack.folder or pack.id in kept]
        self._looked_at = self.services.stage.now

    @property
    def _chosen(self) -> list[str]:
        return [pack.id for pack in self._packs if pack.id in self._on]

    @property
    def _pages(self) -> int:
        return max(-(-len(self._packs) // _PAGE), 1)

    def model(self) -> _Model:
        # So that a pack shows up as soon as it is dropped into the folder.
        if self.services.stage.now > self._looked_at + _LOOK_SECONDS:
            self._look()
        self._page = min(self._page, self._pages - 1)
        return _Model(tuple(map(self._row, self._packs)), self._page)

    def _row(self, pack: Pack) -> Row:
        chosen, on = self._chosen, pack.id in self._on
        moves = (pack.id != chosen[0], pack.id != chosen[-1]) if on and chosen[1:] else None
        return Row(pack, on, pack.refusal or self._faults.get(pack.id), moves)

    def paint(self, painter: Painter, model: _Model) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        size = _WIDTH, 2 * _PADDING + _HEAD + _PAGE * (_ROW + _GAP) + _FOOT
        body = widgets.dialog(painter, "packs menu", size, colors.charge).inset(_PADDING)
        painter.text(text("packs.title"), (body.x, body.y + 12), styles.title, colors.text)
        about = text("packs.about")
        painter.text(about, (body.x, body.y + 50), styles.body, colors.secondary, room=body.width)
        top = body.y + _HEAD
        for row in model.rows[model.page * _PAGE :][:_PAGE]:
            paint_row(painter, text, Rect(body.x, top, body.width, _ROW), row, self._actions(row.pack))
            top += _ROW + _GAP
        foot = Rect(body.x, body.bottom - _FOOT, body.width, _FOOT)
        if top < foot.y - _ROW:
            painter.box(room := Rect(body.x, top, body.width, foot.y - _GAP - top), None, colors.outline)
            painter.text(
                text("packs.room"), room.centre, styles.body, colors.muted, "centre", room.width - 32
            )
        if self._pages > 1:
            self._paint_pages(painter, Rect(body.right - _BUTTON, body.y - 4, _BUTTON, SQUARE))
        self._paint_foot(painter, foot, any(row.on and RULES in row.pack.changes for row in model.rows))

    def _actions(self, pack: Pack) -> RowActions:
        copy = partial(self._copy, pack) if pack.shipped and self._shelf.folder else None
        up, down = (partial(self._move, pack.id, step) for step in (-1, 1))
        return RowActions(partial(self._toggle, pack.id), up, down, copy)

    def _paint_pages(self, painter: Painter, rect: Rect) -> None:
        back, count, on = rect.columns([1, 3, 1])
        label = self.text("packs.page", page=self._page + 1, pages=self._pages)
        for name, place, step, icon in (("earlier packs", back, -1, "left"), ("later packs", on, 1, "right")):
            free = 0 <= self._page + step < self._pages
            widgets.button(painter, name, place, "", partial(self._turn, step), icon=icon, enabled=free)
        painter.text(label, count.centre, painter.styles.body, painter.colors.text, "centre", count.width)

    def _paint_foot(self, painter: Painter, rect: Rect, new_rules: bool) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        if folder := self._shelf.folder:
            show = Rect(rect.right - _BUTTON, rect.y + 10, _BUTTON, 36)
            painter.text(text("packs.folder"), (rect.x, rect.y + 16), styles.label, colors.charge)
            room = show.x - rect.x - 16
            painter.text(str(folder), (rect.x, rect.y + 38), styles.body, colors.text, room=room)
            widgets.button(painter, "open packs folder", show, text("packs.open_folder"), self._show_folder)
        if fixed := self._shelf.fixed:
            note = text("packs.fixed", packs=", ".join(pack.name for pack in fixed))
            painter.text(note, (rect.x, rect.y + 68), styles.small, colors.muted, room=rect.width)
        if new_rules:
            note = text("packs.new_rules")
            painter.text(note, (rect.x, rect.y + 91), styles.small, colors.energy, room=rect.width)
        apply = Rect(rect.right - _BUTTON, rect.bottom - 44, _BUTTON, 44)
        back = apply.moved(-_BUTTON - 12)
        note = text("packs.leaves_run" if self._in_run else "packs.at_once")
        painter.text(note, (rect.x, apply.centre[1]), styles.small, colors.muted, room=back.x - rect.x - 16)
        widgets.button(painter, "close packs", back, text("question.cancel"), self.close)
        widgets.main_button(painter, "apply packs", apply, text("packs.apply"), self.accept, colors.energy)

    def key(self, key: str) -> bool:
        if key in _TURNS:
            self._turn(_TURNS[key])
        return key in _TURNS

    def accept(self) -> None:
        chosen, text = tuple(reversed(self._chosen)), self.text
        library, self._faults = self._shelf.trial(chosen)
        use = partial(self._host.use_packs, chosen)
        if self._faults:
            id_, cause = next(iter(self._faults.items()))
            self._page = [pack.id for pack in self._packs].index(id_) // _PAGE
            self._refuse(id_, cause)
        elif self._shelf.is_laid(library):
            self._shelf.left_out = {}
            self.services.settings.change(packs=chosen)
            self.close()
        elif mistakes := self._shelf.judge(library):
            # In a --pack or the game's own files. A change of packs would lose their last good versions.
            self._refuse(str(mistakes[0].origin), mistakes[0].message)
        elif warning := self._warning(library):
            go_on, back = Option(text("packs.apply"), use), Option(text("question.back"))
            self._host.ask(Question(text("packs.run_title"), warning, go_on, back, grave=True))
        else:
            use()

    def _refuse(self, culprit: str, cause: str) -> None:
        body = self.text("packs.refused", pack=culprit, cause=brief(cause))
        self._tell("packs.refused_title", body, grave=True)

    def _warning(self, library: Library) -> str | None:
        """Of what those packs would do to the saved run."""
        self._host.save()
        run = self.services.saves.run(DEFENSE.name)
        if not run or DefenseSpec.load(library) == DefenseSpec.load(self.services.library):
            return None
        summary = runs.summary(self.text, run)
        try:
            DEFENSE.resume(library, run, EventBus()).close()
        except BadSave as error:
            return self.text("packs.strands", run=summary, cause=brief(error.cause))
        return self.text("packs.changes_run", run=summary)

    def _toggle(self, id_: str) -> None:
        self._on ^= {id_}
        self._faults.pop(id_, None)

    def _move(self, id_: str, step: int) -> None:
        """Changes places with the next pack that is on, and stays in view."""
        chosen, ids = self._chosen, [pack.id for pack in self._packs]
        if 0 <= (place := chosen.index(id_) + step) < len(chosen):
            here, there = ids.index(id_), ids.index(chosen[place])
            self._packs[here], self._packs[there] = self._packs[there], self._packs[here]
            self._page = there // _PAGE

    def _turn(self, step: int) -> None:
        self._page = min(max(self._page + step, 0), self._pages - 1)

    def _show_folder(self) -> None:
        self._shelf.make_folder()
        if (folder := self._shelf.folder) and not file_manager.show_folder(folder):
            self._tell("packs.folder", self.text("packs.not_opened", folder=folder), grave=True)

    def _copy(self, pack: Pack) -> None:
        try:
            folder = self._shelf.copy(pack)
        except OSError as error:
            cause = cause_of(error)
            self._tell("packs.not_copied_title", self.text("packs.not_copied", cause=cause), grave=True)
        else:
            self._tell("packs.copied_title", self.text("packs.copied", folder=folder))
        self._look()

    def _tell(self, title: str, body: str, grave: bool = False) -> None:
        self._host.ask(Question(self.text(title), body, Option(self.text("settings.dismiss")), grave=grave))
