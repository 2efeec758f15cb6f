"""Turns the match's events into cues, and its state into the music that it calls for."""

import math

from stormgate.audio.mixer import Ambience
from stormgate.combat.units import TICK_RATE
from stormgate.match.events import BatchEvent, Event
from stormgate.modes.defense import events
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sound_table import EventSound, SoundTable, read_table
from stormgate.screens.defense.threat import threat

# The music takes seconds to follow, so the field need not be surveyed on every frame.
_SURVEY_SECONDS = 0.25


class Soundtrack:
    """With no sound card it does not listen."""

    def __init__(self, session: Session, announcer: Announcer) -> None:
        self._session = session
        self._battle = session.battle
        self._sound = session.services.sound
        self._announcer = announcer
        self._rules: dict[str, EventSound] = {}
        # At 10x a frame brings dozens of events, and most are for a cue that it has already tried.
        self._tried: set[str] = set()
        self._pieces: dict[str, float] = {}
        self._surveyed_at = -math.inf
        self._count = self._toasts = 0
        self._omen = self._battle.overflow_is_next
        if table := self._sound.table(read_table):
            self._rules = table.events
        if self._sound.has_device:
            session.match.bus.observe(self._hear)

    def update(self) -> Ambience:
        """Plays the cues that no event announces, and returns what should be playing under them."""
        session = self._session
        self._tried.clear()
        if table := self._sound.table(read_table):
            self._rules = table.events
            self._play_news(table)
            if session.now - self._surveyed_at >= _SURVEY_SECONDS:
                self._surveyed_at, self._pieces = session.now, self._music(table) | {"storm": self._storm()}
        return Ambience(self._pieces, session.dialog is not None or session.services.shell.covered)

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
        phase = self._battle.state.phase
        if phase is Phase.DEFEAT:
            return {table.music.defeat: 0.0}
        return {} if phase is Phase.PRESTIGE else {table.music.playing: threat(self._battle, table.threat)}

    def _storm(self) -> float:
        """The `lightning` of the sky that is on screen, or that it is turning into."""
        look, state, stage = self._session.look, self._battle.state, self._session.services.stage
        sky = look.tiers[look.tier_index(state.legacy.prestiges)].sky or stage.spec.storm
        return max(sky.lightning, look.overflow.lightning) if state.in_overflow else sky.lightning

    def _hear(self, event: Event) -> None:
        rule = self._rules.get(event.name)
        if rule is None:
            return
        if isinstance(event, events.ConduitsFired):
            self._hear_shots(rule, event)
            return
        cue = rule.cue_for(event)
        if cue and cue not in self._tried and self._try(cue):
            self._play(cue, self._x_of(event))

    def _hear_shots(self, rule: EventSound, event: events.ConduitsFired) -> None:
        conduits = self._battle.state.conduits
        for fired in event.conduit.tolist():
            conduit = conduits[fired]
            cue = rule.cases.get(conduit.element or "", rule.cue)
            if cue and cue not in self._tried and self._try(cue):
                self._play(cue, self._battle.point_of(conduit)[0])

    def _try(self, cue: str) -> bool:
        self._tried.add(cue)
        return self._sound.wants(cue)

    def _play(self, cue: str, x: float) -> None:
        self._sound.play(cue, 2 * x / self._battle.spec.map.width)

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
