"""What an Expedition sounds like: its events' cues, the cards in the hand, and music that follows the phases."""

from functools import partial

from stormgate.match.events import BatchEvent, Event
from stormgate.modes.expedition import events
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight.plans import is_boss
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.sound_table import (
    ABSORBED,
    BANK,
    BLOCKED,
    CRITICAL,
    LINGERING,
    OUTCOME,
    PLAIN,
    SoundTable,
    ThreatSpec,
    read_table,
)
from stormgate.screens.sound_table import EventSound
from stormgate.screens.soundtrack import MatchSoundtrack


class Soundtrack(MatchSoundtrack[SoundTable]):
    def __init__(self, session: Session) -> None:
        session.services.sound.open_bank(BANK, read_table)
        super().__init__(session, read_table)
        self._session, self._run = session, session.run
        self._card: int | None = None
        self._aimed_at: Hex | None = None

    def _play_news(self, table: SoundTable) -> None:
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

    def _music(self, table: SoundTable) -> dict[str, float]:
        phase, music = self._run.state.phase, table.music
        air = {piece: levels[phase is Phase.MONSTER] for piece, levels in table.air.items()}
        if phase in (Phase.DEFEAT, Phase.RETIRED):
            return air | {music.defeat if phase is Phase.DEFEAT else music.retired: 0.0}
        return air | {music.playing: self._threat(table.threat)}

    def _threat(self, weights: ThreatSpec) -> float:
        run, state = self._run, self._run.state
        total = weights.lives * max(1 - state.lives / (run.spec.progress.lives * run.tier.lives), 0)
        if state.phase is Phase.MONSTER:
            total += weights.wave + weights.of(run.world, partial(is_boss, run.spec.waves))
        elif state.boss and state.phase is Phase.PLAYER:
            total += weights.boss_ahead
        return min(total, 1.0)

    def _in_dialog(self) -> bool:
        return self._session.dialog is not None

    def _sound_out(self, rule: EventSound, event: Event) -> None:
        if isinstance(event, fight_events.TowersFired):
            towers = self._run.land.towers
            for place in event.tower.tolist():
                cue = rule.cases.get(towers[place].kind, rule.cue)
                if cue and cue not in self._tried and self._try(cue):
                    self._sound.play(cue, self._pan_at(self._run.grid.points[place][0]))
        elif rule.by == OUTCOME:
            cue = rule.cases.get(self._outcome(event), rule.cue)
            if cue and cue not in self._tried and self._try(cue):
                self._sound.play(cue, self._pan_of(event))
        else:
            super()._sound_out(rule, event)

    def _outcome(self, event: Event) -> str:
        if isinstance(event, fight_events.EnemiesHit):
            return self._blow(event)
        if isinstance(event, events.GateDamaged):
            return PLAIN if event.damage else ABSORBED
        if isinstance(event, events.ResourceChanged):
            return f"{'gained' if event.change > 0 else 'lost'}_{event.resource}"
        return "several" if isinstance(event, events.CardsDrawn) and len(event.cards) > 1 else "one"

    def _blow(self, hits: fight_events.EnemiesHit) -> str:
        """By the first of them: they land together, and one cue is heard."""
        if hits.cause in self._run.spec.combat.statuses:
            return LINGERING
        if hits.critical[0]:
            return CRITICAL
        return ABSORBED if hits.absorbed[0] else BLOCKED if hits.blocked[0] else PLAIN

    def _pan_of(self, event: Event) -> float:
        """What has no place on the map is heard from the middle."""
        world, points = self._run.world, self._run.grid.points
        if (x := getattr(event, "x", None)) is not None:
            return self._pan_at(float(x[0] if isinstance(event, BatchEvent) else x))
        if isinstance(event, fight_events.EnemiesHit):
            row = world.enemies.row(int(event.enemy[0]))
            return 0.0 if row is None else self._pan_at(world.enemy_point(row)[0])
        if isinstance(event, events.GateDamaged):
            return self._pan_at(points[self._run.land.base][0])
        place = getattr(event, "at", None)
        place = next(iter(getattr(event, "hexes", ())), None) if place is None else place
        return 0.0 if place is None else self._pan_at(points[place][0])

    def _pan_at(self, x: float) -> float:
        session = self._session
        return 2 * session.camera.to_canvas((x, 0.0))[0] / session.services.interface.canvas.width - 1
