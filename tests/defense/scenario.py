"""Sets up scenes of Defense and records what they announce.

scene = Scene(arsenal={"zap": {"price": 0}})  # a pack, laid over data/defense/arsenal.yaml
scene.stage(wave=4)
scene.do(Zap(scene.spawn("spawn", at=200)))
assert scene.of(events.EnemyKilled)

Under every scene lies the pack in `pinned/`. It holds the numbers that balancing may change, so tests
can expect plain figures whatever the game is tuned to.
"""

import copy
import json
import tempfile
from functools import cache
from itertools import pairwise
from pathlib import Path
from unittest import mock

import yaml

from stormgate.combat.tick import strike
from stormgate.combat.units import STEPS_PER_PIXEL, steps
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.chance import Stream
from stormgate.match.hashing import differences
from stormgate.match.match import DEFAULT_DIFFICULTY, Setup
from stormgate.modes.defense import commands, events, perks
from stormgate.modes.defense.board import make_board
from stormgate.modes.defense.enemies import announce, spawn_enemy
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.specs import UPGRADE_STATS, DefenseSpec
from stormgate.modes.defense.stats import PRIORITIES

SECOND = 30
PINNED = Path(__file__).parent / "pinned"
_TOOLS = (
    *("upgrades", "links", "hammer", "purge", "overload", "overcharge"),
    *("fire", "air", "earth", "void", "advanced"),
)

# Each of these is a set of keyword arguments for `Scene`.
STILL = {"combat": {"enemies": {kind: {"speed": 0.001} for kind in ("spawn", "wraith", "titan", "stone")}}}
UNLOCKED = {"progression": {"unlocks": {tool: {"waves": 0, "charge": 0} for tool in _TOOLS}}}
STURDY = {"map": {"gate": {"hp": 1_000_000}}}
STONES = {"waves": {"enemies": {"stone": {"share": 0.05}}, "overflow": {"enemies": {"stone": 4}}}}
# Every tool and every kind of enemy in the first seconds, so that a short run reaches all the rules.
BUSY = UNLOCKED | {
    "map": {"gate": {"hp": 1000}, "lines": {"wake_on_waves": [1, 1, 2]}},
    "currencies": {"energy": {"start": 900}, "charge": {"start": 300, "cap": 400}},
    "arsenal": {"overload": {"cooldown_seconds": 8, "radius": 400}},
    "waves": {
        "boss_every": 1,
        "enemies": {
            "wraith": {"from_wave": 1, "from_corruption": 0, "share_follows_corruption": False},
            "stone": {"from_wave": 1, "share": 0.4, "column": {"gap_seconds": 1.3}},
        },
        "timing": {"spread_seconds": [3], "break_seconds": 2, "countdown_seconds": 1},
    },
}


def write_pack(folder, **files):
    """Each keyword names a file of `data/defense/` and holds what the pack changes in it."""
    data = Path(folder, "data", "defense")
    data.mkdir(parents=True, exist_ok=True)
    for name, changes in files.items():
        (data / f"{name}.yaml").write_text(yaml.safe_dump(changes, sort_keys=False), encoding="utf-8")
    return Path(folder)


def library(**files):
    """The pinned content with those changes."""
    return _library(json.dumps(files))


@cache
def _library(files):
    with tempfile.TemporaryDirectory() as folder:
        loaded = Library([PINNED, write_pack(folder, **json.loads(files))])
        # A library keeps the specs that it has read, so the folder can go.
        DefenseSpec.load(loaded)
    return loaded


_boards = {}


def remembered_board(spec, chance):
    """Drawing a map takes far longer than most tests do."""
    key = repr(spec), chance.state
    if key not in _boards:
        _boards[key] = make_board(spec, chance), chance.state
    board, chance.state = _boards[key]
    return board


class Scene:
    """A match, and in `heard` every event since the scene was last set."""

    def __init__(self, seed=1, bus=None, grants=None, difficulty=DEFAULT_DIFFICULTY, **files):
        setup = Setup("defense", seed, grants or {}, difficulty)
        with mock.patch(f"{DefenseMatch.__module__}.make_board", remembered_board):
            self.match = DefenseMatch(library(**files), setup, bus or EventBus())
        self.battle = self.match.battle
        self.state, self.world, self.board = self.battle.state, self.battle.world, self.battle.board
        self.heard = []
        self.match.bus.observe(lambda event: self.heard.append((self.match.tick, event)))

    # Setting the scene. These go round the commands, so the match's log will not replay.

    def fund(self, **balances):
        self.state.balances.update(balances)
        return self

    def past_milestones(self):
        """As if all had been reached, so that their rewards stay out of a sum."""
        self.state.holdings.milestones[:] = self.battle.spec.progression.milestones
        return self

    def skip_to(self, wave):
        """The first break after the wave before it. For wave 26, that one has the Overflow next."""
        while self.state.waves_done < wave - 1:
            self.skip()
        return self.forget()

    def skip(self):
        """Passes a wave or an Overflow with nobody in it, and leaves the balances as they were."""
        balances = dict(self.state.balances)
        if not self.battle.fighting:
            self.do(commands.CallWave())
        self.state.arrivals.clear()
        self.until(events.BreakStarted)
        self.state.crystals.clear()
        return self.fund(**balances)

    def stage(self, wave=1, corruption=None, keep_heard=False):
        """Starts that wave with nobody in it. It ends on the first tick that finds the field empty.

        With `corruption=100` an Overflow starts in its place.
        """
        while self.state.waves_done < wave - 1:
            self.skip()
        if corruption is not None:
            self.state.corruption = corruption
        elif self.battle.overflow_is_next:
            self.skip()
        self.do(commands.CallWave())
        self.state.arrivals.clear()
        return self if keep_heard else self.forget()

    def spawn(self, kind="spawn", at=0, line=0, hp=None, arriving=False):
        """An enemy `at` pixels along its line, which can be hurt at once unless it is `arriving`."""
        usual = self.state.wave_hp[kind]
        self.state.wave_hp[kind] = hp or usual
        spawn_enemy(self.battle, kind, line, steps(at))
        self.state.wave_hp[kind] = usual
        if not arriving:
            self.world.enemies.arrives_at[-1] = self.world.tick
        self.match.bus.drain()
        return int(self.world.enemies.id[-1])

    def leak(self, kind="spawn", count=1):
        for _ in range(count):
            self.spawn(kind, at=self.world.routes.length[0] / STEPS_PER_PIXEL)
        self.run(1)

    def kill(self, kind="spawn", count=1):
        """Enemies that come and die at once, to nobody's credit."""
        for _ in range(count):
            self.wound(self.spawn(kind, hp=1), 1)

    def wound(self, enemy, amount):
        rows = (self.world.enemies.id == enemy).nonzero()[0]
        announce(self.battle, strike(self.world, "test", rows, amount))
        self.match.bus.drain()

    def forget(self):
        self.heard.clear()
        return self

    # Playing

    def do(self, command):
        """Returns the price, which is 0 for a free command."""
        verdict = self.match.submit(command)
        assert verdict.allowed, f"{command} was refused: {verdict.reason}"
        return verdict.price.amount if verdict.price else 0

    def place(self, junction):
        self.do(commands.PlaceConduit(junction))
        return self.battle.conduit_at(junction).id

    def hammer(self, junction):
        self.do(commands.PlaceHammer(junction))
        return self.battle.conduit_at(junction).id

    def link(self, first, second):
        self.do(commands.CreateLink(first, second))
        return self.of(events.LinkCreated)[-1].link

    def attuned(self, junction, element):
        """Places a Conduit of that element, which is bought if need be."""
        conduit = self.place(junction)
        if element not in self.state.holdings.elements:
            self.do(commands.BuyElement(element))
        self.do(commands.Attune(conduit, element))
        return conduit

    def run(self, ticks):
        for _ in range(ticks):
            self.match.step()

    def until(self, kind, within=180 * SECOND):
        """Runs to the end of the tick in which the next such event comes, and returns the event."""
        for _ in range(within):
            start = len(self.heard)
            self.match.step()
            for _, event in self.heard[start:]:
                if isinstance(event, kind):
                    return event
        raise AssertionError(f"no {kind.name} within {within} ticks")

    # Looking

    def of(self, kind):
        return [event for _, event in self.heard if isinstance(event, kind)]

    def ticks_of(self, kind):
        return [tick for tick, event in self.heard if isinstance(event, kind)]

    def names(self):
        return [event.name for _, event in self.heard]

    def hits(self, cause):
        """The damage of each hit of that cause, overkill included."""
        return [hit for batch in self.of(events.EnemiesHit) if batch.cause == cause for hit in batch.damage]

    def remember(self):
        return copy.deepcopy(self.match.snapshot())

    def changed_since(self, remembered):
        """The paths of the fields that differ. Ids are never handed out twice, so their count is left out."""
        return [path for path in differences(remembered, self.match.snapshot()) if path != "world.next_id"]

    def refusal(self, command):
        return self.match.check(command).reason

    def hp(self, enemy):
        return float(self.world.enemies.hp[self.world.enemies.row(enemy)])

    def progress(self, enemy):
        """In pixels."""
        return int(self.world.enemies.progress[self.world.enemies.row(enemy)]) / STEPS_PER_PIXEL

    def tower(self, conduit, column):
        return float(getattr(self.world.towers, column)[self.world.towers.row(conduit)])

    def stats(self, conduit):
        """Its damage, range and rate of fire, as combat has them."""
        return [self.tower(conduit, column) for column in ("damage", "range", "rate")]

    def beside(self, junction):
        """How many pixels along its line an enemy is when it passes that junction most closely."""
        line, (x, y) = self.board.junctions[junction].line, self.board.junctions[junction].point

        def squared_gap(at):
            enemy_x, enemy_y = self.world.routes.point(line, steps(at))
            return (enemy_x - x) ** 2 + (enemy_y - y) ** 2

        return min(range(0, 560, 4), key=squared_gap)

    @property
    def energy(self):
        return self.state.balances["energy"]

    @property
    def charge(self):
        return self.state.balances["charge"]

    @property
    def resonance(self):
        return self.state.balances["resonance"]


def random_command(match, chance):
    """Any command at all. Most name something that exists, and a few do not."""
    battle = match.battle

    def one_of(ids):
        return chance.choice(ids) if ids and chance.below(12) else chance.below(40) - 5

    def conduit():
        return one_of(list(battle.state.conduits))

    def junction():
        return one_of(battle.junctions() if chance.below(8) else range(len(battle.board.junctions)))

    def neighbours():
        # Two Conduits picked blindly are seldom within a Link's reach.
        in_order = sorted(battle.state.conduits.values(), key=lambda each: each.junction)
        pairs = list(pairwise(each.id for each in in_order))
        return chance.choice(pairs) if pairs else (conduit(), conduit())

    def next_but_one():
        """These close Circuits."""
        in_order = [
            each.id for each in sorted(battle.state.conduits.values(), key=lambda each: each.junction)
        ]
        pairs = list(zip(in_order, in_order[2:], strict=False))
        return chance.choice(pairs) if pairs else (conduit(), conduit())

    def conduit_or_all():
        return conduit() if chance.below(3) else None

    def name(names):
        return chance.choice((*names, "luck"))

    def rarely(command):
        return command if chance.below(40) == 0 else commands.Undo()

    elements = battle.spec.arsenal.elements
    makers = [
        *[lambda: commands.PlaceConduit(junction())] * 5,
        *[lambda: commands.CreateLink(*neighbours())] * 3,
        lambda: commands.CreateLink(*next_but_one()),
        lambda: commands.CreateLink(conduit(), conduit()),
        lambda: commands.PlaceHammer(junction()),
        *[lambda: commands.UpgradeConduit(conduit(), name(UPGRADE_STATS))] * 2,
        lambda: commands.UpgradeMany(name(UPGRADE_STATS), conduit_or_all(), chance.below(4) == 0),
        lambda: commands.SetPriority(conduit_or_all(), name(PRIORITIES)),
        lambda: commands.BuyElement(name(elements)),
        lambda: commands.Attune(conduit_or_all(), name((*elements, None))),
        lambda: commands.ChooseAdvanced(name(battle.spec.arsenal.advanced.choices)),
        lambda: commands.BuyPerk(name(perks.shop(battle))),
        lambda: commands.SetAutoOvercharge(chance.below(2) == 0),
        # It ends the match.
        lambda: rarely(commands.Prestige(name(elements))),
        commands.Purify,
        commands.PurgeEnergy,
        commands.Overcharge,
        lambda: commands.MoveConduit(conduit(), junction()),
        lambda: commands.SellConduit(conduit()),
        lambda: commands.RemoveLink(one_of(battle.world.links.id.tolist())),
        lambda: commands.Zap(one_of(battle.world.enemies.id.tolist())),
        lambda: commands.CollectCrystal(one_of(list(battle.state.crystals))),
        commands.Overload,
        commands.CallWave,
    ]
    return chance.choice(makers)()


def restless(match):
    """A bot that tries a random command every third tick."""
    if match.tick % 3 == 0:
        yield random_command(match, Stream(match.setup.seed, f"restless/{match.tick}"))
