"""What a prestige would pay, reset, keep and change."""

from functools import partial

from stormgate.content.spec import Color
from stormgate.modes.defense import prestige
from stormgate.modes.defense.commands import Prestige
from stormgate.modes.defense.state import RESONANCE
from stormgate.screens.defense import describe
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Dialog
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import fitted
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import (
    GAP,
    Button,
    Heading,
    button_width,
    paint_buttons,
    paint_note,
    sheet,
)

_WIDTH, _REWARD, _CHIPS = 860, 92, 40
_LIST_PADDING, _LIST_HEAD, _BULLET, _BETWEEN_ENTRIES = 14, 26, 14, 5
# In a narrower body the next run goes under the other two lists.
_THREE_ABREAST = 720

# By its key: its colour, its bullet and its entries.
_Lists = dict[str, tuple[Color, str, list[str]]]


class PrestigePanel(DefensePanel[str]):
    """Its model is the element chosen for the legendary Conduit."""

    def model(self) -> str | None:
        return self.session.legend or self._favourite() if self.session.dialog is Dialog.PRESTIGE else None

    def _favourite(self) -> str:
        worn = [conduit.element for conduit in self.state.conduits.values()]
        return max(self.spec.arsenal.elements, key=worn.count)

    def paint(self, painter: Painter, model: str) -> None:
        lists = self._lists(painter, model)

        def heights(width: float) -> list[float]:
            places = _list_places(painter, lists, Rect(0, 0, width, 0))
            return [_REWARD, self._legend_head(painter, width) + _CHIPS, places[-1].bottom]

        def height(width: float) -> float:
            return sum(heights(width)) + 2 * GAP

        heading = Heading(self.text("prestige.title"), painter.colors.resonance, "prestige")
        with sheet(painter, "prestige panel", heading, _WIDTH, height, self.session.close_dialog) as (
            body,
            foot,
        ):
            # The one choice to be made comes before what may be scrolled out of sight.
            reward, legend, rest = body.rows(heights(body.width), GAP)
            self._paint_reward(painter, reward)
            self._paint_legend(painter, legend, model)
            for (key, look), place in zip(lists.items(), _list_places(painter, lists, rest), strict=True):
                _paint_list(painter, place, self.text(f"prestige.{key}"), *look)
        self._paint_foot(painter, foot, model)

    def _paint_reward(self, painter: Painter, rect: Rect) -> None:
        text, colors, styles, tally, terms = (
            self.text,
            painter.colors,
            painter.styles,
            self.state.tally,
            self.spec.prestige.reward,
        )
        reward, held = prestige.prestige_reward(self.battle), self.session.match.grants()[RESONANCE]
        painter.box(rect, colors.card)
        figures, sums = rect.inset(14, 8).split_top(54)
        amounts = {
            "earn": f"+{painter.kit.whole(reward)}",
            "held": painter.kit.whole(held),
            "total": painter.kit.whole(held + reward),
        }
        for (key, amount), cell in zip(amounts.items(), figures.columns([1] * 3), strict=True):
            x, color = cell.centre[0], colors.text if key == "held" else colors.resonance
            painter.text(
                text(f"prestige.{key}"),
                (x, cell.y + 10),
                styles.label,
                colors.secondary,
                "centre",
                cell.width,
            )
            width = painter.text(amount, (x + 12, cell.y + 36), styles.number, color, "centre")
            painter.icon(RESONANCE, (x - width / 2 - 2, cell.y + 36), 20, color)
        working = text(
            "prestige.working",
            perfect=tally.perfect_waves,
            per_perfect=numbers.decimal(terms.per_perfect_wave),
            overflows=tally.overflows,
            per_overflow=numbers.decimal(terms.per_overflow),
        )
        if not self.state.legacy.prestiges:
            working += text("prestige.working_first", bonus=terms.first_time)
        painter.text(working, sums.centre, styles.small, colors.secondary, "centre", sums.width)

    def _lists(self, painter: Painter, element: str) -> _Lists:
        text, colors, spec, look = self.text, painter.colors, self.spec.prestige, self.session.look
        count, start = self.state.legacy.prestiges + 1, spec.acceleration
        tier = look.tier_index(count)
        if tier != look.tier_index(count - 1):
            scenery = text(
                f"prestige.tier_{tier}" if f"prestige.tier_{tier}" in text else "prestige.tier_other"
            )
        else:
            later = [each.min_prestiges for each in look.tiers[tier + 1 :]]
            scenery = text("prestige.tier_later", count=later[0]) if later else text("prestige.tier_last")
        mastery = spec.mastery_base_level + count
        next_run = [
            text("prestige.next_start", energy=start.energy, charge=start.charge),
            text("prestige.next_energy", percent=numbers.percent(start.energy_gain)),
            text("prestige.next_legend", element=text(f"element.{element}")),
            *([text("prestige.next_mastery", level=mastery)] if mastery <= len(spec.mastery.prices) else []),
            text("prestige.next_enemies", percent=numbers.percent(spec.enemy_hp_per_prestige * count)),
            scenery,
        ]
        return {
            "resets": (colors.warning, "undo", text("prestige.resets_list").split("\n")),
            "keeps": (colors.success, "done", text("prestige.keeps_list").split("\n")),
            "next": (colors.charge, "right", next_run),
        }

    def _legend_words(self) -> str:
        legend = self.spec.prestige.legendary
        return self.text(
            "prestige.legend", damage=numbers.change(legend.damage), range=numbers.change(legend.range)
        )

    def _legend_head(self, painter: Painter, width: float) -> float:
        return painter.kit.height(self._legend_words(), painter.styles.body, width - 27) + 8

    def _paint_legend(self, painter: Painter, rect: Rect, chosen: str) -> None:
        text, colors, elements = self.text, painter.colors, self.spec.arsenal.elements
        head, row = rect.split_top(self._legend_head(painter, rect.width))
        painter.icon("legendary", (head.x + 10, head.centre[1] - 3), 18, colors.energy)
        words = Rect(head.x + 27, head.y + 2, head.width - 27, head.height)
        painter.paragraph(self._legend_words(), words, painter.styles.body, colors.text)
        for element, place in zip(
            elements, row.inset(0, 2).columns([1] * len(elements), gap=10), strict=True
        ):
            name = text(f"element.{element}")
            widgets.chip(
                painter,
                f"legend {element}",
                place,
                name,
                partial(setattr, self.session, "legend", element),
                chosen=element == chosen,
                color=painter.theme.color(element, colors.text),
                icon=element,
                tip=Tip(name, text.listed(describe.element_effects(text, self.spec, element))),
            )

    def _paint_foot(self, painter: Painter, rect: Rect, element: str) -> None:
        session, text, colors = self.session, self.text, painter.colors
        verdict = session.match.check(Prestige(element))
        confirm, buttons = text("prestige.confirm"), []
        if not session.match.outcome:
            action = partial(session.open_dialog, Dialog.SUMMARY)
            buttons.append(Button("see summary", text("prestige.summary"), action))
        buttons.append(Button("cancel prestige", text("prestige.cancel"), session.close_dialog))
        if verdict.allowed:
            buttons.append(
                Button("confirm prestige", confirm, partial(self._confirm, element), colors.resonance)
            )
        elif progress := offers.progress(session, verdict):
            width = button_width(painter, rect, confirm)
            rect, bar = rect.columns([rect.width - width - GAP, width], GAP)
            widgets.progress(
                painter, "prestige", Rect.around(bar.centre, width, 26), fitted(painter.kit, progress, width)
            )
        words, ink = (
            session.reason(verdict) or text("prestige.final"),
            colors.secondary if verdict.allowed else colors.warning,
        )
        paint_note(painter, paint_buttons(painter, rect, buttons), words, ink)

    def _confirm(self, element: str) -> None:
        """The second half of a double click on the button that opened the panel must not end the run."""
        session = self.session
        if session.now - session.dialog_at >= session.controls.confirm_after_seconds:
            session.attempt(Prestige(element))


def _list_places(painter: Painter, lists: _Lists, rect: Rect) -> list[Rect]:
    """From the top of `rect`. Those side by side are equally tall."""
    rows = [[0.85, 1.0, 1.5]] if rect.width >= _THREE_ABREAST else [[1.0, 1.0], [1.0]]
    places: list[Rect] = []
    waiting, top = [entries for _, _, entries in lists.values()], rect.y
    for weights in rows:
        columns = rect.columns(weights, GAP)
        height = max(_list_height(painter, waiting.pop(0), column.width) for column in columns)
        places += [Rect(column.x, top, column.width, height) for column in columns]
        top += height + GAP
    return places


def _list_height(painter: Painter, entries: list[str], width: float) -> float:
    room = width - 2 * _LIST_PADDING - _BULLET
    lines = sum(painter.kit.height(entry, painter.styles.body, room) + _BETWEEN_ENTRIES for entry in entries)
    return _LIST_HEAD + lines + 16


def _paint_list(
    painter: Painter, rect: Rect, title: str, color: Color, bullet: str, entries: list[str]
) -> None:
    painter.box(rect, painter.colors.card)
    head, body = rect.inset(_LIST_PADDING, 10).split_top(_LIST_HEAD)
    painter.text(title, (head.x, head.y + 9), painter.styles.button, color, room=head.width)
    y = body.y
    for entry in entries:
        painter.icon(bullet, (body.x + 4, y + 9), 10, color)
        place = Rect(body.x + _BULLET, y, body.width - _BULLET, body.bottom - y)
        y += _BETWEEN_ENTRIES + painter.paragraph(entry, place, painter.styles.body, painter.colors.text)
