"""Leads a new player through the first minutes: one hint at a time, and a pause at the first breaks."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.match.events import Event
from stormgate.modes.defense import abilities, events, links
from stormgate.modes.defense.commands import CreateLink, Overload, PlaceConduit, UpgradeConduit
from stormgate.modes.defense.geometry import GATE
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.session import Session


class Hint(NamedTuple):
    name: str
    anchor: Point
    # For a drag, where it ends.
    towards: Point | None = None


class Guide:
    def __init__(self, session: Session) -> None:
        self.enabled = True
        self.hint: Hint | None = None
        # Whether the present pause is the guide's own.
        self.waiting = False
        self._session = session
        self._battle = session.battle
        self._settings = session.services.settings
        self._seconds_shown: dict[str, float] = defaultdict(float)
        self._shown_at = 0.0
        self._asked: tuple[int, int] | None = None
        self._pause_due = False
        # By urgency: where the lesson points, if it applies now, and the event that shows it is learnt.
        self._lessons: dict[str, tuple[Callable[[], tuple[Point, ...] | None], type[Event] | None]] = {
            "build": (self._first_junction, events.ConduitPlaced),
            "crystal": (self._crystal, None),
            "line": (self._bare_line, None),
            "link": (self._link, events.LinkCreated),
            "overload": (self._gate, events.OverloadFired),
            "upgrade": (self._upgradable, events.UpgradePurchased),
            "zap": (self._enemy, events.ZapFired),
        }
        bus = session.match.bus
        for name, (_, learnt) in self._lessons.items():
            if learnt:
                bus.subscribe(learnt, partial(self._learn, name))
        bus.subscribe(events.ResonanceCollected, self._on_resonance)
        bus.subscribe(events.ConduitPlaced, self._on_conduit)
        bus.subscribe(events.WaveComplete, self._on_wave_complete)

    def dismiss(self) -> None:
        if self.hint:
            self._learn(self.hint.name)

    def after_tick(self) -> None:
        # Once the last orb is in, so that the player has the whole purse to spend.
        if self._pause_due and not len(self._battle.orbs):
            self._pause_due = False
            if not self._battle.fighting:
                self._session.clock.paused = self.waiting = True
                self._settings.remember_hint(f"break-{self._battle.state.waves_done}")

    def update(self, seconds: float) -> None:
        session, match = self._session, self._session.match
        self.waiting &= session.clock.paused
        # In real seconds, so that fast-forward cannot use a hint up before it is read.
        if self.hint and not session.clock.paused and self._battle.state.phase is not Phase.WAITING:
            self._seconds_shown[self.hint.name] += seconds
            if self._seconds_shown[self.hint.name] > session.controls.hint_seconds:
                self.dismiss()
        if self.enabled and self._asked != (match.tick, len(match.log)):
            self._asked = match.tick, len(match.log)
            self._choose_hint()

    def _choose_hint(self) -> None:
        names = [name for name in self._lessons if name not in self._settings.values.hints_seen]
        shown = self.hint.name if self.hint else None
        if (
            shown in names
            and self._session.now - self._shown_at < self._session.controls.hint_reading_seconds
        ):
            names.sort(key=lambda name: name != shown)
        found = ((name, self._lessons[name][0]()) for name in names)
        self.hint = next((Hint(name, *points) for name, points in found if points), None)
        if self.hint and self.hint.name != shown:
            self._shown_at = self._session.now

    def _learn(self, name: str, _: Event | None = None) -> None:
        self._settings.remember_hint(name)
        self._asked = None

    def _on_resonance(self, _: events.ResonanceCollected) -> None:
        if self.hint and self.hint.name == "crystal":
            self.dismiss()

    def _on_conduit(self, event: events.ConduitPlaced) -> None:
        board = self._battle.board
        if board.lines[board.junctions[event.junction].line].wakes_on_wave > 1:
            self._learn("line")

    def _on_wave_complete(self, event: events.WaveComplete) -> None:
        guided = self.enabled and event.wave <= self._session.controls.guided_breaks
        self._pause_due = guided and f"break-{event.wave}" not in self._settings.values.hints_seen

    def _junction_on(self, line: int) -> tuple[Point] | None:
        junctions = self._battle.board.junctions
        free = [
            junction.point
            for index, junction in enumerate(junctions)
            if junction.line == line and self._session.match.check(PlaceConduit(index)).allowed
        ]
        return (free[len(free) // 2],) if free else None

    def _first_junction(self) -> tuple[Point] | None:
        return self._junction_on(self._battle.board.awake_lines(1)[0])

    def _bare_line(self) -> tuple[Point] | None:
        battle = self._battle
        held = {battle.board.junctions[conduit.junction].line for conduit in battle.state.conduits.values()}
        bare = [line for line in battle.board.awake_lines(battle.state.waves_done + 1) if line not in held]
        return self._junction_on(bare[0]) if held and bare else None

    def _crystal(self) -> tuple[Point] | None:
        return next((((crystal.x, crystal.y),) for crystal in self._battle.state.crystals.values()), None)

    def _upgradable(self) -> tuple[Point] | None:
        check = self._session.match.check
        for conduit in self._battle.state.conduits.values():
            if any(check(UpgradeConduit(conduit.id, stat)).allowed for stat in UPGRADE_STATS):
                return (self._battle.point_of(conduit),)
        return None

    def _link(self) -> tuple[Point, Point] | None:
        battle = self._battle
        if not links.check_new_link(battle).allowed:
            return None
        for pair in combinations(battle.state.conduits, 2):
            if (
                self._session.match.check(CreateLink(*pair)).allowed
                and links.preview_link(battle, *pair).crossing_lines
            ):
                return links.link_ends(battle, *pair)
        return None

    def _gate(self) -> tuple[Point] | None:
        return (GATE,) if self._session.match.check(Overload()).allowed else None

    def _enemy(self) -> tuple[Point] | None:
        seen = self._session.sightings
        if not len(seen.id) or not abilities.check_any_zap(self._battle).allowed:
            return None
        leader = int(seen.progress.argmax())
        return ((float(seen.x[leader]), float(seen.y[leader])),)
