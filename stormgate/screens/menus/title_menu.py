"""The game's name, the main menu and the profile, down the left of the title screen."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from stormgate import __version__
from stormgate.match.match import TRIALS
from stormgate.match.saved import SavedMatch
from stormgate.screens.games import GAMES, chosen_game, game_of
from stormgate.screens.menus import game_cards, runs
from stormgate.screens.menus.game_cards import GameCard
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.mode_text import ModeText
from stormgate.screens.screen import Services
from stormgate.ui import widgets
from stormgate.ui.canvas import USUAL_CANVAS
from stormgate.ui.entries import Entry, paint_entries
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect

_MARGIN, _MENU_WIDTH, _NARROW_MENU, _NAME_WIDTH = 84, 498, 450, 520
_BELOW_CARDS, _VERSION_MARGIN = 14, 8
_SHADE_DEPTH, _FOOTER = 900, 32
# Under the first the name shrinks; under the second the profile's plates are stacked.
_ROOMY_WIDTH, _WIDE_ENOUGH = 1100, 800
# The least size of the name that leaves room for the motto.
_MOTTO_SIZE = 0.65
_GAME_STEPS = {"page_up": -1, "page_down": 1}


class _Model(NamedTuple):
    mode: str
    # Each game in progress, of every mode.
    saved: tuple[SavedMatch, ...]
    grants: dict[str, int]
    flashes: bool
    covered: bool


class TitleMenu(Menu[_Model]):
    never_repeated = (*Menu.never_repeated, *_GAME_STEPS)

    def __init__(self, services: Services, host: Host, look: TitleLook) -> None:
        super().__init__(services, close=lambda: None)
        self._host = host
        self.look = look
        # Once it has made its entrance, only the scenery fades in anew.
        self.entered = False
        self.first_focus = self._entries(self.model())[0].name

    def model(self) -> _Model:
        services, mode = self.services, chosen_game(self.services).name
        saved, grants = tuple(runs.in_progress(services)), services.saves.grants(mode)
        return _Model(mode, saved, grants, services.settings.flashes, self._host.covered)

    def paint(self, painter: Painter, model: _Model) -> None:
        canvas, colors, seconds = painter.canvas, painter.colors, self.look.entrance_seconds
        # Only this rectangle's left edge is near enough to show.
        shade = Rect(0, -2 * _SHADE_DEPTH, canvas.width + 2 * _SHADE_DEPTH, canvas.height + 4 * _SHADE_DEPTH)
        painter.edge_glow(shade, colors.backdrop, 0.94, _SHADE_DEPTH)
        if (dark := painter.ease("dawn", 0, seconds / (1 + self.entered), start=1)) > 0:
            painter.box(canvas.inset(-2), colors.backdrop, alpha=dark, corner=0)

        # On a small canvas the name and the margins shrink, and the menu keeps its size.
        size = min(canvas.width / _ROOMY_WIDTH, canvas.height / USUAL_CANVAS[1], 1)
        left = round(_MARGIN * size**2 + max(canvas.width - USUAL_CANVAS[0], 0) / 4)
        top = round(max(canvas.height - USUAL_CANVAS[1], 0) / 2 + 112 * size**2)
        width = _MENU_WIDTH if canvas.width >= _WIDE_ENOUGH else _NARROW_MENU
        footer = Rect(left, canvas.bottom - _FOOTER - round(28 * size**2), width, _FOOTER)
        # It makes way for a menu, which would cut through its words.
        clear = painter.ease("clear", not model.covered)
        if model.covered and not clear:
            return
        dark *= not self.entered
        painter.opacity = clear * (1 - dark)
        below = self._paint_name(painter, left - 24 * dark, top, size, model.mode)
        shown = painter.ease("menu", 1, 1.5 * seconds, start=self.entered)
        painter.opacity = clear * shown
        roomy = size >= _MOTTO_SIZE
        menu = Rect(left - 48 * (1 - shown), below, width, footer.y - 6 - below)
        cards, menu = menu.split_top(game_cards.TALL if roomy else game_cards.LOW)
        game_cards.paint_game_cards(painter, cards, self._cards(model), self._choose)
        menu = menu.split_top(_BELOW_CARDS if roomy else _BELOW_CARDS / 2)[1]
        paint_entries(painter, menu, self._entries(model), across=2)
        self._paint_profile(painter, model)
        self._paint_footer(painter, footer, model)

    def accept(self) -> None:
        self._entries(self.model())[0].action()

    def key(self, key: str) -> bool:
        if step := _GAME_STEPS.get(key):
            modes = list(GAMES)
            self._choose(modes[(modes.index(self.model().mode) + step) % len(modes)])
        return bool(step)

    def _choose(self, mode: str) -> None:
        self._host.choose_game(mode)
        self.first_focus = self._entries(self.model())[0].name

    def _cards(self, model: _Model) -> list[GameCard]:
        text, own = self.text, {run.slot: run for run in model.saved}
        return [
            GameCard(
                name,
                text(f"games.{name}"),
                text(f"games.{name}_kind"),
                ModeText(text, name)("run.in_progress", wave=game_of(name).wave_shown(own[name]))
                if name in own
                else "",
                self.look.games[name],
                name == model.mode,
            )
            for name in GAMES
        ]

    def _entries(self, model: _Model) -> list[Entry]:
        """Continue is for the first game in progress. Practice behind another is found among the replays."""
        saved = [run for run in model.saved if run.setup.mode == model.mode]
        host, slots, text = self._host, [run.slot for run in saved], ModeText(self.text, model.mode)
        first = runs.heading(self.services, saved[0]) if saved else None
        entries: list[tuple[str, str, Action, str | None]] = [
            ("continue", "play", lambda: host.continue_run(slots[0]), first),
            ("continue_trial", "play", host.continue_trial, "" if TRIALS in slots[1:] else None),
            ("new_run", "charge" if slots else "play", host.open_new_run, ""),
            ("trials", "trial", host.open_trials, "" if game_of(model.mode).trials_menu else None),
            ("replays", "replay", host.open_replays, ""),
            ("codex", "codex", host.open_codex, ""),
            ("settings", "settings", host.open_settings, ""),
            ("quit", "quit", host.quit, ""),
        ]
        return [
            Entry(f"title {key.replace('_', ' ')}", icon, text(f"title.{key}"), action, detail)
            for key, icon, action, detail in entries
            if detail is not None
        ]

    def _paint_name(self, painter: Painter, x: float, y: float, size: float, mode: str) -> float:
        """Returns where the menu starts."""
        text, colors, room, below = self.text, painter.colors, _NAME_WIDTH * size, y + 56 * size
        name, subtitle = (
            replace(look, size=look.size * size) for look in (self.look.name, self.look.subtitle)
        )
        width = painter.text(text("title.name"), (x - 3 * size, y), name, colors.text, room=room)
        used = painter.text(text("title.subtitle"), (x, below), subtitle, colors.charge, room=room)
        if (rest := width - used - 28 * size) > 0:
            rule = Rect(x + used + 22 * size, below - 1, rest, 2)
            painter.box(rule, colors.charge, colors.charge, corner=1, glow=8)
        if size < _MOTTO_SIZE:
            return round(below + 44 * size)
        motto = ModeText(text, mode)("title.motto")
        painter.text(motto, (x, y + 100 * size), painter.styles.lead, colors.secondary, room=_NAME_WIDTH)
        return round(y + 100 * size + 44 * size**2)

    def _paint_profile(self, painter: Painter, model: _Model) -> None:
        colors, styles, kit, right = painter.colors, painter.styles, painter.kit, painter.canvas.right - 24
        # Stacked, they must clear the cards of the games.
        top = 24.0 if painter.canvas.width >= _WIDE_ENOUGH else 12.0
        text = ModeText(self.text, model.mode)
        for (key, icon, tint), amount in game_of(model.mode).profile(self.services.library, model.grants)[
            ::-1
        ]:
            label, figure, color = (
                text(f"title.{key}"),
                kit.whole(amount),
                painter.theme.color(tint, colors.text),
            )
            width = round(max(kit.width(label, styles.label), kit.width(figure, styles.number))) + 64
            plate = Rect(right - width, top, width, 54)
            painter.box(plate, colors.bar, colors.outline, alpha=0.94)
            painter.icon(icon, (plate.x + 25, plate.centre[1]), 24, color)
            painter.text(label, (plate.x + 48, plate.y + 16), styles.label, colors.secondary)
            painter.text(figure, (plate.x + 48, plate.y + 36), styles.number, color)
            if painter.canvas.width >= _WIDE_ENOUGH:
                right = plate.x - 10
            else:
                top = plate.bottom + 10

    def _paint_footer(self, painter: Painter, rect: Rect, model: _Model) -> None:
        toggle = partial(self.services.settings.change, flashes=not model.flashes)
        label = self.text("settings.flashes")
        painter.box(rect, painter.colors.backdrop, alpha=0.85)
        rect = rect.inset(10, 0)
        switch = rect._replace(width=painter.kit.width(label, painter.styles.body) + 46)
        widgets.switch(painter, "title flashes", switch, label, model.flashes, toggle)
        version = self.text("title.version", version=__version__)
        colors, style = painter.colors, painter.styles.small
        place = rect.split_right(painter.kit.width(version, style) + 20)[1]
        tip = Tip(self.text("about.title"), self.text("about.tip"))
        hover = painter.control("title about", place.inset(-_VERSION_MARGIN, 0), self._host.open_about, tip)
        ink = colors.secondary.towards(colors.charge, hover)
        painter.icon("help", (place.x + 7, place.centre[1]), 14, ink)
        painter.text(version, (place.right, place.centre[1]), style, ink, "right")
