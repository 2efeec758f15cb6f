"""What an Expedition sounds like: its events, the cards in the hand, and music that follows the phases."""

from stormgate.match.events import Event
from stormgate.modes.expedition import events
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight.plans import is_boss
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.sound_outcomes import outcome
from stormgate.screens.expedition.sound_table import SOUNDS
from stormgate.screens.turn_sound_table import TurnTable
from stormgate.screens.turn_soundtrack import TurnSoundtrack


class Soundtrack(TurnSoundtrack[TurnTable]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, SOUNDS, session.run.world)
        self._session, self._run = session, session.run
        self._card: int | None = None
        self._aimed_at: Hex | None = None
        # No event announces the draft's first pick, or a choice that was open in a save.
        if choice := session.choice:
            self._hear(events.ChoiceOffered(choice.topic.value, choice.subject))

    def _play_news(self, table: TurnTable) -> None:
        session = self._session
        card, cursor = session.held_card, session.cursor
        if card != self._card:
            if card is not None:
                self._sound.play(table.lift)
            elif self._card in self._run.state.deck.hand:
                self._sound.play(table.put_back)
        elif card is not None and cursor != self._aimed_at and cursor in session.targets:
            self._sound.play(table.aim, self._pan_at(self._run.grid.points[cursor][0]))
        self._card, self._aimed_at = card, cursor

    def _health(self) -> float:
        run = self._run
        return run.state.lives / (run.spec.progress.lives * run.tier.lives)

    def _is_boss(self, kind: str) -> bool:
        return is_boss(self._run.spec.waves, kind)

    def _boss_is_ahead(self) -> bool:
        return bool(self._run.state.boss) and self._run.state.phase is Phase.PLAYER

    def _outcome_of(self, event: Event) -> str:
        return outcome(event, self._run.spec.combat.statuses)

    def _kind_of(self, shooter: int, by: str) -> str:
        return self._run.land.towers[shooter].kind

    def _x_of_shooter(self, shooter: int) -> float:
        return self._run.grid.points[shooter][0]

    def _x_of(self, event: Event) -> float | None:
        points = self._run.grid.points
        if isinstance(event, events.GateDamaged | events.GateDestroyed | fight_events.EnemyReachedGate):
            return points[self._run.land.base][0]
        place = getattr(event, "at", None)
        place = next(iter(getattr(event, "hexes", ())), None) if place is None else place
        return None if place is None else points[place][0]

    def _pan_at(self, x: float) -> float:
        session = self._session
        return 2 * session.camera.to_canvas((x, 0.0))[0] / session.services.interface.canvas.width - 1
