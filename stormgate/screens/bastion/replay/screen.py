"""The replay viewer: the board and the panels of a Bastion over a timeline."""

from typing import Any

from stormgate.match.commands import Command
from stormgate.match.playback import Playback
from stormgate.modes.bastion import moving
from stormgate.modes.bastion.match import BastionMatch
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.field_screen import FieldScreen
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.replay.deeds import deed_of, subject_of
from stormgate.screens.bastion.replay.mirror import mirror
from stormgate.screens.bastion.replay.steering import BoardSteering
from stormgate.screens.bastion.session import Session
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.replays.deck import Bubble
from stormgate.screens.replays.deeds import Deed, DeedList, Lens, list_size, witnessed
from stormgate.screens.replays.signs import EndSign
from stormgate.screens.replays.turn_viewer import TurnViewer, foot_height
from stormgate.screens.screen import Services
from stormgate.ui.painter import Action
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect


class ReplayScreen(FieldScreen, TurnViewer):
    _steering: BoardSteering

    def __init__(
        self,
        services: Services,
        playback: Playback[BastionMatch],
        match: BastionMatch,
        take_over: Action,
        leave: Action,
    ) -> None:
        session = Session(services, match, watching=True, foot=foot_height(services))
        FieldScreen.__init__(self, session)
        TurnViewer.__init__(self, session, playback, mirror, take_over, leave)
        hotkeys = self._hotkeys() | {"call_wave": self.projector.toggle_pause}
        self._steering = BoardSteering(session, self.deck, hotkeys)
        self._subjects = witnessed(playback, subject_of)
        services.interface.show(self._panels())

    def simulate(self, seconds: float) -> None:
        """A move is shown in the slow motion that it was made in, unless the viewer is in a hurry."""
        session = self.session
        super().simulate(seconds * (moving.pace(session.run) if session.clock.speed <= 1 else 1))

    def draw(self, seconds: float) -> None:
        jumped = self._keep_up()
        self._rings.follow()
        self.session.prompts.update()
        self._show(seconds, jumped)

    def resize(self) -> None:
        self.session.lay_out(foot_height(self._services))

    def deed(self, number: int, command: Command, tick: int) -> Deed:
        return deed_of(self.session, command, tick, self._subjects.get(number))

    def gate(self) -> tuple[int, int]:
        return self.session.state.health, self.session.run.most_health

    def holdings(self) -> dict[str, int]:
        return {describe.name(self.session.text, "stat", "gold"): self.session.state.gold}

    def inspected(self) -> list[str]:
        session = self.session
        if (id_ := session.pointed) is None:
            return []
        said = describe.piece(session.text, session.run.spec, session.state.pieces[id_])
        synergies = (
            describe.name(session.text, "synergy", name) for name, _ in session.network.edges.get(id_, ())
        )
        return [said.name, said.sort, session.text.listed(synergies)]

    def _panels(self) -> list[Panel[Any]]:
        session, hud = self.session, self.hud
        return [
            self._rings,
            *hud.standing,
            *self._foot_panels("shape_t", "overload"),
            DeedList(session, self.deed, self._deeds_place, self._shows_a_card),
            *hud.notices,
            EndSign(session, self.projector, lambda: session.layout.sky, lambda: self.in_dialog),
            Bubble(self.deck),
            *hud.dialogs,
            RefusalTag(session),
        ]

    def _deeds_place(self, rows: int) -> Rect:
        """That of a piece's card, which is all that the columns leave free."""
        at = places(self.session)
        bottom = at.boons.y - at.gap
        height = min(list_size(rows)[1], bottom - at.synergies.bottom - at.gap)
        return at.boons._replace(y=bottom - height, height=height)

    def _shows_a_card(self) -> bool:
        return any(control.name == "piece card" for control in self._services.interface.controls)

    def _lens(self) -> Lens:
        return self.session.layout

    def _forget(self) -> None:
        self.soundtrack.catch_up()
        self.hud.forget()

    def _stop_looking(self) -> bool:
        return self._steering.stop_looking()
