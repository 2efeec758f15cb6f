"""Random commands, sound and senseless, with everything that must hold checked after each.

`python -m tests.bastion.monkey 100` plays more seeds than the suite does.
"""

import random
import sys
from collections import Counter
from functools import cache

from stormgate.combat.units import ticks
from stormgate.match.hashing import differences
from stormgate.modes.bastion import building, network
from stormgate.modes.bastion import commands as c
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Phase, Spot
from tests.bastion.scenario import SPEC, altered, do, fresh, reloaded

EVERYTHING = dict.fromkeys(("encounters", "bosses", "rows", "synergies", "edges", "dodges", "level"), 99)
LONGEST_WAVE = ticks(240)


def brisk_changes(waves=1):
    """A whole scenario in a minute of the game's time, with every kind of enemy from the start."""

    def hurried(enemy):
        hover, barrage = enemy["hover"], enemy["barrage"]
        return enemy | {
            "speed": enemy["speed"] * 5,
            "gnaw": enemy["gnaw"] * 10,
            "arrival_seconds": 0.1,
            "hover": hover and hover | {"seconds": 1.5},
            "barrage": barrage and barrage | {"every_seconds": 1, "warning_seconds": 1.5},
        }

    def shortened(encounters):
        return [each | {"waves": [waves, waves]} for each in encounters]

    gusts = {"gusts": {"every_seconds": 1, "warning_seconds": 1.5}}
    foes = {kind: {"from_wave": 1} | (gusts if foe.gusts else {}) for kind, foe in SPEC.waves.foes.items()}
    for kind, foe in SPEC.waves.foes.items():
        foes[kind] |= {} if foe.weight else {"hp": 3, "toll": 100}
    return {
        "combat": {"enemies": dict.fromkeys(SPEC.combat.enemies, hurried), "barrage_gap_seconds": 0.3},
        "waves": {"seconds": [2, 2], "foes": foes, "xp": {"first": 3}},
        "scenarios": {name: {"encounters": shortened} for name in SPEC.scenarios},
        "progress": {"gold": 600},
        "board": {"health": 400},
        "powers": {"row_beam": {"every_seconds": 1}, "overload": {"cooldown_seconds": 4}},
    }


@cache
def brisk(waves=1):
    return altered(**brisk_changes(waves))


def brisk_but(**changes):
    """Each change takes the place of the section of its name."""
    base = brisk_changes()
    return altered(**base | {file: base.get(file, {}) | change for file, change in changes.items()})


class Monkey:
    """`met` counts the commands, refusals and events that it has come across."""

    def __init__(self, seed, library, match=None):
        self.library, self.dice, self.met = library, random.Random(seed), Counter()
        scenario = list(SPEC.scenarios)[seed % len(SPEC.scenarios)]
        self.match = match or fresh(seed, library, grants=EVERYTHING, difficulty=scenario)
        self.match.bus.observe(lambda event: self.met.update([event.name]))

    def play(self, moves=10**6, save_every=60):
        """A copy that was saved and loaded plays along, and must never differ."""
        match, twin = self.match, reloaded(self.match, self.library)
        for move in range(moves):
            if match.outcome:
                break
            command = self._junk() if self.dice.random() < 0.25 else self._sensible()
            assert self._submit(command) == twin.submit(command)
            for _ in range(self.dice.randrange(14) if match.run.state.phase is Phase.FIGHT else 0):
                match.step()
                twin.step()
            self._check()
            if move % save_every == 0 and not match.outcome:
                assert differences(match.snapshot(), twin.snapshot()) == []
                twin = reloaded(twin, self.library)
                assert_can_go_on(reloaded(twin, self.library))
        assert differences(match.snapshot(), twin.snapshot()) == []
        return self

    def _submit(self, command):
        state = self.match.run.state
        gold, verdict = state.gold, self.match.submit(command)
        self.met[verdict.reason or type(command).__name__] += 1
        if not isinstance(command, c.ChooseBoon):
            assert gold - state.gold == (verdict.price.amount if verdict.allowed and verdict.price else 0)
        return verdict

    def _junk(self):
        dice = self.dice
        piece, number = dice.choice([*self.match.run.state.pieces, -1, 10**30]), dice.randint(-1, 12)
        spot = dice.choice([None, Spot(dice.randint(-1, 12), dice.randint(-1, 7), dice.randint(-1, 4))])
        aimed = c.TakeDraft(number, piece), c.Buy(number, piece), c.PlacePiece(piece, spot), c.Lift(piece)
        return dice.choice([*aimed, c.ChooseBoon(number), c.Drop(spot), c.Overload(number), c.CallWave()])

    def _sensible(self):
        run, dice = self.match.run, self.dice
        state, lifted = run.state, run.state.fight.lifted
        piece = dice.choice(run.tray or list(state.pieces) or [None]) if lifted is None else lifted
        spot = None
        if piece is not None:
            spot = dice.choice([*building.free_spots(run, state.pieces[piece].shape, piece), None])
        if state.phase is Phase.FIGHT:
            lift = c.Lift(dice.choice(list(run.spots) or [0]))
            return dice.choice([c.Overload(dice.randrange(run.spec.board.columns)), lift, c.Drop(spot)])
        choices = {
            c.ChooseBoon(dice.randrange(3)): 8 * bool(state.boon_offer),
            c.TakeDraft(dice.randrange(3), piece): 4 * bool(state.draft),
            c.SkipDraft(): 2 * bool(state.draft),
            c.Buy(dice.randrange(5), piece): 8,
            c.Reroll(): 2,
            c.PlacePiece(piece or 0, spot): 20 if run.tray else 2,
            c.SellPiece(piece or 0): 0.5,
            c.CallWave(): 1,
        }
        return dice.choices(list(choices), list(choices.values()))[0]

    def _check(self):
        run, state = self.match.run, self.match.run.state
        assert state.gold >= 0
        assert 0 <= state.health <= run.most_health
        assert len(run.tray) <= run.spec.board.tray
        shapes = [run.spec.pieces.shapes[state.pieces[id_].shape] for id_ in run.spots]
        assert len(run.network.owners) == sum(len(shape.cells) for shape in shapes)
        assert run.network == network.of(run.spec, state.pieces, run.spots)
        assert state.fight.ticks < LONGEST_WAVE, "a wave does not end"


def assert_can_go_on(match):
    """From any break, choices that are free and need no room lead to the next wave."""
    for command in BASTION.bots["idle"](match):
        do(match, command)
    assert match.run.state.phase is Phase.FIGHT


def main(seeds, first=0):
    met, outcomes = Counter(), Counter()
    for seed in range(first, first + seeds):
        monkey = Monkey(seed, brisk(1 + seed % 3))
        try:
            outcomes[str(monkey.play(save_every=15).match.outcome)] += 1
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        met += monkey.met
    print(*(f"{count:8} {name}" for name, count in sorted(met.items())), sep="\n")
    print(f"{seeds} runs: {dict(outcomes)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
