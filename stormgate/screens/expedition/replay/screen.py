"""The replay viewer: the map, the HUD and the hand of an Expedition over a timeline."""

from functools import partial
from typing import Any

from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.match.playback import Playback
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.state import RESOURCES, Phase
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards import card_panels
from stormgate.screens.expedition.field_screen import FieldScreen
from stormgate.screens.expedition.layout import Layout
from stormgate.screens.expedition.panels.hex_facts import HexFacts
from stormgate.screens.expedition.replay.deeds import Deeds
from stormgate.screens.expedition.replay.mirror import mirror
from stormgate.screens.expedition.replay.offer import OfferSign
from stormgate.screens.expedition.replay.steering import MapSteering
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.replays.deck import HEIGHT, Bubble
from stormgate.screens.replays.deeds import Deed, DeedList, DeedRings
from stormgate.screens.replays.signs import STRIP, EndSign, Foot, ReplayStrip
from stormgate.screens.replays.viewer import Viewer
from stormgate.screens.screen import Services
from stormgate.screens.turn_controls import SPEED_ACTIONS
from stormgate.ui.painter import Action
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect

_MARGIN, _WIDEST_DECK = 12, 1256
# A lower canvas has no room for the strip of keys.
_ROOM_FOR_THE_STRIP = 480


class ReplayScreen(FieldScreen, Viewer):
    def __init__(
        self,
        services: Services,
        playback: Playback[ExpeditionMatch],
        match: ExpeditionMatch,
        take_over: Action,
        leave: Action,
    ) -> None:
        """`match` is one that the playback has restored."""
        session = Session(services, match, watching=True, foot=_foot(services.interface.canvas))
        FieldScreen.__init__(self, session)
        Viewer.__init__(self, session, playback, partial(mirror, match), self._deck_place, take_over, leave)
        self._steering = MapSteering(session, self.deck, self._hotkeys())
        self._deeds = Deeds(session, playback.resume(playback.replay.snapshots[0]))
        self._rings = DeedRings(session, self.deed, self._where, lambda: session.camera)
        self._phase = session.state.phase
        services.interface.show(self._panels())

    def draw(self, seconds: float) -> None:
        session = self.session
        if jumped := self._has_jumped():
            self._rings.forget()
            self._deeds.look()
            self.soundtrack.catch_up()
            self.hud.forget()
        self._rings.follow()
        wave_began = self._phase is not session.state.phase is Phase.MONSTER
        self._phase = session.state.phase
        if (jumped or wave_began) and not session.camera.steered:
            session.take_in_road()
        session.prompts.update()
        session.camera.update(seconds)
        self.hud.update(seconds)
        self.field.draw(seconds, jumped)

    def resize(self) -> None:
        canvas = self._services.interface.canvas
        self.session.layout = Layout(canvas, _foot(canvas))
        super().resize()

    @property
    def in_dialog(self) -> bool:
        return self.session.dialog is not None

    def deed(self, number: int, command: Command, tick: int) -> Deed:
        return self._deeds.deed(number, command, tick)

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
            Foot(lambda: session.layout.foot),
            ReplayStrip(session, self.projector, self._strip_place, "hex", "hold"),
            *self.deck.panels(),
            DeedList(session, self.deed, lambda _: session.layout.turn, lambda: self.in_dialog),
            OfferSign(session, self.projector),
            *hud.notices,
            EndSign(session, self.projector, lambda: session.layout.free, lambda: self.in_dialog),
            Bubble(self.deck),
            *card_dialogs,
            *hud.dialogs,
            RefusalTag(session),
        ]

    def _band(self) -> Rect:
        foot = self.session.layout.foot
        return foot.inset(max((foot.width - _WIDEST_DECK) / 2, _MARGIN), 0)

    def _deck_place(self) -> Rect:
        return self._band().split_bottom(HEIGHT)[1]

    def _strip_place(self) -> Rect:
        return self._band().split_bottom(HEIGHT)[0]

    def _where(self, command: Command) -> Point | None:
        """It also brings what the player did into view."""
        point, session = self._deeds.where(command), self.session
        if point and not session.layout.free.contains(session.camera.to_canvas(point)):
            session.camera.glide_to(point)
        return point

    def _hotkeys(self) -> dict[str, Action]:
        session = self.session
        speeds = zip(SPEED_ACTIONS, session.speeds, strict=False)
        return super()._hotkeys() | {
            "end_turn": self.projector.toggle_pause,
            "hold": self._inspect_next,
            "home": lambda: session.look_at(session.run.land.base),
            "inspector": session.toggle_inspector,
            "deck": partial(session.open_dialog, Dialog.DECK),
            "recipes": partial(session.open_dialog, Dialog.RECIPES),
            **{action: partial(session.set_speed, speed) for action, speed in speeds},
        }

    def _inspect_next(self) -> None:
        session, land = self.session, self.session.run.land
        places = [*sorted(land.towers), *sorted(land.buildings), *sorted(land.sites), land.base]
        after = places.index(session.selected) + 1 if session.selected in places else 0
        session.select(place := places[after % len(places)])
        session.look_at(place)

    def _back(self) -> bool:
        session = self.session
        if session.dialog:
            session.close_dialog()
            return True
        return session.stop_looking()


def _foot(canvas: Rect) -> float:
    return HEIGHT + STRIP * (canvas.height >= _ROOM_FOR_THE_STRIP)
