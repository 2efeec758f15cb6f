"""Walks through every state of an Expedition's panels, and yields a name at each.

for sight in hud_tour.everything(player): ...
"""

from stormgate.modes.expedition import events
from stormgate.modes.expedition.commands import EndTurn
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight import waves
from stormgate.modes.expedition.fight.state import Arrival, WaveRecord, WaveTally
from stormgate.modes.expedition.state import Omens, Phase
from stormgate.screens.expedition.panels.inspector import Subject
from stormgate.screens.expedition.session import Dialog
from tests.expedition.scenario import at, do, put, staged

TOWER, FORGE, HUT, SOURCE, ROAD = (2, 1), (-1, 2), (1, -1), (-3, 0), (4, 0)


def crowded():
    """A boss's round with as much of everything as the panels can have to show."""
    match = staged(purse=888)
    state, spec = match.run.state, match.run.spec
    for kind, cells in {
        "mountain": [(-1, 2), (0, 2), (1, 2)],
        "forest": [(2, 1), (3, 1), (2, 2)],
        "swamp": [(1, -1), (2, -1), (2, -2)],
        "plain": [(-1, -1), (0, -2), (-1, -2)],
        "river": [(-4, 3), (-3, 3), (-2, 3)],
        "forge": [FORGE],
        "herb_hut": [HUT],
        "marketplace": [(-1, -1)],
        "trading_post": [(0, -2)],
        "harbor": [(-3, 3)],
        "worldtree": [(1, 1)],
        "arrow": [(3, -1), (4, -1)],
        "bombard": [(2, -1)],
        "frost": [(4, 1)],
    }.items():
        put(match, kind, *(at(match, *cell) for cell in cells))
    put(match, "overgrowth", at(match, *TOWER), level=10)
    visited = [kind for kind, site in spec.encounters.sites.items() if site.trigger in ("visit", "shop")]
    for step, kind in enumerate(visited):
        put(match, kind, at(match, step % 5, -4 - step // 5))
    put(match, "element_source", at(match, *SOURCE), element="nature")
    state.round, state.level, state.xp, state.fortification, state.study = 10, 12, 60, 7, 2
    state.quests = {"architect": True, "pathfinder": False, "unbroken": False}
    state.boons, state.stipends, state.notoriety = {"damage": 20, "range": 10}, {"gold": 88}, 12
    state.elements, state.boss, state.omens = {"nature": 3, "water": 1}, "water", Omens(30, 50, 5, True)
    state.land.towers[at(match, *TOWER)].training = 20
    state.land.buildings[at(match, *FORGE)].project = "storm_coils"
    state.fight.history = [
        WaveRecord(wave, 9, 1, 21 - wave, {"arrow": 900.0, "frost": 50.0 * wave}) for wave in range(1, 10)
    ]
    state.tally.cards_played = {"arrow": 31}
    match.settle_land()
    return match


def _look(player, name):
    player.app.screen.hud.update(0)
    player.frames(1)
    return name


def turn(player):
    session, match = player.session, player.match
    yield _look(player, "turn")
    for cell in (TOWER, FORGE, HUT, SOURCE, ROAD, (0, 0), (0, 9)):
        session.selected = at(match, *cell)
        yield _look(player, f"hex {cell}")
    session.selected = None
    for dialog in (Dialog.RECIPES, Dialog.SUMMARY):
        session.dialog = dialog
        yield _look(player, dialog.name.lower())
    session.dialog = None


def news(player):
    match, hud = player.match, player.app.screen.hud
    for name, told in {
        "recipe": [events.RoundStarted(9), events.RecipeFormed("storm_peak", ()), events.LevelGained(12)],
        "research": [events.GateDamaged(1, 0, 19), events.ResearchFinished(0, "surveying")],
        "quest": [events.GateDamaged(0, 1, 19), events.QuestCompleted("long_way_round")],
        "boss": [
            fight_events.EnemySpawned(0, "boss_earth", 1, 10, True, 0, 0),
            events.ElementRaised("fire", 2, None),
        ],
    }.items():
        for event in told:
            match.bus.emit(event)
        match.bus.drain()
        yield _look(player, f"news {name}")
        hud.forget()


def fight(player):
    session, run, hud = player.session, player.run, player.app.screen.hud
    do(player.match, EndTurn())
    session.clock.paused = True
    boss = waves.spawn(run, Arrival(0, "boss_water", 0, 123_456), progress=20_000)
    enemies = run.world.enemies
    enemies.status_stacks[:], enemies.status_strength[:], enemies.status_until[:] = 1, 30, run.world.tick + 90
    hud.forget()
    yield _look(player, "fight")
    session.inspecting = True
    for subject in (None, Subject(True, at(player.match, *TOWER)), Subject(False, boss)):
        hud.inspector.subject = subject
        yield _look(player, f"inspector {subject and subject.is_tower}")
    session.inspecting = False


def endings(player):
    session, state = player.session, player.state
    damage = {place: 12_345.0 * number for number, place in enumerate(state.land.towers, 1)}
    state.fight.tally = WaveTally(40, 33, 7, 96, 2000, damage, {"stealth": 4, "armored": 2, "boss_water": 1})
    session.skip_climax()
    for phase, bosses in ((Phase.CLEARED, 1), (Phase.DEFEAT, 0), (Phase.DEFEAT, 1), (Phase.RETIRED, 1)):
        state.phase, state.tally.bosses = phase, bosses
        yield _look(player, f"{phase} {bosses}")


def everything(player):
    """It ends the run."""
    for leg in (turn, news, fight, endings):
        yield from leg(player)
