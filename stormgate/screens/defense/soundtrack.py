"""What Defense sounds like: its events' cues, the countdown, and music that follows the threat."""

from stormgate.combat.units import TICK_RATE
from stormgate.match.events import BatchEvent, Event
from stormgate.modes.defense import events
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sound_table import SoundTable, read_table
from stormgate.screens.defense.threat import threat
from stormgate.screens.sound_table import EventSound
from stormgate.screens.soundtrack import MatchSoundtrack


class Soundtrack(MatchSoundtrack[SoundTable]):
    def __init__(self, session: Session, announcer: Announcer) -> None:
        super().__init__(session, read_table)
        self._session = session
        self._battle = session.battle
        self._announcer = announcer
        self._count = self._toasts = 0
        self._omen = self._battle.overflow_is_next

    def catch_up(self) -> None:
        """After a replay has jumped: what differs is no news."""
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

    def _sound_out(self, rule: EventSound, event: Event) -> None:
        if not isinstance(event, events.ConduitsFired):
            super()._sound_out(rule, event)
            return
        conduits = self._battle.state.conduits
        for fired in event.conduit.tolist():
            conduit = conduits[fired]
            cue = rule.cases.get(conduit.element or "", rule.cue)
            if self._try(cue):
                self._sound.play(cue, self._pan_at(self._battle.point_of(conduit)[0]))

    def _pan_of(self, event: Event) -> float:
        return self._pan_at(self._x_of(event))

    def _pan_at(self, x: float) -> float:
        return 2 * x / self._battle.spec.map.width

    def _x_of(self, event: Event) -> float:
        """Where on the field it happened. What has no place happens at the Gate."""
        batch = isinstance(event, BatchEvent)
        if (x := getattr(event, "x", None)) is not None:
            return float(x[0] if batch else x)
        if (enemy := getattr(event, "enemy", None)) is not None:
            seen = self._session.sightings
            row = int(seen.id.searchsorted(enemy[0] if batch else enemy))
            return float(seen.x[row]) if row < len(seen.id) else 0.0
        conduit = self._battle.state.conduits.get(getattr(event, "conduit", -1))
        return self._battle.point_of(conduit)[0] if conduit else 0.0
