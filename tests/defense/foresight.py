"""Holds Storm Sight's forecasts against the waves that really follow them.

The suite takes a small sample. For a wide one: python -m tests.defense.foresight 100
"""

import sys
from collections import Counter, defaultdict
from itertools import chain, combinations

from stormgate.combat.units import STEPS_PER_PIXEL
from stormgate.match.chance import Stream
from stormgate.match.match import Outcome
from stormgate.modes.defense import commands, events
from stormgate.modes.defense.forecast import foresee
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Phase
from tests.defense.scenario import STONES, Scene, library


def really(match):
    """Lets the coming wave run its course. Gives its reach and leaks by line, its damage, and the events."""
    battle, heard, reach = match.battle, [], Counter()
    match.bus.observe(heard.append)
    hp, lengths = battle.state.gate_hp, battle.world.routes.length
    if battle.state.phase is Phase.WAITING:
        match.submit(commands.CallWave())
    while not battle.fighting and not match.outcome:
        match.step()
    while True:
        enemies = battle.world.enemies
        for line, progress in zip(enemies.route.tolist(), enemies.progress.tolist(), strict=True):
            reach[line] = max(reach[line], progress)
        if not battle.fighting:
            break
        match.step()
    line_of = {event.enemy: event.line for event in heard if isinstance(event, events.EnemySpawned)}
    bearer = {event.absorbed: event.enemy for event in heard if isinstance(event, events.EnemiesMerged)}
    parts = defaultdict(list)
    for enemy, line in line_of.items():
        while enemy in bearer:
            enemy = bearer[enemy]
        parts[enemy].append(line)
    arrived = [parts[event.enemy] for event in heard if isinstance(event, events.EnemyReachedGate)]
    for kill in (event for event in heard if isinstance(event, events.EnemyKilled)):
        way_left = int(lengths[kill.line]) - kill.progress
        for line in parts[kill.enemy]:
            reach[line] = max(reach[line], int(lengths[line]) - way_left)
    for line in chain(*arrived):
        reach[line] = int(lengths[line])
    # Those who arrive with the one that fells the Gate hit nothing.
    hits = sum(isinstance(event, events.GateDamaged) for event in heard)
    leaks = Counter(chain(*arrived[:hits]))
    lines = {line: (reach[line] / STEPS_PER_PIXEL, leaks[line]) for line in set(line_of.values())}
    return (lines, hits, hp - battle.state.gate_hp, match.outcome is Outcome.LOST), list(heard)


def foreseen(forecast):
    lines = {line.line: (line.reach, line.leaks) for line in forecast.lines}
    return lines, forecast.leaks, forecast.damage, forecast.defeat


def fortified(seed, wave, conduits, **pack):
    """A random defense with every kind of tool, in the break before that wave. 26 means the Overflow."""
    scene, chance = Scene(seed, **pack).skip_to(wave), Stream(seed, "fortify")
    battle, submit = scene.battle, scene.match.submit

    def buy(command):
        scene.fund(energy=10**6, charge=100)
        submit(command)

    for element in battle.spec.arsenal.elements:
        buy(commands.BuyElement(element))
    buy(commands.ChooseAdvanced(chance.choice(list(battle.spec.arsenal.advanced.choices))))
    for junction in chance.shuffled(battle.junctions())[:conduits]:
        buy((commands.PlaceConduit if chance.below(6) else commands.PlaceHammer)(junction))
    for conduit in list(battle.state.conduits):
        buy(commands.Attune(conduit, chance.choice(list(battle.spec.arsenal.elements))))
        for _ in range(chance.below(2 * wave)):
            buy(commands.UpgradeConduit(conduit, chance.choice(UPGRADE_STATS)))
    for pair in chance.shuffled(list(combinations(battle.state.conduits, 2))):
        buy(commands.CreateLink(*pair))
    # The forecast is asked for at any moment of the break.
    scene.run(chance.below(200))
    return scene


def features(heard):
    """What a wave had in it, so that a sample can show what it covers."""
    return (
        {event.type for event in heard if isinstance(event, events.EnemySpawned)}
        | {event.effect for event in heard if isinstance(event, events.LinksTriggered)}
        | {event.name for event in heard}
    )


def _sweep(seeds):
    seen, wrong = Counter(), 0
    for seed in range(seeds):
        chance = Stream(seed, "sweep")
        scene = fortified(seed, 26 if seed % 5 == 0 else 1 + chance.below(24), 4 + chance.below(27), **STONES)
        # The second wave finds whatever the first has left behind.
        for _ in range(2):
            if not scene.match.outcome:
                forecast = foreseen(foresee(library(**STONES), scene.match))
                real, heard = really(scene.match)
                wrong += forecast != real
                seen.update({"waves"} | features(heard))
    print(f"{wrong} wrong;", dict(seen.most_common()))
    return wrong


if __name__ == "__main__":
    sys.exit(bool(_sweep(int(sys.argv[1]))))
