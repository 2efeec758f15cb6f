"""Chooses a Trial: all of them on the left, and the chosen one's particulars on the right."""

from functools import partial

from stormgate.content.errors import UserError, mistakes_in
from stormgate.match.match import TRIALS
from stormgate.modes.defense.trials.catalogue import all_trials, broken_trials
from stormgate.modes.defense.trials.conditions import Standing, State
from stormgate.modes.defense.trials.grants import STARS, best_stars
from stormgate.screens.defense.trials.card import ROW_HEIGHT, TILE_HEIGHT, Listed, paint_card
from stormgate.screens.defense.trials.dossier import Dossier, lesson_of
from stormgate.screens.defense.trials.stars import paint_stars, stars_width
from stormgate.screens.defense.trials.thumbnail import paint_thumbnail
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.menus.title_look import TitleLook
from stormgate.screens.notice import brief
from stormgate.screens.screen import Services
from stormgate.ui import dialogs, widgets
from stormgate.ui.fitting import one_line, style_for
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.scrolling import GUTTER, scrolled

_GAP, _PADDING, _LEAST_TILE, _PAGE, _ROWS, _STAR = 10, 16, 168, 380, 226, 18
_SIZE = 1200, 3 * TILE_HEIGHT + 2 * _GAP + dialogs.SHEET_TRIM
_MOST_FAULTS, _LEAST_MAP = 4, 120


class TrialsMenu(Menu[str]):
    def __init__(self, services: Services, host: Host, close: Action) -> None:
        super().__init__(services, close)
        self._host = host
        library, grants = services.library, services.saves.grants(TRIALS)
        self._saved = saved = services.saves.run(TRIALS)
        running = saved.setup.trial if saved else None
        look = library.spec("look/title", TitleLook)
        sound = [
            Listed(
                trial.id,
                look.trials.get(trial.id, look.any_trial),
                trial,
                "",
                best_stars(grants, trial.id),
                trial.id == running,
            )
            for trial in all_trials(library)
        ]
        broken = [
            Listed(name, look.any_trial, None, _faults(name, error))
            for name, error in broken_trials(library).items()
        ]
        self._listed = {listed.control: listed for listed in (*sound, *broken)}
        # The one in progress, or else the first that has least to show.
        first = min(sound, key=lambda listed: (not listed.in_progress, listed.stars), default=None)
        self._chosen = self.first_focus = first.control if first else next(iter(self._listed), "")
        self._revealed = False
        # Whether a Trial's page has room for its briefing. On a small canvas the advice is out of view.
        self._roomy = False

    def model(self) -> str:
        interface = self.services.interface
        if interface.focus.name in self._listed:
            self._chosen = interface.focus.name
        if not self._revealed and any(control.name == self._chosen for control in interface.reachable):
            self._revealed = True
            interface.reveal(self._chosen)
        return self._chosen

    def paint(self, painter: Painter, model: str) -> None:
        text, chosen = self.text, self._listed.get(model)
        head, body, foot = dialogs.sheet(painter, "trials menu", text("trials.title"), _SIZE)
        self._paint_total(painter, head)
        tiled = body.width - _PAGE >= 2 * (_LEAST_TILE + _GAP) + GUTTER and body.height >= 2 * TILE_HEIGHT
        self._roomy = tiled
        cards, page = body.split_right(_PAGE) if tiled else body.split_left(_ROWS + GUTTER + 4)
        self._paint_cards(painter, cards.split_right(GUTTER + 4)[0], tiled)
        if chosen:
            self._paint_page(painter, page, chosen)
        widgets.button(painter, "back", foot.split_left(140)[0], text("question.back"), self.close)
        if chosen and chosen.trial:
            self._paint_starts(painter, foot, chosen)

    def accept(self) -> None:
        chosen = self._listed.get(self._chosen)
        if chosen and chosen.in_progress:
            self._host.continue_trial()
        elif chosen and chosen.trial:
            self._begin(chosen)

    def _press(self, listed: Listed) -> None:
        if listed.control == self._chosen:
            self.accept()
        self._chosen = listed.control

    def _begin(self, listed: Listed) -> None:
        text, saved = self.text, self._saved
        start = partial(self._host.start_trial, listed.id, briefed=self._roomy)
        if not saved or not saved.log:
            start()
            return
        name = runs.trial_name(self.services, saved.setup)
        body = text("trials.replace", name=name, wave=max(saved.wave, 1))
        yes, no = Option(text("trials.replace_yes"), start), Option(text("question.cancel"))
        self._host.ask(Question(text("trials.replace_title"), body, yes, no, grave=True))

    def _paint_total(self, painter: Painter, rect: Rect) -> None:
        colors, stars = painter.colors, [listed.stars for listed in self._listed.values() if listed.trial]
        earned, most, middle = sum(stars), STARS * len(stars), rect.centre[1]
        total = self.text("trials.of_stars", stars=earned, most=most)
        left = rect.right - painter.text(
            total, (rect.right, middle), painter.styles.small_number, colors.energy, "right"
        )
        painter.icon("star", (left - 15, middle), 20, colors.energy)
        widgets.bar(painter, Rect(left - 176, middle - 5, 140, 10), (earned / max(most, 1), colors.energy))

    def _paint_cards(self, painter: Painter, view: Rect, tiled: bool) -> None:
        across = int((view.width + _GAP) // (_LEAST_TILE + _GAP)) if tiled else 1
        height, gap = (TILE_HEIGHT, _GAP) if tiled else (ROW_HEIGHT, _GAP // 2)
        size = view.width, -(-len(self._listed) // across) * (height + gap) - gap
        with scrolled(painter, "trial list", view, size) as content:
            columns = content._replace(height=height).columns([1] * across, gap)
            for index, listed in enumerate(self._listed.values()):
                place = columns[index % across].moved(0, index // across * (height + gap))
                press = partial(self._press, listed)
                # Packs can bring any number, and only those in sight need a picture.
                if place.overlaps(view.inset(0, -2 * height)):
                    paint_card(painter, self.text, place, listed, listed.control == self._chosen, press)
                else:
                    painter.control(listed.control, place, press)

    def _paint_page(self, painter: Painter, rect: Rect, listed: Listed) -> None:
        text, colors, styles, kit, trial = (
            self.text,
            painter.colors,
            painter.styles,
            painter.kit,
            listed.trial,
        )
        painter.box(rect, colors.card, colors.outline if trial else colors.warning)
        view, dossier = rect.inset(_PADDING, _PADDING - 4), None
        if trial:
            state = State.MET if listed.stars == STARS else State.OPEN
            stars = [Standing(condition, 0, state) for condition in trial.stars]
            dossier = Dossier(painter, text, trial, view.width, stars, live=False)
        lead = lesson_of(trial, text) if trial else f"{text('trials.broken_about')}\n\n{listed.faults}"
        above = 28 + (kit.height(lead, styles.body, view.width) + 8 if lead else 0)
        size = view.width, above + (dossier.height if dossier else 0)
        with scrolled(painter, f"page of {listed.control}", view, size) as content:
            name, room = listed.name(text), view.width - stars_width(_STAR) - 10
            style = style_for(kit, name, room, styles.heading, styles.button)
            painter.text(one_line(kit, name, style, room), (content.x, content.y + 12), style, colors.energy)
            if lead:
                painter.paragraph(
                    lead, content.moved(0, 28)._replace(height=0), styles.body, colors.secondary
                )
            if dossier:
                paint_stars(
                    painter, (content.right - stars_width(_STAR), content.y + 12), _STAR, listed.stars
                )
                dossier.paint(content.split_top(above)[1])
            else:
                # A stop for the focus, so that keys can scroll it.
                painter.control("trial faults", content.split_top(28)[0], tip=Tip(text("trials.broken"), ""))
        if trial and (spare := view.height - size[1] - _GAP) >= _LEAST_MAP:
            paint_thumbnail(painter, view.split_bottom(spare)[1].moved(0, -4), trial, listed.emblem.color)

    def _paint_starts(self, painter: Painter, foot: Rect, listed: Listed) -> None:
        text, saved = self.text, self._saved
        resumes = saved and listed.in_progress
        label = (
            text("trials.continue", wave=max(saved.wave, 1)) if saved and resumes else text("trials.begin")
        )
        rest, main = foot.split_right(dialogs.button_width(painter, label, 200))
        widgets.main_button(painter, "begin trial", main, label, self.accept, painter.colors.energy)
        if resumes:
            again = rest.moved(-_GAP).split_right(dialogs.button_width(painter, text("trials.restart")))[1]
            widgets.button(
                painter, "restart trial", again, text("trials.restart"), partial(self._begin, listed)
            )


def _faults(name: str, error: UserError) -> str:
    mistakes = mistakes_in(error, f"{name}.yaml")
    lines = [
        f"{each.origin.file.name}:{each.origin.line}: {brief(each.message)}"
        for each in mistakes[:_MOST_FAULTS]
    ]
    return "\n".join([*lines, *["…"] * (len(mistakes) > _MOST_FAULTS)])
