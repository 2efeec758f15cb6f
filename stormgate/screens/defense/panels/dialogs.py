"""How to play, and the summary of a lost run."""

from functools import partial

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense import events
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Session
from stormgate.ui import numbers, widgets
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_WIDTH, _PADDING = 540, 34


class HowToPlay(DefensePanel[bool]):
    def model(self) -> bool | None:
        return self.session.services.settings.values.flashes if self.session.help_open else None

    def paint(self, painter: Painter, model: bool) -> None:
        session, text, colors, styles = self.session, self.text, painter.colors, painter.styles
        body = widgets.dialog(painter, "how to play", (_WIDTH, 486), colors.charge, session.close_help).inset(
            _PADDING, 28
        )
        centre = body.centre[0]
        painter.text(text("game.title"), (centre, body.y + 6), styles.label, colors.charge, "centre")
        painter.text(
            text("how_to_play.title"), (centre, body.y + 38), styles.title, colors.text, "centre", body.width
        )
        points = {
            "conduit": colors.energy,
            "spawn": colors.corruption,
            "energy": colors.energy,
            "resonance": colors.resonance,
        }
        rows = Rect(body.x, body.y + 74, body.width, 240).rows([1] * len(points), gap=6)
        for (key, color), row in zip(points.items(), rows, strict=True):
            painter.box(row, colors.card)
            painter.icon(key, (row.x + 30, row.centre[1]), 30, color)
            words, room = text(f"how_to_play.{key}"), row.width - 72
            top = row.centre[1] - painter.kit.height(words, styles.lead, room) / 2
            painter.paragraph(words, Rect(row.x + 60, top, room, 0), styles.lead, colors.text)
        keys = session.controls.keys
        names = {"pause": keys.pause, "call": keys.call_wave, "help": keys.help}
        reminder = text(
            "how_to_play.keys", **{name: session.key_name(bound) for name, bound in names.items()}
        )
        painter.text(reminder, (centre, body.y + 340), styles.body, colors.secondary, "centre", body.width)
        switch, button = Rect(body.x, body.bottom - 46, body.width, 46).columns([3, 2.2], gap=16)
        widgets.switch(
            painter,
            "flashes",
            switch,
            text("how_to_play.flashes"),
            model,
            partial(self._set_flashes, not model),
        )
        widgets.main_button(
            painter, "got it", button, text("how_to_play.dismiss"), session.close_help, colors.success
        )

    def _set_flashes(self, on: bool) -> None:
        self.session.services.settings.change(flashes=on)


class Defeat(DefensePanel[bool]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._restart = session.services.shell.next_run
        self._fell_at = session.now
        session.match.bus.subscribe(events.GateDestroyed, self._on_fall)

    def _on_fall(self, _: events.GateDestroyed) -> None:
        self._fell_at = self.session.now

    def model(self) -> bool | None:
        """Whether the summary is up yet."""
        session = self.session
        return (
            session.now - self._fell_at >= session.controls.defeat_seconds if session.match.outcome else None
        )

    def paint(self, painter: Painter, model: bool) -> None:
        if not model:
            painter.control("defeat backdrop", painter.canvas)
            return
        text, colors, styles, match = self.text, painter.colors, painter.styles, self.session.match
        body = widgets.dialog(painter, "defeat", (_WIDTH + 40, 366), colors.danger).inset(_PADDING, 28)
        centre = body.centre[0]
        painter.text(
            text("defeat.title"), (centre, body.y + 18), styles.title, colors.danger, "centre", body.width
        )
        detail = text("defeat.detail", wave=match.wave, time=numbers.clock(match.tick / TICK_RATE))
        painter.text(detail, (centre, body.y + 54), styles.lead, colors.secondary, "centre", body.width)
        tally, damage = Rect(body.x, body.y + 82, body.width, 164).columns([1, 1], gap=10)
        self._paint_tally(painter, tally)
        self._paint_damage(painter, damage)
        seed, again, new = Rect(body.x, body.bottom - 44, body.width, 44).columns([1, 1, 1.2], gap=10)
        label = text("defeat.seed", seed=match.setup.seed)
        painter.text(label, (seed.x, seed.centre[1]), styles.body, colors.muted, room=seed.width)
        widgets.button(
            painter, "same map", again, text("defeat.again"), partial(self._restart, match.setup.seed)
        )
        widgets.main_button(
            painter, "new run", new, text("defeat.new"), partial(self._restart, None), colors.energy
        )

    def _paint_tally(self, painter: Painter, rect: Rect) -> None:
        colors, tally = painter.colors, self.state.tally
        figures = (
            ("waves", self.state.waves_done, colors.text),
            ("perfect", tally.perfect_waves, colors.text),
            ("kills", tally.kills, colors.text),
            ("energy", tally.energy_earned, colors.energy),
            ("resonance", tally.resonance_earned, colors.resonance),
        )
        painter.box(rect, colors.card)
        for (key, value, color), row in zip(figures, rect.inset(14, 8).rows([1] * len(figures)), strict=True):
            painter.text(
                self.text(f"defeat.{key}"), (row.x, row.centre[1]), painter.styles.body, colors.secondary
            )
            painter.text(
                numbers.whole(value), (row.right, row.centre[1]), painter.styles.small_number, color, "right"
            )

    def _paint_damage(self, painter: Painter, rect: Rect) -> None:
        colors, styles, dealt = painter.colors, painter.styles, self.session.match.damage_by_source()
        painter.box(rect, colors.card)
        head, *rows = rect.inset(14, 8).rows([1] * (len(dealt) + 1))
        painter.text(self.text("defeat.damage"), (head.x, head.centre[1]), styles.label, colors.secondary)
        for (source, amount), row in zip(dealt.items(), rows, strict=True):
            painter.text(self.text(f"defeat.{source}"), (row.x, row.y + 8), styles.body, colors.secondary)
            painter.text(
                numbers.whole(amount), (row.right, row.y + 8), styles.small_number, colors.text, "right"
            )
            share = amount / max(sum(dealt.values()), 1)
            widgets.bar(painter, Rect(row.x, row.y + 18, row.width, 6), (share, colors.charge))
