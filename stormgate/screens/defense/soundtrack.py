"""What Defense sounds like: its events' cues, the countdown, and music that follows the threat."""

from collections.abc import Sequence

from stormgate.combat.units import TICK_RATE
from stormgate.match.events import Event
from stormgate.modes.defense import events
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sound_table import SOUNDS, SoundTable
from stormgate.screens.defense.threat import threat
from stormgate.screens.soundtrack import MatchSoundtrack


class Soundtrack(MatchSoundtrack[SoundTable]):
    def __init__(self, session: Session, announcer: Announcer) -> None:
        super().__init__(session, SOUNDS)
        self._session = session
        self._battle = session.battle
        self._announcer = announcer
        self._count = self._toasts = 0
        self._omen = self._battle.overflow_is_next

    def catch_up(self) -> None:
        """What differs after a jump is no news."""
        super().catch_up()
        self._count, self._omen = self._signs()

    def _signs(self) -> tuple[int, bool]:
        """The countdown's second, and whether the Overflow is next."""
        battle, state = self._battle, self._battle.state
        count = -((battle.tick - state.next_wave_at) // TICK_RATE) if state.phase is Phase.COUNTDOWN else 0
        return count, battle.overflow_is_next and state.phase not in (Phase.DEFEAT, Phase.PRESTIGE)

    def _play_news(self, table: SoundTable) -> None:
        (count, omen), toasts = self._signs(), self._announcer.toasts.shown_so_far
        if count and count != self._count:
            self._sound.play(table.countdown)
        if omen and not self._omen:
            self._sound.play(table.omen)
        if toasts != self._toasts:
            self._sound.play("toast")
        self._count, self._omen, self._toasts = count, omen, toasts

    def _music(self, table: SoundTable) -> dict[str, float]:
        phase, storm = self._battle.state.phase, {"storm": self._storm()}
        if phase is Phase.DEFEAT:
            return {table.music.defeat: 0.0} | storm
        if phase is Phase.PRESTIGE:
            return storm
        return {table.music.playing: threat(self._battle, table.threat)} | storm

    def _in_dialog(self) -> bool:
        return self._session.dialog is not None

    def _storm(self) -> float:
        """The `lightning` of the sky that is on screen, or that it is turning into."""
        look, state, stage = self._session.look, self._battle.state, self._session.services.stage
        sky = look.tiers[look.tier_index(state.legacy.prestiges)].sky or stage.spec.storm
        return max(sky.lightning, look.overflow.lightning) if state.in_overflow else sky.lightning

    def _shooters(self, event: Event) -> Sequence[int] | None:
        return event.conduit.tolist() if isinstance(event, events.ConduitsFired) else None

    def _kind_of(self, shooter: int, by: str) -> str:
        return self._battle.state.conduits[shooter].element or ""

    def _x_of_shooter(self, shooter: int) -> float:
        return self._battle.point_of(self._battle.state.conduits[shooter])[0]

    def _x_of_enemy(self, enemy: int) -> float | None:
        seen = self._session.sightings
        row = int(seen.id.searchsorted(enemy))
        return float(seen.x[row]) if row < len(seen.id) else None

    def _x_of(self, event: Event) -> float | None:
        if hasattr(event, "enemy"):
            return None
        conduit = getattr(event, "conduit", -1)
        return self._x_of_shooter(conduit) if conduit in self._battle.state.conduits else None

    def _pan_at(self, x: float) -> float:
        return 2 * x / self._battle.spec.map.width
