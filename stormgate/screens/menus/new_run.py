"""Chooses a new run's difficulty and map."""

from functools import partial
from typing import NamedTuple, get_args

from stormgate.content.spec import Point
from stormgate.match.chance import LARGEST_SEED
from stormgate.match.match import DEFAULT_DIFFICULTY
from stormgate.screens.games import chosen_game
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.seed_entry import SeedEntry, Source, seed_of_the_day
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.screen import Services
from stormgate.storage import clipboard
from stormgate.storage.saves import SaveError
from stormgate.ui import dialogs, widgets
from stormgate.ui.choice import choice
from stormgate.ui.painter import Action, Control, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled
from stormgate.ui.text_field import Draft, text_field, with_caret_at

_SIZE = 780, 470
_ACROSS, _GAP, _LABEL, _CARD_HEAD, _CARD_MARGIN = 3, 12, 24, 46, 14
_MAP_HEIGHT, _FIELD_WIDTH = 88, 232
_FIELD, _MAP = "seed", "map and its note"
_BLINK_SECONDS = 0.53


class _Model(NamedTuple):
    difficulty: str
    entry: SeedEntry
    today: int
    caret: bool


class NewRunMenu(Menu[_Model]):
    first_focus = "begin"

    def __init__(self, services: Services, host: Host, seed: int | None, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._game = chosen_game(services)
        self._difficulties = [
            each.id for each in self._game.difficulties(services, services.saves.grants(self._game.name))
        ]
        self._looks = services.library.spec("look/title", TitleLook).difficulties
        run = services.saves.run(self._game.name)
        known = run and run.setup.difficulty in self._difficulties
        self._difficulty = run.setup.difficulty if run and known else DEFAULT_DIFFICULTY
        self._entry = SeedEntry() if seed is None else SeedEntry().with_typed(str(seed))
        self._edited_at = services.stage.now

    def model(self) -> _Model:
        blinks = int((self.services.stage.now - self._edited_at) / _BLINK_SECONDS)
        return _Model(self._difficulty, self._entry, seed_of_the_day(), self._typing and blinks % 2 == 0)

    def paint(self, painter: Painter, model: _Model) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        _, body, foot = dialogs.sheet(painter, "new run menu", text("new_run.heading"), _SIZE)
        rows = [self._difficulties[at : at + _ACROSS] for at in range(0, len(self._difficulties), _ACROSS)]
        room = body.columns([1] * len(rows[0]), _GAP)[0].width - 2 * _CARD_MARGIN
        card = _CARD_HEAD + max(
            painter.kit.height(self._about(each), styles.body, room - 1) for each in self._difficulties
        )
        height = 2 * _LABEL + len(rows) * (card + 2 * _GAP) + _MAP_HEIGHT
        with scrolled(painter, "new run", body, (body.width, height)) as content:
            label, rest = content.split_top(_LABEL)
            painter.text(text("new_run.difficulty"), (label.x, label.y + 8), styles.label, colors.charge)
            for row in rows:
                band, rest = rest.split_top(card + 2 * _GAP)
                places = band._replace(height=card + _GAP).columns([1] * len(rows[0]), _GAP)
                for difficulty, place in zip(row, places, strict=False):
                    self._paint_difficulty(painter, place, difficulty, difficulty == model.difficulty)
            label, rest = rest.split_top(_LABEL)
            painter.text(text("new_run.map"), (label.x, label.y + 8), styles.label, colors.charge)
            self._paint_map(painter, rest, model)
        widgets.button(painter, "back", foot.split_left(140)[0], text("question.back"), self.close)
        begin = foot.split_right(_FIELD_WIDTH)[1]
        widgets.main_button(painter, "begin", begin, text("new_run.begin"), self.accept, colors.energy)

    def _about(self, difficulty: str) -> str:
        key = f"difficulty.{difficulty}_about"
        return self.text(key) if key in self.text else ""

    def _paint_difficulty(self, painter: Painter, rect: Rect, difficulty: str, chosen: bool) -> None:
        colors, styles, name = painter.colors, painter.styles, f"difficulty {difficulty}"
        look = self._looks.get(difficulty) or self._looks[DEFAULT_DIFFICULTY]
        lit = painter.ease(name, chosen)
        choose = partial(setattr, self, "_difficulty", difficulty)
        rect = widgets.card(painter, name, rect, colors.outline, choose, chosen=chosen)
        opacity, painter.opacity = painter.opacity, painter.opacity * lit
        painter.box(rect, colors.card.towards(look.color, 0.12), look.color, thickness=2, glow=14)
        painter.icon("done", (rect.right - 17, rect.y + 25), 14, look.color)
        painter.opacity = opacity
        painter.icon(look.icon, (rect.x + 26, rect.y + 25), 24, look.color)
        title = runs.difficulty_name(self.text, self._game.name, difficulty)
        painter.text(title, (rect.x + 46, rect.y + 25), styles.heading, colors.text, room=rect.width - 72)
        about, ink = (
            rect.inset(_CARD_MARGIN, 0).split_top(_CARD_HEAD)[1],
            colors.secondary.towards(colors.text, lit),
        )
        painter.paragraph(self._about(difficulty), about, styles.body, ink)

    def _paint_map(self, painter: Painter, rect: Rect, model: _Model) -> None:
        text, colors, entry = self.text, painter.colors, model.entry
        painter.control(_MAP, rect)
        band, below = rect.split_top(42)
        sources, field = band.columns([band.width - _GAP - _FIELD_WIDTH, _FIELD_WIDTH], _GAP)
        labels = {source: text(f"new_run.{source}") for source in get_args(Source)}
        choice(painter, "map", sources, labels, entry.source, self._choose_source, text("new_run.map"))
        typed = entry.source == "typed"
        text_field(
            painter,
            _FIELD,
            field,
            entry.draft if typed else Draft(str(model.today) if entry.source == "daily" else ""),
            partial(self._choose_source, "typed"),
            placeholder=text("new_run.type_here" if typed else "new_run.any_seed"),
            accent=(colors.danger if entry.complaint else colors.charge) if typed else None,
            show_caret=model.caret,
        )
        note = text(entry.complaint or f"new_run.{entry.source}_about", largest=LARGEST_SEED)
        ink = colors.danger if entry.complaint else colors.secondary
        painter.paragraph(note, below.split_top(10)[1], painter.styles.body, ink)

    @property
    def _typing(self) -> bool:
        return self._entry.source == "typed" and self.services.interface.focus.name in (None, _FIELD)

    def key(self, key: str) -> bool:
        if key == "v" and self.services.input.control:
            self._paste()
        elif key == "enter" and self._typing:
            self.accept()
        elif self._typing and (draft := self._entry.draft.after_key(key)):
            self._edit(SeedEntry("typed", draft))
        else:
            return False
        return True

    def typed(self, character: str) -> None:
        # A digit starts a seed from anywhere. Space belongs to the buttons.
        if character.isdecimal() or (self._typing and not character.isspace()):
            self._edit(self._entry.with_typed(character))

    def drag(self, control: Control, mouse: Point) -> None:
        if control.name == _FIELD and self._entry.source == "typed":
            draft = with_caret_at(self.services.interface.kit, self._entry.draft, control.rect, mouse[0])
            self._edit(SeedEntry("typed", draft))

    def accept(self) -> None:
        entry = self._entry
        if entry.source == "typed" and entry.seed is None:
            self._edit(entry._replace(complaint="new_run.no_seed"))
            return
        start = partial(self._host.start_run, entry.seed, self._difficulty)
        if run := self.services.saves.run(self._game.name):
            self._host.ask(runs.replacing(self.text, run, start))
        else:
            start()

    def _choose_source(self, source: Source) -> None:
        self._edit(SeedEntry(source, self._entry.draft))

    def _paste(self) -> None:
        try:
            self._edit(self._entry.with_typed(clipboard.paste_in(None).strip()))
        except SaveError:
            self._edit(SeedEntry("typed", self._entry.draft, "new_run.nothing_to_paste"))

    def _edit(self, entry: SeedEntry) -> None:
        self._entry, self._edited_at = entry, self.services.stage.now
        self.services.interface.reveal(_MAP)
        focus = self.services.interface.focus
        if entry.source == "typed" and focus.name:
            focus.name = _FIELD
