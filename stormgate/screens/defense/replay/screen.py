"""The replay viewer: the field and the HUD of Defense over a timeline, with nothing to spend."""

from functools import partial
from typing import Any

from stormgate.match.commands import Command
from stormgate.match.playback import Playback
from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.defense.field_screen import FieldScreen
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.panels import notices, signs, tags
from stormgate.screens.defense.panels.counter import Counter
from stormgate.screens.defense.panels.frame import Frame
from stormgate.screens.defense.panels.overlays import corner
from stormgate.screens.defense.panels.summary import Summary
from stormgate.screens.defense.panels.top_bar import top_bar
from stormgate.screens.defense.replay.deeds import deed_of, place_of
from stormgate.screens.defense.replay.inspection import ConduitCard, ConduitSpots, aim_of, facts_of
from stormgate.screens.defense.replay.mirror import mirror
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.trials.extras import TrialExtras
from stormgate.screens.newsroom import EdgeFlash
from stormgate.screens.refusal_tag import RefusalTag
from stormgate.screens.replays.deck import Bubble
from stormgate.screens.replays.deeds import Deed, DeedList, Lens, list_size, witnessed
from stormgate.screens.replays.signs import EndSign, ReplayStrip
from stormgate.screens.replays.steering import ReplaySteering
from stormgate.screens.replays.viewer import Viewer
from stormgate.screens.screen import Services
from stormgate.screens.sightings import sight_enemies
from stormgate.ui.painter import Action
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect


class ReplayScreen(FieldScreen, Viewer):
    def __init__(
        self,
        services: Services,
        playback: Playback[DefenseMatch],
        match: DefenseMatch,
        take_over: Action,
        leave: Action,
    ) -> None:
        session = Session(services, match, watching=True)
        # It must not learn the viewer's hints from what someone else did.
        with match.bus.subscribing() as deafen:
            guide = Guide(session)
        deafen()
        FieldScreen.__init__(self, session, guide)
        Viewer.__init__(self, session, playback, mirror, take_over, leave)
        self._steering = ReplaySteering(self.deck, self._hotkeys())
        self._places = witnessed(playback, place_of)
        services.interface.show(self._panels())

    def read_input(self) -> None:
        self.session.mouse = self._services.input.mouse(self._services.interface.canvas)
        super().read_input()

    def draw(self, seconds: float) -> None:
        session, jumped = self.session, self._keep_up()
        self._rings.follow()
        session.sightings = sight_enemies(session.battle.world, session.clock.blend)
        session.aim = aim_of(session)
        session.prompts.update()
        if not session.interrupted:
            # Its toasts and popups are advice for the one who plays, and stay in their queues.
            self.announcer.warnings.update(seconds, hurry=session.clock.speed > 1)
        self.field.draw(seconds, jumped)

    @property
    def in_dialog(self) -> bool:
        return self.session.dialog is not None

    def deed(self, number: int, command: Command, tick: int) -> Deed:
        return deed_of(self.session, command, tick, self._places.get(number))

    def gate(self) -> tuple[int, int]:
        battle = self.session.battle
        return battle.state.gate_hp, battle.spec.map.gate.hp

    def holdings(self) -> dict[str, int]:
        session = self.session
        return {
            session.text(f"currency.{name}"): amount for name, amount in session.battle.state.balances.items()
        }

    def inspected(self) -> list[str]:
        if not self.session.selected:
            return []
        facts = facts_of(self.session, self.session.selected)
        return [facts.name, *(" ".join(row) for row in facts.rows)]

    def _deck_place(self) -> Rect:
        return self.session.layout.content(self.session.layout.panel)

    def _lens(self) -> Lens:
        return self.session.layout

    def _forget(self) -> None:
        self.soundtrack.catch_up()
        self.announcer.warnings.clear()
        for counter in self._counters:
            counter.forget()

    def _deeds_place(self, rows: int) -> Rect:
        return corner(self.session, list_size(1 if self.session.layout.cramped else rows), right=True)

    def _hides_the_end(self) -> bool:
        """A cramped field has no room for a Conduit's card as well, and the strip says it too."""
        return self.in_dialog or bool(self.session.selected and self.session.layout.cramped)

    def _panels(self) -> list[Panel[Any]]:
        session = self.session
        deeds = DeedList(session, self.deed, self._deeds_place, lambda: self.in_dialog)
        end = EndSign(session, self.projector, lambda: session.layout.field, self._hides_the_end)
        trial, warnings = (
            TrialExtras(session, self.announcer),
            notices.Warnings(session, self.announcer, deeds),
        )
        bar = top_bar(session, trial.hud)
        self._counters = [panel for panel in bar if isinstance(panel, Counter)]
        return [
            EdgeFlash(session, self.announcer),
            signs.GateLabel(session),
            ConduitSpots(session),
            self._rings,
            Frame(session),
            *bar,
            ReplayStrip(
                session, self.projector, lambda: session.layout.content(session.layout.strip), "conduit", "up"
            ),
            *self.deck.panels(),
            *trial.signs,
            deeds,
            warnings,
            end,
            tags.AimTag(session),
            ConduitCard(session, [*trial.signs, deeds, warnings, end]),
            Bubble(self.deck),
            RefusalTag(session),
            Summary(session),
        ]

    def _hotkeys(self) -> dict[str, Action]:
        return super()._hotkeys() | {"call_wave": partial(self.projector.skip, 1)}

    def _back(self) -> bool:
        session, inspected = self.session, self.session.selected
        if session.dialog:
            session.close_dialog()
            return True
        session.selected_id = None
        return inspected is not None
