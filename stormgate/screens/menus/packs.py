"""Switches packs on and off, and puts them in order."""

from functools import partial
from typing import Any

from stormgate.content.library import Library
from stormgate.content.spec import Color
from stormgate.match.bus import EventBus
from stormgate.match.mode import Mode
from stormgate.match.saved import BadSave, SavedMatch
from stormgate.screens.games import GAMES
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.pack_row import Row, RowActions, paint_row
from stormgate.screens.mode_text import ModeText
from stormgate.screens.notice import brief
from stormgate.screens.screen import Services
from stormgate.storage import file_manager
from stormgate.storage.packs import RULES, Pack, PackShelf
from stormgate.storage.problems import cause_of
from stormgate.ui import dialogs, widgets
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled

_SIZE = 820, 640
_ROW, _GAP, _BUTTON = 62, 8, 170
_LOOK_SECONDS = 1.0


class PacksMenu(Menu[tuple[Row, ...]]):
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

    def model(self) -> tuple[Row, ...]:
        # So that a pack shows up as soon as it is dropped into the folder.
        if self.services.stage.now > self._looked_at + _LOOK_SECONDS:
            self._look()
        return tuple(map(self._row, self._packs))

    def _row(self, pack: Pack) -> Row:
        chosen, on = self._chosen, pack.id in self._on
        moves = (pack.id != chosen[0], pack.id != chosen[-1]) if on and chosen[1:] else None
        return Row(pack, on, pack.refusal or self._faults.get(pack.id), moves)

    def paint(self, painter: Painter, model: tuple[Row, ...]) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        _, body, foot = dialogs.sheet(painter, "packs menu", text("packs.title"), _SIZE)
        about, notes = text("packs.about"), self._notes(painter, model)
        intro = painter.kit.height(about, styles.body, body.width) + _GAP
        below = sum(painter.kit.height(note, styles.small, body.width) + _GAP for note, _ in notes)
        listed = len(model) * (_ROW + _GAP)
        with scrolled(painter, "packs", body, (body.width, intro + listed + below)) as content:
            painter.paragraph(about, content, styles.body, colors.secondary)
            rest, bottom = content.split_top(intro)[1].split_bottom(below)
            for row in model:
                band, rest = rest.split_top(_ROW + _GAP)
                paint_row(painter, text, band._replace(height=_ROW), row, self._actions(row.pack))
            if rest.height > _ROW:
                painter.box(room := rest.split_bottom(_GAP)[0], None, colors.outline)
                painter.text(
                    text("packs.room"), room.centre, styles.body, colors.muted, "centre", room.width - 16
                )
            for note, color in notes:
                bottom = bottom.moved(
                    0, painter.paragraph(note, bottom.moved(0, _GAP), styles.small, color) + _GAP
                )
        self._paint_foot(painter, foot)

    def _actions(self, pack: Pack) -> RowActions:
        copy = partial(self._copy, pack) if pack.shipped and self._shelf.folder else None
        up, down = (partial(self._move, pack.id, step) for step in (-1, 1))
        return RowActions(partial(self._toggle, pack.id), up, down, copy)

    def _notes(self, painter: Painter, rows: tuple[Row, ...]) -> list[tuple[str, Color]]:
        text, colors, notes = self.text, painter.colors, []
        if folder := self._shelf.folder:
            notes.append((f"{text('packs.folder')}: {folder}", colors.text))
        if fixed := self._shelf.fixed:
            notes.append((text("packs.fixed", packs=text.listed(pack.name for pack in fixed)), colors.muted))
        if any(row.on and RULES in row.pack.changes for row in rows):
            notes.append((text("packs.new_rules"), colors.energy))
        return [*notes, (text("packs.leaves_run" if self._in_run else "packs.at_once"), colors.muted)]

    def _paint_foot(self, painter: Painter, rect: Rect) -> None:
        text = self.text
        if self._shelf.folder:
            label = text("packs.open_folder")
            show = rect.split_left(dialogs.button_width(painter, label, _BUTTON))[0]
            widgets.button(painter, "open packs folder", show, label, self._show_folder)
        apply = rect.split_right(_BUTTON)[1]
        widgets.button(
            painter, "close packs", apply.moved(-_BUTTON - 12), text("question.cancel"), self.close
        )
        widgets.main_button(
            painter, "apply packs", apply, text("packs.apply"), self.accept, painter.colors.energy
        )

    def accept(self) -> None:
        chosen, text = tuple(reversed(self._chosen)), self.text
        library, self._faults = self._shelf.trial(chosen)
        use = partial(self._host.use_packs, chosen)
        if self._faults:
            id_, cause = next(iter(self._faults.items()))
            self.services.interface.reveal(f"pack {id_}")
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
        """Of what those packs would do to the saved runs."""
        self._host.save()
        saved = ((game.mode, self.services.saves.run(name)) for name, game in GAMES.items())
        return (
            "\n\n".join(filter(None, (self._fate(library, mode, run) for mode, run in saved if run))) or None
        )

    def _fate(self, library: Library, mode: Mode[Any], run: SavedMatch) -> str | None:
        content = mode.recorded.content
        if content(library, run.setup) == content(self.services.library, run.setup):
            return None
        text, summary = ModeText(self.text, mode.name), runs.summary(self.text, run)
        try:
            mode.resume(library, run, EventBus()).close()
        except BadSave as error:
            return text("packs.strands", run=summary, cause=brief(error.cause))
        return text("packs.changes_run", run=summary)

    def _toggle(self, id_: str) -> None:
        self._on ^= {id_}
        self._faults.pop(id_, None)

    def _move(self, id_: str, step: int) -> None:
        """Changes places with the next pack that is on, and stays in view."""
        chosen, ids = self._chosen, [pack.id for pack in self._packs]
        if 0 <= (place := chosen.index(id_) + step) < len(chosen):
            here, there = ids.index(id_), ids.index(chosen[place])
            self._packs[here], self._packs[there] = self._packs[there], self._packs[here]
            self.services.interface.reveal(f"pack {id_}")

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
