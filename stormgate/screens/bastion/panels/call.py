"""The button that calls the wave."""

from functools import partial

from stormgate.modes.bastion import building
from stormgate.modes.bastion.commands import CallWave
from stormgate.screens.bastion import orders
from stormgate.screens.bastion.panels.base import SettledPanel
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.hud.call_button import Call, paint_call
from stormgate.ui.painter import Painter, Tip


class CallButton(SettledPanel[Call]):
    def build(self) -> Call | None:
        if not self.in_a_break:
            return None
        session, verdict = self.session, self.session.match.check(CallWave())
        label = self.say("call", wave=self.state.wave + 1)
        note = self._doubt() if verdict.allowed else self.say(f"first.{verdict.reason}")
        tip = Tip(session.keyed(label, "call_wave"), self.say("call_tip"), session.reason(verdict) or note)
        return Call(
            label,
            verdict.allowed,
            note,
            tip,
            session.prompts.badge("call_wave"),
            session.reaction("call wave"),
        )

    def _doubt(self) -> str:
        run = self.run
        if not run.spots:
            return self.say("doubt.empty")
        idle = sum(any(building.free_spots(run, self.state.pieces[id_].shape)) for id_ in run.tray)
        return self.say("doubt.tray", count=idle) if idle else ""

    def paint(self, painter: Painter, model: Call) -> None:
        session, rect = self.session, places(self.session).button
        call = model._replace(badge=None) if session.layout.compact else model
        paint_call(painter, "call wave", rect, partial(orders.call_wave, session), call)
