"""The page that says how an Expedition is played."""

from stormgate.screens.expedition.guidance.strip import CARDS, SECTION
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.expedition.symbols import symbol
from stormgate.screens.help_sheet import Advice, TurnHelpSheet
from stormgate.screens.prompts import WAYS
from stormgate.ui.legends import Legend

# Each is the key of its text, and its symbol.
_POINTS = ("card", "path", "tower", "terrain", "fog", "boss")


class HowToPlay(TurnHelpSheet):
    def __init__(self, session: Session) -> None:
        super().__init__(session, Dialog.HELP)
        self.session = session

    def advice(self) -> list[Advice]:
        spec, library = self.session.run.spec, self.session.services.library
        figures = {
            "wave": spec.progress.boss_every,
            "fee": spec.deck.hold_fee,
            "level": spec.deck.highest_level,
        }
        return self._worded({name: symbol(library, name) for name in _POINTS}, **figures)

    def reminders(self) -> list[Legend]:
        session = self.session
        if session.by_mouse:
            steering = [("pan", "pan_up pan_left pan_down pan_right")]
        else:
            steering = [("cursor", WAYS), ("cards", CARDS), ("hold", "hold"), ("panels", "panel")]
        rest = [
            (name, name) for name in ("end_turn", "undo", "redraw", "pause", "deck", "recipes", "inspector")
        ]
        return session.prompts.legends([*steering, *rest, ("menu", "cancel")], SECTION)
