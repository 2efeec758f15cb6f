"""The page that says how a Bastion is played."""

from stormgate.screens.bastion.guidance.strip import SECTION, TURN
from stormgate.screens.bastion.session import Dialog, Session
from stormgate.screens.bastion.symbols import symbol
from stormgate.screens.help_sheet import Advice, TurnHelpSheet
from stormgate.screens.prompts import WAYS
from stormgate.ui.legends import Legend

# By the key of its text, its symbol.
_POINTS = {
    "wave": ("run", "wave"),
    "piece": ("shape", "T"),
    "synergy": ("run", "synergy"),
    "dodge": ("run", "focus"),
    "overload": ("run", "overload"),
    "market": ("run", "market"),
}


class HowToPlay(TurnHelpSheet):
    def __init__(self, session: Session) -> None:
        super().__init__(session, Dialog.HELP)
        self.session = session

    def advice(self) -> list[Advice]:
        library, run = self.session.services.library, self.session.run
        points = {key: symbol(library, *look) for key, look in _POINTS.items()}
        return self._worded(points, count=len(run.scenario.encounters))

    def reminders(self) -> list[Legend]:
        steering = [("cursor", WAYS), ("next_piece", "next_piece"), ("panels", "panel")]
        rest = [
            (name, name) for name in ("overload", "call_wave", "pause", "stow", "sell", "reroll", "codex")
        ]
        wanted = [*steering * (not self.session.by_mouse), ("turn", TURN), *rest, ("menu", "cancel")]
        return self.session.prompts.legends(wanted, SECTION)
