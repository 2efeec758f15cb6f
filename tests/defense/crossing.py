"""A wave in which one Link crosses the first Ley Line, between Conduits that reach nothing."""

from stormgate.combat.units import STEPS_PER_PIXEL
from stormgate.modes.defense import events
from tests.defense.scenario import STURDY, UNLOCKED, Scene

HP = 10_000


class Crossing(Scene):
    """An end is an element, "hammer" or None. Places are pixels from where the Link crosses."""

    def __init__(self, one, other, **combat):
        # Enemies keep one pace, and the Link does no harm but by its crossing hit.
        combat = {"enemies": {"spawn": {"speed": 30, "desperation": 0}}} | combat
        arsenal = {"conduit": {"range": 1}, "link": {"damage_per_second": 0}}
        super().__init__(**UNLOCKED, **STURDY, arsenal=arsenal, combat=combat)
        self.past_milestones().fund(energy=5000, charge=100)
        self.ends = self._end(2, one), self._end(3, other)
        self.link_id = self.fund(charge=100).link(*self.ends)
        self.hit = float(self.world.links.crossing_damage[0])
        (place,) = self.world.coverage.crossings.place
        self._at = int(place) / STEPS_PER_PIXEL
        self.stage(keep_heard=True)

    def _end(self, junction, kind):
        if kind == "hammer":
            return self.hammer(junction)
        return self.attuned(junction, kind) if kind else self.place(junction)

    def enemy(self, at=-5, kind="spawn", hp=HP):
        return self.spawn(kind, self._at + at, hp=hp)

    def place_of(self, enemy):
        return self.progress(enemy) - self._at

    def cross(self):
        return self.until(events.LinksTriggered, within=300)

    def victims(self, cause):
        return [
            enemy for batch in self.of(events.EnemiesHit) if batch.cause == cause for enemy in batch.enemy
        ]

    def has(self, enemy, status):
        enemies = self.world.enemies
        return bool(enemies.status_stacks[enemies.row(enemy), self.world.status_names.index(status)])
