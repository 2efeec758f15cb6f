"""Chooses a new run's difficulty and map."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar, get_args

from stormgate.content.spec import Point
from stormgate.match.chance import LARGEST_SEED
from stormgate.match.match import DEFAULT_DIFFICULTY
from stormgate.screens.game import Difficulty, Unlock
from stormgate.screens.games import chosen_game
from stormgate.screens.menus import run_cards, runs
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.seed_entry import SeedEntry, Source, seed_of_the_day
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.mode_text import ModeText
from stormgate.screens.screen import Services
from stormgate.storage import clipboard
from stormgate.storage.saves import SaveError
from stormgate.ui import dialogs, widgets
from stormgate.ui.choice import choice
from stormgate.ui.painter import Action, Control, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import scrolled
from stormgate.ui.text_field import Draft, text_field, with_caret_at
from stormgate.ui.widgets import NO_REACTION, Reaction

_WIDTH, _LEAST_HEIGHT = 780, 470
# A page is that much wider if it has more difficulties than the first, or more unlocks than the second.
_ACROSS, _FEW_UNLOCKS, _WIDER = 3, 8, 150
_MOST_ACROSS = 4
_GAP, _LABEL, _LEAST_CARD, _LEAST_UNLOCK = 12, 24, 170, 150
_MAP_HEIGHT, _FIELD_WIDTH = 88, 232
_FIELD, _MAP = "seed", "map and its note"
_BLINK_SECONDS = 0.53

T = TypeVar("T")


class _Model(NamedTuple):
    difficulty: str
    entry: SeedEntry
    today: int
    caret: bool
    refused: tuple[str, Reaction]


class NewRunMenu(Menu[_Model]):
    first_focus = "begin"

    def __init__(self, services: Services, host: Host, seed: int | None, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        game = self._game = chosen_game(services)
        self._text = ModeText(services.text, game.name)
        grants, run = services.saves.grants(game.name), services.saves.run(game.name)
        self._difficulties = game.difficulties(services, grants)
        self._shelves = {key: shelf for key, shelf in game.unlocks(services, grants).items() if shelf}
        self._looks = services.library.spec("look/title", TitleLook).difficulties
        offered = [each.id for each in self._difficulties if not each.locked]
        liked = (*([run.setup.difficulty] if run else []), DEFAULT_DIFFICULTY, *offered)
        self._difficulty = next((each for each in liked if each in offered), DEFAULT_DIFFICULTY)
        self._refused = "", NO_REACTION
        self._entry = SeedEntry() if seed is None else SeedEntry().with_typed(str(seed))
        self._edited_at = services.stage.now

    def model(self) -> _Model:
        blinks = int((self.services.stage.now - self._edited_at) / _BLINK_SECONDS)
        caret = self._typing and blinks % 2 == 0
        return _Model(self._difficulty, self._entry, seed_of_the_day(), caret, self._refused)

    def paint(self, painter: Painter, model: _Model) -> None:
        text = self._text
        crowded = len(self._difficulties) > _ACROSS or sum(map(len, self._shelves.values())) > _FEW_UNLOCKS
        width = _WIDTH + _WIDER * crowded
        wanted = dialogs.SHEET_TRIM + self._height(painter, width - 2 * dialogs.PADDING)
        size = width, max(wanted, _LEAST_HEIGHT)
        _, body, foot = dialogs.sheet(painter, "new run menu", text("new_run.heading"), size)
        card = self._card_height(painter, body.width)
        with scrolled(painter, "new run", body, (body.width, self._height(painter, body.width))) as rest:
            rest = self._paint_label(painter, rest, "difficulty")
            places, rest = _grid(rest, self._difficulties, self._cards_across(body.width), card)
            for difficulty, place in places:
                self._paint_difficulty(painter, place, difficulty, model)
            for key, unlocks in self._shelves.items():
                rest = self._paint_label(painter, rest, key)
                shelf, rest = _grid(rest, unlocks, *_shelving(painter, unlocks, body.width))
                for each, place in shelf:
                    run_cards.paint_unlock(painter, place, each)
            self._paint_map(painter, self._paint_label(painter, rest, "map"), model)
        widgets.button(painter, "back", foot.split_left(140)[0], text("question.back"), self.close)
        begin = foot.split_right(_FIELD_WIDTH)[1]
        widgets.main_button(
            painter, "begin", begin, text("new_run.begin"), self.accept, painter.colors.energy
        )

    def _cards_across(self, width: float) -> int:
        count = len(self._difficulties)
        return _across(count, min(int((width + _GAP) // (_LEAST_CARD + _GAP)), _MOST_ACROSS))

    def _card_height(self, painter: Painter, width: float) -> float:
        card = (width + _GAP) / self._cards_across(width) - _GAP
        return run_cards.difficulty_height(painter, self._difficulties, card) + _GAP

    def _height(self, painter: Painter, width: float) -> float:
        grids = [(len(self._difficulties), self._cards_across(width), self._card_height(painter, width))]
        grids += [(len(shelf), *_shelving(painter, shelf, width)) for shelf in self._shelves.values()]
        heights = (_LABEL + math.ceil(count / across) * (height + _GAP) for count, across, height in grids)
        return sum(heights) + _LABEL + _MAP_HEIGHT

    def _paint_label(self, painter: Painter, rect: Rect, key: str) -> Rect:
        """Returns what is left below it."""
        at, style = (rect.x, rect.y + 8), painter.styles.label
        painter.text(self._text(f"new_run.{key}"), at, style, painter.colors.charge)
        return rect.split_top(_LABEL)[1]

    def _paint_difficulty(self, painter: Painter, rect: Rect, difficulty: Difficulty, model: _Model) -> None:
        run_cards.paint_difficulty(
            painter,
            rect,
            difficulty,
            runs.difficulty_name(self.text, self._game.name, difficulty.id),
            self._looks.get(difficulty.id) or self._looks[DEFAULT_DIFFICULTY],
            difficulty.id == model.difficulty,
            partial(self._choose_difficulty, difficulty),
            model.refused[1] if model.refused[0] == difficulty.id else NO_REACTION,
        )

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        if difficulty.locked:
            self._refused = difficulty.id, Reaction(False, self.services.stage.now)
            self.services.sound.play("refusal")
        else:
            self._difficulty = difficulty.id

    def _paint_map(self, painter: Painter, rect: Rect, model: _Model) -> None:
        text, colors, entry = self._text, painter.colors, model.entry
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


def _across(count: int, most: int) -> int:
    """For the fewest rows, as even as they can be."""
    return math.ceil(count / math.ceil(count / max(most, 1))) if count else 1


def _shelving(painter: Painter, unlocks: Sequence[Unlock], width: float) -> tuple[int, float]:
    """How many stand side by side, and the height of each."""
    across = _across(len(unlocks), int((width + _GAP) // (_LEAST_UNLOCK + _GAP)))
    return across, run_cards.unlock_height(painter, unlocks, (width + _GAP) / across - _GAP)


def _grid(rect: Rect, things: Sequence[T], across: int, height: float) -> tuple[list[tuple[T, Rect]], Rect]:
    """A place for each, and what is left below them."""
    places: list[Rect] = []
    while len(places) < len(things):
        band, rect = rect.split_top(height + _GAP)
        places += band._replace(height=height).columns([1] * across, _GAP)
    return list(zip(things, places, strict=False)), rect
