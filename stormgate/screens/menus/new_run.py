"""Chooses a new run's difficulty and map."""

from functools import partial
from typing import NamedTuple, get_args

from stormgate.content.spec import Point
from stormgate.match.chance import LARGEST_SEED
from stormgate.match.match import DEFAULT_DIFFICULTY
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.progress_specs import DifficultySpec
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.seed_entry import SeedEntry, Source, seed_of_the_day
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.screen import Services
from stormgate.storage import clipboard
from stormgate.storage.saves import SaveError
from stormgate.ui import widgets
from stormgate.ui.choice import choice
from stormgate.ui.painter import Action, Control, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.text_field import Draft, text_field, with_caret_at

_SIZE, _PADDING = (780, 474), 30
_FIELD = "seed"
_BLINK_SECONDS = 0.53


class _Model(NamedTuple):
    difficulty: str
    entry: SeedEntry
    today: int
    caret: bool


class NewRunMenu(Menu[_Model]):
    def __init__(self, services: Services, host: Host, seed: int | None, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        self._difficulties = list(services.library.spec("defense/difficulties", dict[str, DifficultySpec]))
        self._looks = services.library.spec("look/title", TitleLook).difficulties
        run = services.saves.run(DEFENSE.name)
        known = run and run.setup.difficulty in self._difficulties
        self._difficulty = run.setup.difficulty if run and known else DEFAULT_DIFFICULTY
        self._entry = SeedEntry() if seed is None else SeedEntry().with_typed(str(seed))
        self._edited_at = services.stage.now

    def model(self) -> _Model:
        blinks = int((self.services.stage.now - self._edited_at) / _BLINK_SECONDS)
        return _Model(self._difficulty, self._entry, seed_of_the_day(), self._typing and blinks % 2 == 0)

    def paint(self, painter: Painter, model: _Model) -> None:
        text, colors, styles = self.text, painter.colors, painter.styles
        body = widgets.dialog(painter, "new run menu", _SIZE, colors.charge).inset(_PADDING)
        painter.text(
            text("new_run.heading"), (body.x, body.y + 12), styles.title, colors.text, room=body.width
        )
        painter.text(text("new_run.difficulty"), (body.x, body.y + 58), styles.label, colors.charge)
        cards = Rect(body.x, body.y + 74, body.width, 132).columns([1] * len(self._difficulties), gap=12)
        for difficulty, card in zip(self._difficulties, cards, strict=True):
            self._paint_difficulty(painter, card, difficulty, difficulty == model.difficulty)
        painter.text(text("new_run.map"), (body.x, body.y + 238), styles.label, colors.charge)
        self._paint_map(painter, Rect(body.x, body.y + 254, body.width, 44), model)
        begin = Rect(body.right - 232, body.bottom - 46, 232, 46)
        widgets.button(
            painter, "back", begin._replace(x=body.x, width=140), text("question.back"), self.close
        )
        widgets.main_button(painter, "begin", begin, text("new_run.begin"), self.accept, colors.energy)

    def _paint_difficulty(self, painter: Painter, rect: Rect, difficulty: str, chosen: bool) -> None:
        colors, styles, name = painter.colors, painter.styles, f"difficulty {difficulty}"
        look = self._looks.get(difficulty) or self._looks[DEFAULT_DIFFICULTY]
        lit = painter.ease(name, chosen)
        choose = partial(setattr, self, "_difficulty", difficulty)
        rect = widgets.card(painter, name, rect, colors.outline, choose)
        opacity, painter.opacity = painter.opacity, painter.opacity * lit
        painter.box(rect, colors.card.towards(look.color, 0.12), look.color, thickness=2, glow=14)
        painter.icon("done", (rect.right - 24, rect.y + 30), 16, look.color)
        painter.opacity = opacity
        painter.icon(look.icon, (rect.x + 30, rect.y + 30), 26, look.color)
        title, about = runs.difficulty_name(self.text, difficulty), f"difficulty.{difficulty}_about"
        painter.text(
            title, (rect.x + 52, rect.y + 30), styles.heading, colors.text, room=max(rect.width - 92, 1)
        )
        if about in self.text:
            ink = colors.secondary.towards(colors.text, lit)
            painter.paragraph(self.text(about), rect.inset(17, 56), styles.body, ink)

    def _paint_map(self, painter: Painter, rect: Rect, model: _Model) -> None:
        text, colors, entry = self.text, painter.colors, model.entry
        sources, field = rect.columns([476, 232], gap=12)
        labels = {source: text(f"new_run.{source}") for source in get_args(Source)}
        choice(painter, "map", sources, labels, entry.source, self._choose_source)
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
        painter.text(note, (rect.x, rect.bottom + 22), painter.styles.body, ink, room=rect.width)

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
        if run := self.services.saves.run(DEFENSE.name):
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
        focus = self.services.interface.focus
        if entry.source == "typed" and focus.name:
            focus.name = _FIELD
