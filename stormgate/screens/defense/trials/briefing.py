"""What a Trial asks and offers: shown as it begins, and again on request."""

from stormgate.modes.defense.trials.conditions import Standing, State
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.trials.base import TrialPanel
from stormgate.screens.defense.trials.dossier import Dossier, lesson_of
from stormgate.ui.fitting import one_line
from stormgate.ui.painter import Painter
from stormgate.ui.sheet import Button, Heading, paint_buttons, sheet

_WIDTH, _NAME_ROOM, _AFTER_LEAD = 600, 450, 8


class Briefing(TrialPanel[tuple[Standing, ...]]):
    def model(self) -> tuple[Standing, ...] | None:
        return tuple(self.match.stars()) if self.session.dialog is Dialog.BRIEFING else None

    def paint(self, painter: Painter, model: tuple[Standing, ...]) -> None:
        session, text, colors, style = self.session, self.text, painter.colors, painter.styles.lead
        begun, teaches = self.state.wave > 0, lesson_of(self.trial, self.language)
        stars = model if begun else [star._replace(state=State.OPEN) for star in model]

        def dossier(width: float) -> Dossier:
            return Dossier(painter, self.language, self.trial, width, stars, live=begun)

        def lead(width: float) -> float:
            return painter.kit.height(teaches, style, width) + _AFTER_LEAD if teaches else 0

        heading = Heading(
            one_line(painter.kit, self.name, painter.styles.title, _NAME_ROOM), colors.energy, "trial"
        )
        with sheet(
            painter,
            "briefing",
            heading,
            _WIDTH,
            lambda width: lead(width) + dossier(width).height,
            session.close_dialog,
        ) as (body, foot):
            head, body = body.split_top(lead(body.width))
            if teaches:
                painter.paragraph(teaches, head, style, colors.secondary, "centre")
            dossier(body.width).paint(body)
        label = text("trials.back_to_it" if self.match.log else "trials.to_the_field")
        paint_buttons(painter, foot, [Button("close briefing", label, session.close_dialog, colors.energy)])
