"""Stages Bastions for tests."""

import json

import msgspec

from stormgate.combat.units import steps, ticks
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.saved import SavedMatch
from stormgate.modes.bastion import aftermath, arming, building, stats
from stormgate.modes.bastion.commands import CallWave
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.state import Fall, Phase, Piece, Spot

LIBRARY = Library()
SPEC = BastionSpec.load(LIBRARY)
TOUGH = 1e6
PROVEN = {"shape": set(), "enemy": set()}
_MUCH_LATER = ticks(3000)


def altered(**files):
    """The game's content with changes, by file. Mappings merge, None removes, and a function is applied."""
    library = Library()
    library.adopt_all(LIBRARY)
    for name, change in files.items():
        kind, values = BastionSpec.__annotations__[name], msgspec.to_builtins(getattr(SPEC, name))
        library.adopt(f"bastion/{name}", kind, msgspec.convert(_merged(values, change), kind))
    return library


def _merged(value, change):
    if callable(change):
        return change(value)
    if not (isinstance(value, dict) and isinstance(change, dict)):
        return change
    changed = {key: _merged(value.get(key), inner) for key, inner in change.items()}
    return {key: inner for key, inner in (value | changed).items() if key not in change or inner is not None}


def proves(section, *names):
    """Marks the test of what only those shapes or enemies do. `test_entries.py` wants one for each."""
    PROVEN[section].update(names)
    return lambda test: test


def fresh(seed=1, library=LIBRARY, **setup):
    return BASTION.start(library, Setup(BASTION.name, seed, **setup), EventBus())


def staged(gold=1000, **setup):
    """The first break, with no pieces and no draft."""
    match = fresh(**setup)
    state = match.run.state
    state.pieces, state.draft, state.gold = {}, [], gold
    return match


def do(match, *commands):
    for command in commands:
        verdict = match.submit(command)
        assert verdict.allowed, (command, verdict)


def refusal(match, command):
    """It must change nothing."""
    before, verdict = match.hash(), match.submit(command)
    assert match.hash() == before
    return verdict.reason


def put(match, shape, column, row, turns=0, type="plain", **rest):
    spot = Spot(column, row, turns)
    assert building.fits(match.run, shape, spot).allowed
    id_ = building.gain(match.run, Piece(shape, type, spot=spot, **rest))
    arming.sync(match.run)
    match.bus.drain()
    return id_


def numbers(match, piece):
    return stats.standing(match.run, piece)


def begin(match):
    """A wave that lasts, and in which only what the test sends falls."""
    match.run.state.falls = [Fall(_MUCH_LATER, "blot", 0, 0)]
    do(match, CallWave())
    return match


def send(match, kind, column, height=None, hp=None, still=False):
    """`height` is in cells above the Gate."""
    world = match.run.world
    aftermath.spawn(
        match.run, kind, column, 0 if height is None else steps(world.arena.height - height * CELL)
    )
    if hp:
        world.enemies.hp[-1] = world.enemies.max_hp[-1] = hp
        world.enemies.shield[-1] = world.enemies.max_shield[-1] = (
            hp * match.run.spec.combat.enemies[kind].shield
        )
    if still:
        world.enemies.stride[-1] = 0.1
    match.bus.drain()
    return int(world.enemies.id[-1])


def wait(match, seconds):
    for _ in range(ticks(seconds)):
        match.step()


def wait_for(match, kind, seconds=90):
    heard = hear(match, kind)
    for _ in range(ticks(seconds)):
        if heard:
            return heard[0]
        match.step()
    raise AssertionError(f"no {kind.name}")


def finish(match):
    """As if all that is out had been killed."""
    run = match.run
    run.state.falls = []
    for table in (run.world.enemies, run.world.threats):
        table.remove(table.id >= 0)
    match.step()
    assert run.state.phase is not Phase.FIGHT


def hear(match, *kinds):
    heard = []
    match.bus.observe(lambda event: heard.append(event) if isinstance(event, kinds) else None)
    return heard


def of_enemy(match, enemy, column):
    enemies = match.run.world.enemies
    return getattr(enemies, column)[enemies.row(enemy)]


def harm(match, enemy):
    return of_enemy(match, enemy, "max_hp") - of_enemy(match, enemy, "hp")


def height(match, enemy):
    world = match.run.world
    return world.enemy_point(world.enemies.row(enemy))[1] / CELL


def health(match, piece):
    towers = match.run.world.towers
    return towers.hp[towers.row(piece)]


def has(match, enemy, status):
    return bool(of_enemy(match, enemy, "status_stacks")[match.run.world.status_names.index(status)])


def reloaded(match, library=LIBRARY, change=lambda saved: None):
    """Through JSON, which `change` may edit in place."""
    saved = json.loads(json.dumps(msgspec.to_builtins(SavedMatch.of(match)), sort_keys=True))
    change(saved)
    return BASTION.resume(library, msgspec.convert(saved, SavedMatch), EventBus())
