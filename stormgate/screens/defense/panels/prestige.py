"""What a prestige would pay, reset, keep and change; and the veil between one run and the next."""

from functools import partial

from stormgate.content.spec import Color
from stormgate.modes.defense import prestige
from stormgate.modes.defense.commands import Prestige
from stormgate.modes.defense.state import RESONANCE, Phase
from stormgate.screens.defense import describe
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Dialog, Session
from stormgate.ui import numbers, widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_SIZE = (860, 566)


class PrestigePanel(DefensePanel[str]):
    """Its model is the element chosen for the legendary Conduit."""

    def model(self) -> str | None:
        return self.session.legend or self._favourite() if self.session.dialog is Dialog.PRESTIGE else None

    def _favourite(self) -> str:
        worn = [conduit.element for conduit in self.state.conduits.values()]
        return max(self.spec.arsenal.elements, key=worn.count)

    def paint(self, painter: Painter, model: str) -> None:
        session, text, colors, styles = self.session, self.text, painter.colors, painter.styles
        body = widgets.dialog(painter, "prestige panel", _SIZE, colors.resonance, session.close_dialog).inset(
            28, 24
        )
        head, reward, lists, legend, foot = body.rows([44, 92, 206, 74, 44], gap=12)
        width = painter.text(
            text("prestige.title"),
            (head.centre[0] + 20, head.y + 20),
            styles.title,
            colors.resonance,
            "centre",
        )
        painter.icon("prestige", (head.centre[0] - width / 2 - 6, head.y + 20), 30, colors.resonance)
        self._paint_reward(painter, reward)
        columns = zip(self._lists(painter, model).items(), lists.columns([0.8, 1, 1.5], gap=10), strict=True)
        for (key, (color, entries)), column in columns:
            self._paint_list(painter, column, text(f"prestige.{key}"), color, entries)
        self._paint_legend(painter, legend, model)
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

    def _lists(self, painter: Painter, element: str) -> dict[str, tuple[Color, list[str]]]:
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
            "resets": (colors.warning, text("prestige.resets_list").split("\n")),
            "keeps": (colors.success, text("prestige.keeps_list").split("\n")),
            "next": (colors.charge, next_run),
        }

    def _paint_list(self, painter: Painter, rect: Rect, title: str, color: Color, entries: list[str]) -> None:
        painter.box(rect, painter.colors.card)
        head, body = rect.inset(14, 10).split_top(26)
        painter.text(title, (head.x, head.y + 9), painter.styles.button, color, room=head.width)
        y = body.y
        for entry in entries:
            painter.box(Rect(body.x, y + 7, 4, 4), color, corner=2)
            y += 5 + painter.paragraph(
                entry, Rect(body.x + 12, y, body.width - 12, 0), painter.styles.body, painter.colors.text
            )

    def _paint_legend(self, painter: Painter, rect: Rect, chosen: str) -> None:
        text, colors, legend, elements = (
            self.text,
            painter.colors,
            self.spec.prestige.legendary,
            self.spec.arsenal.elements,
        )
        head, row = rect.split_top(30)
        about = text(
            "prestige.legend", damage=numbers.change(legend.damage), range=numbers.change(legend.range)
        )
        painter.icon("legendary", (head.x + 10, head.y + 12), 18, colors.energy)
        painter.text(
            about, (head.x + 27, head.y + 13), painter.styles.body, colors.text, room=head.width - 27
        )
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
                tip=Tip(name, ", ".join(describe.element_effects(text, self.spec, element))),
            )

    def _paint_foot(self, painter: Painter, rect: Rect, element: str) -> None:
        session, text, colors = self.session, self.text, painter.colors
        verdict = session.match.check(Prestige(element))
        note, summary, cancel, confirm = rect.columns([2.1, 1, 1, 1.3], gap=10)
        words = session.reason(verdict) or text("prestige.final")
        top = note.centre[1] - painter.kit.height(words, painter.styles.small, note.width) / 2
        painter.paragraph(
            words,
            note._replace(y=top),
            painter.styles.small,
            colors.secondary if verdict.allowed else colors.warning,
        )
        if not session.match.outcome:
            widgets.button(
                painter,
                "see summary",
                summary,
                text("prestige.summary"),
                partial(session.open_dialog, Dialog.SUMMARY),
            )
        widgets.button(painter, "cancel prestige", cancel, text("prestige.cancel"), session.close_dialog)
        if verdict.allowed:
            action = partial(self._confirm, element)
            widgets.main_button(
                painter, "confirm prestige", confirm, text("prestige.confirm"), action, colors.resonance
            )
        elif progress := offers.progress(session, verdict):
            widgets.progress(painter, "prestige", confirm.inset(0, 8), progress)

    def _confirm(self, element: str) -> None:
        """The second half of a double click on the button that opened the panel must not end the run."""
        session = self.session
        if session.now - session.dialog_at >= session.controls.confirm_after_seconds:
            session.attempt(Prestige(element))


class Veil(DefensePanel[bool]):
    """Its model is whether the run is ending, not beginning."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._begins = bool(self.state.legacy.prestiges) and not session.match.tick and not session.match.log

    def model(self) -> bool | None:
        if self.state.phase is Phase.PRESTIGE:
            return True
        self._begins &= self.session.now - self.session.climax_at < self.session.controls.prestige_seconds / 2
        return False if self._begins else None

    def paint(self, painter: Painter, model: bool) -> None:
        session, colors, whole = self.session, painter.colors, painter.canvas.inset(-2)
        seconds = session.controls.prestige_seconds
        if not model:
            painter.box(whole, colors.backdrop, alpha=painter.since(session.climax_at, seconds / 2), corner=0)
            return
        painter.control("veil backdrop", painter.canvas)
        # One slow swell of light, then dark. With flashes off there is only the dark.
        passed, veil = 1 - painter.since(session.climax_at, seconds), painter.theme.veil
        if session.services.stage.jolts.enabled:
            painter.box(whole, colors.text, alpha=veil.strength * min(passed / veil.peak, 1) ** 2, corner=0)
        painter.box(whole, colors.backdrop, alpha=max(passed - veil.peak, 0) / (1 - veil.peak), corner=0)
