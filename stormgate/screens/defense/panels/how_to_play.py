"""The page that greets a new player."""

from stormgate.screens.defense.legends import reminders
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.help_sheet import Advice, HelpSheet
from stormgate.ui.legends import Legend

# By its text's key, which is its icon too, with its colour in the theme.
_POINTS = {"conduit": "energy", "spawn": "corruption", "energy": "energy", "resonance": "resonance"}
# A Trial pays no Resonance.
_TRIAL_POINTS = {"conduit": "energy", "spawn": "corruption", "energy": "energy", "star": "energy"}


class HowToPlay(HelpSheet):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.close_dialog)
        self.session = session

    def is_open(self) -> bool:
        return self.session.dialog is Dialog.HELP

    def advice(self) -> list[Advice]:
        colors, points = (
            self.session.kit.theme.colors,
            _TRIAL_POINTS if self.session.match.setup.trial else _POINTS,
        )
        return [
            Advice(self.text(f"how_to_play.{key}"), key, getattr(colors, color))
            for key, color in points.items()
        ]

    def reminders(self) -> list[Legend]:
        return reminders(self.session)
