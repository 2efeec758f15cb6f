"""The replay viewer: the map, the HUD and the hand of an Expedition over a timeline."""

from functools import partial
from typing import Any

from stormgate.match.commands import Command
from stormgate.match.playback import Playback
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.state import RESOURCES, Phase
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards import card_panels
from stormgate.screens.expedition.field_screen import FieldScreen
from stormgate.screens.expedition.layout import Layout
from stormgate.screens.expedition.panels.hex_facts import HexFacts
from stormgate.screens.expedition.replay.deeds import choice_of, deed_of
from stormgate.screens.expedition.replay.mirror import mirror
from stormgate.screens.expedition.replay.offer import OfferSign
from stormgate.screens.expedition.replay.steering import MapSteering
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.replays.deck import Bubble
from stormgate.screens.replays.deeds import Deed, DeedList, Lens, witnessed
from stormgate.screens.replays.signs import EndSign
from stormgate.screens.replays.turn_viewer import TurnViewer, foot_height
from stormgate.screens.screen import Services
from stormgate.ui.painter import Action
from stormgate.ui.panel import Panel


class ReplayScreen(FieldScreen, TurnViewer):
    def __init__(
        self,
        services: Services,
        playback: Playback[ExpeditionMatch],
        match: ExpeditionMatch,
        take_over: Action,
        leave: Action,
    ) -> None:
        session = Session(services, match, watching=True, foot=foot_height(services))
        FieldScreen.__init__(self, session)
        TurnViewer.__init__(self, session, playback, mirror, take_over, leave)
        self._steering = MapSteering(session, self.deck, self._hotkeys())
        self._choices = witnessed(playback, choice_of)
        self._phase = session.state.phase
        services.interface.show(self._panels())

    def draw(self, seconds: float) -> None:
        session, jumped = self.session, self._keep_up()
        point = self._rings.follow()
        if point and not session.layout.free.contains(session.camera.to_canvas(point)):
            session.camera.glide_to(point)
        wave_began = self._phase is not session.state.phase is Phase.MONSTER
        self._phase = session.state.phase
        if (jumped or wave_began) and not session.camera.steered:
            session.take_in_road()
        session.prompts.update()
        session.camera.update(seconds)
        self._show(seconds, jumped)

    def resize(self) -> None:
        self.session.layout = Layout(self._services.interface.canvas, foot_height(self._services))
        super().resize()

    def deed(self, number: int, command: Command, tick: int) -> Deed:
        return deed_of(self.session, command, tick, self._choices.get(number))

    def gate(self) -> tuple[int, int]:
        lives = self.session.state.lives
        return lives, lives

    def holdings(self) -> dict[str, int]:
        session = self.session
        return {
            describe.name(session.text, "resource", name): session.state.resources[name] for name in RESOURCES
        }

    def inspected(self) -> list[str]:
        place = self.session.selected
        return [] if place is None else [HexFacts(self.session).words(place)]

    def _panels(self) -> list[Panel[Any]]:
        session, hud = self.session, self.hud
        hand, card_dialogs = card_panels(session)
        return [
            self._rings,
            *hud.standing,
            *hand,
            *self._foot_panels("hex", "hold"),
            DeedList(session, self.deed, lambda _: session.layout.turn, lambda: self.in_dialog),
            OfferSign(session, self.projector),
            *hud.notices,
            EndSign(session, self.projector, lambda: session.layout.free, lambda: self.in_dialog),
            Bubble(self.deck),
            *card_dialogs,
            *hud.dialogs,
            RefusalTag(session),
        ]

    def _lens(self) -> Lens:
        return self.session.camera

    def _forget(self) -> None:
        self.soundtrack.catch_up()
        self.hud.forget()

    def _hotkeys(self) -> dict[str, Action]:
        session = self.session
        return super()._hotkeys() | {
            "end_turn": self.projector.toggle_pause,
            "hold": self._inspect_next,
            "home": lambda: session.look_at(session.run.land.base),
            "inspector": session.toggle_inspector,
            "deck": partial(session.open_dialog, Dialog.DECK),
            "recipes": partial(session.open_dialog, Dialog.RECIPES),
        }

    def _inspect_next(self) -> None:
        session, land = self.session, self.session.run.land
        places = [*sorted(land.towers), *sorted(land.buildings), *sorted(land.sites), land.base]
        after = places.index(session.selected) + 1 if session.selected in places else 0
        session.select(place := places[after % len(places)])
        session.look_at(place)

    def _stop_looking(self) -> bool:
        return self.session.stop_looking()
