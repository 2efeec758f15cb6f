"""Switches packs on and off, and puts them in order."""

from functools import partial
from typing import NamedTuple

from stormgate.match.bus import EventBus
from stormgate.match.saved import BadSave
from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.notice import brief
from stormgate.screens.screen import Services
from stormgate.storage.packs import Pack, PackShelf, Trial
from stormgate.storage.problems import cause_of
from stormgate.ui import widgets
from stormgate.ui.input import WHEEL_DOWN, WHEEL_UP
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.theme import TextStyle

_WIDTH, _PADDING, _HEAD, _FOOT = 820, 30, 78, 150
_ROW, _GAP, _SQUARE = 62, 8, 34
_FEWEST_ROWS, _PAGE = 2, 5
_TURNS = {WHEEL_UP: -1, "page_up": -1, WHEEL_DOWN: 1, "page_down": 1}
_LONGEST_LINE = 200
_LOOK_SECONDS = 1.0


class _Model(NamedTuple):
    packs: tuple[Pack, ...]
    chosen: tuple[str, ...]
    faults: tuple[tuple[str, str], ...]
    page: int


class PacksMenu(Menu[_Model]):
    """The list runs from the top pack down, and the setting from the bottom one up, as --pack does."""

    def __init__(self, services: Services, host: Host, shelf: PackShelf, in_run: bool, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._shelf = shelf
        self._in_run = in_run
        self._chosen = list(dict.fromkeys(reversed(services.settings.values.packs)))
        self._faults = dict(shelf.left_out)
        self._page = 0
        shelf.make_folder()
        self._look()

    def _look(self) -> None:
        self._packs = self._shelf.packs(self._chosen)
        self._looked_at = self.services.stage.now

    def model(self) -> _Model:
        # So that a pack shows up as soon as it is dropped into the folder.
        if self.services.stage.now > self._looked_at + _LOOK_SECONDS:
            self._look()
        self._page = min(self._page, self._pages - 1)
        return _Model(tuple(self._packs), tuple(self._chosen), tuple(self._faults.items()), self._page)

    @property
    def _pages(self) -> int:
        return max(-(-len(self._packs) // _PAGE), 1)

    def paint(self, painter: Painter, model: _Model) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        listed = min(max(len(model.packs), _FEWEST_ROWS), _PAGE) * (_ROW + _GAP)
        size = _WIDTH, 2 * _PADDING + _HEAD + listed + _FOOT
        body = widgets.dialog(painter, "packs menu", size, colors.charge).inset(_PADDING)
        painter.text(text("packs.title"), (body.x, body.y + 12), styles.title, colors.text)
        painter.text(
            text("packs.about"), (body.x, body.y + 50), styles.body, colors.secondary, room=body.width
        )
        shown = model.packs[model.page * _PAGE :][:_PAGE]
        rows = [
            Rect(body.x, body.y + _HEAD + index * (_ROW + _GAP), body.width, _ROW) for index in range(_PAGE)
        ]
        for pack, row in zip(shown, rows, strict=False):
            self._paint_pack(painter, row, pack)
        if len(model.packs) < _FEWEST_ROWS:
            painter.box(room := rows[len(shown)], None, colors.outline)
            painter.text(
                text("packs.room"), room.centre, styles.body, colors.muted, "centre", room.width - 32
            )
        if self._pages > 1:
            self._paint_pages(painter, Rect(body.right - 170, body.y - 4, 170, _SQUARE))
        self._paint_foot(painter, Rect(body.x, body.bottom - _FOOT + 10, body.width, _FOOT - 10))

    def _paint_pack(self, painter: Painter, row: Rect, pack: Pack) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        on, fault = pack.id in self._chosen, self._faults.get(pack.id)
        painter.box(row, colors.card, colors.warning if fault else colors.charge if on else colors.outline)
        buttons = [Rect.around((row.right - 31 - 40 * n, row.centre[1]), _SQUARE, _SQUARE) for n in (1, 0)]
        if on and len(self._chosen) > 1:
            for rect, way, step in zip(buttons, ("up", "down"), (-1, 1), strict=True):
                free = 0 <= self._chosen.index(pack.id) + step < len(self._chosen)
                move = partial(self._move, pack.id, step)
                widgets.button(painter, f"{way} {pack.id}", rect, "", move, icon=way, enabled=free)
        right = buttons[0].x - 8 if on and len(self._chosen) > 1 else row.right - 14
        if pack.shipped and self._shelf.folder:
            copy = Rect(right - 110, buttons[0].y, 110, _SQUARE)
            tip = Tip(text("packs.copy"), text("packs.copy_about"))
            widgets.button(
                painter, f"copy {pack.id}", copy, text("packs.copy"), partial(self._copy, pack), tip=tip
            )
            right = copy.x - 8
        switch = Rect(row.x + 16, row.y, right - row.x - 16, row.height)
        about = fault or pack.description or text("packs.undescribed")
        name = _fitted(painter, pack.name, styles.lead, switch.width - 50)
        line = _fitted(painter, about, styles.small, switch.width - 50)
        whole = Tip(name, brief(about)) if line != about else None
        widgets.switch(painter, f"pack {pack.id}", switch, "", on, partial(self._toggle, pack.id), whole)
        painter.text(name, (switch.x + 50, row.y + 21), styles.lead, colors.text)
        painter.text(
            line, (switch.x + 50, row.y + 42), styles.small, colors.warning if fault else colors.muted
        )

    def _paint_pages(self, painter: Painter, rect: Rect) -> None:
        back, count, on = rect.columns([1, 3, 1])
        label = self.text("packs.page", page=self._page + 1, pages=self._pages)
        widgets.button(painter, "earlier packs", back, "", partial(self._turn, -1), icon="left")
        painter.text(label, count.centre, painter.styles.body, painter.colors.text, "centre", count.width)
        widgets.button(painter, "later packs", on, "", partial(self._turn, 1), icon="right")

    def _paint_foot(self, painter: Painter, rect: Rect) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        if folder := self._shelf.folder:
            painter.text(text("packs.folder"), (rect.x, rect.y + 10), styles.label, colors.charge)
            painter.text(str(folder), (rect.x, rect.y + 33), styles.body, colors.text, room=rect.width)
        if fixed := self._shelf.fixed:
            note = text("packs.fixed", packs=", ".join(pack.name for pack in fixed))
            painter.text(note, (rect.x, rect.y + 58), styles.small, colors.muted, room=rect.width)
        apply = Rect(rect.right - 170, rect.bottom - 44, 170, 44)
        back = apply.moved(-182)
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
        trial = self._shelf.trial(chosen)
        self._faults = trial.left_out
        if trial.left_out:
            id_, cause = next(iter(trial.left_out.items()))
            self._tell("packs.refused_title", text("packs.refused", pack=id_, cause=brief(cause)), grave=True)
        elif (
            chosen == self.services.settings.values.packs
            and trial.library.packs == self.services.library.packs
        ):
            self._shelf.left_out = {}
            self.close()
        elif warning := self._stranding(trial):
            switch = Option(text("packs.apply"), partial(self._host.use_packs, chosen))
            self._host.ask(
                Question(text("packs.strands_title"), warning, switch, Option(text("question.back")), True)
            )
        else:
            self._host.use_packs(chosen)

    def _stranding(self, trial: Trial) -> str | None:
        """A warning, if the saved run could not be continued with those packs."""
        self._host.save()
        if run := self.services.saves.run(DEFENSE.name):
            try:
                DEFENSE.resume(trial.library, run, EventBus()).close()
            except BadSave as error:
                return self.text("packs.strands", run=runs.summary(self.text, run), cause=brief(error.cause))
        return None

    def _toggle(self, id_: str) -> None:
        if id_ in self._chosen:
            self._chosen.remove(id_)
            self._faults.pop(id_, None)
        else:
            self._chosen.append(id_)
        self._look()

    def _move(self, id_: str, step: int) -> None:
        place = max(self._chosen.index(id_) + step, 0)
        self._chosen.remove(id_)
        self._chosen.insert(place, id_)
        self._look()

    def _turn(self, step: int) -> None:
        self._page = min(max(self._page + step, 0), self._pages - 1)

    def _copy(self, pack: Pack) -> None:
        try:
            folder = self._shelf.copy(pack)
        except OSError as error:
            self._tell(
                "packs.not_copied_title", self.text("packs.not_copied", cause=cause_of(error)), grave=True
            )
        else:
            self._tell("packs.copied_title", self.text("packs.copied", folder=folder))
        self._look()

    def _tell(self, title: str, body: str, grave: bool = False) -> None:
        self._host.ask(Question(self.text(title), body, Option(self.text("settings.dismiss")), grave=grave))


def _fitted(painter: Painter, words: str, style: TextStyle, width: float) -> str:
    """A manifest may hold anything, so it is cut to one line where other text would shrink."""
    first, *rest = painter.kit.wrap(" ".join(words[:_LONGEST_LINE].split()), style, width - style.size)
    return f"{first}…" if rest or words[_LONGEST_LINE:] else first
