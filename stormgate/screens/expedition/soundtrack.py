"""What an Expedition sounds like: its events, the cards in the hand, and music that follows the phases."""

from functools import partial

from stormgate.match.events import BatchEvent, Event
from stormgate.modes.expedition import events
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight.plans import is_boss
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.session import Session
from stormgate.screens.expedition.sound_outcomes import OUTCOME, outcome
from stormgate.screens.expedition.sound_table import BANK, SoundTable, ThreatSpec, read_table
from stormgate.screens.sound_table import EventSound
from stormgate.screens.soundtrack import MatchSoundtrack


class Soundtrack(MatchSoundtrack[SoundTable]):
    def __init__(self, session: Session) -> None:
        session.services.sound.open_bank(BANK, read_table)
        super().__init__(session, read_table)
        self._session, self._run = session, session.run
        self._card: int | None = None
        self._aimed_at: Hex | None = None
        # No event announces the draft's first pick, or a choice that was open in a save.
        if choice := session.choice:
            self._hear(events.ChoiceOffered(choice.topic.value, choice.subject))

    def catch_up(self) -> None:
        """After a replay has jumped: news that waits its turn is of another moment."""
        self._sound.forget_orders()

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
        if not isinstance(event, fight_events.TowersFired):
            super()._sound_out(rule, event)
            return
        towers = self._run.land.towers
        for place in event.tower.tolist():
            if self._try(cue := rule.cases.get(towers[place].kind, rule.cue)):
                self._sound.play(cue, self._pan_at(self._run.grid.points[place][0]))

    def _cue_for(self, rule: EventSound, event: Event) -> str | None:
        if rule.by == OUTCOME:
            return rule.cases.get(outcome(event, self._run.spec.combat.statuses), rule.cue)
        return rule.cue_for(event)

    def _pan_of(self, event: Event) -> float:
        """What has no place on the map is heard from the middle."""
        world, points, batch = self._run.world, self._run.grid.points, isinstance(event, BatchEvent)
        if (x := getattr(event, "x", None)) is not None:
            return self._pan_at(float(x[0] if batch else x))
        if isinstance(event, events.GateDamaged | events.GateDestroyed | fight_events.EnemyReachedGate):
            return self._pan_at(points[self._run.land.base][0])
        if (enemy := getattr(event, "enemy", None)) is not None:
            row = world.enemies.row(int(enemy[0] if batch else enemy))
            return 0.0 if row is None else self._pan_at(world.enemy_point(row)[0])
        place = getattr(event, "at", None)
        place = next(iter(getattr(event, "hexes", ())), None) if place is None else place
        return 0.0 if place is None else self._pan_at(points[place][0])

    def _pan_at(self, x: float) -> float:
        session = self._session
        return 2 * session.camera.to_canvas((x, 0.0))[0] / session.services.interface.canvas.width - 1
