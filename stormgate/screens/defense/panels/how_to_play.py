"""The page that greets a new player."""

from functools import partial

from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.session import Dialog
from stormgate.ui import widgets
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_WIDTH, _PADDING = 540, 34


class HowToPlay(DefensePanel[bool]):
    def model(self) -> bool | None:
        return self.session.services.settings.flashes if self.session.dialog is Dialog.HELP else None

    def paint(self, painter: Painter, model: bool) -> None:
        session, text, colors, styles = self.session, self.text, painter.colors, painter.styles
        body = widgets.dialog(
            painter, "how to play", (_WIDTH, 486), colors.charge, session.close_dialog
        ).inset(_PADDING, 28)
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
        names = {"pause": keys.pause, "call": keys.call_wave, "codex": keys.codex, "help": keys.help}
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
            painter, "got it", button, text("how_to_play.dismiss"), session.close_dialog, colors.success
        )

    def _set_flashes(self, on: bool) -> None:
        self.session.services.settings.change(flashes=on)
