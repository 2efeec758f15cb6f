"""What must hold when every kind of Link, push, drag, blink and merge acts on one crowd."""

from collections import Counter
from itertools import combinations

import msgspec
import pytest

from stormgate.match.bus import EventBus
from stormgate.match.chance import Stream
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CreateLink, PlaceConduit
from stormgate.modes.defense.mode import DEFENSE
from tests.defense.scenario import STURDY, UNLOCKED, Scene, library

DENSE = {
    **UNLOCKED,
    **STURDY,
    "arsenal": {"link": {"limit": 40, "per_conduit": 5}, "conduit": {"damage": 3}},
    "combat": {"enemies": {"wraith": {"blink": {"every_seconds": 0.3, "distance": 40}}}},
}


def crowded(seed, hammers, kinds, hp):
    """The scene, before each of its ticks."""
    scene, chance = Scene(seed, **DENSE).past_milestones().fund(energy=10**6), Stream(seed, "network")
    for junction in scene.battle.junctions():
        if not scene.match.check(PlaceConduit(junction)).allowed:
            continue
        if hammers and junction % 4 == 3:
            scene.hammer(junction)
        else:
            scene.fund(charge=100).attuned(junction, chance.choice(("fire", "air", "earth", "void")))
    for pair in combinations(scene.state.conduits, 2):
        scene.fund(charge=100).match.submit(CreateLink(*pair))
    scene.stage()
    for tick in range(150):
        if tick % 4 == 0:
            scene.spawn(chance.choice(kinds), chance.below(400), hp=hp)
        yield scene


@pytest.mark.parametrize("seed", [12, 23])
def test_each_passage_towards_the_gate_is_one_crossing_hit(seed):
    hits, passages = Counter(), Counter()
    for scene in crowded(seed, False, ("spawn", "wraith"), 10**9):
        world, crossings = scene.world, scene.world.coverage.crossings
        before = dict(zip(world.enemies.id.tolist(), world.enemies.progress.tolist(), strict=True))
        scene.forget().run(1)
        after = dict(zip(world.enemies.id.tolist(), world.enemies.progress.tolist(), strict=True))
        for link, place in zip(world.links.id[crossings.owner], crossings.place, strict=True):
            end = world.routes.length[0]
            passages.update((link, key) for key, at in before.items() if at < place <= after.get(key, end))
        for batch in scene.of(events.EnemiesHit):
            if batch.cause == "link-crossing":
                hits.update(zip(batch.source, batch.enemy, strict=True))
    assert hits == passages
    assert hits


@pytest.mark.parametrize("seed", [3, 12])
def test_a_save_at_any_tick_goes_on_as_the_match_does(seed):
    for scene in crowded(seed, True, ("spawn", "wraith", "stone", "titan"), 150):
        if scene.match.tick % 3:
            scene.run(1)
            continue
        saved = msgspec.json.decode(msgspec.json.encode(SavedMatch.of(scene.match)), type=SavedMatch)
        resumed = DEFENSE.resume(library(**DENSE), saved, EventBus())
        resumed.step()
        scene.run(1)
        assert resumed.hash() == scene.match.hash()
    assert scene.of(events.EnemiesMerged)
    assert scene.of(events.LinkSpread)
